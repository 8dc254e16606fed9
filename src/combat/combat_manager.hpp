#pragma once

#include "combat/command.hpp"
#include "combat/event.hpp"
#include "combat/fight_state.hpp"

namespace tickclash {

/// The one door to a fight: commands go in, events come out. It is a plain value, so a copy is a
/// snapshot to rewind to or search from. The same seed and commands give the same fight.
class CombatManager {
 public:
  /// Sets the fight up and runs tick 0.
  CombatManager(const Content& content, const FightSetup& setup, Seed seed,
                EventSink* sink = nullptr);

  const FightState& state() const { return state_; }
  Outcome outcome() const { return state_.outcome; }
  bool over() const { return state_.outcome != Outcome::kOngoing; }
  /// The clock is waiting for a command.
  bool paused() const { return !over() && state_.player().activity == Activity::kIdle; }

  /// Begins a card or Skip; an instant resolves at once. A refused command changes nothing.
  Refusal Begin(Command command, EventSink* sink = nullptr);

  /// Runs one tick. Does nothing while paused or once the fight is over.
  void Tick(EventSink* sink = nullptr);

  /// As `Tick` until the next pause or the end, but jumps over ticks on which nothing happens.
  void RunToPause(EventSink* sink = nullptr);

  /// `Begin`, then `RunToPause`.
  Refusal Play(Command command, EventSink* sink = nullptr);

  /// Replaces all that the player cannot see, the order of the draw pile and every future roll.
  /// The result depends only on what is visible and on `seed`, so a search on it cannot cheat.
  void ResampleHidden(Seed seed);

 private:
  FightState state_;
};

}  // namespace tickclash
