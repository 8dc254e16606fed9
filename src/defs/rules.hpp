#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/decimal.hpp"
#include "defs/ids.hpp"
#include "defs/table.hpp"

namespace tickclash {

/// Accuracy and morale run from 1 to this.
inline constexpr int kTopGrade = 10;

/// An entry of `rules.damage_types`.
struct DamageType {
  std::string id;
  bool magic = false;            ///< `magic`
  std::vector<Decimal> against;  ///< `against`, by body index; a body past the end counts as 1

  Decimal Against(BodyId body) const {
    return body.index < against.size() ? against[body.index] : kOne;
  }
};

struct DamageRules {
  Decimal stat_scale;
  int stat_max = 0;
  Decimal crit;
  int minimum = 0;
  int level_gap = 0;
  Decimal level_bonus;
};

struct AccuracyRow {
  Decimal hit;
  Decimal crit;
};

struct MoraleRules {
  std::array<Decimal, kTopGrade> pass{};  ///< Morale 1 is at index 0.
  int fail_speed = 0;
  int fail_ticks = 0;
  int peak_speed = 0;
};

/// The `rules` section. Members are named as its keys, and every number comes from YAML.
struct Rules {
  int tick_ms = 0;
  int tick_limit = 0;
  int hand_size = 0;
  int hand_limit = 0;
  int skip_ticks = 0;  ///< 1 or more.
  int instants_per_tick = 0;
  int block_ticks = 0;
  int delay_limit = 0;
  int actor_limit = 0;
  int trigger_limit = 0;
  bool close_ranks = false;
  std::array<int, 3> poise{};  ///< By `Rank`.
  struct {
    int player = 0;
    int others = 0;
  } speed;
  struct {
    Decimal melee;
    Decimal ranged;
  } reach;
  DamageRules damage;
  Table<DamageType> damage_types;
  std::array<AccuracyRow, kTopGrade> accuracy{};  ///< Accuracy 1 is at index 0.
  MoraleRules morale;
};

}  // namespace tickclash
