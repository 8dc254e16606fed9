#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

/// Seeds the streams, seats the actors, deals the first hand and runs tick 0.
void StartFight(Engine& engine, const FightSetup& setup, Seed seed);

/// Replaces the order of the draw pile and every future roll.
void ResampleHidden(FightState& fight, Seed seed);

struct Agenda {
  int tick = 0;
  /// Set if it is known that this actor's action, and no other or any alarm, is due.
  Actor* alone = nullptr;
};

/// Runs every phase of a tick. Nothing may be due before it.
void RunTick(Engine& engine, Agenda agenda);

/// The next tick on which anything happens.
Agenda NextBusyTick(const Engine& engine);

/// Runs ticks until the player is idle or the fight is over.
void RunUntilPause(Engine& engine);

/// Begins a legal command, and resolves it if it is an instant.
void BeginCommand(Engine& engine, Command command);

/// Ends the fight if the player is dead or has no enemy left.
void Judge(Engine& engine);

}  // namespace tickclash::engine
