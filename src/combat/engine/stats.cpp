#include "combat/engine/stats.hpp"

#include "combat/engine/scope.hpp"
#include "defs/filter.hpp"

namespace tickclash {
namespace engine {
namespace {

const Stats& BaseStats(const FightState& fight, const Actor& actor) {
  return actor.IsPlayer() ? fight.player_base : fight.content->actors[actor.def].traits.stats;
}

Scope ScopeOfModifier(const FightState& fight, const Actor& bearer, StatusId status,
                      const Use& use) {
  Scope scope({.user = bearer.id, .chosen = use.other, .status = status, .card = use.card});
  // As written, since the real cost may be what is being worked out.
  if (use.card.def) {
    scope.card_ticks = fight.content->cards[use.card.def].action.ticks;
  } else if (use.action != nullptr) {
    scope.card_ticks = use.action->ticks;
  }
  scope.target_is_nearest = !use.other;
  scope.shallow = true;
  return scope;
}

bool Applies(const FightState& fight, const Actor& bearer, StatusId status, const Use& use) {
  const Content& content = *fight.content;
  const Filter& only = content.statuses[status].only;
  if (!IsInForce(fight, bearer, status, use)) return false;
  if (only.IsAny()) return true;
  if (use.action == nullptr) return false;
  const Card card = use.card.def ? use.card : Card{use.action->card};
  const Concerned concerned{
      use.action, use.damage_type, {}, card.def ? TraitsOf(content, card) : TraitSet{}};
  return Admits(content, only, concerned, [&](const Condition& condition) {
    return Holds(fight, ScopeOfModifier(fight, bearer, status, use), condition);
  });
}

/// What one stack adds, where that depends on the use or on the fight.
[[gnu::noinline]] int LimitedModifierOf(const FightState& fight, const Actor& bearer,
                                        StatusId status, Stat stat, const Use& use) {
  const StatusDef& def = fight.content->statuses[status];
  if (!Applies(fight, bearer, status, use)) return 0;
  for (const ModifierFormula& formula : def.formulas) {
    if (formula.stat != stat) continue;
    const Decimal value =
        EvaluateDecimal(fight, ScopeOfModifier(fight, bearer, status, use), formula.value);
    return IsShare(stat) ? value.hundredths : value.Floor();
  }
  return def.modifiers[stat];
}

int SpeedFromMorale(const MoraleRules& rules, const Actor& actor) {
  return (actor.turn.shaken ? rules.fail_speed : 0) +
         (actor.stats[Stat::kMorale] == kTopGrade ? rules.peak_speed : 0);
}

int ClampStat(const Rules& rules, Stat stat, std::int64_t value, bool below_zero) {
  const auto within = [&](int low, int high) {
    return static_cast<int>(std::clamp<std::int64_t>(value, low, high));
  };
  switch (stat) {
    case Stat::kStrength:
    case Stat::kArcane:
      return within(below_zero ? -rules.damage.stat_max : 0, rules.damage.stat_max);
    case Stat::kDefense: return within(0, Decimal::kScale);
    case Stat::kAccuracy:
    case Stat::kMorale: return within(1, kTopGrade);
    case Stat::kDamageDealt:
    case Stat::kDamageTaken:
      return within(-kMaxValue * Decimal::kScale, kMaxValue * Decimal::kScale);
    default: return within(-kMaxValue, kMaxValue);
  }
}

/// A stat from scratch: its base, the modifiers that apply, and the rules' clamps. Without a use,
/// only modifiers that depend on nothing count.
[[gnu::noinline]] int SumStat(const FightState& fight, const Actor& actor, Stat stat,
                              const Use* use) {
  std::int64_t value = stat == Stat::kLevel ? actor.base_level : BaseStats(fight, actor)[stat];
  // Modifiers cannot give accuracy or morale to an actor that has none.
  if (value == 0 && (stat == Stat::kAccuracy || stat == Stat::kMorale)) return 0;
  if (stat == Stat::kSpeed) value += SpeedFromMorale(fight.rules().morale, actor);
  std::int64_t past_zero = 0;
  for (const ActiveStatus status : actor.statuses) {
    const StatusDef& def = fight.content->statuses[status.id()];
    const int each = (def.limited & Bit(stat)) == 0 ? def.modifiers[stat]
                     : use != nullptr ? LimitedModifierOf(fight, actor, status.id(), stat, *use)
                                      : 0;
    (def.below_zero ? past_zero : value) += std::int64_t{each} * status.stacks;
  }
  if (past_zero == 0) return ClampStat(fight.rules(), stat, value, false);
  const bool has_floor = stat == Stat::kStrength || stat == Stat::kArcane;
  return ClampStat(fight.rules(), stat,
                   (has_floor ? std::max<std::int64_t>(value, 0) : value) + past_zero, true);
}

}  // namespace

bool IsInForce(const FightState& fight, const Actor& bearer, StatusId status, const Use& use) {
  const Condition& condition = fight.content->statuses[status].condition;
  return condition.IsAlways() ||
         Holds(fight, ScopeOfModifier(fight, bearer, status, use), condition);
}

void RefreshStat(const FightState& fight, Actor& actor, Stat stat) {
  actor.stats[stat] = SumStat(fight, actor, stat, nullptr);
  if (stat == Stat::kMorale) RefreshStat(fight, actor, Stat::kSpeed);
}

void ResetStats(const FightState& fight, Actor& actor) {
  actor.stats = BaseStats(fight, actor);
  actor.stats[Stat::kLevel] = actor.base_level;
  actor.stats[Stat::kSpeed] += SpeedFromMorale(fight.rules().morale, actor);
  for (const Stat stat : {Stat::kStrength, Stat::kArcane, Stat::kDefense}) {
    actor.stats[stat] = ClampStat(fight.rules(), stat, actor.stats[stat], false);
  }
}

}  // namespace engine

int LimitedStatOf(const FightState& fight, const Actor& actor, Stat stat, const Use& use) {
  return engine::SumStat(fight, actor, stat, &use);
}

}  // namespace tickclash
