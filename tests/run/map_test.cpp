#include "run/map.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/runs.hpp"

namespace tickclash::test {
namespace {

/// Walks the map without `MapFault`: whether every room is reached, and every walk ends at the
/// boss.
bool CanBeWalked(const ActMap& map) {
  std::vector<bool> reached(map.floors[0].size(), true);
  for (std::size_t floor = 0; floor + 1 < map.floors.size(); ++floor) {
    reached.assign(map.floors[floor + 1].size(), false);
    for (const MapNode& node : map.floors[floor]) {
      if (node.next.empty()) return false;
      for (const int place : node.next) reached.at(place) = true;
    }
    if (std::count(reached.begin(), reached.end(), false) > 0) return false;
  }
  return !map.floors[0].empty() && reached.size() == 1 &&
         map.floors.back()[0].kind == RoomKind::kBoss;
}

int CountRooms(const ActMap& map, RoomKind kind) {
  int count = 0;
  for (const auto& floor : map.floors) {
    for (const MapNode& node : floor) count += node.kind == kind ? 1 : 0;
  }
  return count;
}

TEST(Map, OfAnyShapeCanBeWalkedFromEveryStartToTheBoss) {
  const auto game = LoadRunGame();
  ActDef act = *game->run.acts.begin();
  act.map.fixed.clear();
  Random random(1);
  for (Seed seed = 0; seed < 3'000; ++seed) {
    act.map.floors = random.Between(1, kMaxMapFloors);
    act.map.width = random.Between(1, kMaxMapWidth);
    act.map.paths = random.Between(1, 12);
    const ActMap map = GenerateMap(*game, act, seed);
    ASSERT_TRUE(CanBeWalked(map)) << seed;
    ASSERT_EQ(MapFault(map), "") << seed;
  }
}

TEST(Map, OfEveryActOfTheBasePackCanBeWalked) {
  const auto game = GameOf(io::Load({.base_folder = SourcePath("")}));
  ASSERT_TRUE(game->run.CanPlayRuns());
  for (const ActDef& act : game->run.acts) {
    for (Seed seed = 0; seed < 1'000; ++seed)
      ASSERT_TRUE(CanBeWalked(GenerateMap(*game, act, seed)));
  }
}

void ExpectPlanIsKept(const ActMap& map) {
  for (std::size_t floor = 0; floor + 1 < map.floors.size(); ++floor) {
    for (const MapNode& node : map.floors[floor]) {
      EXPECT_TRUE(floor != 0 || node.kind == RoomKind::kFight);
      EXPECT_TRUE(floor != 5 || node.kind == RoomKind::kRest);
      EXPECT_TRUE(floor >= 2 || (node.kind != RoomKind::kElite && node.kind != RoomKind::kRest));
      if (node.kind == RoomKind::kFight || node.kind == RoomKind::kEvent) continue;
      for (const int place : node.next) EXPECT_NE(map.floors[floor + 1][place].kind, node.kind);
    }
  }
  EXPECT_GE(CountRooms(map, RoomKind::kShop), 1);
  EXPECT_GE(CountRooms(map, RoomKind::kElite), 1);
  EXPECT_EQ(map.floors.front()[0].level, 1);
  EXPECT_EQ(map.floors.back()[0].level, 3);
}

TEST(Map, KeepsToItsPlanAndVariesItsBoss) {
  const auto game = LoadRunGame();
  std::set<EncounterId> bosses;
  for (Seed seed = 0; seed < 300 && !HasFailure(); ++seed) {
    const ActMap map = GenerateMap(*game, *game->run.acts.begin(), seed);
    ExpectPlanIsKept(map);
    bosses.insert(map.boss);
  }
  EXPECT_EQ(bosses.size(), 2U);
}

TEST(Map, MarksOverLevelledElitesAtTheirChance) {
  const auto game = LoadRunGame("", {"acts.cellar.levels=2"});
  int elites = 0;
  int marked = 0;
  for (Seed seed = 0; seed < 1'000; ++seed) {
    for (const auto& floor : GenerateMap(*game, *game->run.acts.begin(), seed).floors) {
      for (const MapNode& node : floor) {
        if (node.kind != RoomKind::kElite) continue;
        ++elites;
        marked += node.over_levelled ? 1 : 0;
        ASSERT_EQ(node.level, node.over_levelled ? 8 : 3);
      }
    }
  }
  EXPECT_NEAR(static_cast<double>(marked) / elites, 0.4, 0.04);
}

TEST(Map, HasNoArenaWithoutBots) {
  Game game = *LoadRunGame("", {"acts.cellar.map.fixed={2: arena}"});
  EXPECT_GT(CountRooms(GenerateMap(game, *game.run.acts.begin(), 1), RoomKind::kArena), 0);
  game.arena.bots.clear();
  EXPECT_EQ(CountRooms(GenerateMap(game, *game.run.acts.begin(), 1), RoomKind::kArena), 0);
}

TEST(Map, FaultsAreFound) {
  const MapNode boss{.kind = RoomKind::kBoss};
  const auto fault = [&](std::vector<int> left, std::vector<int> right) {
    return MapFault(
        {2,
         {{{.column = 0, .next = std::move(left)}, {.column = 1, .next = std::move(right)}},
          {{.column = 0, .next = {0}}, {.column = 1, .next = {0}}},
          {boss}},
         EncounterId::At(0)});
  };
  EXPECT_EQ(fault({0, 1}, {1}), "");
  EXPECT_EQ(fault({0, 1}, {0}), "floor 1: paths cross");
  EXPECT_EQ(fault({0}, {0}), "floor 1: a room above cannot be reached");
  EXPECT_EQ(fault({0, 1}, {}), "floor 1: a room leads nowhere");
  EXPECT_EQ(fault({0}, {2}), "floor 1: a path leads to no room");
}

}  // namespace
}  // namespace tickclash::test
