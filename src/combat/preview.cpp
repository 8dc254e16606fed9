#include "combat/preview.hpp"

#include "combat/engine/clash.hpp"
#include "combat/engine/health.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

/// Whom an effect's numbers are against, given the actor that the whole preview is against.
const Actor* AffectedBy(const FightState& fight, const Effect& effect, const Actor& user,
                        const Actor* target) {
  if (effect.aim == Aim::kPlayer) return fight.Find(kPlayerId);
  if (effect.aim == Aim::kSummoner) return fight.Find(user.summoner);
  if (effect.aim == Aim::kAllAllies) return &user;
  return effect.aim == Aim::kMinions ? nullptr : target;
}

EffectPreview PreviewEffect(const FightState& fight, engine::Scope scope, const Effect& effect,
                            const Actor& user, const Actor* target) {
  const Actor* affected = AffectedBy(fight, effect, user, target);
  if (effect.aim == Aim::kSelf) {
    scope.target = scope.chosen;
  } else {
    scope.target = affected != nullptr ? affected->id : ActorId{};
  }
  EffectPreview preview;
  preview.live.value = engine::ValueOf(fight, scope, effect);
  preview.live.condition_holds = engine::Holds(fight, scope, effect.condition);
  preview.live.against_target = affected != nullptr;
  if (effect.verb != Verb::kDamage) return preview;

  preview.hit =
      engine::InputsOfHit(fight, user, affected, *scope.action, effect, preview.live.value);
  preview.live.value = HitDamage(fight.rules().damage, preview.hit);
  preview.live.hits = std::max(engine::Evaluate(fight, scope, effect.hits), 0);
  preview.meets_shield = affected != nullptr && affected->shields > 0 &&
                         !fight.rules().damage_types[effect.damage_type].magic;
  const AccuracyRow accuracy = engine::AccuracyOf(fight, user, *scope.action, effect);
  preview.hit_chance = accuracy.hit;
  preview.crit_chance = accuracy.crit;
  return preview;
}

ActionPreview PreviewAction(const FightState& fight, const engine::Scope& scope, const Actor& user,
                            const Actor* target) {
  ActionPreview preview{.reach = ReachOf(user, *scope.action)};
  if (target != nullptr) preview.target = target->id;
  for (const Effect& effect : scope.action->effects) {
    preview.effects.push_back(PreviewEffect(fight, scope, effect, user, target));
  }
  return preview;
}

}  // namespace

std::vector<LiveValue> ActionPreview::LiveValues() const {
  std::vector<LiveValue> values;
  values.reserve(effects.size());
  for (const EffectPreview& effect : effects) values.push_back(effect.live);
  return values;
}

ActionPreview PreviewCard(const FightState& fight, Card card, ActorId target) {
  const Action& action = fight.content->cards[card.def].action;
  const Actor* against = fight.Find(target);
  const engine::Scope scope =
      engine::ScopeOfCardInHand(fight, card, action.choice == Choice::kNone ? ActorId{} : target);
  ActionPreview preview = PreviewAction(fight, scope, fight.player(), against);
  preview.ticks = scope.card.ticks;
  if (action.is_attack)
    preview.power = engine::ShownPower(engine::PowerOfCard(fight, scope, against));
  return preview;
}

ActionPreview PreviewMove(const FightState& fight, const Actor& user, const Action& move) {
  const Actor* chosen = MoveTarget(fight, user, move);
  const Actor* nearest = move.aims_at_enemy ? NearestHostile(fight, user) : nullptr;
  const engine::Scope scope{
      .action = &move, .user = user.id, .chosen = chosen != nullptr ? chosen->id : ActorId{}};
  ActionPreview preview = PreviewAction(fight, scope, user, chosen != nullptr ? chosen : nearest);
  preview.ticks = std::max(move.ticks + StatOf(fight, user, Stat::kTicks, {&move}), 1);
  preview.walks = move.aims_at_enemy && (nearest == nullptr || !InReach(user, move, *nearest));
  if (move.is_attack) preview.power = engine::ShownPower(MovePower(fight, user, move));
  return preview;
}

std::int64_t CardPower(const FightState& fight, Card card, const Actor& target) {
  return engine::PowerOfCard(fight, engine::ScopeOfCardInHand(fight, card, target.id), &target);
}

std::int64_t MovePower(const FightState& fight, const Actor& user, const Action& move) {
  return engine::PowerOfMove(fight, user, move);
}

}  // namespace tickclash
