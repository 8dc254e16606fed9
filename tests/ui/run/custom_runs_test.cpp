#include <gmock/gmock.h>

#include "run/custom.hpp"
#include "ui/combat/fights.hpp"
#include "ui/gallery.hpp"
#include "ui/run/new_run/custom_sheets.hpp"
#include "ui/run/run_stage.hpp"

namespace tickclash::ui {
namespace {

void OpenNewRun(Harness& harness, std::initializer_list<std::string_view> labels) {
  test::ClickEach(harness, {"New run"});
  if (harness.ScreenName() == "dialog") test::ClickEach(harness, {"Skip it"});
  test::ClickEach(harness, labels);
}

void ShowArenaRoom(Harness& harness) {
  harness.app().SetGame(test::Changed(
      *harness.app().game(), [](Game& game) { test::BeginWithRoom(game, RoomKind::kArena); }));
  test::ShowPhase(harness, Phase::kArena);
}

TEST(CustomRunScreen, TheRunBeginsWithTheModifiersLeftOnAndNeverWithRivals) {
  const auto game = test::LoadVariedGame();
  test::TestApp app(game);
  OpenNewRun(app, {"Custom run", "Hale", "Poor", "Giants", "Hale", "Rich"});
  EXPECT_TRUE(app.Shows("Not with Poor."));
  EXPECT_TRUE(app.Shows("2 modifiers, score +60%")) << app.AllText();
  test::ClickEach(app, {"Done", "Strength", "Juggernaut", "Dexterity", "Begin"});
  const Table<CustomModifierDef>& all = game->run.custom_modifiers;
  EXPECT_THAT(app.app().saves().run()->state().setup.modifiers,
              testing::ElementsAre(all.Find("giants"), all.Find("poor")));
}

TEST(CustomRunScreen, TheDailyRunIsTheDatesAndShowsTheBestTry) {
  const auto game = test::LoadVariedGame();
  test::TestApp app(game);
  OpenNewRun(app, {"Daily run", "Begin today's run"});
  RunSetup begun = app.app().saves().run()->state().setup;
  begun.chronicled = false;
  ASSERT_FALSE(begun.daily.empty());
  EXPECT_EQ(begun, DailySetup(*game, begun.daily));
  EXPECT_THAT(app.ScreenName(), testing::AnyOf("event", "choose"));

  app.app().saves().AbandonRun();
  app.app().PopToRoot();
  app.Settle();
  runs::OpenDailyRun(app.app(), game, begun.daily, {});
  app.Settle();
  EXPECT_TRUE(app.Shows("0 points. Abandoned.")) << app.AllText();
}

TEST(CustomRunScreen, APackWithoutThemOffersNeither) {
  test::TestApp app(test::LoadRunGame());
  OpenNewRun(app, {});
  EXPECT_EQ(app.Find("Daily run"), nullptr);
  EXPECT_EQ(app.Find("Custom run"), nullptr);
}

TEST(WagerScreen, TamperingShowsTheNewChancesAndTheMatchIsOverInTime) {
  test::TestApp app;
  ShowArenaRoom(app);
  const arena::WagerDef& terms = app.app().game()->arena.wager;
  EXPECT_FALSE(app.Shows("% → "));
  test::ClickEach(app, {"Back ", terms.tampers.at(0).name});
  EXPECT_EQ(app.app().saves().run()->state().room.bout.tampering, (arena::Tampering{0, 0}));
  EXPECT_TRUE(app.Shows("% → ")) << app.AllText();
  app.Click("Place bet");
  app.Wait(terms.seconds / 2.0);
  EXPECT_EQ(app.Find("Continue"), nullptr);
  app.Wait((terms.seconds / 2.0) + 1.2);
  EXPECT_NE(app.Find("Continue"), nullptr);
}

const std::vector<Scene> kCustomScenes = {
    {"new_run_modifiers",
     [](Harness& harness) { OpenNewRun(harness, {"Custom run", "Thin Blood", "Lead Hands"}); }},
    {"new_run_custom",
     [](Harness& harness) {
       OpenNewRun(harness, {"Custom run", "Thin Blood", "Done", "Strength", "Juggernaut"});
     }},
    {"new_run_daily",
     [](Harness& harness) {
       OpenNewRun(harness, {});
       runs::OpenDailyRun(harness.app(), harness.app().game(), "2030-01-02",
                          [](App&, const RunSetup&) {});
       harness.Settle();
     }},
    {"run_wager_tampered",
     [](Harness& harness) {
       ShowArenaRoom(harness);
       test::ClickEach(harness, {"Back ", "Rewire to AND"});
     }},
};

INSTANTIATE_TEST_SUITE_P(CustomRuns, Gallery, testing::ValuesIn(kCustomScenes), SceneName);

}  // namespace
}  // namespace tickclash::ui
