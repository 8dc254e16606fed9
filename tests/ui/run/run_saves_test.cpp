#include <gmock/gmock.h>

#include <filesystem>

#include "ui/run/run_player.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;

/// The game, started and stopped again and again on one data folder.
class RunSaves : public testing::Test {
 protected:
  void Launch(std::shared_ptr<const Game> game = test::LoadRunGame()) {
    app.reset();
    app.emplace(test::TestOptions(std::move(game), data.Path()));
    app->Show(MakeTitleScreen());
  }

  test::RunPlayer Player() { return {*app, test::Hands::kMouse}; }
  const RunManager& Saved() { return *app->app().saves().run(); }

  void BeginFightAndSkipTwice() {
    Launch();
    test::ShowPhase(*app, Phase::kFight);
    Player().Give(RunCommand::Fight(Command::Skip()));
    Player().Give(RunCommand::Fight(Command::Skip()));
    ASSERT_EQ(Saved().fight()->commands.size(), 2);
  }

  test::TempFolder data;
  std::optional<Harness> app;
};

TEST_F(RunSaves, AFightGoesOnWhereItWasLeft) {
  const auto game = test::LoadRunGame();
  Launch(game);
  EXPECT_EQ(app->Find("Continue"), nullptr);
  test::ShowPhase(*app, Phase::kFight);
  Player().Give(RunCommand::Fight(Command::Skip()));
  // The game is stopped before the second Skip has been shown.
  app->Click("Skip");
  const FightState left = Saved().fight()->combat.state();
  ASSERT_GT(left.tally.decisions, 1);

  Launch(game);
  Player().Use("Continue");
  EXPECT_EQ(app->ScreenName(), "run fight");
  EXPECT_TRUE(Saved().fight()->combat.state() == left);
  EXPECT_TRUE(app->Shows(std::to_string(left.player().hp) + "/70")) << app->AllText();
  Player().Give(RunCommand::Fight(Command::Skip()));
  EXPECT_EQ(Saved().fight()->commands.size(), 3);
}

TEST_F(RunSaves, ARetunedFightStartsAgainAndSaysSo) {
  BeginFightAndSkipTwice();
  Launch(
      test::Changed(*test::LoadRunGame(), [](Game& game) { game.content.rules.skip_ticks = 9; }));
  Player().Use("Continue");
  EXPECT_THAT(app->AllText(), HasSubstr("this fight starts again"));
  Player().Use("OK");
  EXPECT_EQ(app->ScreenName(), "run fight");
  EXPECT_THAT(Saved().fight()->commands, testing::IsEmpty());
}

TEST_F(RunSaves, ADamagedSaveOffersTheLastGoodCopy) {
  BeginFightAndSkipTwice();
  app.reset();
  data.Write("run.yaml", "{{ not a save");
  Launch();
  Player().Use("Continue");
  EXPECT_THAT(app->AllText(), HasSubstr("The saved run is damaged"));
  Player().Use("Not now");
  EXPECT_EQ(app->ScreenName(), "title");
  EXPECT_EQ(data.Read("run.yaml"), "{{ not a save");

  Player().Use("Continue");
  Player().Use("Use last good copy");
  EXPECT_THAT(app->AllText(), HasSubstr("is kept as"));
  Player().Use("OK");
  EXPECT_EQ(app->ScreenName(), "run fight");
}

TEST_F(RunSaves, ANewerSaveIsSetAsideOnlyWhenAsked) {
  data.Write("run.yaml", "version: 999\n");
  Launch();
  Player().Use("New run");
  EXPECT_THAT(app->AllText(), HasSubstr("The saved run is from a newer version"));
  EXPECT_EQ(app->Find("Use last good copy"), nullptr);
  Player().Use("Set it aside");
  Player().Use("OK");
  EXPECT_EQ(app->ScreenName(), "new run");
  EXPECT_FALSE(data.Has("run.yaml"));
}

TEST_F(RunSaves, ASecondCopySaysThatItSavesNothing) {
  BeginFightAndSkipTwice();
  const std::string saved = data.Read("run.yaml");
  Harness second(test::TestOptions(app->app().game(), data.Path()));
  second.Show(MakeTitleScreen());
  EXPECT_THAT(second.AllText(), HasSubstr("Another copy"));
  test::RunPlayer(second, test::Hands::kMouse)
      .BeginRun(*app->app().game(), app->app().game()->run.builds.front());
  EXPECT_NE(second.Find("Not saving"), nullptr);
  EXPECT_EQ(app->Find("Not saving"), nullptr);
  EXPECT_EQ(data.Read("run.yaml"), saved);

  const auto all_settings = [&] {
    return data.Has("settings.yaml") ? data.Read("settings.yaml") : "";
  };
  const std::string before = all_settings();
  Settings changed = second.app().settings();
  changed.unlock_everything = !changed.unlock_everything;
  second.app().SetSettings(changed);
  EXPECT_TRUE(second.app().settings() == changed);
  EXPECT_EQ(all_settings(), before);
}

TEST_F(RunSaves, AFailedSaveIsShownUntilSavingWorksAgain) {
  BeginFightAndSkipTwice();
  const std::string elsewhere = data.Path() + ".moved";
  std::filesystem::rename(data.Path(), elsewhere);
  Player().Give(RunCommand::Fight(Command::Skip()));
  EXPECT_THAT(app->AllText(), HasSubstr("Could not save"));
  EXPECT_NE(app->Find("Not saving"), nullptr);

  std::filesystem::rename(elsewhere, data.Path());
  Player().Give(RunCommand::Fight(Command::Skip()));
  EXPECT_EQ(app->Find("Not saving"), nullptr);
  Launch();
  EXPECT_EQ(Saved().fight()->commands.size(), 4);
}

TEST_F(RunSaves, QuittingDuringAMatchUndoesNoBet) {
  const auto game = test::Changed(
      *test::LoadRunGame(), [](Game& changed) { test::BeginWithRoom(changed, RoomKind::kArena); });
  Launch(game);
  test::ShowPhase(*app, Phase::kArena);
  Player().Use("Back ");
  app->Click("Place bet");
  const RunState bet = Saved().state();
  ASSERT_GT(bet.room.wager->stake, 0);

  Launch(game);
  Player().Use("Continue");
  EXPECT_EQ(app->ScreenName(), "match");
  EXPECT_TRUE(app->Shows(bet.room.wager->winnings > 0 ? "You win" : "You lose")) << app->AllText();
  EXPECT_TRUE(Saved().state() == bet);
}

TEST_F(RunSaves, AbandoningAsksFirst) {
  BeginFightAndSkipTwice();
  for (const char* label : {"Menu", "Abandon run", "Keep playing"}) Player().Use(label);
  EXPECT_EQ(app->ScreenName(), "run fight");
  for (const char* label :
       {"Menu", "Main menu", "New run", "Strength", "Juggernaut", "Dexterity", "Begin", "Keep it"})
    Player().Use(label);
  EXPECT_EQ(Saved().fight()->commands.size(), 2);

  Launch();
  for (const char* label : {"Continue", "Menu", "Abandon run", "Abandon run"}) Player().Use(label);
  EXPECT_EQ(app->ScreenName(), "summary");
  EXPECT_EQ(app->app().saves().profile().history.back().outcome, RunOutcome::kAbandoned);
}

TEST_F(RunSaves, ReloadedContentTakesEffectInEveryPhase) {
  Launch();
  test::ShowPhase(*app, Phase::kEvent);
  Random random(3);
  for (int choice = 0; choice < 25 && !Saved().over(); ++choice) {
    const std::string name = "Name" + std::to_string(choice);
    const std::string screen = app->ScreenName();
    app->Click("Deck");
    app->app().SetGame(test::Changed(
        *app->app().game(), [&](Game& game) { game.run.specializations.begin()->name = name; }));
    app->Step();
    Player().Use("Close");
    ASSERT_EQ(app->ScreenName(), screen);
    ASSERT_TRUE(app->Shows(name));
    Player().Give(Saved().phase() == Phase::kFight ? test::EagerCommand(Saved())
                                                   : test::RandomCommand(Saved(), random));
    if (app->ScreenName() == "match") Player().Use("Continue");
  }
  EXPECT_GT(Saved().state().tally.fights, 0);
}

TEST_F(RunSaves, ContentThatLacksWhatTheRunNeedsIsNotTakenUp) {
  BeginFightAndSkipTwice();
  app->app().SetGame(test::LoadGame(""));
  Player().Give(RunCommand::Fight(Command::Skip()));
  EXPECT_THAT(app->AllText(), HasSubstr("earlier content"));
  EXPECT_EQ(Saved().fight()->commands.size(), 3);
}

}  // namespace
}  // namespace tickclash::ui
