#pragma once

#include <algorithm>
#include <optional>

#include "combat/event.hpp"
#include "combat/fight_state.hpp"

namespace tickclash::engine {

struct Scope;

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

  virtual void NoteCardsRead() {}
  virtual void NoteOrderRead() {}
  virtual void NoteTie(ActorId /*a*/, ActorId /*b*/) {}
};

/// Answers questions as they come, so that the fight need not stop.
class Answers {
 public:
  virtual ~Answers() = default;

  /// A legal answer to `fight.question`, or nothing to stop there.
  virtual std::optional<Command> Next(const FightState& fight) = 0;
};

/// Watches effects run, for the numbers that a preview shows.
class Probe {
 public:
  virtual ~Probe() = default;

  virtual void BeforeEffect(const FightState& fight, const Scope& scope, const Effect& effect) = 0;
  /// `before` triggers, or a full field, have made this of the effect's amount.
  virtual void AmountChanged(const Effect& effect, ActorId target, int amount) = 0;
};

/// Who cannot lose their last point of health, so that a projection shows what would follow.
enum class Deathless : std::uint8_t { kNobody, kPlayer, kEveryone };

/// Those who watch or steer a call of the engine. Any may be null.
struct Onlookers {
  EventSink* sink = nullptr;
  Dice* dice = nullptr;
  Probe* probe = nullptr;
  Deathless deathless = Deathless::kNobody;
};

/// What one action, or else one tick, has used of the bounds that end loops.
struct Allowance {
  int triggers = 0;
  int steps = 0;
};

/// What the rules work with for the length of one call. None of it outlasts the call, so a fight
/// is wholly in its FightState.
///
/// Almost any rule can set off a trigger, and a trigger can kill an actor and summon another into
/// its slot. So after a call that takes an Engine, find an actor again by its id.
struct Engine : Onlookers {
  explicit Engine(FightState& state, EventSink* listener = nullptr, Dice* loaded = nullptr)
      : Onlookers{listener, loaded}, fight(state), content(*state.content) {}

  FightState& fight;
  const Content& content;
  Answers* answers = nullptr;
  Allowance used;
  int depth = 0;    ///< Actions and triggers that are running.
  int nesting = 0;  ///< Lists of effects that are running.

  // See `questions.hpp`.
  int replayed = -1;  ///< Replies given again so far; -1 unless the trail is being followed.
  bool stopped = false;
  union {
    Onlookers waiting;  ///< While the trail is followed.
  };
  union {
    FightState at_question;  ///< Once stopped.
  };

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

  /// Something depends on which cards have been drawn.
  void NoteCardsRead() const {
    if (dice != nullptr) dice->NoteCardsRead();
  }

  /// Reports that something is left out. Returns false.
  bool Meet(Limit limit);

  /// Whether one more effect or hit may run.
  bool Step(int weight = 1) {
    used.steps = std::min(used.steps, kMaxSteps) + weight;
    return used.steps <= kMaxSteps || Meet(Limit::kSteps);
  }
  /// The same for a search through the cards, which weighs more in a fight that has many.
  bool StepThroughCards() {
    constexpr int kCardsInStep = 16;
    return Step(1 + ((kMaxCardsInFight - fight.piles.room()) / kCardsInStep));
  }

  /// `times`, within the bound on one loop.
  int Repeats(int times) {
    if (times > kMaxRepeats) Meet(Limit::kRepeats);
    return std::min(times, kMaxRepeats);
  }

  /// A note of 0 is none.
  void SetNote(const NoteKey& key, int value);
  /// Returns the new value, which stays within `kMaxValue` either way.
  int AddToNote(const NoteKey& key, int more);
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
