#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>

#include "combat/legality.hpp"
#include "io/save/data_folder.hpp"
#include "ui/combat/fights.hpp"
#include "ui/gallery.hpp"
#include "ui/sandbox/guided_fight.hpp"
#include "ui/sandbox/run_follower.hpp"
#include "ui/sandbox/setup_screen.hpp"
#include "ui/sandbox/start.hpp"
#include "ui/sandbox/watcher.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;
using test::PressEach;
using BenchMode = BenchScreen::Mode;

/// Loads a written fight over the test pack and plays its steps.
Session ReadBack(const std::string& path, const std::string& id) {
  Session session(test::GameOf(io::Load(
                      {.base_folder = test::PinnedBasePack(), .packs = {test::FightPack(), path}})),
                  {.scenario = id}, true);
  session.GoTo(session.length());
  return session;
}

Session PlayedDuel(int choices) {
  Session session(test::FightGame(), {.scenario = "ui_duel"});
  for (const int card : {0, 0, 1}) {
    if (session.position() < choices) session.Play(DefaultCommand(session.fight().state(), card));
  }
  return session;
}

TEST(SessionTest, AReloadSaysFromWhichTickTheFightDiffers) {
  Session session = PlayedDuel(3);
  EXPECT_EQ(session.Reload(test::FightGame({"cards.ui_sweep.ticks=2"})),
            "Reloaded. The fight so far is the same.");
  EXPECT_EQ(session.Reload(test::FightGame({"cards.ui_guard.effects.0.value=9"})),
            "Reloaded. The fight differs from tick 7.");
  EXPECT_EQ(session.fight().state().player().hp, 55);
  EXPECT_EQ(session.Reload(test::FightGame({"enemies.ui_brute.hp=31"})),
            "Reloaded. The fight differs from tick 0.");
}

TEST(SessionTest, ItStopsAtAChoiceThatIsNoLongerLegalAndResumesWhenItIsAgain) {
  Session session = PlayedDuel(3);
  const std::string news = session.Reload(test::FightGame({"cards.ui_strike.reach=1"}));
  EXPECT_NE(news.find("It stops at tick 7, before Strike at Brute: out of reach"),
            std::string::npos)
      << news;
  EXPECT_EQ(session.position(), 2);
  session.Reload(test::FightGame());
  EXPECT_EQ(session.position(), 3);
}

TEST(SessionTest, ContentWithoutTheFightChangesNothing) {
  Session session = PlayedDuel(2);
  EXPECT_THROW(session.Reload(test::LoadGame("")), std::invalid_argument);
  EXPECT_EQ(session.fight().state().tick, 7);
}

TEST(SessionTest, ANewChoiceAfterARewindReplacesThoseAhead) {
  Session session = PlayedDuel(3);
  session.GoTo(1);
  EXPECT_EQ(session.length(), 3);
  session.Play(Command::Skip());
  EXPECT_EQ(session.length(), 2);
}

TEST(RecordTest, TheFileFollowsEveryChoice) {
  test::TestApp window(test::FightGame());
  const std::string path = window.data().Path("fight.yaml");
  const SessionScreen& screen = test::OpenFight(window, "ui_party", path);
  for (int choice = 1; choice <= 2; ++choice) {
    PressEach(window, {Key{'1'}, Key::kEnter});
    const Session read = ReadBack(path, "recorded");
    EXPECT_EQ(read.length(), choice);
    EXPECT_EQ(read.fight().state().actors[1].shields, screen.view().shown().actors[1].shields);
    EXPECT_EQ(read.fight().state().player().hp, screen.view().shown().player().hp);
  }
}

TEST(BenchTest, ItStepsRewindsAndSaves) {
  test::TestApp window(test::FightGame());
  const BenchScreen& bench = test::OpenOnBench(window, "ui_pair", BenchMode::kSandbox);
  PressEach(window, {Key{'c'}, Key{'1'}, Key::kEnter});
  for (int tick = 0; tick < 3; ++tick) {
    EXPECT_EQ(bench.view().shown().tick, tick);
    PressEach(window, {Key{'t'}});
  }
  ClickEach(window, {"Run the clock", "Guard", "Guard", "Log"});
  EXPECT_TRUE(window.Shows("ui_archer")) << window.AllText();
  ClickEach(window, {"Choices", "Tick 3: Guard"});
  EXPECT_EQ(bench.view().shown().tick, 3);
  for (const std::string id : {"sandbox_1", "sandbox_2"}) {
    ClickEach(window, {"Save", "OK"});
    EXPECT_EQ(ReadBack(window.data().Path("scenarios/" + id + ".yaml"), id).fight().state().tick,
              3);
  }
}

TEST(BenchTest, ItShowsWhichConditionsHold) {
  test::TestApp window(test::FightGame());
  test::OpenOnBench(window, "ui_party", BenchMode::kSandbox);
  EXPECT_TRUE(window.Shows("summon (now)"));
  EXPECT_TRUE(window.Shows("fails self.minions > 0")) << window.AllText();
  ClickEach(window, {"Skip", "Mend", "Mend"});
  EXPECT_TRUE(window.Shows("holds self.minions > 0")) << window.AllText();
}

TEST(BenchTest, ANamedScenarioCanBePlayedWithItsTools) {
  test::TestApp window(test::FightGame());
  window.Show(MakeFightScreen(window.app(), {.scenario = "ui_duel", .sandbox = true}));
  window.Wait(2);
  EXPECT_EQ(window.ScreenName(), "bench");
  EXPECT_TRUE(window.Shows("Choice 0 of"));
  EXPECT_EQ(window.Find("Inspector"), nullptr);
  PressEach(window, {Key{'x'}});
  EXPECT_TRUE(window.Shows("Choice 1 of"));
}

TEST(BenchTest, AReplayPlaysItselfAndCanBePausedAndStepped) {
  test::TestApp window(test::FightGame());
  const BenchScreen& replay = test::OpenOnBench(window, "ui_duel", BenchMode::kReplay);
  window.Press(Key::kSpace);
  window.Wait(3);
  EXPECT_EQ(replay.view().shown().tick, 0);
  PressEach(window, {Key{'t'}, Key{'t'}, Key{'1'}});
  EXPECT_EQ(replay.view().shown().tick, 2);
  PressEach(window, {Key{'v'}, Key::kSpace});
  EXPECT_TRUE(window.Shows("Victory"));
}

TEST(SandboxSetupTest, AnyCardsMeetAnyEnemies) {
  test::TestApp window(test::PicturedFightGame());
  ClickEach(window, {"Sandbox", "Fight"});
  ASSERT_EQ(window.ScreenName(), "sandbox");
  ClickEach(window,
            {"Pick ui_brute", "Pick ui_rat", "Remove ui_brute", "Empty", "Cards", "Search"});
  window.Type("heavy blow");
  ClickEach(window, {"Pick ui_blow", "Fight", "Heavy Blow", "Rat"});
  const auto& bench = dynamic_cast<const BenchScreen&>(*window.app().top());
  EXPECT_EQ(bench.session().setup().lineup.size(), 1U);
  EXPECT_EQ(bench.session().setup().player.deck.size(), 1U);
  EXPECT_EQ(bench.session().position(), 1);
}

TEST(SandboxSetupTest, RemovingAnEnemyLeavesTheOthersAsTheEncounterHasThem) {
  test::TestApp window(
      test::GameOf(io::Load({.base_folder = test::SourcePath(),
                             .packs = {test::FightPack()},
                             .texts = {{"trio.yaml",
                                        "encounters: {trio: {lineup: [ui_brute, ui_archer, {id: "
                                        "ui_rat, hp: 2, level: 5}]}}"}}})));
  ClickEach(window, {"Sandbox", "Encounters", "Pick trio", "Enemies", "Pick ui_caller",
                     "Remove ui_brute", "Remove ui_caller", "Remove ui_archer", "Fight"});
  const Session& session = dynamic_cast<const BenchScreen&>(*window.app().top()).session();
  ASSERT_EQ(session.setup().lineup.size(), 1U);
  EXPECT_EQ(session.fight().state().actors[1].hp, 2);
  EXPECT_EQ(session.fight().state().actors[1].base_level, 5);
}

TEST(WatcherTest, ASavedPictureIsDrawnAgain) {
  const test::TempFolder mod;
  const std::string path = mod.Path("tile.svg");
  const auto save = [&](const std::string& fill) {
    mod.Write("tile.svg",
              "<svg width='9' height='9'><rect width='9' height='9' fill='" + fill + "'/></svg>");
  };
  save("#ff0000");
  // Two writes in one instant may get the same time.
  std::filesystem::last_write_time(path,
                                   std::filesystem::last_write_time(path) - std::chrono::hours(1));
  test::Sketch window([&](Ui& ui) { ui.canvas().Picture(path, {0, 0, 90, 90}); });
  window.app().AddService(MakeWatcher({{.packs = {mod.Path()}}}));
  window.Render();
  EXPECT_FALSE(window.app().Poll(0));
  save("#0000ff");
  EXPECT_TRUE(window.app().Poll(0));
  window.Render();
  EXPECT_EQ(window.PixelAt({45, 45}), (Color{0, 0, 255, 255}));
}

TEST(WatcherTest, ASaveReachesTheFightAndABrokenOneIsShownOverIt) {
  const test::TempFolder mod;
  const auto save = [&](std::string_view keys) {
    mod.Write("mod.yaml", "cards:\n  ui_jab: {extends: ui_jab, " + std::string(keys) + "}\n");
  };
  save("ticks: 3");
  const io::LoadRequest request{.base_folder = test::PinnedBasePack(),
                                .packs = {test::FightPack(), mod.Path()}};
  test::TestApp window(test::GameOf(io::Load(request)));
  window.app().AddService(MakeWatcher({.request = request, .ignored = mod.Path("fight.yaml")}));
  const SessionScreen& screen = test::OpenFight(window, "ui_duel", mod.Path("fight.yaml"));
  ClickEach(window, {"Jab", "Brute"});
  EXPECT_FALSE(window.Shows("Reloaded"));

  save("tiks: 5");
  window.Wait(0.2);
  EXPECT_TRUE(window.Shows("mod.yaml:2:")) << window.AllText();
  ClickEach(window, {"Guard", "Guard"});
  EXPECT_EQ(screen.view().shown().tick, 7);

  save("ticks:  5");
  window.Wait(0.2);
  EXPECT_FALSE(window.Shows("mod.yaml:2:"));
  EXPECT_TRUE(window.Shows("differs from tick 0")) << window.AllText();
  EXPECT_EQ(screen.view().shown().tick, 9);
}

TEST(GuidedFightTest, ItHoldsThePlayerToTheLessonAndThenLetsGo) {
  test::TestApp window;
  ClickEach(window, {"Tutorial"});
  const auto& lesson = dynamic_cast<const GuidedFight&>(*window.app().top());
  ClickEach(window, {"Jab", "Thief", "Next", "Next", "Strike", "Thief"});
  EXPECT_EQ(lesson.session().position(), 0);
  ClickEach(window,
            {"Jab", "Thief", "Guard", "Guard", "Strike", "Thief", "Next", "Heavy Blow", "Thief"});
  EXPECT_EQ(lesson.view().shown().tally.clashes, 1);
  PressEach(window, {Key::kEnter, Key::kEnter, Key::kEnter});
  for (int choice = 0; choice < 20 && !lesson.session().fight().over(); ++choice) {
    PressEach(window, {Key{'h'}, Key::kEnter});
  }
  EXPECT_TRUE(window.Shows("Victory"));
  ClickEach(window, {"Continue"});
  EXPECT_TRUE(window.app().saves().profile().tutorial_done);
}

TEST(GuidedFightTest, ItsWordsKeepClearOfTheAimingArrow) {
  test::TestApp window;
  ClickEach(window, {"Tutorial", "Next", "Next", "Jab"});
  const auto& texts = window.app().canvas().texts();
  const auto words = std::find_if(texts.begin(), texts.end(), [](const DrawnText& text) {
    return text.text.find("Click or tap Jab") != std::string::npos;
  });
  ASSERT_NE(words, texts.end());
  EXPECT_LT(words->box.Bottom() + 40, window.Find("Thief")->rect.Center().y);
}

TEST(RunFollowerTest, ARunsFightIsRecordedAndToldOfReloads) {
  test::TestApp window;
  window.app().AddService(MakeRunFollower(window.data().Path("fight.yaml")));
  io::DataFolder& saves = window.app().saves();
  saves.StartRun({.build = test::BaseGame()->run.builds.front(), .seed = 1});
  while (saves.run()->phase() != Phase::kFight) saves.Apply(saves.run()->LegalCommands().front());
  window.Wait(0.1);
  saves.Apply(saves.run()->LegalCommands().back());
  window.Wait(0.1);
  EXPECT_NE(window.data().Read("fight.yaml").find("- skip"), std::string::npos);
  window.app().SetGame(test::GameOf(
      io::Load({.base_folder = test::SourcePath(), .settings = {"rules.skip_ticks=1"}})));
  window.Wait(0.1);
  EXPECT_TRUE(window.Shows("differs from tick 0")) << window.AllText();
}

Scene BenchScene(const std::string& name, const std::function<void(Harness&)>& stage) {
  return {name, [=](Harness& window) {
            window.app().SetGame(test::PicturedFightGame());
            stage(window);
          }};
}

std::vector<Scene> SandboxScenes() {
  const auto inspect = [](const std::string& tab) {
    return [tab](Harness& window) {
      test::OpenOnBench(window, "ui_party", BenchMode::kSandbox);
      ClickEach(window, {"Skip", "Mend", "Mend", tab});
    };
  };
  return {
      BenchScene("sandbox_enemies",
                 [](Harness& window) {
                   ClickEach(window, {"Sandbox", "Pick ui_brute", "Pick ui_caller"});
                 }),
      BenchScene("sandbox_cards",
                 [](Harness& window) { ClickEach(window, {"Sandbox", "Cards", "Pick ui_sweep"}); }),
      BenchScene("sandbox_states", inspect("States")),
      BenchScene("sandbox_log", inspect("Log")),
      BenchScene("sandbox_choices", inspect("Choices")),
      BenchScene("replay",
                 [](Harness& window) {
                   test::OpenOnBench(window, "ui_duel", BenchMode::kReplay);
                   PressEach(window, {Key{'t'}, Key{'t'}});
                 }),
      BenchScene("reload_errors",
                 [](Harness& window) {
                   // It must outlast the staging, or its removal is the error that is shown.
                   static const test::TempFolder mod;
                   mod.Write("my_cards.yaml", "");
                   window.app().AddService(MakeWatcher(
                       {{.base_folder = test::PinnedBasePack(), .packs = {mod.Path()}}}));
                   test::OpenFight(window, "ui_pair");
                   mod.Write("my_cards.yaml",
                             "cards:\n  zap:\n    tiks: 3\n    effects: [{action: damge}]\n");
                   window.Wait(0.2);
                 }),
      Scene{"guided_start", [](Harness& window) { ClickEach(window, {"Tutorial", "Next"}); }},
      Scene{"guided_card",
            [](Harness& window) { ClickEach(window, {"Tutorial", "Next", "Next", "Jab"}); }},
  };
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Gallery, testing::ValuesIn(SandboxScenes()), SceneName);

}  // namespace
}  // namespace tickclash::ui
