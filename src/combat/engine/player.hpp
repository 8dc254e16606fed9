#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The player's actions: a card, an item or Skip.

/// `command` must be legal.
void BeginPlayerAction(Engine& engine, Command command);
void ResolvePlayerAction(Engine& engine);

/// Puts away the card whose action has been interrupted, and replaces it.
void AbandonCard(Engine& engine);

/// `play_card`. A card that is in play already only runs its effects again. Returns the copy;
/// without a serial if it was not played.
Card PlayAtOnce(Engine& engine, Scope& by, Card card, ActorId target);

}  // namespace tickclash::engine
