#pragma once

#include <vector>

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// The player's actions, and the way of a card from pile to hand and back.

/// Builds the draw pile and draws the first hand.
void Deal(Engine& engine, const std::vector<CardId>& deck);

void Draw(Engine& engine, int count);

/// `command` must be legal.
void BeginPlayerAction(Engine& engine, Command command);
void ResolvePlayerAction(Engine& engine);

/// Takes the card at this place out of the hand.
Card TakeFromHand(FightState& fight, int place);

/// `place` is where it was in the hand, or `kNoCard` if it was in play.
void Discard(Engine& engine, Card card, int place);
void Exhaust(Engine& engine, Card card, int place);

}  // namespace tickclash::engine
