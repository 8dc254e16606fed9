#pragma once

#include <cstdint>
#include <string>

#include "combat/fight_state.hpp"

namespace tickclash {

// Questions about a fight as it stands.

using ActorList = StaticVector<const Actor*, kMaxActors>;
using StatusList = StaticVector<ActiveStatus, kMaxPlayerStatuses>;

/// In entry order.
ActorList LivingActors(const FightState& fight);

/// Null if it is dead or has not entered.
const Actor* FindActor(const FightState& fight, ActorName name);

/// As a scenario writes it: `player`, `goblin`, `goblin_2`.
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

/// At any distance, ties by entry order; null if there is none.
const Actor* NearestHostile(const FightState& fight, const Actor& actor);

/// Whom a non-player's move would choose if it resolved now; null if nobody.
const Actor* MoveTarget(const FightState& fight, const Actor& user, const Action& move);

/// The move that a non-player has under way, or null.
const MoveDef* CurrentMove(const FightState& fight, const Actor& actor);
/// The move of this actor's that `action` belongs to, or null.
const MoveDef* FindMove(const ActorDef& actor, const Action* action);

/// Until its action lands or its stagger ends; 0 when idle.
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
};

/// A stat as modified and clamped; shares in hundredths. Accuracy and morale are 0 for "none".
int StatOf(const FightState& fight, const Actor& actor, Stat stat, Use use = {});

/// The ticks that this card would cost if played now.
int CostOf(const FightState& fight, Card card);

/// Whether `a` resolves before `b` when both are due on one tick.
bool ActsBefore(const Actor& a, const Actor& b);

/// A variable outside any action, as a scenario's `expect` or an enemy's transition reads it.
/// `self.` is that actor and `target.` the hostile character nearest to it.
Decimal ReadVariable(const FightState& fight, const Variable& variable, ActorId self = kPlayerId);
bool ConditionHolds(const FightState& fight, const Condition& condition, ActorId self = kPlayerId);

/// A hash of what the player can see, the same on every platform.
std::uint64_t Fingerprint(const FightState& fight);

}  // namespace tickclash
