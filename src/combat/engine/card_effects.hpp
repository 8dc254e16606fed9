#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// Effects that make, move and change the player's cards.

void CreateCards(Engine& engine, const Effect& effect, int count);

/// Whether the effect's `only` admits this card, and its verb would do anything to it.
bool CanAffect(const Content& content, const Effect& effect, Card card);

/// `value` is a count of cards, or for a change of cost, ticks.
void AffectCards(Engine& engine, const Effect& effect, int value);

}  // namespace tickclash::engine
