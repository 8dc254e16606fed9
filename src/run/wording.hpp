#pragma once

#include <string>
#include <string_view>

#include "run/text.hpp"

/// The clauses that `run/text.hpp` makes its sentences from: in lower case, without a full stop.
namespace tickclash::wording {

/// With a capital and a full stop, unless it is empty.
std::string AsSentence(const std::string& words);

/// "1 level", "2 levels".
std::string Counted(int count, std::string_view noun);
/// "+2", "-2".
std::string Signed(int value);

/// "at least 50 gold and Whetstone"; empty for a condition that always holds.
std::string ConditionWords(const Game& game, const Condition& condition);

/// As written, with their conditions.
std::string EffectListWords(const Game& game, const std::vector<RunEffect>& effects);

Tone ToneOf(const Game& game, const RunEffect& effect, int amount);

}  // namespace tickclash::wording
