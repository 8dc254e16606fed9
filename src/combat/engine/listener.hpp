#pragma once

#include "combat/engine/triggers.hpp"

namespace tickclash::engine {

// What one status, card or item makes of a moment: which of its triggers run, and how.

void TellStatus(Engine& engine, const Party& bearer, StatusId status, Cause& cause);
void TellCard(Engine& engine, const Party& player, Card card, Cause& cause);

/// The tick from which a card's `interval` trigger counts; nothing if it is not listening.
std::optional<int> ListeningSince(const FightState& fight, const Trigger& trigger, Card card,
                                  Zone zone);

}  // namespace tickclash::engine
