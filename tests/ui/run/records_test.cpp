#include <gmock/gmock.h>

#include "run/build.hpp"
#include "ui/run/run_player.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

std::shared_ptr<const Game> QuickGame(RoomKind first) {
  const auto game = test::LoadRunGame("rules: {run: {score: [{label: Being there, value: 1234}]}}");
  return test::Changed(*game, [first](Game& changed) {
    test::WeakenEnemies(changed);
    test::ShortenActs(changed);
    test::BeginWithRoom(changed, first);
  });
}

class Undoing : public testing::TestWithParam<test::Hands> {};

TEST_P(Undoing, TakesBackAWholeChoiceAndMarksTheRun) {
  test::TestApp app(QuickGame(RoomKind::kRest));
  test::RunPlayer player(app, GetParam());
  test::ShowPhase(app, Phase::kRest);
  const std::vector<CardId> deck = player.run().state().deck;
  player.Give(RunCommand::Choose(1));
  ASSERT_NE(player.run().state().deck, deck);
  player.Use("Undo");
  EXPECT_EQ(player.run().state().deck, deck);
  EXPECT_EQ(app.ScreenName(), "rest");
  EXPECT_NE(app.Find("Smith"), nullptr);
  app.app().saves().AbandonRun();
  app.Settle();
  EXPECT_THAT(app.AllText(),
              testing::AllOf(HasSubstr("Used undo"), Not(HasSubstr("Used the hint"))));
}

INSTANTIATE_TEST_SUITE_P(ByAnyHands, Undoing,
                         testing::Values(test::Hands::kMouse, test::Hands::kKeyboard,
                                         test::Hands::kGamepad));

TEST(Records, ATakenCardGoesBackOnOfferButAFightIsNotUndone) {
  test::TestApp app(QuickGame(RoomKind::kFight));
  test::ShowPhase(app, Phase::kReward);
  const RunState before = app.app().saves().run()->state();
  for (const Key key : {Key{'1'}, Key{'z'}, Key{'z'}}) {
    app.Press(key);
    app.Settle();
    EXPECT_EQ(app.ScreenName(), key == Key{'1'} ? "map" : "reward");
  }
  EXPECT_EQ(app.app().saves().run()->state().deck, before.deck);
  app.Hover("Undo");
  EXPECT_THAT(app.AllText(), HasSubstr("no card or roll"));
}

TEST(Records, TheSummaryAndTheGridTellOfAWinAndTheHintMarksIt) {
  test::TestApp app(QuickGame(RoomKind::kFight));
  io::DataFolder& saves = app.app().saves();
  test::ShowPhase(app, Phase::kFight);
  app.Press(Key{'h'});
  while (!saves.run()->over()) saves.Apply(test::EagerCommand(*saves.run()));
  app.Settle();
  const RunRecord record = saves.profile().history.back();
  EXPECT_THAT(app.AllText(),
              testing::AllOf(HasSubstr("Score\n1234\n"), HasSubstr("Used the hint")));
  ASSERT_THAT(record.best_cards, Not(testing::IsEmpty()));
  app.Hover("Best card: ");
  EXPECT_THAT(app.AllText(),
              HasSubstr("Damage " + std::to_string(record.best_cards[0].work.damage) + " "));
  app.Hover("Act 3, floor 3");
  EXPECT_THAT(app.AllText(), HasSubstr("\n" + std::to_string(saves.run()->state().hp) + " of "));
  for (const char* label : {"Main menu", "History", "Builds"}) app.Click(label);
  const Game& game = *app.app().game();
  for (const Build build : game.run.builds) {
    app.Hover(BuildName(game, build));
    EXPECT_EQ(app.Shows("Won at difficulty 1"), build == game.run.builds.front());
  }
}

TEST(Compendium, ShowsAnEnemysRhythmOnceItHasBeenMet) {
  test::TestApp app(QuickGame(RoomKind::kFight));
  for (const char* label : {"Compendium", "Enemies"}) app.Click(label);
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("Known: 0 of"), Not(HasSubstr("Warden"))));
  app.Click("Back");
  test::PlayUntil(app.app(), test::IsAtBoss);
  test::RunPlayer player(app, test::Hands::kGamepad);
  for (const char* label : {"Compendium", "Enemies", "Warden"}) player.Use(label);
  EXPECT_THAT(app.AllText(), HasSubstr("toll  11 ticks, power 6:  Deals 6 damage"));
  for (const char* label : {"Relics", "Thick Skin"}) player.Use(label);
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("Passive"), Not(HasSubstr("Scissors"))));
  for (const char* label : {"Keywords", "Block"}) player.Use(label);
  EXPECT_THAT(app.AllText(), HasSubstr("Absorbs damage."));
}

TEST(Compendium, EveryPageOfTheBasePackFits) {
  test::TestApp app;
  app.app().SetSettings(
      {.text_size = kTextSizeRange.high, .reduced_motion = true, .unlock_everything = true});
  app.Click("Compendium");
  for (const char* shelf : {"Relics", "Items", "Keywords", "Enemies"}) {
    app.Click(shelf);
    app.Click(std::ranges::find_if(app.app().widgets(), [](const WidgetInfo& widget) {
                return widget.label.ends_with(" (1)");
              })->label);
    const auto focus = [&] {
      return std::ranges::find_if(app.app().widgets(), &WidgetInfo::focused);
    };
    int pages = 0;
    for (app.Press(Key::kTab); focus()->label != "Back"; app.Press(Key::kTab), ++pages)
      ASSERT_THAT(app.LayoutProblems(), testing::IsEmpty()) << focus()->label;
    EXPECT_GT(pages, 0) << shelf;
  }
}

}  // namespace
}  // namespace tickclash::ui
