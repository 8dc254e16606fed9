#pragma once

#include "combat/engine/places.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The way of a card from pile to hand and back.

/// Builds the draw pile and draws the first hand. It sets off no trigger.
void Deal(Engine& engine, const PlayerSetup& player);
/// Runs the `drawn` triggers of the first hand.
void GreetFirstHand(Engine& engine);

/// What the first hand and Skip fill the hand to.
int HandSize(const FightState& fight);

/// Returns how many came, and adds them to `drawn_cards` if there is one.
int Draw(Engine& engine, int count, Scope::Cards* drawn_cards = nullptr);

/// Shuffles the discard pile into the draw pile.
void Reshuffle(Engine& engine);

/// Whether an effect does it, which sets off `discarded`.
enum class Agent : std::uint8_t { kRules, kEffect };

/// Puts a card that has left `from` into a pile, and tells of it.
void Send(Engine& engine, Card card, Whereabouts from, Pile pile, Agent agent);

/// Moves a copy from wherever it is. One in play goes there once it has landed, and one from the
/// pool is created there. Returns the copy; without a serial if nothing happened.
Card Move(Engine& engine, Card card, Pile pile);

/// Makes a new copy like `model`, counters and all. Without a serial if there is no room.
Card Create(Engine& engine, Card model, Pile pile);

/// So many of them, which join `scope.same`. Returns how many had room.
int CreateCopies(Engine& engine, Scope& scope, Card model, Pile pile, int count);

/// Gives a card that enters the fight its serial. False if the fight can hold no more.
bool Enrol(Engine& engine, Card& card);

/// Lets the fight know what a copy that is new, or has changed, listens for.
void Introduce(Engine& engine, Card card);

}  // namespace tickclash::engine
