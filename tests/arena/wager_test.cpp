#include "arena/wager.hpp"

#include <gtest/gtest.h>

#include <set>

#include "arena/leaderboard.hpp"
#include "small_arena.hpp"

namespace tickclash::arena {
namespace {

TEST(ArenaWager, TheSeedFixesTheBout) {
  const ArenaDef arena = MixedArena();
  std::set<std::vector<int>> lineups;
  for (Seed seed = 0; seed < 200; ++seed) {
    const Bout bout = DrawBout(arena, seed);
    ASSERT_EQ(bout, DrawBout(arena, seed));
    ASSERT_EQ(std::set(bout.lineup.begin(), bout.lineup.end()).size(), 3U);
    lineups.insert(bout.lineup);
  }
  EXPECT_EQ(lineups.size(), 10U);  // Every three of five.
}

TEST(ArenaWager, OddsDoNotGiveAwayTheResult) {
  ArenaDef arena = SmallArena({{.op = Operator::kXor}, {.op = Operator::kXor}});
  arena.wager.trials = 1;
  int foretold = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    const Bout bout = DrawBout(arena, seed);
    Match match(arena, bout);
    match.PlayToEnd();
    foretold += ComputeOdds(arena, bout)[*match.winner()].titles;
  }
  EXPECT_NEAR(foretold, 200, 40);
}

TEST(ArenaWager, PayoutsAreFairLessTheEdge) {
  const ArenaDef arena = MixedArena();
  int titles = 0;
  for (const Odds& odds : ComputeOdds(arena, DrawBout(arena, 3))) {
    titles += odds.titles;
    EXPECT_EQ(odds.payout.hundredths, 90 * 200 / odds.titles);
  }
  EXPECT_EQ(titles, 200);
  EXPECT_EQ(Odds{.payout = Decimal{255}}.Winnings(25), 63);
}

TEST(ArenaWager, ASureThingReturnsTheStakeAndAHopelessBotPaysTheMost) {
  const ArenaDef arena = SmallArena(
      {{.op = Operator::kOr, .value = true, .direction = Direction::kEast, .cell = Cell{0, 0}},
       {.speed = 2, .cell = Cell{1, 0}}});
  const std::vector<Odds> odds = ComputeOdds(arena, DrawBout(arena, 1));
  EXPECT_EQ(odds.at(0).payout, kOne);
  EXPECT_EQ(odds.at(1).payout, arena.wager.max_payout);
}

TEST(ArenaLeaderboard, CountsCollisionsAndTitles) {
  const ArenaDef arena = MixedArena();
  Leaderboard board;
  for (int number = 0; number < 20; ++number) {
    Match match(arena, SeriesBout(arena, 1, number));
    match.PlayToEnd();
    board.Record(match);
  }
  std::int64_t wins = 0;
  std::int64_t titles = 0;
  for (const Standing& standing : board.standings()) {
    EXPECT_EQ(standing.losses + standing.titles, 20);
    wins += standing.wins;
    titles += standing.titles;
  }
  EXPECT_EQ(wins, 80);
  EXPECT_EQ(titles, 20);
}

TEST(ArenaLeaderboard, RanksByTitlesWinsLossesAndName) {
  const std::vector<Standing> ranked = {
      {"e", 0, 9, 2}, {"d", 5, 9, 1}, {"c", 4, 1, 1}, {"a", 4, 2, 1}, {"b", 4, 2, 1}};
  Leaderboard board;
  for (const int at : {4, 2, 0, 3, 1}) board.Add(ranked[at]);
  EXPECT_EQ(board.standings(), ranked);
  board.Add({.name = "b", .titles = 2});
  EXPECT_EQ(board.standings().front(), (Standing{"b", 4, 2, 3}));
}

}  // namespace
}  // namespace tickclash::arena
