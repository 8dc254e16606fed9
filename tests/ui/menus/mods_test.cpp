#include <gmock/gmock.h>

#include <filesystem>

#include "io/save/data_folder.hpp"
#include "platform/files.hpp"
#include "support/runs.hpp"
#include "ui/gallery.hpp"
#include "ui/menus/mods/loadout.hpp"
#include "ui/sandbox/watcher.hpp"

namespace tickclash::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void WriteSampleMods(const std::string& data_dir) {
  const auto write = [&](const std::string& name, const char* text) {
    const std::filesystem::path path = data_dir + "/mods/" + name;
    std::filesystem::create_directories(path.parent_path());
    platform::ReplaceFile(path.string(), text);
  };
  write("frost/pack.yaml", R"(pack:
  id: frost
  name: Deep Frost
  version: 1.2
  text: Winter has reached the tower. Every blow is slower, and hands are smaller.
  needs: [{id: weather, at_least: 2}]
  conflicts: thaw
cards: {strike: {set: {ticks: 9}}}
rules: {hand_size: 4}
)");
  write("weather.yaml",
        "pack: {id: weather, name: Weather, version: 2.0}\nstatuses: {chill: {name: Chill}}\n");
  write("quick.yaml", "cards:\n  strike:\n    set: {ticks: 3}\n");
  write("slip.yaml", "cards:\n  guard:\n    set: {tick: 3}\n");
  write("bundle.zip", "PK");
  write("README.txt", "Mods go here.");
}

std::shared_ptr<Loadout> ShowTitleWithMods(Harness& window, const std::string& base_folder) {
  const io::LoadRequest request{.base_folder = base_folder};
  auto loadout = std::make_shared<Loadout>(Loadout{request, request});
  window.app().Replace(MakeTitleScreen(loadout));
  window.Step();
  window.Step();
  return loadout;
}

class ModsTest : public testing::Test {
 protected:
  ModsTest() {
    WriteSampleMods(data.Path());
    Launch();
  }

  /// With no mods loaded, whatever is enabled.
  void Launch() {
    window.reset();
    window.emplace(test::TestOptions(test::GameOf(io::Load({.base_folder = test::SmallRunPack()})),
                                     data.Path()));
    loadout = ShowTitleWithMods(*window, test::SmallRunPack());
  }

  void Use(std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
      window->Click(label);
      window->Step();
      window->Step();
    }
  }

  std::vector<std::string> Loaded() {
    std::vector<std::string> ids;
    for (const PackStamp& pack : window->app().game()->content.packs) ids.push_back(pack.id);
    return ids;
  }

  void BeginRunWithQuick() {
    Use({"Mods", "Use quick", "Apply"});
    window->app().saves().StartRun({window->app().game()->run.builds.front(), 1});
  }

  test::TempFolder data;
  std::optional<Harness> window;
  std::shared_ptr<Loadout> loadout;
};

TEST_F(ModsTest, TheyAreEnabledWithWhatTheyNeedAndOrdered) {
  Use({"Mods", "Use Deep Frost", "Use quick", "Deep Frost"});
  EXPECT_EQ(window->Find("README"), nullptr);
  Use({"Deep Frost"});
  EXPECT_THAT(window->AllText(), HasSubstr("this undoes the change to 'ticks'"));
  Use({"quick", "Move down", "Move down", "Apply"});
  EXPECT_THAT(Loaded(), ElementsAre("base", "weather", "frost", "quick"));
  EXPECT_THAT(data.Read("mods.yaml"), HasSubstr("enabled: [weather.yaml, frost, quick.yaml]"));

  Use({"Mods", "Deep Frost", "Move up"});
  EXPECT_TRUE(window->Shows("must load after"));
  Use({"Turn off", "Cancel"});
  EXPECT_THAT(Loaded(), ElementsAre("base", "weather", "frost", "quick"));
}

TEST_F(ModsTest, TheKeyboardIsEnough) {
  Use({"Mods"});
  const auto go_to = [&](const char* label, Key key) {
    for (int press = 0; press < 20 && !window->Find(label)->focused; ++press) window->Press(key);
    window->Press(Key::kEnter);
    window->Step();
  };
  go_to("quick", Key::kDown);
  go_to("Apply", Key::kTab);
  EXPECT_THAT(Loaded(), ElementsAre("base", "quick"));
}

TEST_F(ModsTest, ErrorsAreShownAndBarApplyUntilMended) {
  Use({"Mods"});
  EXPECT_TRUE(window->Shows("unpack it"));
  Use({"Use slip"});
  EXPECT_THAT(window->AllText(),
              testing::AllOf(HasSubstr("slip.yaml:3:11"), HasSubstr("'ticks'?")));
  EXPECT_FALSE(window->Find("Apply")->options.enabled);
  data.Write("mods/slip.yaml", "cards: {guard: {set: {ticks: 3}}}");
  Use({"Look again", "Apply"});
  EXPECT_THAT(Loaded(), ElementsAre("base", "slip"));
}

TEST_F(ModsTest, AListThatCannotBeReadIsShownAndLeftAlone) {
  data.Write("mods.yaml", "enabled: [../run.yaml]");
  Use({"Mods"});
  EXPECT_TRUE(window->Shows("not a name in the mods folder"));
  Use({"Use quick", "Apply"});
  EXPECT_TRUE(window->Shows("lasts only until you quit"));
  EXPECT_EQ(data.Read("mods.yaml"), "enabled: [../run.yaml]");
}

TEST_F(ModsTest, ASecondCopyWritesNoList) {
  window.reset();
  const io::DataFolder first(test::LoadRunGame(), data.Path());
  Launch();
  Use({"Mods", "Use quick", "Apply"});
  EXPECT_THAT(Loaded(), ElementsAre("base", "quick"));
  EXPECT_FALSE(data.Has("mods.yaml"));
}

TEST_F(ModsTest, ContinueLoadsTheRunsOwnPacksWhereverTheyHaveMoved) {
  BeginRunWithQuick();
  const std::string save = data.Read("run.yaml");
  std::filesystem::rename(data.Path("mods/quick.yaml"), data.Path("mods/fast.yaml"));
  Launch();
  Use({"Continue"});
  EXPECT_TRUE(window->Shows("quick is not loaded"));
  Use({"Load its packs"});
  EXPECT_EQ(window->ScreenName(), "event");
  EXPECT_THAT(Loaded(), ElementsAre("base", "fast"));
  EXPECT_EQ(data.Read("run.yaml"), save);
}

TEST_F(ModsTest, AChangedOrLostModIsToldBeforeTheRunGoesOn) {
  BeginRunWithQuick();
  data.Write("mods/quick.yaml", "cards: {strike: {set: {ticks: 2}}}");
  Launch();
  Use({"Continue", "Load its packs"});
  EXPECT_TRUE(window->Shows("quick has been changed"));
  EXPECT_EQ(window->Find("Load its packs"), nullptr);

  std::filesystem::remove(data.Path("mods/quick.yaml"));
  Launch();
  Use({"Continue"});
  EXPECT_TRUE(window->Shows("quick cannot be found"));
  EXPECT_EQ(window->Find("Load its packs"), nullptr);
  Use({"Go on anyway", "OK"});
  EXPECT_EQ(window->ScreenName(), "event");
  EXPECT_TRUE(data.Has("run.kept-1.yaml"));
}

TEST_F(ModsTest, TheHistoryNamesThem) {
  BeginRunWithQuick();
  window->app().saves().AbandonRun();
  Launch();
  Use({"History"});
  EXPECT_TRUE(window->Shows("With quick"));
}

TEST_F(ModsTest, TheWatcherFollowsThem) {
  window->app().AddService(MakeWatcher({.loadout = loadout}));
  Use({"Mods", "Use quick", "Apply"});
  data.Write("mods/quick.yaml", "rules: {hand_size: 3}");
  window->Wait(0.3);
  EXPECT_EQ(window->app().game()->content.rules.hand_size, 3);
}

Scene ModScene(std::string name, std::vector<std::string> clicks, bool with_mods = true) {
  return {std::move(name), [=](Harness& window) {
            if (with_mods) WriteSampleMods(window.app().data_dir());
            ShowTitleWithMods(window, test::SourcePath());
            for (const std::string& label : clicks) {
              if (label == "Begin") {
                window.app().saves().StartRun({window.app().game()->run.builds.front(), 1});
              } else {
                window.Click(label);
              }
              window.Settle();
            }
          }};
}

INSTANTIATE_TEST_SUITE_P(
    Mods, Gallery,
    testing::Values(ModScene("mods_none", {"Mods"}, false),
                    ModScene("mods", {"Mods", "Use Deep Frost", "Use quick", "Deep Frost"}),
                    ModScene("mods_error", {"Mods", "Use slip"}),
                    ModScene("mods_of_a_run", {"Mods", "Use Deep Frost", "Apply", "Begin", "Mods",
                                               "Use Deep Frost", "Apply", "Continue"})),
    SceneName);

}  // namespace
}  // namespace tickclash::ui
