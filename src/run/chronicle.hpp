#pragma once

#include <vector>

#include "defs/run/act.hpp"

namespace tickclash {

/// The player's health on leaving a room. Floor 0 is the start of an act.
struct HealthPoint {
  int act = 1;
  int floor = 0;
  RoomKind room = RoomKind::kEvent;
  int hp = 0;
  int max_hp = 0;

  friend bool operator==(const HealthPoint&, const HealthPoint&) = default;
};

/// What a card has done, with what it set off and what its statuses and summons did.
struct CardWork {
  int plays = 0;
  int damage = 0;  ///< Health taken from enemies.
  int block = 0;   ///< Gained by the player.
  int clashes = 0;

  friend bool operator==(const CardWork&, const CardWork&) = default;
};

struct CardAtWork {
  CardId card;  ///< As it is written; its upgrade counts with it.
  CardWork work;

  friend bool operator==(const CardAtWork&, const CardAtWork&) = default;
};

/// What a run remembers for its summary and the profile, if `RunSetup::chronicled`. No rule reads
/// it. `run/summary.hpp` has the questions to ask of it.
struct RunChronicle {
  std::vector<HealthPoint> health;
  std::vector<CardAtWork> cards;
  // Held, offered, for sale or fought.
  std::vector<RelicId> relics;
  std::vector<ItemId> items;
  std::vector<ActorDefId> enemies;

  friend bool operator==(const RunChronicle&, const RunChronicle&) = default;
};

/// The help that the player took, for which a run is marked.
struct Assists {
  bool hint = false;
  bool undo = false;

  friend bool operator==(const Assists&, const Assists&) = default;
};

}  // namespace tickclash
