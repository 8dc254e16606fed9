#include "combat/engine/death.hpp"

#include "combat/engine/battlefield.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine {
namespace {

ActorIds BoundMinions(const FightState& fight, ActorId summoner) {
  return LivingWhere(fight,
                     [&](const Actor& actor) { return actor.bound && actor.summoner == summoner; });
}

/// Runs the `before: death` triggers, for which it is left 1 health. False if it is not to die now.
bool IsDoomed(Engine& engine, Actor& victim, Cause cause) {
  if (!IsHeard(engine, Moment::kBeforeDeath)) return true;
  const ActorId id = victim.id;
  victim.hp = 1;
  cause.amount = 0;
  return Permits(engine, id, Moment::kBeforeDeath, cause) && engine.fight.Find(id) != nullptr;
}

void FireDeathTriggers(Engine& engine, Actor& remains, ActorId killer, Cause cause) {
  FireForBoth(engine, {remains.id, Bit(Moment::kDeath), &remains}, {killer, Bit(Moment::kKill)},
              cause);
  if (remains.IsProp()) return;
  cause.other = remains.id;
  cause.subject = &remains;
  FireForAll(engine, Moment::kAnyDeath, cause);
}

void Die(Engine& engine, Actor& victim, const Actor* killer, const Cause& cause) {
  FightState& fight = engine.fight;
  const ActorId id = victim.id;
  const ActorId killer_id = killer != nullptr ? killer->id : ActorId{};
  if (victim.IsPlayer() && killer != nullptr) fight.tally.killer = killer->name.kind;
  const bool is_heard =
      IsHeard(engine, Bit(Moment::kDeath) | Bit(Moment::kKill) | Bit(Moment::kAnyDeath));
  victim.hp = 0;
  // A copy, because the triggers may summon into the victim's slot.
  Actor remains;
  if (is_heard) CopyUsed(remains, victim);
  Unseat(fight, victim);
  engine.Emit({.kind = EventKind::kDied, .actor = id, .other = killer_id});
  if (is_heard) FireDeathTriggers(engine, remains, killer_id, cause);
  // The player's counts may last the run.
  if (id != kPlayerId) ForgetActor(fight, id);
  for (const ActorId bound : BoundMinions(fight, id)) {
    if (Actor* minion = fight.Find(bound)) Die(engine, *minion, nullptr, {});
  }
}

/// Whoever gave the status whose trigger is running, if it credits them.
const Actor* Giver(const FightState& fight, const Scope& scope) {
  if (!scope.status || !fight.content->statuses[scope.status].credits_giver) return nullptr;
  const auto note = [&](std::uint16_t index) {
    return ValueAt(fight.notes, {NoteKind::kGiver, scope.user.entry(), scope.status.index, index});
  };
  return note(0) == 0 ? nullptr : fight.Find(ActorId(note(0) - 1, note(1)));
}

}  // namespace

[[gnu::noinline]] void Slay(Engine& engine, Scope& scope, Actor& victim, Cause cause) {
  if (!IsDoomed(engine, victim, cause)) return;
  if (victim.id != scope.user) ++scope.killed;
  const Actor* killer = Giver(engine.fight, scope);
  if (killer == nullptr && victim.id != scope.user) killer = scope.User(engine.fight);
  Die(engine, victim, killer, cause);
}

void Flee(Engine& engine, Actor& actor) {
  FightState& fight = engine.fight;
  const ActorId id = actor.id;
  if (actor.IsPlayer()) {
    if (fight.ending != Outcome::kOngoing) return;
    fight.ending = Outcome::kFled;
    return engine.Emit({.kind = EventKind::kFled, .actor = id});
  }
  engine.SetNote({NoteKind::kFledWith, id.entry()}, actor.hp);
  Unseat(fight, actor);
  engine.Emit({.kind = EventKind::kFled, .actor = id});
  ForgetActor(fight, id);
  for (const ActorId bound : BoundMinions(fight, id)) {
    if (Actor* minion = fight.Find(bound)) Flee(engine, *minion);
  }
}

}  // namespace tickclash::engine
