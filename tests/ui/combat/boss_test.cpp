#include <gmock/gmock.h>

#include "ui/combat/fights.hpp"
#include "ui/combat/phases.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;

TEST(BossScenes, OnlyALastingChangeOfStateIsAPhase) {
  const auto game = test::FightGame();
  ActorDef boss = game->content.actors[game->content.actors.Find("ui_boss")];
  EXPECT_FALSE(combat::IsChangeOfPhase(boss, 0, 1)) << "an opening";
  EXPECT_FALSE(combat::IsChangeOfPhase(boss, 1, 2)) << "a routine";
  EXPECT_TRUE(combat::IsChangeOfPhase(boss, 1, 3));
  boss.transitions.front().once = false;
  EXPECT_TRUE(combat::IsChangeOfPhase(boss, 1, 3)) << "no way back";
  boss.states[3].next = {{.state = 1}};
  EXPECT_FALSE(combat::IsChangeOfPhase(boss, 1, 3));
}

TEST(BossScenes, APhaseIsAnnouncedOnceAndVictoryWaitsForTheFall) {
  test::TestApp window(test::FightGame());
  const SessionScreen& screen = test::OpenFight(window, "ui_boss");
  ClickEach(window, {"Heavy Blow", "Warden", "Guard", "Guard"});
  EXPECT_THAT(window.sounds(), testing::Not(testing::Contains(Sound::kBossPhase)));
  window.Click("Heavy Blow");
  window.Click("Warden");
  for (int frame = 0; frame < 200 && !window.Shows("Cracked open"); ++frame) window.Step();
  const int tick = screen.view().shown().tick;
  window.Wait(1);
  EXPECT_EQ(screen.view().shown().tick, tick);
  for (int frame = 0; frame < 200 && !window.Shows("Warden falls"); ++frame) window.Step();
  window.Wait(1);
  EXPECT_TRUE(window.Shows("Warden falls"));
  EXPECT_FALSE(window.Shows("Victory"));
  window.Press(Key::kEnter);
  window.Wait(0.6);
  EXPECT_TRUE(window.Shows("Victory"));
  EXPECT_EQ(std::ranges::count(window.sounds(), Sound::kBossPhase), 1);
  EXPECT_EQ(std::ranges::count(window.sounds(), Sound::kBossDeath), 1);
}

TEST(BossScenes, ADeathIsShownToAPlayerWhoHurriesPastIt) {
  test::TestApp window(test::FightGame({"enemies.ui_boss.hp=5"}));
  test::OpenFight(window, "ui_boss");
  test::ClickEach(window, {"Heavy Blow"});
  window.Click("Warden");
  window.Press(Key::kSpace);
  window.Wait(1.5);
  EXPECT_TRUE(window.Shows("Warden falls"));
}

// Events hold the clock for odd lengths of time, after which it must find the beat again.
TEST(TicksAndMusic, EveryTickFallsOnAnEqualPartOfTheBeat) {
  constexpr double kFrame = 0.002;
  for (const int speed : {100, 75}) {
    auto game = std::make_shared<Game>(*test::FightGame());
    game->music.title.bpm = 150;
    game->content.rules.tick_ms = 100;
    test::TestApp window(game);
    window.app().SetSettings({.speed = speed});
    const FightView& view = test::OpenFight(window, "ui_boss").view();
    double position = 7.037;
    window.app().HearMusic(position);
    test::PressEach(window, {Key{'1'}});
    window.Press(Key::kEnter);
    for (int tick = 0; tick < 10;) {
      window.app().HearMusic(position += kFrame);
      window.Step(kFrame);
      if (std::exchange(tick, view.shown().tick) == view.shown().tick) continue;
      EXPECT_NEAR(std::remainder(position, 10.0 / speed), 0, 1.5 * kFrame) << tick;
    }
  }
}

}  // namespace
}  // namespace tickclash::ui
