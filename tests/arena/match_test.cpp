#include "arena/match.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "arena/logic.hpp"
#include "small_arena.hpp"

namespace tickclash::arena {
namespace {

using enum Direction;
using enum Operator;
using Outcome = Collision::Outcome;

BotDef Placed(Cell cell, Direction direction, int speed = 1, Operator op = kAnd, int value = 0) {
  return {.op = op, .speed = speed, .value = value == 1, .direction = direction, .cell = cell};
}

/// Does not step within any of these tests.
BotDef Still(Cell cell, Operator op = kAnd, int value = 0) {
  return Placed(cell, kNorth, 99, op, value);
}

template <class Event>
std::vector<Event> EventsOf(const Match& match) {
  std::vector<Event> found;
  for (const MatchEvent& event : match.events()) {
    if (const auto* wanted = std::get_if<Event>(&event)) found.push_back(*wanted);
  }
  return found;
}

/// Each collision begun in the first ticks, as "TICK:FIRST-SECOND ".
std::string CollisionLog(const ArenaDef& arena, int ticks) {
  std::string log;
  for (Match match = PlayFor(arena, 0); ticks > 0; --ticks) {
    match.Tick();
    for (const auto& [collision] : EventsOf<CollisionBegan>(match)) {
      log += std::to_string(match.tick()) + ":" + std::to_string(collision.first) + "-" +
             std::to_string(collision.second) + " ";
    }
  }
  return log;
}

TEST(ArenaLogic, TruthTables) {
  const auto table = [](Operator op) {
    std::string column;
    for (const bool a : {false, true}) {
      for (const bool b : {false, true}) column += Apply(op, a, b) ? '1' : '0';
    }
    return column;
  };
  EXPECT_EQ(table(kAnd), "0001");
  EXPECT_EQ(table(kOr), "0111");
  EXPECT_EQ(table(kXor), "0110");
  EXPECT_EQ(table(kNand), "1110");
  EXPECT_EQ(table(kNor), "1000");
  EXPECT_EQ(SpellSum(kNand, true, false), "1 NAND 0 = 1");
}

TEST(ArenaMovement, StepsInEachDirectionOnceItsTicksHavePassed) {
  const std::vector<Cell> reached = {{3, 2}, {4, 2}, {4, 3}, {4, 4},
                                     {3, 4}, {2, 4}, {2, 3}, {2, 2}};
  for (int way = 0; way < kDirectionCount; ++way) {
    const ArenaDef arena =
        SmallArena({Placed({3, 3}, static_cast<Direction>(way), 3), Still({7, 7})});
    EXPECT_EQ(PlayFor(arena, 2).bots()[0].cell, (Cell{3, 3}));
    EXPECT_EQ(PlayFor(arena, 3).bots()[0].cell, reached[way]);
    EXPECT_EQ(PlayFor(arena, 5).bots()[0].cell, reached[way]);
  }
}

TEST(ArenaMovement, BouncesOffWallsAndCorners) {
  struct Case {
    Cell from;
    Direction direction;
    Cell wall, to;
  };
  for (const Case& bounce : std::vector<Case>{{{3, 0}, kNorth, {0, -1}, {3, 1}},
                                              {{7, 3}, kEast, {1, 0}, {6, 3}},
                                              {{3, 7}, kSouthEast, {0, 1}, {4, 6}},
                                              {{0, 3}, kNorthWest, {-1, 0}, {1, 2}},
                                              {{0, 0}, kNorthWest, {-1, -1}, {1, 1}},
                                              {{7, 7}, kSouthEast, {1, 1}, {6, 6}},
                                              {{7, 0}, kSouthEast, {1, 0}, {6, 1}}}) {
    const ArenaDef arena = SmallArena({Placed(bounce.from, bounce.direction), Still({4, 4})});
    const Match match = PlayFor(arena, 1);
    EXPECT_EQ(match.bots()[0].cell, bounce.to);
    EXPECT_EQ(bounce.from + match.bots()[0].heading, bounce.to);
    ASSERT_EQ(EventsOf<Bounced>(match).size(), 1U);
    EXPECT_EQ(EventsOf<Bounced>(match)[0].wall, bounce.wall);
  }
}

TEST(ArenaCollision, HappensInOneCellOrWherePathsCross) {
  const auto crossed = [](BotDef a, BotDef b) {
    const ArenaDef arena = SmallArena({std::move(a), std::move(b)});
    const Match match = PlayFor(arena, 1);
    return match.collisions().size() == 1 ? std::optional(match.collisions()[0].crossed)
                                          : std::nullopt;
  };
  EXPECT_EQ(crossed(Placed({2, 2}, kEast), Placed({4, 2}, kWest)), false);
  EXPECT_EQ(crossed(Placed({2, 2}, kEast), Still({3, 2})), false);
  EXPECT_EQ(crossed(Placed({2, 2}, kEast), Placed({3, 2}, kWest)), true);
  EXPECT_EQ(crossed(Placed({2, 2}, kSouthEast), Placed({3, 3}, kNorthWest)), true);
  EXPECT_EQ(crossed(Placed({2, 2}, kSouthEast), Placed({3, 2}, kSouthWest)), true);
  // Following into a cell just left, and passing side by side.
  EXPECT_EQ(crossed(Placed({2, 2}, kEast), Placed({3, 2}, kEast)), std::nullopt);
  EXPECT_EQ(crossed(Placed({2, 2}, kEast), Placed({3, 3}, kWest)), std::nullopt);
}

TEST(ArenaCollision, TheFasterAppliesFirstAndThenTheOther) {
  const auto outcome = [](Operator slow, Operator fast) {
    const ArenaDef arena = SmallArena({Still({3, 2}, slow, 1), Placed({2, 2}, kEast, 1, fast, 0)});
    return PlayFor(arena, 1 + kTestPause).winner();
  };
  EXPECT_EQ(outcome(kOr, kXor), 1);
  EXPECT_EQ(outcome(kOr, kAnd), 0);
  EXPECT_EQ(outcome(kNor, kAnd), std::nullopt);
}

TEST(ArenaCollision, ARollDecidesBetweenEquals) {
  const ArenaDef arena =
      SmallArena({Placed({2, 2}, kEast, 1, kOr, 1), Placed({4, 2}, kWest, 1, kOr, 1)});
  int second_won = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    second_won += PlayFor(arena, 1 + kTestPause, seed).winner().value();
  }
  EXPECT_NEAR(second_won, 500, 60);
}

TEST(ArenaCollision, BothPauseWhileOthersMoveOnAndTheWinnerThenGoesOn) {
  const ArenaDef arena = SmallArena(
      {Placed({2, 2}, kEast, 2, kOr, 1), Placed({3, 2}, kSouth, 3), Placed({0, 7}, kEast)});
  const Match paused = PlayFor(arena, 1 + kTestPause);
  EXPECT_EQ(paused.bots()[0].cell, (Cell{3, 2}));
  EXPECT_EQ(paused.bots()[1].cell, (Cell{3, 2}));
  EXPECT_TRUE(paused.bots()[1].alive);
  EXPECT_EQ(paused.bots()[2].cell, (Cell{1 + kTestPause, 7}));

  EXPECT_FALSE(PlayFor(arena, 2 + kTestPause).bots()[1].alive);
  EXPECT_EQ(PlayFor(arena, 3 + kTestPause).bots()[0].cell, (Cell{3, 2}));
  EXPECT_EQ(PlayFor(arena, 4 + kTestPause).bots()[0].cell, (Cell{4, 2}));
}

TEST(ArenaTie, BothGoOnAndCollideAgainOnlyAfterParting) {
  const ArenaDef arena = SmallArena({Placed({5, 2}, kEast), Still({6, 2})});
  EXPECT_EQ(PlayFor(arena, 1).collisions().at(0).outcome, Outcome::kTie);
  // The first goes on to the wall, and comes back.
  EXPECT_EQ(CollisionLog(arena, 9), "1:0-1 6:0-1 ");
}

TEST(ArenaTie, APairThatTravelsTogetherDoesNotCollideAgain) {
  // The first bounces into the second's cell, and after the tie they keep in step for a while.
  const ArenaDef arena = SmallArena({Placed({0, 2}, kWest, 3), Placed({1, 2}, kEast, 6)});
  const Match match = PlayFor(arena, 6 + kTestPause);
  EXPECT_EQ(match.bots()[0].cell, (Cell{2, 2}));
  EXPECT_EQ(match.bots()[1].cell, (Cell{2, 2}));
  EXPECT_EQ(CollisionLog(arena, 20), "3:0-1 ");
}

TEST(ArenaCrowd, ThreeInACellAreSettledPairByPairFastestFirst) {
  const auto crowd = [](Operator middle) {
    return SmallArena({Still({3, 3}), Placed({2, 3}, kEast, 2, middle), Placed({3, 1}, kSouth, 1)});
  };
  EXPECT_EQ(CollisionLog(crowd(kAnd), 11), "2:2-1 5:2-0 8:1-0 ");
  // The loser's other pair is dropped.
  const ArenaDef decisive = crowd(kNor);
  EXPECT_EQ(CollisionLog(decisive, 11), "2:2-1 5:1-0 ");
  EXPECT_EQ(PlayFor(decisive, 8).winner(), 1);
}

TEST(ArenaCrowd, ALatecomerWaitsItsTurn) {
  const ArenaDef arena =
      SmallArena({Still({3, 3}), Placed({2, 3}, kEast, 2, kNor), Placed({3, 0}, kSouth, 1)});
  EXPECT_EQ(CollisionLog(arena, 8), "2:1-0 5:2-1 ");
}

TEST(ArenaReroll, ComesAfterTheSetTimeAndChangesValuesDirectionsAndPlaces) {
  const ArenaDef arena = SmallArena({Still({0, 0}), Still({7, 7})});
  EXPECT_TRUE(EventsOf<Rerolled>(PlayFor(arena, arena.reroll_ticks - 1)).empty());
  std::set<int> values, headings, cells;
  for (Seed seed = 0; seed < 600; ++seed) {
    const Match match = PlayFor(arena, arena.reroll_ticks, seed);
    ASSERT_EQ(EventsOf<Rerolled>(match).size(), 1U);
    const Bot& bot = match.bots()[0];
    ASSERT_NE(bot.cell, match.bots()[1].cell);
    values.insert(bot.value ? 1 : 0);
    headings.insert(bot.heading.x * 3 + bot.heading.y);
    cells.insert(bot.cell.x * 8 + bot.cell.y);
  }
  EXPECT_EQ(values.size(), 2U);
  EXPECT_EQ(headings.size(), 8U);
  EXPECT_EQ(cells.size(), 64U);
}

TEST(ArenaReroll, WaitsForAnEliminationUnderWayWhichRestartsTheTime) {
  ArenaDef arena = SmallArena({Placed({2, 2}, kEast, 1, kNor), Still({3, 2}), Still({7, 7})});
  arena.reroll_ticks = 2;
  const Match match = PlayFor(arena, 1 + kTestPause);
  EXPECT_FALSE(match.bots()[1].alive);
  EXPECT_EQ(match.bots()[2].cell, (Cell{7, 7}));
  EXPECT_EQ(match.ticks_to_reroll(), 2);
}

void ExpectOneWinner(const ArenaDef& arena, Seed seed) {
  constexpr int kFarTooLong = 100'000;
  Match match = PlayFor(arena, 0, seed);
  while (!match.winner() && match.tick() < kFarTooLong) match.Tick();
  ASSERT_TRUE(match.winner()) << "seed " << seed;
  int wins = 0;
  for (int at = 0; at < std::ssize(match.bots()); ++at) {
    ASSERT_EQ(match.bots()[at].alive, at == match.winner()) << "seed " << seed;
    wins += match.bots()[at].wins;
  }
  ASSERT_EQ(wins, std::ssize(arena.bots) - 1) << "seed " << seed;
}

TEST(ArenaMatch, TenThousandMatchesEachEndWithOneWinner) {
  const ArenaDef arena = MixedArena();
  for (Seed seed = 0; seed < 10'000; ++seed) ASSERT_NO_FATAL_FAILURE(ExpectOneWinner(arena, seed));
}

TEST(ArenaMatch, EndsOnAFullGridOfTiesWithAnyTimings) {
  ArenaDef arena = SmallArena(std::vector<BotDef>(9, {.op = kXor, .speed = 2, .value = false}));
  arena.width = arena.height = 3;
  for (const int reroll_ticks : {1, 2, 50}) {
    arena.reroll_ticks = reroll_ticks;
    for (Seed seed = 0; seed < 50; ++seed) ExpectOneWinner(arena, seed);
  }
}

TEST(ArenaMatch, BotsStartOnDifferentCellsAndKeepTheWrittenOnes) {
  ArenaDef arena = SmallArena({{}, {}, {}, {.cell = Cell{1, 0}}});
  arena.width = arena.height = 2;
  for (Seed seed = 0; seed < 50; ++seed) {
    const Match match = PlayFor(arena, 0, seed);
    std::set<int> cells;
    for (const Bot& bot : match.bots()) cells.insert(bot.cell.x * 2 + bot.cell.y);
    EXPECT_EQ(cells, (std::set{0, 1, 2, 3}));
    EXPECT_EQ(match.bots()[3].cell, (Cell{1, 0}));
  }
}

}  // namespace
}  // namespace tickclash::arena
