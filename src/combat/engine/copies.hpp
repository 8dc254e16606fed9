#pragma once

#include <vector>

#include "combat/engine/places.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The state of one copy of a card: its cost, traits and counters. Each change returns the copy as
// it then is.

/// Gives a card of the deck what it carries from earlier fights.
void TakeUpMarks(Engine& engine, Card& card, const std::vector<CardMark>& marks);

/// Puts `card` in place of the copy with its serial, and tells of it.
Card Rewrite(Engine& engine, Card card);

Card ChangeCost(Engine& engine, Card card, int ticks, Lasting lasts);
Card SetTrait(Engine& engine, Card card, Trait trait, bool has, Lasting lasts);
Card AddToCounter(Engine& engine, Card card, CounterId counter, int amount, Lasting lasts);

/// Makes the copy another card, which keeps nothing of the old one.
Card Transform(Engine& engine, Card card, CardId into);

/// Copies counters and trigger counts.
void CopyState(Engine& engine, Serial from, Serial to);
/// Drops them, but not what lasts the run.
void ForgetCopy(FightState& fight, Serial serial);

// What an effect can do anything to, for `VerbInfo::suits`.
bool HasCost(const FightState& fight, const Effect& effect, Card card);
bool HasCounter(const FightState& fight, const Effect& effect, Card card);

}  // namespace tickclash::engine
