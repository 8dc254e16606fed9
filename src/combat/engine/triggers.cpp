#include "combat/engine/triggers.hpp"

#include "combat/engine/clock.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/targeting.hpp"

namespace tickclash::engine {
namespace {

bool IsTime(const FightState& fight, const Trigger& trigger, const ActiveStatus& status,
            const Cause& cause) {
  if (trigger.when == Moment::kExpire) return status.expiry <= cause.through_tick;
  if (trigger.when != Moment::kInterval) return true;
  return fight.tick > status.since && (fight.tick - status.since) % trigger.every == 0;
}

ActorId PartyChosenBy(const FightState& fight, const Actor& bearer, const Action& action,
                      ActorId other) {
  if (action.choice == Choice::kAlly) return NeediestAlly(fight, bearer).id;
  if (bearer.IsProp()) return {};
  if (other && other != bearer.id) return other;
  const Actor* nearest = NearestHostile(fight, bearer);
  return nearest != nullptr ? nearest->id : ActorId{};
}

void RunStatusTriggers(Engine& engine, const Party& party, StatusId status, const Cause& cause) {
  const FightState& fight = engine.fight;
  for (const Trigger& trigger : engine.content.statuses[status].triggers) {
    if ((Bit(trigger.when) & party.moments) == 0) continue;
    Scope scope{.action = &trigger.action,
                .remains = party.remains,
                .user = party.id,
                .status = status,
                .card = cause.card,
                .amount = cause.amount,
                .clashed = cause.clashed};
    // An earlier trigger may have ended the fight, the bearer or the status.
    const Actor* bearer = scope.User(fight);
    if (bearer == nullptr || engine.over()) return;
    const StatusesOn statuses(fight, *bearer);
    const int index = statuses.IndexOf(status);
    if (index < 0) return;
    if (!IsTime(fight, trigger, statuses[index], cause)) continue;
    scope.chosen = scope.target = PartyChosenBy(fight, *bearer, trigger.action, cause.other);
    if (Holds(fight, scope, trigger.condition)) RunTriggered(engine, scope);
  }
}

void Fire(Engine& engine, const Party& party, const Cause& cause) {
  const FightState& fight = engine.fight;
  const Actor* bearer = party.remains != nullptr ? party.remains : fight.Find(party.id);
  if (bearer == nullptr || (bearer->moments & party.moments) == 0) return;
  // Listed first, because a status that a trigger gives was not there when this happened.
  StaticVector<StatusId, kMaxPlayerStatuses> listening;
  const StatusesOn statuses(fight, *bearer);
  for (int index = 0; index < statuses.size(); ++index) {
    const StatusId status = statuses[index].id();
    if ((engine.content.statuses[status].moments & party.moments) != 0) listening.push_back(status);
  }
  for (const StatusId status : listening) RunStatusTriggers(engine, party, status, cause);
}

}  // namespace

[[gnu::noinline]] void FireForBoth(Engine& engine, Party first, Party second, Cause cause) {
  if ((engine.fight.moments & (first.moments | second.moments)) == 0) return;
  if (first.id == second.id) second = {};  // Nobody kills or staggers "another" in itself.
  if (second.id < first.id) std::swap(first, second);
  cause.other = second.id;
  Fire(engine, first, cause);
  cause.other = first.id;
  Fire(engine, second, cause);
}

[[gnu::noinline]] void FireForEveryBearer(Engine& engine, Moment moment, const Cause& cause) {
  const MomentSet wanted = Bit(moment);
  const bool is_players_deed = moment == Moment::kCardPlayed || moment == Moment::kSkip ||
                               moment == Moment::kCardDrawn || moment == Moment::kCardExhausted;
  const auto listens = [&](const Actor& actor) { return (actor.moments & wanted) != 0; };
  for (const ActorId id : LivingWhere(engine.fight, listens)) {
    Cause own = cause;
    if (is_players_deed && id != kPlayerId) own.other = kPlayerId;
    Fire(engine, {id, wanted}, own);
  }
}

[[gnu::noinline]] bool RunTriggered(Engine& engine, Scope& scope) {
  const int limit = engine.rules().trigger_limit;
  if (engine.triggers_run >= limit) {
    if (engine.triggers_run == limit) engine.Emit({.kind = EventKind::kTriggersDropped});
    engine.triggers_run = limit + 1;
    return false;
  }
  ++engine.triggers_run;
  if (scope.status) {
    engine.Emit({.kind = EventKind::kTriggered, .actor = scope.user, .status = scope.status});
  }
  ++engine.depth;
  RunEffects(engine, scope,
             scope.remains != nullptr ? *scope.remains : *engine.fight.Find(scope.user));
  if (--engine.depth == 0) Judge(engine);
  return true;
}

}  // namespace tickclash::engine
