#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

// How a fight stops in mid-effect and goes on.
//
// The rules are ordinary functions that call one another, and `Ask` is one more. Triggers may nest
// two thousand deep, so no stack of them would fit in a state that a search copies. Instead the
// state keeps a trail: the position before the last command, that command, and the answers since.
// As a fight is deterministic, following the trail in silence comes to the same call of `Ask`,
// which then returns the new answer.
//
// To stop, `Ask` sets the position aside, sends the onlookers away and declares the fight over, so
// that the rules return at once. `Settle` then puts the position back.

namespace tickclash::engine {

/// Starts `fight.question`, to which the caller adds what is offered before each `Ask`.
Question& Pose(Engine& engine, const Scope& scope, const Effect& effect);

/// The place of the answer among what is offered, or `Reply::kDone`.
int Ask(Engine& engine, QuestionKind kind);

/// Begins a trail, before a command or the start of the fight.
void StartTrail(FightState& fight, std::optional<Command> command);

/// Follows the trail to the open question, which goes to `engine.answers`, and finishes that tick.
void Resume(Engine& engine);

/// Carries out a legal command of any kind.
void Obey(Engine& engine, Command command);

/// Ends each call of the engine: if it stopped to ask, the fight goes back to that question.
void Settle(Engine& engine);

/// Replaces the order of the unseen cards and every future roll.
void ResampleHidden(FightState& fight, Seed seed);

}  // namespace tickclash::engine
