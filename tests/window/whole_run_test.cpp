#include <gmock/gmock.h>

#include <map>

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

void MakeNextChoice(RealWindow& window) {
  static const std::map<std::string, std::vector<std::string>> kClicks = {
      {"map", {"Way 1"}},
      {"deploy", {"Fight"}},
      {"run fight", {"Smite", "Smite"}},
      {"shop", {"Remove a card", "Guard", "Remove", "Leave"}},
      {"rest", {"Smith", "Smite", "Upgrade"}},
      {"wager", {"Back ", "Place bet"}},
      {"pick card", {"Smite", "Remove"}},
  };
  const auto clicks = kClicks.find(window.view().screen);
  // The keyboard does the rest: Enter takes the first reward or choice.
  if (window.view().Find("Continue") != nullptr || clicks == kClicks.end())
    return window.Press("Return");
  for (const std::string& label : clicks->second) window.Click(label);
}

TEST(Window, AWholeRunIsPlayedWithRealInput) {
  const TempFolder folder;
  RealWindow window(ShortRunArguments(folder));
  for (const char* label : {"New run", "Strength", "Juggernaut", "Dexterity", "Begin"})
    window.Click(label);
  std::vector<std::string> screens;
  while (window.view().screen != "summary") {
    screens.push_back(window.view().screen);
    ASSERT_LT(screens.size(), 80) << testing::PrintToString(screens);
    MakeNextChoice(window);
  }
  EXPECT_TRUE(window.view().Shows("Victory")) << window.view().text;
  EXPECT_THAT(screens, testing::IsSupersetOf({"event", "map", "run fight", "reward", "shop",
                                              "wager", "match", "rest", "treasure"}));
  EXPECT_THAT(folder.Read("profile.yaml"), testing::HasSubstr("strength/juggernaut/dexterity"));
  EXPECT_FALSE(folder.Has("run.yaml"));
}

}  // namespace
}  // namespace tickclash::test
