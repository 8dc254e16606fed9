#include <gmock/gmock.h>

#include "support/real_window.hpp"
#include "support/runs.hpp"

namespace tickclash::test {
namespace {

/// Laid over the small game: one card wins any fight, and three short acts hold every kind of room.
constexpr const char* kShortRun = R"(
cards:
  smite:
    name: Smite
    ticks: 1
    effects: [{action: damage, value: 500, target: all_enemies}]
    upgrade: {ticks: 0}
ending: {name: Dawn, story: The bells ring.}
)";

std::vector<std::string> ShortRunArguments(const TempFolder& folder) {
  folder.Write("short_run.yaml", kShortRun);
  folder.Write("settings.yaml", "speed: 300\nreduced_motion: true\n");
  std::vector<std::string> arguments = {
      "play",       "--base-pack", SmallRunPack(), "--pack", folder.Path("short_run.yaml"),
      "--data-dir", folder.Path(), "--seed",       "1"};
  for (const char* setting : {"classes.strength.deck=[smite, smite, smite, smite, smite, smite]",
                              "rules.run.starting_gold=500",
                              "acts.cellar.map={floors: 2, width: 2, paths: 2, rooms: {fight: 1}, "
                              "fixed: {1: fight, 2: shop}}",
                              "acts.foundry.map={floors: 2, width: 2, paths: 2, rooms: {fight: 1}, "
                              "fixed: {1: arena, 2: rest}}",
                              "acts.belfry.map={floors: 1, width: 2, paths: 2, rooms: {fight: 1}, "
                              "fixed: {1: treasure}}"}) {
    arguments.insert(arguments.end(), {"--set", setting});
  }
  return arguments;
}

/// Plays by the mouse alone, or by the keyboard alone.
class WholeRunWindow : public testing::TestWithParam<bool> {
 protected:
  void Use(const std::string& label) {
    if (GetParam()) return window.Click(label);
    for (int left = 80; !window.view().focus.starts_with(label); --left) {
      if (left == 0) throw std::runtime_error("Tab never reaches " + label);
      window.Press("Tab");
    }
    window.Press("Return");
  }

  void PickCard(const std::string& card, const std::string& button) {
    Use(card);
    Use(GetParam() ? button : card);
  }

  void MakeNextChoice() {
    const std::string screen = window.view().screen;
    if (window.view().Find("Continue") != nullptr) return Use("Continue");
    if (screen == "run fight") {
      Use("Smite");
      Use("Smite");
    } else if (screen == "shop") {
      Use("Remove a card");
      PickCard("Guard", "Remove");
      Use("Leave");
    } else if (screen == "rest") {
      Use("Smith");
      PickCard("Smite", "Upgrade");
    } else if (screen == "wager") {
      Use("Back ");
      Use("Place bet");
    } else if (screen == "pick card") {
      PickCard("Smite", "Remove");
    } else {
      // Elsewhere the screen puts the focus on a way forward.
      Use(std::string(window.view().focus));
    }
  }

  TempFolder folder;
  RealWindow window{ShortRunArguments(folder)};
};

TEST_P(WholeRunWindow, IsPlayedWithRealInput) {
  for (const char* label : {"New run", "Strength", "Juggernaut", "Dexterity", "Begin"}) Use(label);
  std::vector<std::string> screens;
  while (window.view().screen != "summary") {
    screens.push_back(window.view().screen);
    ASSERT_LT(screens.size(), 80) << testing::PrintToString(screens);
    MakeNextChoice();
  }
  EXPECT_TRUE(window.view().Shows("Victory")) << window.view().text;
  EXPECT_THAT(screens, testing::IsSupersetOf({"event", "map", "run fight", "reward", "shop",
                                              "wager", "match", "rest", "treasure", "ending"}));
  EXPECT_THAT(folder.Read("profile.yaml"), testing::HasSubstr("strength/juggernaut/dexterity"));
  EXPECT_FALSE(folder.Has("run.yaml"));
}

INSTANTIATE_TEST_SUITE_P(Alone, WholeRunWindow, testing::Bool(),
                         [](const auto& hands) { return hands.param ? "Mouse" : "Keyboard"; });

}  // namespace
}  // namespace tickclash::test
