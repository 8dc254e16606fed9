#pragma once

#include "combat/engine/scope.hpp"
#include "combat/variables.hpp"

/// The readers of those variables that take more than a line.
namespace tickclash::engine::readings {

constexpr int Bit(bool is) { return is ? 1 : 0; }

/// Outside a trigger, a cause in which nothing happened.
const Cause& CauseOf(const Reading& reading);

int Ended(const Reading& reading, Outcome outcome);
int Stacks(const Reading& reading);
int Roll(const Reading& reading);
int VarValue(const Reading& reading);
int Counted(const Reading& reading);
int ClashMargin(const Reading& reading);

/// `by` says what the variable's argument is: a type, a tag or a card.
int CardIs(const Reading& reading, Card card, Argument by);
int CountCards(const Reading& reading, Zone zone, Argument by = Argument::kNone);
/// Over the cards of `pick: same`: how many are of that kind, or without one, their costs.
int SumOfSame(const Reading& reading, Argument by);
int CounterValue(const Reading& reading);
int Upgraded(const Reading& reading);

int Minions(const Reading& reading);
int CountRelated(const Reading& reading, bool (*related)(const Actor&, const Actor&));
/// The sum of what `read` gives for each character hostile to the actor.
int SumOfEnemies(const Reading& reading, int (*read)(const Reading&));
int InState(const Reading& reading);
int StatInHundredths(const Reading& reading);
int HasRank(const Reading& reading);
int StatusesOfKind(const Reading& reading);
int AttackPower(const Reading& reading);

}  // namespace tickclash::engine::readings
