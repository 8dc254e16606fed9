#include <gmock/gmock.h>

#include <sys/resource.h>

#include "ui/run/run_player.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using test::Hands;

/// The small game with quick fights, and a first act that passes through every kind of room.
std::shared_ptr<const Game> TourGame() {
  return test::Changed(*test::LoadRunGame(), [](Game& game) {
    test::WeakenEnemies(game);
    game.run.rules.starting_gold = 400;
    game.run.act_order.resize(2);
    MapPlan& map = game.run.acts[game.run.act_order.front()].map;
    map.floors = 7;
    map.fixed = {{1, RoomKind::kShop},  {2, RoomKind::kFight}, {3, RoomKind::kArena},
                 {4, RoomKind::kEvent}, {5, RoomKind::kElite}, {6, RoomKind::kTreasure},
                 {7, RoomKind::kRest}};
  });
}

/// What the run should be after a command given through the screens, which spare the player a
/// pointless Continue and hold a choice back until its card is picked.
RunState ExpectedAfter(RunManager run, RunCommand command) {
  bool with_pick = false;
  for (const OptionView& option : ViewOptions(run.game(), run.state())) {
    if (command == RunCommand::Choose(option.index)) with_pick = option.can_back_out;
  }
  run.Apply(command);
  if (with_pick && run.phase() == Phase::kPickCard) run.Apply(run.LegalCommands().front());
  if (command.kind == RunCommand::Kind::kTake && run.phase() == Phase::kReward &&
      run.state().offers.empty()) {
    run.Apply(RunCommand::Continue());
  }
  return run.state();
}

void PlayToTheEnd(test::RunPlayer& player, Random& random) {
  while (!player.run().over()) {
    const RunManager before = player.run();
    const bool fighting = before.phase() == Phase::kFight;
    const RunCommand command =
        fighting ? test::EagerCommand(before) : test::RandomCommand(before, random);
    player.Give(command);
    if (fighting) {
      ASSERT_EQ(player.run().fight()->commands.size(), before.fight()->commands.size() + 1);
    } else {
      ASSERT_TRUE(player.run().state() == ExpectedAfter(before, command))
          << "command " << static_cast<int>(command.kind) << " on floor " << before.state().floor();
    }
  }
}

class WholeRun : public testing::TestWithParam<Hands> {};

TEST_P(WholeRun, EveryChoiceDoesWhatItSaysAndTheRunsAreRecorded) {
  constexpr int kRuns = 2;
  const auto game = TourGame();
  test::TestApp app(game);
  test::RunPlayer player(app, GetParam());
  Random random(GetParam() == Hands::kMouse ? 1 : 2);
  for (int run = 0; run < kRuns; ++run) {
    player.BeginRun(*game, game->run.builds[4 + run * 3]);
    ASSERT_EQ(player.run().state().setup.build, game->run.builds[4 + run * 3]);
    ASSERT_NO_FATAL_FAILURE(PlayToTheEnd(player, random));
    ASSERT_EQ(app.ScreenName(), "summary");
    EXPECT_TRUE(app.Shows("Victory")) << app.AllText();
    EXPECT_EQ(app.Shows("First Steps"), run == 0);
    player.Use("Main menu");
    EXPECT_EQ(app.Find("Continue"), nullptr);
  }
  player.Use("History");
  EXPECT_TRUE(app.Shows("Runs 2  ·  Wins 2")) << app.AllText();
  EXPECT_THAT(player.screens_seen(),
              testing::IsSupersetOf({"map", "deploy", "run fight", "reward", "treasure", "shop",
                                     "rest", "event", "wager", "match", "card picker"}));
  EXPECT_THAT(app.sounds(),
              testing::IsSupersetOf({Sound::kStep, Sound::kGold, Sound::kReward, Sound::kVictory}));
}

// Too slow for every test run, and meaningless beside other tests or under a sanitizer.
// Enemies are weakened only to shorten the fights: the same pictures are drawn.
TEST(RunMemory, DISABLED_AWholeRunOfTheBasePackTakesUnder300Megabytes) {
  const auto game = test::Changed(*test::BaseGame(), test::WeakenEnemies);
  test::TestApp app(game, {1920, 1080});
  test::RunPlayer player(app, Hands::kKeyboard);
  player.BeginRun(*game, game->run.builds.front());
  for (std::string drawn; !player.run().over(); player.Give(test::EagerCommand(player.run()))) {
    if (std::exchange(drawn, app.ScreenName()) != app.ScreenName()) app.Render();
  }
  app.Render();
  EXPECT_EQ(player.run().state().outcome, RunOutcome::kWon);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto megabytes = usage.ru_maxrss / 1024;
  std::printf("Peak memory after %d floors: %ld MB\n", player.run().state().tally.floors,
              megabytes);
  EXPECT_LT(megabytes, 300);
}

std::string NameOfHands(const testing::TestParamInfo<Hands>& info) {
  return std::array{"Mouse", "Keyboard", "Gamepad"}[info.index];
}

INSTANTIATE_TEST_SUITE_P(Alone, WholeRun,
                         testing::Values(Hands::kMouse, Hands::kKeyboard, Hands::kGamepad),
                         NameOfHands);

}  // namespace
}  // namespace tickclash::ui
