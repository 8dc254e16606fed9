#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "defs/run/class.hpp"
#include "defs/run/effect.hpp"

namespace tickclash {

enum class RoomKind : std::uint8_t {
  kFight,
  kElite,
  kEvent,
  kShop,
  kTreasure,
  kRest,
  kArena,
  kBoss,
};
inline constexpr int kRoomKindCount = 8;

inline constexpr int kMaxMapWidth = 9;
inline constexpr int kMaxMapFloors = 40;

/// An act's `map`. Floors count from 1, and the boss stands on one more, above the last.
struct MapPlan {
  int floors = 0;  ///< `floors`
  int width = 0;   ///< `width`: columns
  int paths = 0;   ///< `paths`: walks from bottom to top, which together make the map
  std::array<int, kRoomKindCount> weights{};    ///< `rooms: {fight: 45, event: 22, ...}`
  std::array<int, kRoomKindCount> earliest{};   ///< `earliest: {elite: 4}`: its lowest floor
  std::array<int, kRoomKindCount> at_least{};   ///< `at_least: {shop: 2}`: on the whole map
  std::vector<std::pair<int, RoomKind>> fixed;  ///< `fixed: {1: fight, 12: rest}`: whole floors
  std::vector<RoomKind> avoidable;  ///< `avoidable: [arena]`: no path is forced into one
};

/// An entry of `acts`. Its `art` is the room of any encounter without one.
struct ActDef : Entry {
  int number = 0;                   ///< `number`: acts are played in this order
  MapPlan map;                      ///< `map`
  IntRange levels;                  ///< `levels`: of the enemies on its first floor and of its boss
  int easy_fights = 0;              ///< `easy_fights`: how many first fights come from `easy`
  std::vector<EncounterId> easy;    ///< `easy`
  std::vector<EncounterId> hard;    ///< `hard`
  std::vector<EncounterId> elites;  ///< `elites`
  std::vector<EncounterId> bosses;  ///< `bosses`
  std::vector<ActorDefId> companions;  ///< `companions`: who may be hired or met here
  Decimal upgraded_chance;             ///< `upgraded_chance`: that an offered card is upgraded
  std::vector<RunEffect> on_start;     ///< `on_start`
  EventId opening;                     ///< `opening`: an event before the first floor
};

}  // namespace tickclash
