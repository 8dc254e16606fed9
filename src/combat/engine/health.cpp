#include "combat/engine/health.hpp"

#include "combat/engine/block.hpp"
#include "combat/engine/death.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// One loss of health on its way.
struct Blow {
  int amount = 0;
  int blocked = 0;
  bool is_hit = false;
};

Cause CauseOfBlow(const Act& act, const Blow& blow) {
  Cause cause = act.scope.AsCause();
  cause.other = act.scope.user;
  cause.damage_type = blow.is_hit ? act.effect.damage_type : DamageTypeId{};
  cause.amount = blow.amount;
  cause.blocked = blow.blocked;
  cause.is_hit = blow.is_hit;
  return cause;
}

/// Leaves in `blow.amount` the health taken. False if the target is gone before it can be.
bool TakeHealth(const Act& act, Blow& blow) {
  Engine& engine = act.engine;
  Actor& target = act.target;
  if (IsHeard(engine, Bit(Moment::kBeforeHpTaken) | Bit(Moment::kBeforeHpLost)) &&
      blow.amount > 0) {
    Cause cause = CauseOfBlow(act, blow);
    const bool permitted =
        PermitBoth(engine, Moment::kBeforeHpTaken, act.target_id, Moment::kBeforeHpLost, cause);
    if (act.fight().Find(act.target_id) == nullptr) return false;
    blow.amount = permitted ? cause.amount : 0;
  }
  const bool is_deathless = engine.deathless == Deathless::kEveryone ||
                            (engine.deathless == Deathless::kPlayer && target.IsPlayer());
  blow.amount = std::min(blow.amount, target.hp - (is_deathless ? 1 : 0));
  target.hp -= blow.amount;
  if (target.id != act.scope.user) act.scope.dealt = AddCapped(act.scope.dealt, blow.amount);
  return true;
}

void FireHitTriggers(const Act& act, const Blow& blow, bool crit) {
  const MomentSet of_attacker = Bit(Moment::kHit) | (crit ? Bit(Moment::kCrit) : 0);
  const MomentSet of_target =
      Bit(Moment::kAttacked) | (blow.amount > 0 ? Bit(Moment::kDamaged) : 0);
  if (!IsHeard(act.engine, of_attacker | of_target)) return;
  FireForBoth(act.engine, {act.target_id, of_target}, {act.scope.user, of_attacker},
              CauseOfBlow(act, blow));
}

void FireLossTriggers(const Act& act, const Blow& blow) {
  if (IsHeard(act.engine, Moment::kHpLost) && blow.amount > 0) {
    Fire(act.engine, {act.target_id, Bit(Moment::kHpLost)}, CauseOfBlow(act, blow));
  }
}

void DieIfSpent(const Act& act, const Blow& blow) {
  if (act.target.hp == 0) Slay(act.engine, act.scope, act.target, CauseOfBlow(act, blow));
}

/// False if the hit does not happen.
bool PermitDamage(const Act& act, Blow& blow) {
  if (!IsHeard(act.engine, Bit(Moment::kBeforeDamageDealt) | Bit(Moment::kBeforeDamageTaken))) {
    return true;
  }
  Cause cause = CauseOfBlow(act, blow);
  cause.effect = &act.effect;
  const bool permitted = PermitBoth(act.engine, Moment::kBeforeDamageDealt, act.target_id,
                                    Moment::kBeforeDamageTaken, cause);
  blow.amount = cause.amount;
  return permitted;
}

void EmitHit(const Act& act, const Blow& blow, bool crit) {
  act.engine.Emit({.kind = EventKind::kHit,
                   .actor = act.target_id,
                   .other = act.scope.user,
                   .amount = blow.amount,
                   .detail = blow.blocked,
                   .damage_type = act.effect.damage_type,
                   .crit = crit,
                   .effect = &act.effect});
}

void FireBlockBroken(const Act& act, const Blow& blow) {
  if (!IsHeard(act.engine, Moment::kBlockBroken)) return;
  Fire(act.engine, {act.target_id, Bit(Moment::kBlockBroken)}, CauseOfBlow(act, blow));
}

int LandHit(const Act& act, const HitInputs& hit) {
  Blow blow{.amount = HitDamage(act.engine.rules().damage, hit), .is_hit = true};
  if (!PermitDamage(act, blow)) return 0;
  blow.blocked = SpendBlock(act.target, blow.amount);
  blow.amount -= blow.blocked;
  const bool broke_block = blow.blocked > 0 && act.target.block.empty();
  if (!TakeHealth(act, blow)) return 0;
  EmitHit(act, blow, hit.crit);
  DieIfSpent(act, blow);
  FireHitTriggers(act, blow, hit.crit);
  if (broke_block) FireBlockBroken(act, blow);
  FireLossTriggers(act, blow);
  return blow.amount;
}

/// Nothing if it misses, or a shield stops it.
std::optional<HitInputs> AimHit(const Act& act) {
  Engine& engine = act.engine;
  Actor& target = act.target;
  const AccuracyRow accuracy = AccuracyOf(engine.fight, act.scope, act.user, act.effect);
  if (!engine.Roll(Luck::kHit, accuracy.hit)) {
    engine.Emit({.kind = EventKind::kMissed, .actor = target.id, .other = act.scope.user});
    return std::nullopt;
  }
  HitInputs hit = InputsOfHit(engine.fight, act.scope, act.user, &target, act.effect, act.value);
  hit.crit = engine.Roll(Luck::kCrit, accuracy.crit);
  if (target.shields > 0 && !engine.rules().damage_types[act.effect.damage_type].magic) {
    --target.shields;
    hit.shield_spent = true;
    engine.Emit({.kind = EventKind::kShieldSpent, .actor = target.id, .other = act.scope.user});
    if (hit.penetration <= Decimal{}) {
      FireHitTriggers(act, {.is_hit = true}, false);
      return std::nullopt;
    }
  }
  return hit;
}

// In two parts, so that little of it is on the stack while triggers nest thousands deep.
int Strike(const Act& act) {
  const std::optional<HitInputs> hit = AimHit(act);
  return hit ? LandHit(act, *hit) : 0;
}

bool CanHit(const Act& act) {
  if (!act.scope.CanAct(act.user) || act.fight().Find(act.target_id) == nullptr) return false;
  if (act.scope.turned && act.target_id == act.scope.chosen) return true;
  return !act.user.IsProp() && &act.user != &act.target &&
         !act.user.factions.Overlaps(act.target.factions);
}

}  // namespace

HitInputs InputsOfHit(const FightState& fight, const Scope& scope, const Actor& user,
                      const Actor* target, const Effect& effect, int value) {
  const DamageType& type = fight.rules().damage_types[effect.damage_type];
  const Card card = scope.is_trigger ? Card{} : scope.own;
  const Use mine{scope.action, effect.damage_type, scope.target, card};
  HitInputs hit{.value = value,
                .stat = StatOf(fight, user, type.magic ? Stat::kArcane : Stat::kStrength, mine),
                .damage_dealt = {StatOf(fight, user, Stat::kDamageDealt, mine)},
                .penetration = effect.penetration};
  if (target == nullptr) return hit;
  const Use theirs{scope.action, effect.damage_type, user.id, card};
  hit.level_lead =
      StatOf(fight, user, Stat::kLevel, mine) - StatOf(fight, *target, Stat::kLevel, theirs);
  hit.body = type.Against(target->body);
  hit.defense = {StatOf(fight, *target, Stat::kDefense, theirs)};
  hit.damage_taken = {StatOf(fight, *target, Stat::kDamageTaken, theirs)};
  return hit;
}

AccuracyRow AccuracyOf(const FightState& fight, const Scope& scope, const Actor& user,
                       const Effect& effect) {
  const int grade = StatOf(fight, user, Stat::kAccuracy,
                           {scope.action, effect.damage_type, scope.target, scope.own});
  return grade == 0 ? AccuracyRow{.hit = kOne} : fight.rules().accuracy[grade - 1];
}

[[gnu::flatten]] int Attack(const Act& act) {
  int taken = 0;
  // A number of hits that the pack spells out cannot run away, and is struck in full.
  const bool in_full = act.effect.hits.IsConstant();
  const int asked = act.Evaluate(act.effect.hits);
  for (int hits = in_full ? asked : act.engine.Repeats(asked);
       hits > 0 && CanHit(act) && (act.engine.Step() || in_full); --hits) {
    taken = AddCapped(taken, Strike(act));
  }
  return taken;
}

int LoseHealth(const Act& act) {
  Blow blow{.amount = act.value};
  if (!TakeHealth(act, blow)) return 0;
  act.engine.Emit({.kind = EventKind::kHealthLost,
                   .actor = act.target_id,
                   .other = act.scope.user,
                   .amount = blow.amount,
                   .status = act.scope.status,
                   .effect = &act.effect});
  DieIfSpent(act, blow);
  FireLossTriggers(act, blow);
  return blow.amount;
}

}  // namespace tickclash::engine
