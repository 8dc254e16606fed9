#include "combat/engine/listener.hpp"

#include "combat/engine/effects.hpp"
#include "combat/engine/places.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/engine/targeting.hpp"
#include "combat/queries.hpp"
#include "defs/filter.hpp"
#include "defs/moments.hpp"

namespace tickclash::engine {
namespace {

bool IsOnTheBeat(const FightState& fight, const Trigger& trigger, int since) {
  return trigger.when != Moment::kInterval ||
         (fight.tick > since && (fight.tick - since) % trigger.every == 0);
}

/// Whether it happened to whom the trigger's `of` says.
bool IsOfInterest(const Trigger& trigger, const Actor& bearer, const Cause& cause) {
  if (cause.subject == nullptr) {
    return trigger.of == Whose::kSelf || trigger.of == Whose::kAnyone;
  }
  switch (trigger.of) {
    case Whose::kSelf: return trigger.when == Moment::kAnyDeath;
    case Whose::kEnemies: return AreHostile(bearer, *cause.subject);
    case Whose::kAllies: return AreAllies(bearer, *cause.subject);
    case Whose::kAnyone: return !cause.subject->IsProp();
  }
  return false;
}

ActorId PartyChosenBy(const FightState& fight, const Actor& bearer, const Action& action,
                      const Cause& cause) {
  const Actor* overheard = cause.subject;
  const bool is_ally = overheard != nullptr && overheard->hp > 0 && AreAllies(bearer, *overheard);
  if (action.choice == Choice::kAlly)
    return (is_ally ? *overheard : NeediestAlly(fight, bearer)).id;
  if (bearer.IsProp()) return {};
  const bool is_no_enemy =
      action.choice == Choice::kEnemy && overheard != nullptr && (is_ally || overheard->hp == 0);
  if (cause.other && cause.other != bearer.id && !is_no_enemy) return cause.other;
  const Actor* nearest = NearestHostile(fight, bearer);
  return nearest != nullptr ? nearest->id : ActorId{};
}

Scope ScopeOfTrigger(Engine& engine, const Party& party, const Trigger& trigger,
                     const Cause& cause) {
  Scope scope({.action = &trigger.action,
               .user = party.id,
               .card = cause.card,
               .card_ticks = cause.card_ticks,
               .amount = cause.amount,
               .clashed = cause.clashed,
               .is_trigger = true,
               .at_any_distance = true});
  scope.engine = &engine;
  scope.remains = party.remains;
  scope.cause = &cause;
  return scope;
}

bool Concerns(const FightState& fight, const Scope& scope, const Filter& only, const Cause& cause) {
  if (only.IsAny()) return true;
  const Concerned concerned{cause.action, cause.damage_type, cause.status,
                            cause.card.def ? TraitsOf(*fight.content, cause.card) : TraitSet{}};
  return Admits(*fight.content, only, concerned,
                [&](const Condition& condition) { return Holds(fight, scope, condition); });
}

/// Counts one more time that it would run, and tells whether it does.
bool TakesItsTurn(Engine& engine, const Trigger& trigger, const NoteKey& count) {
  if (!trigger.IsCounted()) return true;
  const int runs = ValueAt(engine.fight.notes, count) / trigger.nth;
  if (trigger.limit > 0 && runs >= trigger.limit) return false;
  return engine.AddToNote(count, 1) % trigger.nth == 0;
}

/// Whether the trigger is to run, having checked all that statuses and cards have in common.
bool Wakes(Engine& engine, Scope& scope, const Trigger& trigger, const Cause& cause,
           const NoteKey& count) {
  const FightState& fight = engine.fight;
  // An earlier trigger may have ended the fight, or the bearer.
  const Actor* bearer = scope.User(fight);
  if (bearer == nullptr || engine.over() || cause.cancelled) return false;
  if (!IsOfInterest(trigger, *bearer, cause)) return false;
  scope.chosen = PartyChosenBy(fight, *bearer, trigger.action, cause);
  scope.target = cause.subject != nullptr ? cause.subject->id : scope.chosen;
  return Concerns(fight, scope, trigger.only, cause) && Holds(fight, scope, trigger.condition) &&
         TakesItsTurn(engine, trigger, count) && AffordTrigger(engine);
}

void Announce(Engine& engine, const Scope& scope, const Trigger& trigger, Cause& cause) {
  Event event{.kind = EventKind::kTriggered,
              .actor = scope.user,
              .card = scope.own,
              .status = scope.status};
  if (scope.own.def) {
    event.detail = static_cast<int>(trigger.when);
    event.action = &trigger.action;
  }
  engine.Emit(event);
  if (trigger.set || trigger.min || trigger.max) {
    const int amount = EvaluateOr(engine.fight, scope, trigger.set, cause.amount);
    cause.amount = std::max(Bounded(engine.fight, scope, amount, trigger), 0);
  }
  if (!trigger.cancel) return;
  cause.cancelled = true;
  event.kind = EventKind::kCancelled;
  event.detail = static_cast<int>(trigger.when);
  engine.Emit(event);
}

void Spend(Engine& engine, Scope& scope, int stacks) {
  Actor* bearer = engine.fight.Find(scope.user);
  if (stacks == 0 || bearer == nullptr) return;
  // Before the effects, which could set the trigger off again; but they read `stacks` as it was.
  scope.stacks_aside += RemoveStacks(engine, *bearer, scope.status, stacks);
}

bool IsForOwnCopy(Moment moment) {
  return InfoOf(moment).audience == Audience::kOwnCard || moment == Moment::kBeforeCardLeaves ||
         moment == Moment::kBeforeSkipDiscard;
}

/// An item goes with the last run of a trigger.
void SpendItem(Engine& engine, const Trigger& trigger, Card item, const NoteKey& count) {
  if (ValueAt(engine.fight.notes, count) / trigger.nth < trigger.limit) return;
  const Whereabouts where = Locate(engine.fight, item.serial);
  if (where.zone != Zone::kItems) return;
  Take(engine.fight, where);
  engine.Emit({.kind = EventKind::kItemSpent, .actor = kPlayerId, .card = item});
}

}  // namespace

void TellStatus(Engine& engine, const Party& bearer, StatusId status, Cause& cause) {
  const FightState& fight = engine.fight;
  const StatusDef& def = engine.content.statuses[status];
  for (std::size_t index = 0; index < def.triggers.size(); ++index) {
    const Trigger& trigger = def.triggers[index];
    if ((Bit(trigger.when) & bearer.moments) == 0) continue;
    Scope scope = ScopeOfTrigger(engine, bearer, trigger, cause);
    scope.status = status;
    const Actor* actor = scope.User(fight);
    const ActiveStatus* active = actor != nullptr ? actor->FindStatus(status) : nullptr;
    if (active == nullptr) return;
    if (trigger.when == Moment::kExpire && active->expiry > cause.through_tick) continue;
    if (!def.hears_own_card) {
      scope.stacks_aside = -ValueAt(
          fight.notes, {NoteKind::kFresh, bearer.id.entry(), status.index, cause.card.serial});
      if (static_cast<int>(active->stacks) + scope.stacks_aside <= 0) return;
    }
    const NoteKey count{NoteKind::kStatusRuns, bearer.id.entry(), status.index,
                        static_cast<std::uint16_t>(index)};
    if (!IsOnTheBeat(fight, trigger, active->since) || !Wakes(engine, scope, trigger, cause, count))
      continue;
    Announce(engine, scope, trigger, cause);
    Spend(engine, scope, trigger.spend);
    RunAndJudge(engine, scope, trigger.action.effects);
    if (trigger.spend > 0) FireIfLost(engine, bearer.id, status);
  }
}

void TellCard(Engine& engine, const Party& player, Card card, Cause& cause) {
  const FightState& fight = engine.fight;
  const CardDef& def = engine.content.cards[card.def];
  for (std::size_t index = 0; index < def.triggers.size(); ++index) {
    const Trigger& trigger = def.triggers[index];
    if ((Bit(trigger.when) & player.moments) == 0) continue;
    const auto since = ListeningSince(fight, trigger, card, Locate(fight, card.serial).zone);
    const bool listens = IsForOwnCopy(trigger.when) ? cause.card.serial == card.serial
                                                    : since && IsOnTheBeat(fight, trigger, *since);
    if (!listens) continue;
    Scope scope = ScopeOfTrigger(engine, player, trigger, cause);
    scope.own = card;
    if (!scope.card.def) {
      scope.card = card;
      scope.card_ticks = CostOf(fight, card);
    }
    const NoteKey count{NoteKind::kCardRuns, card.serial, 0, static_cast<std::uint16_t>(index)};
    if (!Wakes(engine, scope, trigger, cause, count)) continue;
    Announce(engine, scope, trigger, cause);
    if (def.item) SpendItem(engine, trigger, card, count);
    RunAndJudge(engine, scope, trigger.action.effects);
  }
}

std::optional<int> ListeningSince(const FightState& fight, const Trigger& trigger, Card card,
                                  Zone zone) {
  if (zone == Zone::kItems) return 0;
  for (const Zone wanted : trigger.zones) {
    if (wanted != zone && (wanted != Zone::kAny || zone > Zone::kExhaust)) continue;
    const auto index = static_cast<std::uint16_t>(wanted == Zone::kAny ? 1 : 0);
    return ValueAt(fight.notes, {NoteKind::kArrival, card.serial, 0, index});
  }
  return std::nullopt;
}

}  // namespace tickclash::engine
