#include <gmock/gmock.h>

#include "support/packs.hpp"
#include "support/real_window.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

std::string FightScreenPack() { return SourcePath("tests/packs/fight_screen.yaml"); }

std::vector<std::string> PlayFight(const TempFolder& data, std::vector<std::string> more) {
  more.insert(more.begin(), {"play", "--data-dir", data.Path(), "--pack", FightScreenPack()});
  return more;
}

TEST(FightWindow, IsWonWithRealClicksAndItsRecordPassesAsATest) {
  const TempFolder data;
  const std::string record = data.Path("my fight.yaml");
  RealWindow window(PlayFight(data, {"--scenario", "ui_duel", "--record", record}));
  window.Click("Jab");
  window.ClickAt(200, 300, 3);
  window.Click("Heavy Blow");
  EXPECT_THAT(window.view().text, HasSubstr("CLASH 16 vs 12"));
  window.Click("Brute");
  window.Click("Heavy Blow");
  window.Click("Brute");
  EXPECT_THAT(window.view().text, HasSubstr("Victory"));
  window.Click("Leave");
  EXPECT_EQ(window.view().screen, "title");

  EXPECT_THAT(ReadFile(record), HasSubstr("won == 1"));
  const ProcessResult tested = RunTickclash({"test", "--pack", FightScreenPack(), record});
  EXPECT_EQ(tested.status, 0) << tested.err;
  EXPECT_THAT(tested.out, HasSubstr("1 passed"));
}

TEST(FightWindow, IsWonWithRealKeys) {
  const TempFolder data;
  RealWindow window(PlayFight(data, {"--scenario", "ui_duel"}));
  for (const char* key : {"shift+1", "shift+2"}) window.Press(key);
  EXPECT_THAT(window.view().text, HasSubstr("Plan 2"));
  for (const char* key : {"Escape", "1", "Escape", "3", "Right", "Return", "5", "Return"}) {
    window.Press(key);
  }
  EXPECT_THAT(window.view().text, HasSubstr("Victory"));
  window.Press("Return");
  EXPECT_EQ(window.view().screen, "title");
}

TEST(FightWindow, LetterKeysWorkOnARussianLayout) {
  const TempFolder data;
  RealWindow window(PlayFight(data, {"--scenario", "ui_duel"}));
  window.Press("Escape");
  window.Press("Escape");
  window.RunOnDisplay({"setxkbmap", "ru"});
  window.Press("Cyrillic_de");
  EXPECT_EQ(window.view().screen, "log");
  window.Press("Cyrillic_de");
  EXPECT_EQ(window.view().screen, "fight");
}

TEST(FightWindow, QuestionsCostsAndItemsTakeRealInputAndAreRecorded) {
  const std::string pack = SourcePath("tests/packs/fight_language.yaml");
  const TempFolder data;
  data.Write("settings.yaml", "speed: 400\nreduced_motion: true\n");
  const std::string mod = data.Write("mod.yaml", R"(
scenarios:
  all:
    shuffle: false
    player: {hp: 50, items: [ui_flask], deck: [ui_sift, ui_fork, ui_charge, ui_jab, ui_guard, ui_mend]}
    lineup: [ui_brute]
)");
  const std::string record = data.Path("record.yaml");
  RealWindow window(
      PlayFight(data, {"--pack", pack, "--pack", mod, "--scenario", "all", "--record", record}));
  for (const char* label :
       {"Sift", "Sift", "Answer: Guard", "Answer: Jab", "Confirm", "Item: Flask", "Brute"}) {
    window.Click(label);
  }
  EXPECT_THAT(window.view().text, HasSubstr("22/30"));
  for (const char* key : {"1", "Return", "1", "Return"}) window.Press(key);
  EXPECT_THAT(window.view().text, HasSubstr("13/30"));
  for (const char* key : {"1", "Down", "Down", "Return"}) window.Press(key);
  EXPECT_THAT(window.view().text, HasSubstr("Victory"));
  EXPECT_THAT(ReadFile(record), HasSubstr("ticks: 5"));
  const ProcessResult tested =
      RunTickclash({"test", "--pack", FightScreenPack(), "--pack", pack, record});
  EXPECT_EQ(tested.status, 0) << tested.out << tested.err;
}

TEST(FightWindow, FollowsAFileAsItIsSaved) {
  const TempFolder data;
  const std::string mod = data.Write("mod.yaml", "");
  RealWindow window(PlayFight(data, {"--scenario", "ui_duel", "--pack", mod, "--watch"}));
  window.Click("Jab");
  window.Click("Brute");
  const auto save_and_see = [&](const std::string& effect, const std::string& words) {
    data.Write("mod.yaml", "cards: {ui_jab: {extends: ui_jab, effects: [" + effect + "]}}");
    window.WaitUntil(words, [&](const RealWindow::View& view) { return view.Shows(words); });
  };
  save_and_see("{action: damge}", "did you mean");
  save_and_see("{action: damage, value: 10, target: enemy}", "differs from tick 3");
  EXPECT_THAT(window.view().text, HasSubstr("20/30"));
}

TEST(FightWindow, AWrongCallIsRefusedBeforeAnyWindowOpens) {
  const TempFolder data;
  const ProcessResult unknown = RunTickclash(PlayFight(data, {"--scenario", "ui_dual"}));
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("ui_duel"));
  EXPECT_EQ(RunTickclash({"play", "--replay"}).status, 2);
}

}  // namespace
}  // namespace tickclash::test
