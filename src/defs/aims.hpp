#pragma once

#include <vector>

#include "defs/content.hpp"

namespace tickclash {

/// Whom a list of effects is aimed at, through all its groups and keywords.
struct Aims {
  const Effect* enemy = nullptr;  ///< The first that needs an enemy to be chosen.
  const Effect* ally = nullptr;
  bool at_enemies = false;  ///< Has any of the enemy targets.
  bool damage = false;      ///< At any time.
  bool damage_now = false;  ///< Outside `after`.
  AimSet damage_aims = 0;   ///< The targets of its damage now.
};

Aims AimsOf(const Content& content, const std::vector<Effect>& effects);

/// Of `on_start`, `during` and `effects` together.
Aims AimsOf(const Content& content, const Action& action);

}  // namespace tickclash
