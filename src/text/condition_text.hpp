#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// "this Clashes and you are below half health".
Words ConditionWords(const Voice& voice, const Condition& condition);

/// "costing at least 9", to follow "a card". Empty if the clause has no such words.
Words WhichWords(const Voice& voice, const Clause& clause);

/// The variable and the answer, if the clause only asks whether a flag is set.
std::optional<std::pair<Variable, bool>> FlagAsked(const Clause& clause);

bool AreAlike(const Condition& a, const Condition& b);

/// Whether the effect could change what the condition reads, so that a second asking might differ.
bool MayChange(const Effect& effect, const Condition& condition);

}  // namespace tickclash::text
