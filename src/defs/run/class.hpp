#pragma once

#include <vector>

#include "defs/actor.hpp"
#include "defs/run/ids.hpp"

namespace tickclash {

/// `[low, high]`, both included, or one number.
struct IntRange {
  int low = 0;
  int high = 0;
};

/// An entry of `classes`.
struct ClassDef : Entry {
  Traits traits;             ///< `hp`, `strength`, `accuracy` and the rest of a player's keys
  IntRange max_hp_range;     ///< `max_hp_range`: maximum health stays within it
  std::vector<CardId> deck;  ///< `deck`: its share of the starter deck as the primary class
  std::vector<CardId> secondary_deck;  ///< `secondary_deck`: its share as the secondary class
  Stats secondary_stats;               ///< `secondary_stats`: what it adds as the secondary class

  std::vector<SpecializationId> specializations;  ///< Worked out by `Finish`.
};

/// An entry of `specializations`. Cards join it through their own `specialization` key.
struct SpecializationDef : Entry {
  ClassId class_id;          ///< `class`
  RelicId passive;           ///< `passive`: a relic, held from the start and never lost
  std::vector<CardId> deck;  ///< `deck`: added to the starter deck
};

/// CLASS/SPECIALIZATION/SECONDARY.
struct Build {
  ClassId primary;
  SpecializationId specialization;
  ClassId secondary;  ///< The primary class again in a game that has no other; it adds nothing.

  constexpr bool HasSecondary() const { return secondary && secondary != primary; }
  friend constexpr auto operator<=>(Build, Build) = default;
};

}  // namespace tickclash
