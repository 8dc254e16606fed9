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

  // Copying its bytes is a valid copy, but most of them are spare room, which these pass over.
  // They are templates, beside deleted overloads that nothing matches better, so that the class
  // still counts as trivially copyable.
  template <class = void>
  CombatManager(const CombatManager& other) {
    CopyUsed(fight, other.fight);
  }
  template <class = void>
  CombatManager& operator=(const CombatManager& other) {
    if (this != &other) CopyUsed(fight, other.fight);
    return *this;
  }
  CombatManager(const volatile CombatManager&) = delete;
  CombatManager& operator=(const volatile CombatManager&) = delete;
  CombatManager(CombatManager&&) = default;

  const FightState& state() const { return fight; }
  Outcome outcome() const { return fight.outcome; }
  bool over() const { return fight.outcome != Outcome::kOngoing; }
  /// The fight waits for an answer to `state().question`.
  bool asking() const { return fight.IsAsking(); }
  /// The clock is waiting for a command, which may be an answer.
  bool paused() const {
    return !over() && (fight.player().activity == Activity::kIdle || asking());
  }

  /// Begins a card, an item or Skip; an instant resolves at once. After an answer, the rest of the
  /// tick runs. A refused command changes nothing.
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
  // In a union, so that a copy does not first build an empty fight.
  union {
    FightState fight;
  };
};

static_assert(std::is_trivially_copyable_v<CombatManager>);

}  // namespace tickclash
