#include <gmock/gmock.h>

#include "ui/run/run_player.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;

/// The small game, quickly won, with a story, and with tracks that are known by their tempo.
std::shared_ptr<const Game> ToldGame(const std::string& more_music = "") {
  const test::TempFolder pack;
  pack.Write("tune.ogg", "");
  pack.Write("told.yaml", R"(
ending: {name: Dawn, story: [The bells ring., You go home.]}
music:
  title: {file: tune.ogg, bpm: 60}
  acts: {1: {file: tune.ogg, bpm: 61}, 2: {file: tune.ogg, bpm: 62}}
  boss: {file: tune.ogg, bpm: 70}
  ending: {file: tune.ogg, bpm: 80}
)" + more_music);
  const auto game =
      test::GameOf(io::Load({.base_folder = test::SmallRunPack(), .packs = {pack.Path()}}));
  return test::Changed(*game, [](Game& changed) {
    test::WeakenEnemies(changed);
    test::ShortenActs(changed);
  });
}

TEST(Payoff, EachActHasItsTitleAndMusicAndTheTowerItsEnding) {
  test::TestApp app(ToldGame());
  app.app().SetSettings({.speed = kSpeedRange.high, .reduced_motion = true});
  EXPECT_EQ(app.app().music().bpm, 60);
  test::RunPlayer player(app, test::Hands::kKeyboard);
  player.BeginRun(*app.app().game(), app.app().game()->run.builds.front());
  std::vector<int> heard;
  for (; !player.run().over(); player.Give(test::EagerCommand(player.run()))) {
    if (heard.empty() || heard.back() != app.app().music().bpm)
      heard.push_back(app.app().music().bpm);
  }
  EXPECT_THAT(heard, testing::ElementsAre(61, 70, 61, 62, 70, 62, 70));
  EXPECT_EQ(std::ranges::count(app.sounds(), Sound::kAct), 3);
  EXPECT_EQ(std::ranges::count(app.sounds(), Sound::kBossEntrance), 3);
  ASSERT_EQ(app.ScreenName(), "ending");
  EXPECT_THAT(app.AllText(), HasSubstr("Dawn\nThe bells ring.\nYou go home."));
  player.Use("Continue");
  EXPECT_EQ(app.ScreenName(), "summary");
  EXPECT_EQ(app.app().music().bpm, 80);
  player.Use("Main menu");
  EXPECT_EQ(app.app().music().bpm, 60);
}

TEST(Payoff, AnEncountersOwnMusicComesFirst) {
  test::TestApp app(
      ToldGame("  encounters: {warden: &own {file: tune.ogg, bpm: 99}, warden_and_rat: *own}"));
  test::PlayUntil(app.app(), test::IsAtBoss);
  test::ShowRun(app);
  EXPECT_EQ(app.app().music().bpm, 99);
}

TEST(Payoff, OnePressEndsATitleOrAnEntranceAndDoesNothingElse) {
  test::TestApp app(ToldGame());
  test::PlayUntil(app.app(), test::IsAtBoss);
  app.Show(MakeRunScreen(app.app(), {{.kind = RunResult::Kind::kActBegun}}));
  app.Wait(1);
  EXPECT_THAT(app.AllText(), HasSubstr("Act 1\nThe Cellar"));
  app.Press(Key::kPadA);
  app.Wait(1);
  EXPECT_TRUE(app.Shows("Warden"));
  EXPECT_EQ(app.Find("Skip"), nullptr);
  app.Press(Key::kPadA);
  EXPECT_NE(app.Find("Skip"), nullptr);
  EXPECT_THAT(app.sounds(), testing::Not(testing::Contains(Sound::kCardSelect)));
}

TEST(Payoff, WhatTheLastSpoilsOfAnActDidIsToldAfterTheNextActsTitle) {
  test::TestApp app(ToldGame());
  test::PlayUntil(app.app(), [](const RunManager& run) { return run.phase() == Phase::kMap; });
  app.Show(MakeRunScreen(app.app(), {{.kind = RunResult::Kind::kMaxHp, .amount = 77},
                                     {.kind = RunResult::Kind::kActBegun}}));
  app.Wait(1);
  app.Press(Key::kPadA);
  app.Wait(0.5);
  ASSERT_EQ(app.ScreenName(), "map");
  EXPECT_THAT(app.AllText(), HasSubstr("77"));
}

TEST(OfferedCards, ShowWhatStatsAndRelicsMakeOfThemButNothingOfAFightsCourse) {
  test::TestApp app(
      test::LoadRunGame(R"(
relics:
  thick_skin: {rarity: starter, triggers: [{when: fight_start, effects: [{action: apply, status: might, value: 3}]}]}
cards:
  finisher:
    name: Finisher
    ticks: 5
    effects:
      - {action: damage, value: 10, target: enemy}
      - {action: block, value: self.block}
      - {action: damage, value: 20, target: enemy, condition: clashed == 1}
events:
  gift: {weight: 0, choices: [{label: A, effects: [{action: offer_cards, value: 1, card: finisher}]}]}
)",
                        {"classes.strength.strength=2", "classes.dexterity.secondary_stats={}"}));
  test::ShowPhase(app, Phase::kReward);
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("15↑ damage"), HasSubstr("30↑ damage")));
  EXPECT_THAT(app.AllText(), testing::Not(HasSubstr("(")));
  app.Hover("Finisher");
  EXPECT_THAT(app.AllText(), HasSubstr("As printed: Deal 10 damage."));
}

TEST(OfferedCards, LeaveOutAStatusThatRunsOut) {
  test::TestApp app(
      test::LoadRunGame(R"(
statuses: {fleeting: {duration: 9, modifiers: {damage_dealt: 100%}}}
relics:
  thick_skin: {rarity: starter, triggers: [{when: fight_start, effects: [{action: apply, status: fleeting}]}]}
cards: {finisher: {ticks: 5, effects: [{action: damage, value: 10, target: enemy}]}}
items: {squib: {ticks: 1, power: 60, effects: [{action: damage, value: 4, target: enemy}]}}
events:
  gift:
    weight: 0
    choices: [{label: A, effects: [{action: offer_cards, value: 1, card: finisher}, {action: offer_items, value: 1, item: squib}]}]
)",
                        {"classes.strength.strength=0", "classes.dexterity.secondary_stats={}"}));
  test::ShowPhase(app, Phase::kReward);
  EXPECT_THAT(app.AllText(), testing::AllOf(HasSubstr("Deal 10 damage"), HasSubstr("Power 60.")));
}

TEST(Rewards, AnOfferOfOneTagIsNamedAfterIt) {
  test::TestApp app(test::LoadRunGame(R"(
cards:
  high_wall: {rarity: common, class: strength, tags: [masonry], ticks: 5, effects: [{action: block, value: 9}]}
  low_wall: {rarity: common, class: strength, tags: [masonry], ticks: 2, effects: [{action: block, value: 3}]}
events:
  gift:
    weight: 0
    choices:
      - label: A
        effects: [{action: offer_cards, value: 2, tag: masonry}, {action: offer_cards, value: 3}]
)"));
  test::ShowPhase(app, Phase::kReward);
  EXPECT_THAT(app.AllText(),
              testing::AllOf(HasSubstr("Pick 1: Masonry"), HasSubstr("Pick 2: cards")));
}

TEST(GamepadKeypad, TypesASeed) {
  test::TestApp app(test::LoadRunGame());
  test::RunPlayer player(app, test::Hands::kGamepad);
  for (const char* label :
       {"New run", "Strength", "Juggernaut", "Dexterity", "Random, or type", "4", "x", "Erase", "7",
        "Done", "Random, or type", "9", "Cancel", "Begin"}) {
    player.Use(label);
  }
  EXPECT_EQ(player.run().state().setup.seed, 47);
}

}  // namespace
}  // namespace tickclash::ui
