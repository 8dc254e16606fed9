#include "combat/engine/gauge.hpp"

#include <algorithm>

#include "combat/engine/health.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// Whom an effect's numbers are against, given the actor that the whole preview is against.
const Actor* AffectedBy(const FightState& fight, const Effect& effect, const Actor& user,
                        const Actor* target) {
  switch (effect.aim) {
    case Aim::kPlayer: return fight.Find(kPlayerId);
    case Aim::kSummoner: return fight.Find(user.summoner);
    case Aim::kAllAllies: return &user;
    case Aim::kMinions:
    case Aim::kOtherAllies:
    case Aim::kOtherEnemies:
    case Aim::kAskedEnemy: return nullptr;
    default: return target;
  }
}

}  // namespace

ActorId MeasuredAgainst(const FightState& fight, ActorId user, const Action* action,
                        ActorId chosen) {
  const Actor* actor = fight.Find(user);
  if (chosen || actor == nullptr || action == nullptr || !action->aims_at_enemy) return chosen;
  const Actor* nearest = NearestHostile(fight, *actor);
  if (nearest == nullptr) return {};
  if (!actor->IsPlayer()) return nearest->id;
  const auto is_foe = [&](const Actor* other) { return AreHostile(*actor, *other); };
  const bool is_alone = std::ranges::count_if(LivingActors(fight), is_foe) == 1;
  return is_alone && action->choice == Choice::kNone ? nearest->id : ActorId{};
}

void Gauge::Watch(const FightState& fight, const Scope& scope, const std::vector<Effect>& effects) {
  for (const Effect& effect : effects) {
    EffectPreview* known = Find(effect);
    if (known == nullptr) {
      effects_.push_back(Measure(fight, scope, effect));
    } else if (known->runs == 0) {
      *known = Measure(fight, scope, effect);
    }
  }
  for (const Effect& effect : effects) MeasureInside(fight, scope, effect);
}

void Gauge::MeasureInside(const FightState& fight, const Scope& scope, const Effect& effect) {
  Watch(fight, scope, effect.flow.effects);
  Watch(fight, scope, effect.flow.otherwise);
  for (const Option<Effect>& option : effect.flow.options) Watch(fight, scope, option.effects);
  if (!effect.keyword) return;
  Scope inside = scope;
  inside.engine = nullptr;
  inside.Set(kValueVar, ValueOf(fight, inside, effect));
  Watch(fight, inside, fight.content->keywords[effect.keyword].effects);
}

void Gauge::BeforeEffect(const FightState& fight, const Scope& scope, const Effect& effect) {
  EffectPreview* known = scope.user == user_ ? Find(effect) : nullptr;
  if (known == nullptr) return;
  if (known->runs == 0) *known = Measure(fight, scope, effect);
  if (++known->runs == 1) MeasureInside(fight, scope, effect);
}

void Gauge::AmountChanged(const Effect& effect, ActorId target, int amount) {
  EffectPreview* known = Find(effect);
  if (known == nullptr || known->runs == 0 || std::ranges::count(changed_, &effect) > 0) return;
  if (effect.verb == Verb::kDamage && (target != known->affected || known->meets_shield)) return;
  changed_.push_back(&effect);
  known->live.value = amount;
}

EffectPreview* Gauge::Find(const Effect& effect) {
  const auto found = std::ranges::find(
      effects_, &effect, [](const EffectPreview& known) { return known.live.effect; });
  return found == effects_.end() ? nullptr : &*found;
}

EffectPreview Gauge::Measure(const FightState& fight, const Scope& running,
                             const Effect& effect) const {
  Scope scope = running;
  scope.engine = nullptr;
  const Actor& user = fight.At(scope.user.slot());
  const Actor* affected = AffectedBy(fight, effect, user, fight.Find(target_));
  EffectPreview preview{.affected = affected != nullptr ? affected->id : ActorId{}};
  scope.target = effect.aim == Aim::kSelf ? scope.chosen : preview.affected;
  LiveValue& live = preview.live;
  live.effect = &effect;
  live.value = live.written = ValueOf(fight, scope, effect);
  live.hits =
      std::clamp(EvaluateOr(fight, scope, effect.flow.repeat, Evaluate(fight, scope, effect.hits)),
                 0, effect.hits.IsConstant() && !effect.flow.repeat ? kMaxValue : kMaxRepeats);
  live.condition_holds = Holds(fight, scope, effect.condition);
  live.against_target = affected != nullptr;
  if (effect.verb != Verb::kDamage) return preview;

  preview.hit = InputsOfHit(fight, scope, user, affected, effect, live.written);
  live.value = HitDamage(fight.rules().damage, preview.hit);
  preview.meets_shield = affected != nullptr && affected->shields > 0 &&
                         !fight.rules().damage_types[effect.damage_type].magic;
  const AccuracyRow accuracy = AccuracyOf(fight, scope, user, effect);
  preview.hit_chance = accuracy.hit;
  preview.crit_chance = accuracy.crit;
  return preview;
}

}  // namespace tickclash::engine
