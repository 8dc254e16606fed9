#include "combat/engine/health.hpp"

#include "combat/engine/battlefield.hpp"
#include "combat/engine/expiry.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void Die(Engine& engine, Actor& victim, const Actor* killer, const Cause& cause);

void KillBoundMinions(Engine& engine, ActorId summoner) {
  const auto is_bound = [&](const Actor& actor) {
    return actor.bound && actor.summoner == summoner;
  };
  for (const ActorId id : LivingWhere(engine.fight, is_bound)) {
    if (Actor* minion = engine.fight.Find(id)) Die(engine, *minion, nullptr, {});
  }
}

[[gnu::noinline]] void Die(Engine& engine, Actor& victim, const Actor* killer, const Cause& cause) {
  victim.hp = 0;
  // A copy, because the triggers below may summon into the victim's slot.
  Actor remains = victim;
  const ActorId killer_id = killer != nullptr ? killer->id : ActorId{};
  if (victim.IsPlayer() && killer != nullptr) engine.fight.tally.killer = killer->name.kind;
  Unseat(engine.fight, victim);
  engine.Emit({.kind = EventKind::kDied, .actor = remains.id, .other = killer_id});
  FireForBoth(engine, {remains.id, Bit(Moment::kDeath), &remains}, {killer_id, Bit(Moment::kKill)},
              cause);
  KillBoundMinions(engine, remains.id);
}

/// Returns the health taken. The caller tells the event, then calls `DieIfSpent`.
int TakeHealth(const Engine& engine, Scope& scope, Actor& target, int amount) {
  const int last_point = engine.player_is_deathless && target.IsPlayer() ? 1 : 0;
  const int taken = std::min(amount, target.hp - last_point);
  target.hp -= taken;
  if (target.id != scope.user) scope.dealt = AddCapped(scope.dealt, taken);
  return taken;
}

Cause CauseOfBlow(const Scope& scope, int taken) {
  return {.card = scope.card, .amount = taken, .clashed = scope.clashed};
}

void DieIfSpent(Engine& engine, Scope& scope, Actor& target, int taken) {
  if (target.hp > 0) return;
  if (target.id == scope.user) return Die(engine, target, nullptr, CauseOfBlow(scope, taken));
  ++scope.killed;
  Die(engine, target, scope.User(engine.fight), CauseOfBlow(scope, taken));
}

/// Spends the block that ends soonest first. Returns how much it stopped.
int Absorb(Actor& target, int damage) {
  int absorbed = 0;
  while (absorbed < damage && !target.block.empty()) {
    const int part = std::min(damage - absorbed, target.block[0].amount);
    absorbed += part;
    target.block[0].amount -= part;
    if (target.block[0].amount == 0) target.block.erase(0);
  }
  return absorbed;
}

void FireHitTriggers(Engine& engine, const Scope& scope, ActorId target, int taken, bool crit) {
  constexpr MomentSet kAll =
      Bit(Moment::kHit) | Bit(Moment::kCrit) | Bit(Moment::kAttacked) | Bit(Moment::kDamaged);
  if ((engine.fight.moments & kAll) == 0) return;
  const auto of_attacker =
      static_cast<MomentSet>(Bit(Moment::kHit) | (crit ? Bit(Moment::kCrit) : 0));
  const auto of_target =
      static_cast<MomentSet>(Bit(Moment::kAttacked) | (taken > 0 ? Bit(Moment::kDamaged) : 0));
  FireForBoth(engine, {target, of_target}, {scope.user, of_attacker}, CauseOfBlow(scope, taken));
}

HitInputs InputsFromStats(const Rules& rules, const Stats& mine, const Effect& effect, int value) {
  return {
      .value = value,
      .stat = mine[rules.damage_types[effect.damage_type].magic ? Stat::kArcane : Stat::kStrength],
      .damage_dealt = {mine[Stat::kDamageDealt]},
      .penetration = effect.penetration};
}

HitInputs InputsFromStats(const Rules& rules, const Stats& mine, const Stats& theirs, BodyId body,
                          const Effect& effect, int value) {
  HitInputs hit = InputsFromStats(rules, mine, effect, value);
  hit.level_lead = mine[Stat::kLevel] - theirs[Stat::kLevel];
  hit.body = rules.damage_types[effect.damage_type].Against(body);
  hit.defense = {theirs[Stat::kDefense]};
  hit.damage_taken = {theirs[Stat::kDamageTaken]};
  return hit;
}

void Land(Engine& engine, Scope& scope, const Effect& effect, Actor& target, const HitInputs& hit) {
  const ActorId target_id = target.id;
  const int damage = HitDamage(engine.rules().damage, hit);
  const int absorbed = Absorb(target, damage);
  const int taken = TakeHealth(engine, scope, target, damage - absorbed);
  engine.Emit({.kind = EventKind::kHit,
               .actor = target_id,
               .other = scope.user,
               .amount = taken,
               .detail = absorbed,
               .damage_type = effect.damage_type,
               .crit = hit.crit});
  DieIfSpent(engine, scope, target, taken);
  FireHitTriggers(engine, scope, target_id, taken, hit.crit);
}

void Strike(Engine& engine, Scope& scope, const Effect& effect, const Actor& user, Actor& target,
            int value) {
  const ActorId target_id = target.id;
  const AccuracyRow accuracy = AccuracyOf(engine.fight, user, *scope.action, effect);
  if (!engine.Roll(Luck::kHit, accuracy.hit)) {
    engine.Emit({.kind = EventKind::kMissed, .actor = target_id, .other = scope.user});
    return;
  }
  HitInputs hit = InputsOfHit(engine.fight, user, &target, *scope.action, effect, value);
  hit.crit = engine.Roll(Luck::kCrit, accuracy.crit);
  if (target.shields > 0 && !engine.rules().damage_types[effect.damage_type].magic) {
    --target.shields;
    hit.shield_spent = true;
    engine.Emit({.kind = EventKind::kShieldSpent, .actor = target_id, .other = scope.user});
    if (hit.penetration <= Decimal{}) return FireHitTriggers(engine, scope, target_id, 0, false);
  }
  Land(engine, scope, effect, target, hit);
}

[[gnu::noinline, gnu::flatten]] void StrikeForEachHit(Engine& engine, Scope& scope,
                                                      const Effect& effect, const Actor& user,
                                                      Actor& target, int value) {
  const ActorId target_id = target.id;
  int hits = effect.hits_once ? 1 : Evaluate(engine.fight, scope, effect.hits);
  while (hits > 0 && !user.factions.Overlaps(target.factions)) {
    Strike(engine, scope, effect, user, target, value);
    if (--hits == 0 || !scope.CanAct(user) || engine.fight.Find(target_id) == nullptr) return;
  }
}

AccuracyRow RowOf(const Rules& rules, int grade) {
  return grade == 0 ? AccuracyRow{.hit = kOne} : rules.accuracy[grade - 1];
}

/// One hit that needs no roll, meets no shield and reads the stored stats.
bool IsPlainBlow(const Rules& rules, const Effect& effect, const Actor& user, const Actor& target) {
  const AccuracyRow accuracy = RowOf(rules, user.stats[Stat::kAccuracy]);
  return effect.hits_once && accuracy.hit >= kOne && accuracy.crit <= Decimal{} &&
         target.shields == 0 && !user.has_limited_modifiers && !target.has_limited_modifiers &&
         !user.factions.Overlaps(target.factions);
}

}  // namespace

HitInputs InputsOfHit(const FightState& fight, const Actor& user, const Actor* target,
                      const Action& action, const Effect& effect, int value) {
  const Use use{&action, effect.damage_type};
  const Stats mine = StatsFor(fight, user, use);
  if (target == nullptr) return InputsFromStats(fight.rules(), mine, effect, value);
  return InputsFromStats(fight.rules(), mine, StatsFor(fight, *target, use), target->body, effect,
                         value);
}

AccuracyRow AccuracyOf(const FightState& fight, const Actor& user, const Action& action,
                       const Effect& effect) {
  return RowOf(fight.rules(), StatOf(fight, user, Stat::kAccuracy, {&action, effect.damage_type}));
}

void Attack(Engine& engine, Scope& scope, const Effect& effect, const Actor& user, Actor& target,
            int value) {
  if (user.IsProp() || &user == &target) return;
  if (!IsPlainBlow(engine.rules(), effect, user, target))
    return StrikeForEachHit(engine, scope, effect, user, target, value);
  Land(engine, scope, effect, target,
       InputsFromStats(engine.rules(), user.stats, target.stats, target.body, effect, value));
}

void LoseHealth(Engine& engine, Scope& scope, Actor& target, int amount) {
  const int taken = TakeHealth(engine, scope, target, amount);
  engine.Emit({.kind = EventKind::kHealthLost,
               .actor = target.id,
               .other = scope.user,
               .amount = taken,
               .status = scope.status});
  DieIfSpent(engine, scope, target, taken);
}

void Heal(Engine& engine, const Actor& healer, Actor& target, int amount) {
  if (target.IsProp() || (healer.id != target.id && !AreAllies(healer, target))) return;
  const int healed = std::min(amount, target.max_hp - target.hp);
  if (healed == 0) return;
  target.hp += healed;
  engine.Emit(
      {.kind = EventKind::kHealed, .actor = target.id, .other = healer.id, .amount = healed});
}

void GainBlock(Engine& engine, Actor& actor, int amount, int duration) {
  amount = std::min(amount, kMaxValue - TotalBlock(actor));
  if (amount == 0) return;
  const int expiry = ExpiryAfter(engine.fight, duration);
  int place = actor.block.size();
  while (place > 0 && actor.block[place - 1].expiry > expiry) --place;
  if (place > 0 && actor.block[place - 1].expiry == expiry) {
    actor.block[place - 1].amount += amount;
  } else if (actor.block.full()) {
    actor.block.back().amount += amount;
  } else {
    actor.block.insert(place, {amount, expiry});
    engine.fight.next_expiry = std::min(engine.fight.next_expiry, expiry);
  }
  engine.Emit({.kind = EventKind::kBlockGained, .actor = actor.id, .amount = amount});
}

void ChangeShields(Engine& engine, Actor& actor, int change) {
  change = std::clamp(actor.shields + change, 0, kMaxValue) - actor.shields;
  if (change == 0) return;
  actor.shields += change;
  engine.Emit({.kind = EventKind::kShieldsChanged, .actor = actor.id, .amount = change});
}

}  // namespace tickclash::engine
