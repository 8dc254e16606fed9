#pragma once

#include "combat/event.hpp"
#include "combat/fight_state.hpp"

namespace tickclash::engine {

/// What a roll is for.
enum class Luck : std::uint8_t { kHit, kCrit, kEffect, kTransition, kMorale };

constexpr Stream StreamOf(Luck luck) {
  switch (luck) {
    case Luck::kEffect: return Stream::kEffects;
    case Luck::kTransition: return Stream::kEnemyChoice;
    case Luck::kMorale: return Stream::kMorale;
    default: return Stream::kHits;
  }
}

/// Stands in for the random streams when the engine runs for a forecast.
class Dice {
 public:
  virtual ~Dice() = default;

  /// `chance` lies strictly between 0 and 1.
  virtual bool Roll(Luck luck, Decimal chance) = 0;
  /// 0 to `count` - 1, with `count` above 1.
  virtual int Pick(int count) = 0;

  // Chance that the dice do not decide: the order of the deck, and a new summon's initiative.

  virtual void NoteHandRead() {}
  virtual void NoteTie(ActorId /*a*/, ActorId /*b*/) {}
};

/// What the rules work with for the length of one call. None of it outlasts the call, so a fight
/// is wholly in its FightState.
///
/// Almost any rule can set off a trigger, and a trigger can kill an actor and summon another into
/// its slot. So after a call that takes an Engine, find an actor again by its id.
struct Engine {
  explicit Engine(FightState& state, EventSink* listener = nullptr, Dice* loaded = nullptr)
      : fight(state), content(*state.content), sink(listener), dice(loaded) {}

  FightState& fight;
  const Content& content;
  EventSink* sink;
  Dice* dice;
  int triggers_run = 0;              ///< By the running action, or else by the tick.
  int depth = 0;                     ///< Actions and triggers that are running.
  bool moves_to_begin = false;       ///< Someone other than the player may be idle, or recover.
  bool player_is_deathless = false;  ///< Lets the timescale show what follows a fatal blow.

  const Rules& rules() const { return content.rules; }
  bool over() const { return fight.outcome != Outcome::kOngoing; }
  Random& stream(Stream which) { return fight.streams[static_cast<int>(which)]; }

  /// Inlined so that without a sink the event is never built.
  [[gnu::always_inline]] void Emit(Event event) {
    if (sink == nullptr) [[likely]] {
      return;
    }
    Event stamped = event;
    stamped.tick = fight.tick;
    sink->OnEvent(stamped, fight);
  }

  bool Roll(Luck luck, Decimal chance) {
    if (chance >= kOne || chance <= Decimal{}) return chance >= kOne;
    return dice != nullptr ? dice->Roll(luck, chance) : stream(StreamOf(luck)).Roll(chance);
  }

  int Pick(int count) {
    if (count == 1) return 0;
    return dice != nullptr ? dice->Pick(count) : stream(Stream::kEffects).Below(count);
  }
};

using ActorIds = StaticVector<ActorId, kMaxActors>;

/// The living that pass a test, in entry order. Being ids, they are safe to walk while rules run.
template <class Test>
ActorIds LivingWhere(const FightState& fight, Test test) {
  ActorIds ids;
  for (const int slot : fight.living) {
    if (test(fight.At(slot))) ids.push_back(fight.At(slot).id);
  }
  return ids;
}

constexpr int AddCapped(int value, int more) { return std::min(value + more, kMaxValue); }

}  // namespace tickclash::engine
