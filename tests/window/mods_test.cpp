#include <gmock/gmock.h>

#include <filesystem>

#include "support/paths.hpp"
#include "support/real_window.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

/// Follows docs/tutorial.md, each of whose blocks begins by naming its file.
void MakeTutorialMod(const TempFolder& folder) {
  ASSERT_EQ(RunTickclash({"new", "my_mod"}, {folder.Path()}).status, 0);
  std::string page = ReadFile(SourcePath("docs/tutorial.md"));
  // Whatever the seed, the opening is one step and the card is in the first hand.
  const std::size_t name = page.find("    name: Quick Riposte\n");
  ASSERT_NE(name, std::string::npos);
  page.insert(name, "    innate: true\n");
  folder.Write("my_mod/opening.yaml",
               "events: {foot_of_the_tower: {overrides: base, weight: 0, text: Go., choices: "
               "[{label: Go}]}}");
  const std::string fence = "```yaml\n# ";
  for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    const std::size_t body = page.find('\n', at);
    folder.Write(page.substr(at, body - at), page.substr(body, page.find("```", at) - body));
  }
  folder.Write("settings.yaml", "speed: 300\nreduced_motion: true\n");
  std::filesystem::create_directory(folder.Path("mods"));
  std::filesystem::rename(folder.Path("my_mod"), folder.Path("mods/my_mod"));
}

void WalkToAFight(RealWindow& window) {
  for (int choice = 0; choice < 12 && window.view().screen != "run fight"; ++choice) {
    window.view().screen == "map" ? window.Click("Way 1") : window.Press("Return");
  }
  ASSERT_EQ(window.view().screen, "run fight");
}

TEST(Window, TheTutorialsModIsEnabledPlayedSavedAndContinued) {
  const TempFolder folder;
  MakeTutorialMod(folder);
  const std::vector<std::string> call = {"play", "--data-dir", folder.Path(), "--seed", "1"};
  {
    RealWindow window(call);
    for (const char* label : {"Mods", "Turn on", "Apply", "New run", "Skip it", "Strength",
                              "Juggernaut", "Dexterity", "Begin"}) {
      window.Click(label);
    }
    WalkToAFight(window);
    window.Click("Quick Riposte");
    if (folder.Read("run.yaml").find("play: my_quick") == std::string::npos) window.Press("Return");
  }
  const std::string save = folder.Read("run.yaml");
  ASSERT_THAT(save, testing::AllOf(HasSubstr("id: my_mod"), HasSubstr("play: my_quick_riposte")));
  {
    RealWindow window(call);
    window.Click("Continue");
    EXPECT_EQ(window.view().screen, "run fight");
  }
  folder.Write("mods.yaml", "enabled: []");
  RealWindow window(call);
  window.Click("Continue");
  EXPECT_TRUE(window.view().Shows("my_mod 0.1 is not loaded")) << window.view().text;
  window.Click("Load its packs");
  EXPECT_EQ(window.view().screen, "run fight");
  EXPECT_EQ(folder.Read("run.yaml"), save);
}

TEST(Window, ABrokenModDoesNotKeepTheGameShut) {
  const TempFolder folder;
  folder.Write("mods/bad.yaml", "cards: [");
  folder.Write("mods.yaml", "enabled: [bad.yaml]");
  const std::string bad = folder.Path("mods/bad.yaml");
  EXPECT_EQ(RunTickclash({"play", "--data-dir", folder.Path(), "--record", bad}).status, 2);
  RealWindow window({"play", "--data-dir", folder.Path()});
  EXPECT_THAT(window.game().Err(), HasSubstr("bad.yaml:1:"));
  window.Click("Mods");
  EXPECT_TRUE(window.view().Shows("On, with 1 error")) << window.view().text;
}

TEST(Window, ANewGameWithOneClassCanBeBegun) {
  const TempFolder folder;
  ASSERT_EQ(RunTickclash({"new", "--game", "mine"}, {folder.Path()}).status, 0);
  folder.Write("settings.yaml", "speed: 300\nreduced_motion: true\n");
  RealWindow window({"play", "--base-pack", folder.Path("mine"), "--data-dir", folder.Path()});
  for (const char* label : {"New run", "Lamplighter", "Night Watch", "Begin"}) window.Click(label);
  WalkToAFight(window);
}

}  // namespace
}  // namespace tickclash::test
