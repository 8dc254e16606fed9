#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/text.hpp"

/// The clauses that `run/text.hpp` makes its sentences from: in lower case, without a full stop.
namespace tickclash::wording {

/// "1 level", "2 levels".
std::string Counted(int count, std::string_view noun);
/// "+2", "-2".
std::string Signed(int value);

/// "at least 50 gold and Whetstone"; empty for a condition that always holds.
std::string ConditionWords(const Game& game, const Condition& condition);

/// "remove", "upgrade", "transform" or "copy".
std::string_view DeckVerbWord(RunVerb verb);

/// "heal 12", with the amount as it stands or else as written. Empty for bookkeeping.
std::string EffectWords(const Game& game, const RunEffect& effect, std::optional<int> amount);
/// As written, with their conditions.
std::string EffectListWords(const Game& game, const std::vector<RunEffect>& effects);

Tone ToneOf(const Game& game, const RunEffect& effect, int amount);

}  // namespace tickclash::wording
