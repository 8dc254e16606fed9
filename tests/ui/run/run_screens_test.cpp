#include <gmock/gmock.h>

#include "run/seed.hpp"
#include "ui/run/run_player.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;

class RunScreens : public testing::Test {
 protected:
  void Use(std::initializer_list<const char*> labels) {
    for (const char* label : labels) player.Use(label);
  }

  void Enter(RoomKind kind, Phase phase, const test::GameChange& change = {}) {
    app.app().SetGame(test::Changed(*app.app().game(), [&](Game& game) {
      test::BeginWithRoom(game, kind);
      if (change) change(game);
    }));
    test::ShowPhase(app, phase);
  }

  const RunState& State() const { return player.run().state(); }

  test::TestApp app{test::LoadRunGame()};
  test::RunPlayer player{app, test::Hands::kMouse};
};

TEST_F(RunScreens, TheStarterDeckGrowsWithEachStepAndStepsCanBeUndone) {
  Use({"New run"});
  EXPECT_FALSE(app.Find("Begin")->options.enabled);
  Use({"Dexterity", "Ranger", "Intelligence", "Step 3"});
  EXPECT_THAT(app.AllText(), HasSubstr("Starter deck: 8\n"));
  EXPECT_NE(app.Find("Card: Bolt"), nullptr);
  Use({"Step 1", "Strength"});
  EXPECT_FALSE(app.Find("Begin")->options.enabled);
  app.Press(Key::kEscape);
  EXPECT_THAT(app.AllText(), HasSubstr("Choose your class"));
  app.Press(Key::kEscape);
  EXPECT_EQ(app.ScreenName(), "title");
}

TEST_F(RunScreens, LocksHoldUntilEverythingIsUnlocked) {
  Use({"New run", "Intelligence", "Summoner"});
  EXPECT_THAT(app.AllText(), HasSubstr("Locked. Win a run."));
  EXPECT_FALSE(app.Find("Harder")->options.enabled);
  Use({"Back", "Back", "Settings", "Unlock everything"});
  app.Press(Key::kEscape);
  Use({"New run", "Intelligence", "Summoner", "Strength", "Harder", "Harder", "Harder", "Begin"});
  EXPECT_EQ(State().setup.difficulty, 3);
  EXPECT_THAT(State().setup.locked, testing::IsEmpty());
}

TEST_F(RunScreens, ASeedCanBeTypedCopiedAndPasted) {
  Use({"New run", "Strength", "Juggernaut", "Dexterity", "Random, or type"});
  app.Press(Key{'2'});
  app.Type("2 clocks");
  Use({"Copy", "Random"});
  EXPECT_EQ(app.app().Paste(), std::to_string(SeedFromText("2 clocks")));
  app.app().Copy("\n 4711\nand a second line");
  Use({"Paste", "Begin"});
  EXPECT_EQ(State().setup.seed, 4711);
  EXPECT_EQ(State().setup.build, app.app().game()->run.builds.front());
  app.app().Copy("");
  Use({"Character", "Copy seed"});
  EXPECT_EQ(app.app().Paste(), "4711");
}

TEST_F(RunScreens, OnlyANewcomerIsOfferedTheGuidedFight) {
  app.app().SetGame(test::BaseGame());
  Use({"New run", "Show me"});
  EXPECT_EQ(app.ScreenName(), "guided_fight");
  app.app().PopToRoot();
  app.app().saves().UpdateProfile([](Profile& profile) { profile.tutorial_done = true; });
  app.Settle();
  Use({"New run"});
  EXPECT_EQ(app.ScreenName(), "new run");
}

TEST_F(RunScreens, TheMapShowsEveryRoomAndWarnsOfAnOverLevelledElite) {
  Enter(RoomKind::kElite, Phase::kMap,
        [](Game& game) { game.run.rules.over_levelled.chance = kOne; });
  std::size_t rooms = 0;
  for (const auto& floor : State().map.floors) rooms += floor.size();
  const auto& widgets = app.app().widgets();
  EXPECT_EQ(std::count_if(widgets.begin(), widgets.end(),
                          [](const WidgetInfo& widget) {
                            return (widget.label.starts_with("Way ") ||
                                    widget.label.starts_with("Floor ")) &&
                                   !widget.visible.Empty();
                          }),
            rooms);
  app.Hover("Way 1");
  EXPECT_THAT(app.AllText(), HasSubstr("Level 7; you are level 1"));
  EXPECT_THAT(app.AllText(), HasSubstr("Far above you"));
  Use({"Floor 2"});
  EXPECT_EQ(State().floor(), 0);
}

TEST_F(RunScreens, AnUpgradeIsPreviewedAndCanBeCalledOff) {
  Enter(RoomKind::kRest, Phase::kRest);
  const RunState before = State();
  Use({"Smith", "Strike"});
  EXPECT_THAT(app.AllText(), HasSubstr("Strike+"));
  Use({"Cancel"});
  EXPECT_TRUE(State() == before);
  Use({"Smith", "Strike", "Upgrade"});
  EXPECT_THAT(State().deck, testing::Contains(app.app().game()->content.cards.Find("strike+")));
  EXPECT_EQ(app.Find("Rest"), nullptr);
}

TEST_F(RunScreens, TheShopSaysWhyItWillNotSell) {
  Enter(RoomKind::kShop, Phase::kShop, [](Game& game) { game.run.rules.starting_gold = 1; });
  const RunState before = State();
  Use({"Remove a card"});
  EXPECT_THAT(app.AllText(), HasSubstr("Not enough gold."));
  EXPECT_TRUE(State() == before);
  EXPECT_THAT(app.sounds(), testing::Contains(Sound::kRefuse));
}

TEST_F(RunScreens, AChoiceThatWouldKillSaysSo) {
  const auto warning = [this](const std::string& choice) {
    app.app().PopToRoot();
    app.app().SetGame(test::LoadRunGame(
        "events: {gift: {weight: 0, choices: [{label: A, " + choice +
        "}], pages: {pit: {text: Down., effects: [{action: lose_hp, value: 999}]}}}}"));
    test::ShowPhase(app, Phase::kEvent);
    if (app.Shows("This will kill you.")) return "will";
    return app.Shows("This could kill you.") ? "could" : "";
  };
  EXPECT_STREQ(warning("effects: [{action: lose_hp, value: hp - 1}]"), "");
  EXPECT_STREQ(warning("effects: [{action: lose_hp, value: hp}]"), "will");
  EXPECT_STREQ(warning("cost: {hp: 1}, effects: [{action: lose_hp, value: max_hp - 1}]"), "will");
  EXPECT_STREQ(warning("goto: pit"), "will");
  EXPECT_STREQ(warning("outcomes: [{chance: 5%, goto: pit}]"), "could");
  EXPECT_STREQ(warning("effects: [{action: lose_hp, value: hp, chance: 95%}]"), "could");
}

TEST_F(RunScreens, AnEventTakenUpAfterItsChoiceIsNotBlank) {
  app.app().SetGame(
      test::LoadRunGame("events: {gift: {weight: 0, choices: [{label: A, effects: [{action: "
                        "gain_gold, value: 1}]}]}}"));
  test::PlayUntil(app.app(),
                  [](const RunManager& run) { return run.state().room.choices_made > 0; });
  test::ShowRun(app);
  EXPECT_THAT(app.AllText(), HasSubstr("Your choice is made."));
}

TEST_F(RunScreens, ADoubleClickMakesOneChoice) {
  Enter(RoomKind::kTreasure, Phase::kMap);
  app.Press(Key::kEnter);
  while (app.ScreenName() == "map") app.Step();
  app.Step();
  app.Press(Key::kEnter);
  EXPECT_EQ(State().offers.size(), 1);
}

TEST_F(RunScreens, TheBarKeepsTheSpoilsSecretUntilTheFightHasBeenShown) {
  Enter(RoomKind::kFight, Phase::kFight, test::WeakenEnemies);
  while (player.run().phase() == Phase::kFight) {
    app.Press(Key{'h'});
    app.Press(Key::kEnter);
    app.Settle();
  }
  ASSERT_GT(State().gold, 60);
  EXPECT_THAT(app.AllText(), HasSubstr("\n60\n"));
  Use({"Continue"});
  EXPECT_THAT(app.AllText(), HasSubstr("\n" + std::to_string(State().gold) + "\n"));
}

TEST_F(RunScreens, TheBarsKeysOpenAndCloseItsPages) {
  Enter(RoomKind::kFight, Phase::kFight);
  for (const auto& [key, name] :
       {std::pair{'d', "deck"}, {'m', "map overlay"}, {'c', "roster"}, {'i', "character"}}) {
    app.Press(static_cast<Key>(key));
    EXPECT_EQ(app.ScreenName(), name);
    app.Press(static_cast<Key>(key));
    EXPECT_EQ(app.ScreenName(), "run fight");
  }
}

}  // namespace
}  // namespace tickclash::ui
