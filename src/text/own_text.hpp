#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// A designer's own text, with `{stacks}`, `{var.NAME}` and `{card.counter.NAME}` filled in.
/// Anything else stays as it is written.
Words OwnWords(const Voice& voice, std::string_view written);

/// Replaces the page's lines with such a text. What it names is styled and has tooltips.
void ReplaceLines(const Voice& voice, std::string_view written);

/// Such a text by itself, for what is neither a card nor a status.
RulesText OwnRules(const Content& content, std::string_view written);

}  // namespace tickclash::text
