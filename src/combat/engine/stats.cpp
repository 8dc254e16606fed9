#include "combat/engine/stats.hpp"

namespace tickclash::engine {
namespace {

const Stats& BaseStats(const FightState& fight, const Actor& actor) {
  return actor.IsPlayer() ? fight.player_base : fight.content->actors[actor.def].traits.stats;
}

bool Applies(const Filter& only, Use use) {
  if (only.IsAny()) return true;
  return use.action != nullptr && Matches(only, *use.action) &&
         (!only.damage_type || only.damage_type == use.damage_type);
}

int SpeedFromMorale(const MoraleRules& rules, const Actor& actor) {
  return (actor.turn.shaken ? rules.fail_speed : 0) +
         (actor.stats[Stat::kMorale] == kTopGrade ? rules.peak_speed : 0);
}

int ClampStat(const Rules& rules, Stat stat, std::int64_t value) {
  const auto within = [&](int low, int high) {
    return static_cast<int>(std::clamp<std::int64_t>(value, low, high));
  };
  switch (stat) {
    case Stat::kStrength:
    case Stat::kArcane: return within(0, rules.damage.stat_max);
    case Stat::kDefense: return within(0, Decimal::kScale);
    case Stat::kAccuracy:
    case Stat::kMorale: return within(1, kTopGrade);
    case Stat::kDamageDealt:
    case Stat::kDamageTaken:
      return within(-kMaxValue * Decimal::kScale, kMaxValue * Decimal::kScale);
    default: return within(-kMaxValue, kMaxValue);
  }
}

}  // namespace

[[gnu::noinline]] int ComputeStat(const FightState& fight, const Actor& actor, Stat stat, Use use) {
  std::int64_t value = stat == Stat::kLevel ? actor.base_level : BaseStats(fight, actor)[stat];
  // Modifiers cannot give accuracy or morale to an actor that has none.
  if (value == 0 && (stat == Stat::kAccuracy || stat == Stat::kMorale)) return 0;
  if (stat == Stat::kSpeed) value += SpeedFromMorale(fight.rules().morale, actor);
  const StatusesOn statuses(fight, actor);
  for (int index = 0, count = statuses.size(); index < count; ++index) {
    const StatusDef& def = fight.content->statuses[statuses[index].id()];
    if (def.modifiers[stat] != 0 && Applies(def.only, use)) {
      value += std::int64_t{def.modifiers[stat]} * statuses[index].stacks;
    }
  }
  return ClampStat(fight.rules(), stat, value);
}

[[gnu::noinline]] Stats ComputeStats(const FightState& fight, const Actor& actor, Use use) {
  Stats stats = actor.stats;
  const StatusesOn statuses(fight, actor);
  for (int index = 0; index < statuses.size(); ++index) {
    const StatusDef& def = fight.content->statuses[statuses[index].id()];
    if (def.only.IsAny() || !Applies(def.only, use)) continue;
    for (const Stat stat : def.modified) stats[stat] = ComputeStat(fight, actor, stat, use);
  }
  return stats;
}

void RefreshStat(const FightState& fight, Actor& actor, Stat stat) {
  actor.stats[stat] = ComputeStat(fight, actor, stat, {});
  if (stat == Stat::kMorale) RefreshStat(fight, actor, Stat::kSpeed);
}

void ResetStats(const FightState& fight, Actor& actor) {
  actor.stats = BaseStats(fight, actor);
  actor.stats[Stat::kLevel] = actor.base_level;
  actor.stats[Stat::kSpeed] += SpeedFromMorale(fight.rules().morale, actor);
  for (const Stat stat : {Stat::kStrength, Stat::kArcane, Stat::kDefense}) {
    if (actor.stats[stat] != 0)
      actor.stats[stat] = ClampStat(fight.rules(), stat, actor.stats[stat]);
  }
}

}  // namespace tickclash::engine
