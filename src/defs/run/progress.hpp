#pragma once

#include <optional>
#include <vector>

#include "defs/actor.hpp"
#include "defs/run/relic.hpp"

namespace tickclash {

/// An item of a difficulty's `enemies`.
struct EnemyBoost {
  std::optional<Rank> rank;            ///< `rank`: whom it applies to; all without one
  Decimal hp;                          ///< `hp`: a share more health
  int levels = 0;                      ///< `levels`
  std::vector<StatusStacks> statuses;  ///< `statuses`
};

/// An entry of `difficulties`. A run has its own level's changes and those of all lower levels.
struct DifficultyDef : Entry {
  int level = 0;                    ///< `level`: 1, 2, 3 and so on; 1 is the base game
  std::vector<EnemyBoost> enemies;  ///< `enemies`
  Perk perk;  ///< `statuses`, `run_modifiers`, `run_triggers` (`pickup` is the start of the run)
};

/// An entry of `custom_modifiers`: a rule that a custom or daily run may be played under.
struct CustomModifierDef : Entry {
  std::vector<EnemyBoost> enemies;         ///< `enemies`
  Perk perk;                               ///< As a difficulty's.
  Decimal score;                           ///< `score`: a share more; above 0 if it is harder
  std::vector<CustomModifierId> excludes;  ///< `excludes`; either of a pair may name the other
  bool daily = true;                       ///< `daily`: a daily run may draw it
};

/// An entry of `unlocks`. What it names stays out of the game until a run ends with its condition
/// true. Its `text` tells the player how to earn it.
struct UnlockDef : Entry {
  Condition condition;                            ///< `condition`
  std::vector<CardId> cards;                      ///< `cards`
  std::vector<RelicId> relics;                    ///< `relics`
  std::vector<EventId> events;                    ///< `events`
  std::vector<SpecializationId> specializations;  ///< `specializations`
};

}  // namespace tickclash
