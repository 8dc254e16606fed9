#pragma once

#include <cstdint>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash {

/// Each comment says what the members of Event hold. `actor` is whom it happened to.
enum class EventKind : std::uint8_t {
  kEntered,       ///< `other`: its summoner.
  kTurnBegun,     ///< `amount`: the turn; `detail`: a `TurnCause`.
  kStateEntered,  ///< `amount`: an index into its states.
  /// `action`, and `card` for the player (neither for Skip); `other`: the chosen target;
  /// `amount`: the cost; `detail`: the card's place in the hand that it left, or -1 for an item.
  kActionBegun,
  kActionResolving,  ///< Before its effects. `action`, `card`; `other`: the chosen target.
  kClash,  ///< `actor`: the enemy; `action`: its move; `amount`, `detail`: card and move power.
  kClashTooWeak,    ///< As kClash, but the card's power fell short.
  kPoiseLost,       ///< `amount`; `other`: the cause.
  kStaggered,       ///< `amount`: ticks; `other`: the cause.
  kDazed,           ///< As kStaggered.
  kRecovered,       ///< Its stagger or daze is over.
  kMoraleFailed,    ///< Its next turn will be slow.
  kMissed,          ///< `other`: the attacker.
  kShieldSpent,     ///< An armor shield took a hit; `other`: the attacker.
  kHit,             ///< `amount`: health taken; `detail`: block taken; `crit`; `damage_type`.
  kHealthLost,      ///< By `lose_hp`. `amount`; `other`: the cause.
  kHealed,          ///< `amount`; `other`: the healer.
  kBlockGained,     ///< `amount`.
  kBlockExpired,    ///< `amount`.
  kShieldsChanged,  ///< `amount`, which may be negative.
  kStatusChanged,   ///< `status`; `amount`: the change; `detail`: the stacks now.
  kStatusExpired,   ///< `status`.
  kTriggered,  ///< `status`, whose trigger is about to run; or `card`, `action` and `detail`: the
               ///< `Moment`.
  kTriggersDropped,  ///< `trigger_limit` was reached.
  kRescheduled,      ///< `amount`: ticks later, or sooner if negative; `other`: the cause.
  kMoved,            ///< `amount`: the new distance in hundredths; `other`: the cause, if any.
  kWalked,           ///< Its move was spent on walking. `amount` as in kMoved.
  kFactionsChanged,
  kResisted,       ///< Immunity or steadfastness stopped an effect. `detail`: its `Verb`; `status`.
  kFizzled,        ///< The chosen target was no longer legal. `actor`: the user.
  kDied,           ///< `other`: the killer, if any.
  kCardDrawn,      ///< `card`, now last in the hand; `detail`: 1 if it was known to be next.
  kCardDiscarded,  ///< `card`; `detail`: its place in the hand, or -1 if it was in play.
  kCardExhausted,  ///< As kCardDiscarded.
  kCardCreated,    ///< `card`; `detail`: the `Pile` that it went to.
  kCardChanged,    ///< `card` as it is now; `detail` as in kCardDiscarded.
  kReshuffled,     ///< The discard pile became the draw pile.
  kFightEnded,     ///< `detail`: the `Outcome`.
  kAsked,          ///< The fight has stopped at `FightState::question`. `effect`.
  kWindUp,         ///< Before the `on_start` of `action`. `card`.
  kPulsed,         ///< Before the `during` of `action`. `card`.
  kLaterSet,       ///< `effect`: an `after` group; `amount`: its tick; `detail`: its number.
  kLaterRun,       ///< As kLaterSet, before its effects.
  kRecoveryBegun,  ///< `amount`: ticks.
  kRecoveryEnded,
  kInterrupted,  ///< `action`, `card`; `other`: the cause.
  kFrozen,       ///< `amount`: ticks; `other`: the cause.
  kRedirected,   ///< `other`: its action's new target.
  kFled,
  kCancelled,     ///< By a `before` trigger of `status` or `card`. `detail`: the `Moment`.
  kBlockBroken,   ///< By `break_block`. `amount`.
  kMaxHpChanged,  ///< `amount`.
  kCardMoved,     ///< Any other move. `card`; `amount`: the `Zone` left; `detail`: the `Pile`.
  kCardPlayed,    ///< By `play_card`. `card`, `action`, `other`; `amount`: the `Zone` left.
  kItemSpent,     ///< By its own trigger. `card`.
  kRunEffect,     ///< `effect`, whose `run` happens after the fight.
  kLimitMet,      ///< `detail`: the `Limit`. Told once in a fight.
};

/// What decided the state of a new turn, and so how far ahead it can be known.
enum class TurnCause : std::uint8_t { kFixed, kCondition, kChance };

struct Event {
  EventKind kind = EventKind::kEntered;
  ActorId actor;
  ActorId other;
  int amount = 0;
  int detail = 0;
  const Action* action = nullptr;
  Card card;
  StatusId status;
  DamageTypeId damage_type;
  bool crit = false;
  int tick = 0;
  const Effect* effect = nullptr;

  friend bool operator==(const Event&, const Event&) = default;
};

/// Hears what happens, as it happens. A fight without a sink pays nothing for events.
class EventSink {
 public:
  virtual ~EventSink() = default;

  /// `fight` is the state just after the event, part-way through a tick.
  virtual void OnEvent(const Event& event, const FightState& fight) = 0;
};

class EventLog final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& /*fight*/) override {
    events.push_back(event);
  }

  std::vector<Event> events;
};

}  // namespace tickclash
