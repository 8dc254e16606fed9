#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "defs/game.hpp"

namespace tickclash {

struct MapNode {
  RoomKind kind = RoomKind::kFight;
  int column = 0;  ///< 0 to the map's width - 1.
  int level = 1;   ///< Of the enemies here, before difficulty; see `ThreatAt`.
  bool over_levelled = false;
  std::vector<int> next;  ///< Places on the floor above, left to right.

  friend bool operator==(const MapNode&, const MapNode&) = default;
};

/// One act's map. Paths never cross, and every node lies on one from the first floor to the boss.
struct ActMap {
  int width = 0;
  /// From the bottom up, each from left to right. The last holds only the boss.
  std::vector<std::vector<MapNode>> floors;
  EncounterId boss;

  friend bool operator==(const ActMap&, const ActMap&) = default;
};

/// What relics and difficulty change about a map.
struct MapModifiers {
  Decimal elites;
  Decimal over_levelled_chance;
};

/// The level of ordinary enemies on that floor, counted from 0.
int LevelOfFloor(IntRange levels, int floor, const ActMap& map);

ActMap GenerateMap(const Game& game, const ActDef& act, Seed seed, MapModifiers modifiers = {});

/// Why the map cannot be walked from every start to the boss; empty if it can.
std::string MapFault(const ActMap& map);

}  // namespace tickclash
