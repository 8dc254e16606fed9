#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// Whether the value that the keyword is used with makes any difference.
bool TakesValue(const Content& content, KeywordId keyword);

/// "Brace 7", with its tooltip. `value` is empty for a keyword that takes none.
Words KeywordWords(const Voice& voice, const Effect& use, const Words& value);

/// Adds its tooltip, with X for its value, unless the page has one for it.
void ExplainKeyword(const Voice& voice, KeywordId keyword);

/// Writes what a keyword does. Without a `value`, X stands for it.
void SayKeyword(const Voice& voice, const KeywordDef& keyword, std::optional<int> value);

}  // namespace tickclash::text
