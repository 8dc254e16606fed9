#include <gmock/gmock.h>

#include "io/pack/files.hpp"
#include "ui/gallery.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/watch/watch.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;

/// The run of one who does the first thing that comes to hand, up to a command that is `wanted`.
io::RecordedRun EagerRecord(const Game& game,
                            const std::function<bool(const RunManager&)>& wanted) {
  for (Seed seed = 1; seed < 100; ++seed) {
    const RunSetup setup{game.run.builds.front(), seed};
    RunManager run(game, setup);
    std::vector<RunCommand> commands;
    for (bool there = false; !there && !run.over();) {
      there = wanted(run);
      run.Apply(commands.emplace_back(test::EagerCommand(run)));
      if (there) return io::RecordOfBot(game, setup, "", commands);
    }
  }
  throw std::runtime_error("no run came to the wanted state");
}

void ReplayPhase(Harness& harness, Phase phase, const std::string& remark = {}) {
  const auto game = test::Changed(*test::BaseGame(), [phase](Game& changed) {
    if (phase != Phase::kFight) test::WeakenEnemies(changed);
  });
  const io::RecordedRun record = EagerRecord(*game, [phase](const RunManager& run) {
    return run.phase() == phase && run.state().floor() > 1;
  });
  OpenReplay(harness.app(), std::make_shared<const WatchedRun>(game, record),
             {static_cast<int>(record.choices.size()) - 1, true, remark});
  harness.Step();
  harness.Settle();
}

/// Enemies kill in a few blows, and die of one Strike.
std::shared_ptr<const Game> DeadlyGame() {
  const auto game = test::LoadRunGame(
      {}, {"enemies.rat.moves.bite.effects.0.value=30",
           "enemies.thug.moves.club.effects.0.value=30", "cards.strike.effects.0.value=50"});
  return test::Changed(*game, [](Game& its) { test::BeginWithRoom(its, RoomKind::kFight); });
}

void LoseBySkipping(Harness& harness) {
  harness.app().SetGame(DeadlyGame());
  io::DataFolder& saves = harness.app().saves();
  test::PlayUntil(harness.app(),
                  [](const RunManager& run) { return run.phase() == Phase::kFight; });
  while (!saves.run()->over()) saves.Apply(RunCommand::Fight(Command::Skip()));
  test::ShowRun(harness);
}

void ReviewALoss(Harness& harness) {
  LoseBySkipping(harness);
  harness.Click("Review");
  harness.Settle(600);
}

INSTANTIATE_TEST_SUITE_P(
    Watch, Gallery,
    testing::Values(
        Scene{"watch_map", [](Harness& harness) { ReplayPhase(harness, Phase::kMap); }},
        Scene{"watch_reward", [](Harness& harness) { ReplayPhase(harness, Phase::kReward); }},
        Scene{"watch_shop", [](Harness& harness) { ReplayPhase(harness, Phase::kShop); }},
        Scene{"watch_event", [](Harness& harness) { ReplayPhase(harness, Phase::kEvent); }},
        Scene{"watch_fight",
              [](Harness& harness) {
                ReplayPhase(harness, Phase::kFight, "Skip. That keeps about 9 more health.");
              }},
        Scene{"watch_floors",
              [](Harness& harness) {
                ReplayPhase(harness, Phase::kShop);
                harness.Click("Floors");
                harness.Settle();
              }},
        Scene{"watch_review", ReviewALoss}),
    SceneName);

TEST(Watch, TheSummarysReviewOpensTheFightWhereItCanBeTriedAnew) {
  test::TestApp app;
  ReviewALoss(app);
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("Chosen: Skip"), HasSubstr("Play Strike")));
  const io::RecordedRun before = *app.app().saves().record();
  app.Click("Act 1, floor 1");
  app.Settle();
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("Next: Skip"), HasSubstr("The planner: ")));
  app.Click("Try it");
  for (int clicks = 0; clicks < 12 && app.Find("Try again") == nullptr; ++clicks) {
    app.Settle();
    if (app.Find("Strike") != nullptr) app.Click("Strike");
  }
  EXPECT_TRUE(app.Shows("Victory"));
  EXPECT_TRUE(*app.app().saves().record() == before);
}

TEST(Watch, HistoryReplaysAWholeRunByItself) {
  test::TestApp app(test::Changed(*test::LoadVariedGame(), [](Game& game) {
    test::WeakenEnemies(game);
    test::ShortenActs(game);
  }));
  test::PlayUntil(app.app(), [](const RunManager& run) { return run.over(); });
  const std::string cause = app.app().saves().profile().history.back().cause;
  for (const char* label : {"History", "Replay", "1×", "2×"}) app.Click(label);
  EXPECT_FALSE(app.Shows(cause));
  ASSERT_TRUE(app.Settle(300));
  EXPECT_EQ(app.ScreenName(), "run replay");
  EXPECT_TRUE(app.Shows(cause));
  for (const char* label : {"Floors", "The start"}) app.Click(label);
  EXPECT_TRUE(app.Shows("Act 1, floor 0"));
}

TEST(Watch, ARecordThatNoLongerFitsSaysSo) {
  test::TestApp app;
  LoseBySkipping(app);
  app.app().SetGame(test::Changed(*test::LoadRunGame(),
                                  [](Game& game) { test::BeginWithRoom(game, RoomKind::kFight); }));
  for (const char* label : {"Main menu", "History", "Review"}) app.Click(label);
  EXPECT_THAT(app.AllText(), HasSubstr("It was played with"));
  for (const char* label : {"OK", "Replay"}) app.Click(label);
  app.Settle(300);
  EXPECT_THAT(app.AllText(), HasSubstr("The record fits no further"));
}

TEST(Watch, RecordsAreExportedAndCanBeTurnedOff) {
  const test::TempFolder temp;
  AppOptions options = test::TestOptions(DeadlyGame(), temp.Path("data"));
  options.export_dir = temp.Path("out");
  Harness app(options);
  app.Show(MakeTitleScreen());
  LoseBySkipping(app);
  for (const char* label :
       {"Main menu", "Settings", "Keep records", "Reduced motion", "Restore defaults", "Done"})
    app.Click(label);
  EXPECT_THAT(temp.Read("data/settings.yaml"), HasSubstr("keep_records: false"));
  LoseBySkipping(app);
  for (const char* label : {"Main menu", "History", "Export", "Copy them"}) app.Click(label);
  EXPECT_TRUE(app.Shows("1 record exported"));
  EXPECT_EQ(io::ListFolder(temp.Path("out")), io::ListFolder(temp.Path("data/records")));
}

}  // namespace
}  // namespace tickclash::ui
