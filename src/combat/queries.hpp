#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash {

// Questions about a fight as it stands.

using ActorList = StaticVector<const Actor*, kMaxActors>;
using StatusList = StaticVector<ActiveStatus, kMaxPlayerStatuses>;

/// In entry order.
ActorList LivingActors(const FightState& fight);

/// Null if it is dead or has not entered.
const Actor* FindActor(const FightState& fight, ActorName name);

/// As a scenario writes it: `player`, `goblin`, `goblin_2`. No two actors share one: where
/// `goblin_2` is an id of its own, the second goblin is `goblin__2`.
std::string ScenarioName(const Content& content, ActorName name);
/// As a player reads it: "You", "Goblin", "Goblin 2".
std::string DisplayName(const Content& content, ActorName name);

/// Two different characters that share a faction.
inline bool AreAllies(const Actor& a, const Actor& b) {
  return a.id != b.id && a.factions.Overlaps(b.factions);
}

inline bool AreHostile(const Actor& a, const Actor& b) {
  return !a.factions.Overlaps(b.factions) && a.id != b.id && !a.IsProp() && !b.IsProp();
}

inline Decimal DistanceBetween(const Actor& a, const Actor& b) {
  return a.distance > b.distance ? a.distance - b.distance : b.distance - a.distance;
}

inline Decimal ReachOf(const Actor& user, const Action& action) {
  return action.reach.value_or(user.reach);
}

inline bool InReach(const Actor& user, const Action& action, const Actor& target) {
  return DistanceBetween(user, target) <= ReachOf(user, action);
}

/// The nearest that `related(actor, other)` holds of, ties by entry order; null if there is none.
template <class Related>
const Actor* NearestWhere(const FightState& fight, const Actor& actor, Related related) {
  const Actor* nearest = nullptr;
  for (const int slot : fight.living) {
    const Actor& other = fight.At(slot);
    if (related(actor, other) &&
        (nearest == nullptr || DistanceBetween(actor, other) < DistanceBetween(actor, *nearest))) {
      nearest = &other;
    }
  }
  return nearest;
}

/// At any distance, ties by entry order; null if there is none.
const Actor* NearestHostile(const FightState& fight, const Actor& actor);

/// Whom a non-player's move would choose if it resolved now; null if nobody.
const Actor* MoveTarget(const FightState& fight, const Actor& user, const Action& move);

/// The move that a non-player has under way, or null.
const MoveDef* CurrentMove(const FightState& fight, const Actor& actor);
/// The move of this actor's that `action` belongs to, or null.
const MoveDef* FindMove(const ActorDef& actor, const Action* action);

/// Until its action lands, or its stagger or recovery ends; 0 when idle.
inline int TicksLeft(const FightState& fight, const Actor& actor) {
  return actor.activity == Activity::kIdle ? 0 : actor.due - fight.tick;
}

int TotalBlock(const Actor& actor);

/// In the order gained.
StatusList StatusesOf(const FightState& fight, const Actor& actor);
int StacksOf(const FightState& fight, const Actor& actor, StatusId status);

/// What a stat is being used for, which decides whether limited modifiers count.
struct Use {
  const Action* action = nullptr;
  DamageTypeId damage_type;
  ActorId other;  ///< Whom a modifier reads as `target.`; without one, the nearest enemy.
  Card card;
};

int LimitedStatOf(const FightState& fight, const Actor& actor, Stat stat, const Use& use);

/// A stat as modified and clamped; shares in hundredths. Accuracy and morale are 0 for "none".
inline int StatOf(const FightState& fight, const Actor& actor, Stat stat, const Use& use = {}) {
  // A copy, so that the caller's need never be put in memory.
  return (actor.limited & Bit(stat)) != 0 ? LimitedStatOf(fight, actor, stat, Use(use))
                                          : actor.stats[stat];
}

/// Whether the status's modifiers count now, as far as its `condition` goes.
bool IsInForce(const FightState& fight, const Actor& bearer, StatusId status);

/// How far a trigger with `nth` or `limit` has come.
struct TriggerProgress {
  int count = 0;       ///< Times that it would have run.
  int toward_nth = 0;  ///< From 0 to `nth` - 1.
  std::optional<int> runs_left;
};
/// `trigger` is a place among the status's, or the card's, `triggers`.
TriggerProgress ProgressOf(const FightState& fight, const Actor& bearer, StatusId status,
                           int trigger);
TriggerProgress ProgressOf(const FightState& fight, Card card, int trigger);

/// The cards of the hand, of a pile or of the items, in their order.
std::span<const Card> CardsIn(const FightState& fight, Zone zone);

/// The traits of this copy.
inline TraitSet TraitsOf(const Content& content, Card card) {
  const TraitSet written = content.cards[card.def].traits;
  return card.marks == 0 ? written
                         : static_cast<TraitSet>((written | card.given()) & ~card.taken());
}
inline bool Has(const Content& content, Card card, Trait trait) {
  return (TraitsOf(content, card) & Bit(trait)) != 0;
}

/// 0 for a card without that counter.
int CounterOf(const FightState& fight, Card card, CounterId counter);

/// Whether it makes no difference which of the two copies is played or picked.
bool AreAlike(const FightState& fight, Card a, Card b);

/// The ticks that this card would cost if played now; for a range or a roll, the fewest.
int CostOf(const FightState& fight, Card card);

struct CostRange {
  int low = 0;
  int high = 0;
};
/// The costs among which the player may choose; for most cards, one.
CostRange CostsOf(const FightState& fight, Card card, ActorId target = {});

inline int InstantsPerTick(const Rules& rules) {
  return std::min(rules.instants_per_tick, kMaxInstants);
}

/// Whether `a` resolves before `b` when both are due on one tick, and equally fast.
inline bool WinsTie(const Actor& a, const Actor& b) {
  return a.initiative != b.initiative ? a.initiative > b.initiative : a.id < b.id;
}
/// Whether `a` resolves before `b` when both are due on one tick, by their stored speeds.
bool ActsBefore(const Actor& a, const Actor& b);

// What a fight hands back to a run.

/// What the cards of the deck carry on to later fights.
std::vector<CardMark> LastingMarks(const FightState& fight);
/// The player's counts of triggers with `lasts: run`.
std::vector<TriggerCount> LastingTriggerCounts(const FightState& fight);
/// The health with which an actor fled; 0 if it did not.
int HealthOnFleeing(const FightState& fight, ActorId actor);

/// A variable outside any action, as a scenario's `expect` or an enemy's transition reads it.
/// `self.` is that actor and `target.` the hostile character nearest to it.
Decimal ReadVariable(const FightState& fight, const Variable& variable, ActorId self = kPlayerId);
bool ConditionHolds(const FightState& fight, const Condition& condition, ActorId self = kPlayerId);

/// A hash of what the player can see, the same on every platform.
std::uint64_t Fingerprint(const FightState& fight);

}  // namespace tickclash
