#include "ui/arena/match_view.hpp"

#include <fmt/format.h>

#include "ui/gallery.hpp"

namespace tickclash::ui {
namespace {

/// Hare meets Owl on tick 2 and ties, then meets Tortoise on tick 14 and loses. Stray bounces on
/// tick 3.
constexpr const char* kStagedArena = R"(arena:
  width: 8
  height: 8
  pause_ticks: 10
  reroll_ticks: 30
  wager: {lineup_size: 2, stakes: [5], trials: 10, house_edge: 0%, max_payout: 9}
  bots:
    - {name: Hare, operator: and, speed: 2, value: 1, direction: east, cell: [2, 4]}
    - {name: Owl, operator: nor, speed: 90, value: 0, direction: north, cell: [3, 4]}
    - {name: Tortoise, operator: xor, speed: 90, value: 0, direction: south, cell: [4, 4]}
    - {name: Stray, operator: or, speed: 3, value: 1, direction: east, cell: [8, 7]}
)";

std::string CrowdedArena() {
  std::string yaml = kStagedArena;
  for (int extra = 0; extra < 36; ++extra) {
    yaml += fmt::format("    - {{name: 時計 Escapement the {}th, operator: nand, speed: {}}}\n",
                        extra, 2 + extra % 2 * 98);
  }
  return yaml;
}

/// Shows one match, as a run's Arena node does.
class OneMatchScreen : public Screen {
 public:
  OneMatchScreen(const std::shared_ptr<const Game>& game, MatchShow show)
      : view(game, std::move(show)) {}

  std::string Name() const override { return "one match"; }
  void Frame(Ui& ui) override {
    if (view.Frame(ui)) ui.app().Pop();
  }

  MatchView view;
};

/// Opens the match paused at `tick`.
const arena::Match& StageMatch(Harness& app, const std::shared_ptr<const Game>& game, int tick,
                               MatchShow show = {.caption = "A match"}) {
  show.bout = arena::SeriesBout(game->arena, 1, 0);
  const arena::Match& match = app.Open<OneMatchScreen>(game, std::move(show)).view.match();
  while (match.tick() < tick && !match.winner()) app.Step();
  app.Press(Key::kSpace);
  app.Settle();
  return match;
}

TEST(MatchView, SpellsOutEachSumAndTheResult) {
  test::TestApp app;
  StageMatch(app, test::LoadGame(kStagedArena), 2);
  EXPECT_TRUE(app.Shows("1 AND 0 = 0"));
  EXPECT_FALSE(app.Shows("0 NOR 1 = 0"));
  app.Click("Resume");
  app.Wait(2.4);
  for (const char* text : {"0 NOR 1 = 0", "A tie", "0 XOR 1 = 1", "Tortoise wins"}) {
    EXPECT_TRUE(app.Shows(text)) << text << " is not in\n" << app.AllText();
  }
}

TEST(MatchView, PausesStepsAndChangesSpeed) {
  test::TestApp app;
  const arena::Match& match = StageMatch(app, test::LoadGame(kStagedArena), 5);
  app.Wait(1);
  EXPECT_EQ(match.tick(), 5);
  app.Click("Step");
  ASSERT_TRUE(app.Settle());
  EXPECT_EQ(match.tick(), 6);
  app.Click("2×");
  app.Click("Resume");
  app.Wait(1);
  EXPECT_NEAR(match.tick(), 26, 1);
}

TEST(MatchView, WatchingAndSkippingGiveTheEnginesWinner) {
  const auto game = test::LoadGame(kStagedArena);
  arena::Match unseen(game->arena, arena::SeriesBout(game->arena, 1, 0));
  unseen.PlayToEnd();
  for (const bool skip : {false, true}) {
    test::TestApp app;
    const arena::Match& match = StageMatch(app, game, 1, {.verdict = "You win 9 gold"});
    app.Press(skip ? Key{'s'} : Key{'5'});
    if (!skip) app.Press(Key::kSpace);
    ASSERT_TRUE(app.Settle(120));
    EXPECT_EQ(match.winner(), unseen.winner());
    EXPECT_EQ(match.tick(), unseen.tick());
    EXPECT_TRUE(app.Shows("You win 9 gold"));
    app.Click("Continue");
    app.Settle();
    EXPECT_EQ(app.ScreenName(), "title");
  }
}

void ArenaUnderWay(Harness& app) { StageMatch(app, test::BaseGame(), 58); }

void ArenaBounceAndBet(Harness& app) {
  StageMatch(app, test::LoadGame(kStagedArena), 5, {.caption = "30 gold on Stray", .backed = 3});
}

void ArenaElimination(Harness& app) { StageMatch(app, test::LoadGame(kStagedArena), 26); }

void ArenaWinner(Harness& app) {
  StageMatch(app, test::BaseGame(), 1);
  app.Click("Skip to the result");
  app.Settle();
}

void ArenaCrowded(Harness& app) {
  MatchShow show;
  show.leaderboard.Add({"Hare", 123'456'789, 99'999, 9'999});
  StageMatch(app, test::LoadGame(CrowdedArena(), {"arena.width=16", "arena.height=12"}), 16, show);
  app.Hover("Hare");
  app.Wait(1);
}

INSTANTIATE_TEST_SUITE_P(Arena, Gallery,
                         testing::Values(Scene{"arena_match", ArenaUnderWay},
                                         Scene{"arena_bounce", ArenaBounceAndBet},
                                         Scene{"arena_elimination", ArenaElimination},
                                         Scene{"arena_winner", ArenaWinner},
                                         Scene{"arena_crowded", ArenaCrowded}),
                         SceneName);

}  // namespace
}  // namespace tickclash::ui
