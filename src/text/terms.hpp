#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// A designer's words, with numbers and the game's terms styled as in made text, and the terms
/// added to the page's glossary.
Words WithTerms(const Voice& voice, const Words& words);

}  // namespace tickclash::text
