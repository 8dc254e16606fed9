#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

void SeedStreams(FightState& fight, Seed seed);

/// Seeds the streams, seats the actors, deals the first hand and opens the fight.
void StartFight(Engine& engine, const FightSetup& setup, Seed seed);
/// Runs tick 0.
void OpenFight(Engine& engine);

/// A tick, and those whose action, stagger or recovery ends on it, in entry order.
struct Agenda {
  int tick = 0;
  ActorIds due;
};

/// The next tick on which anything happens, or `latest` if that is sooner.
Agenda NextBusyTick(const Engine& engine, int latest = kNever);

/// Runs every phase of a tick.
void RunTick(Engine& engine, Agenda& agenda);

inline void RunNextTick(Engine& engine, int latest = kNever) {
  Agenda agenda = NextBusyTick(engine, latest);
  RunTick(engine, agenda);
}

/// Runs ticks until the player is idle, or the fight is over or has stopped to ask.
void RunUntilPause(Engine& engine);

/// Begins a legal card, item or Skip, and resolves it if it is an instant.
void BeginCommand(Engine& engine, Command command);

/// Ends the fight if the player is dead, has no enemy left, or has fled.
void Judge(Engine& engine);

}  // namespace tickclash::engine
