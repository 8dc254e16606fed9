#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "io/record/record_shelf.hpp"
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

  void BeginRun() {
    for (const char* label : {"New run", "Strength", "Juggernaut", "Dexterity", "Begin"})
      Use(label);
  }

  /// The program's call with the window's content.
  std::vector<std::string> WithContent(std::vector<std::string> call) const {
    const std::vector<std::string> play = ShortRunArguments(folder);
    for (std::size_t at = 1; at < play.size(); at += 2) {
      if (play[at] != "--seed") call.insert(call.end(), {play[at], play[at + 1]});
    }
    return call;
  }

  TempFolder folder;
  RealWindow window{ShortRunArguments(folder)};
};

TEST_P(WholeRunWindow, IsPlayedWithRealInput) {
  BeginRun();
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

class RecordedWindow : public WholeRunWindow {};

TEST_P(RecordedWindow, RunsComeOutOfBalanceWithTheRightCounts) {
  const auto play_until = [this](const char* screen, int& plays) {
    for (int left = 80; window.view().screen != screen; --left) {
      if (left == 0) throw std::runtime_error("the run never ends");
      plays += window.view().screen == "run fight" && window.view().Find("Continue") == nullptr;
      MakeNextChoice();
    }
  };
  int fights = 0;
  BeginRun();
  play_until("summary", fights);
  // The second is abandoned with the hint, and the third ends with a kill in its first fight.
  BeginRun();
  play_until("run fight", fights);
  window.Press("h");
  window.Press("F10");
  for (const char* label : {"Abandon run", "Abandon run"}) Use(label);
  BeginRun();
  play_until("run fight", fights);
  window.game().Signal(SIGKILL);
  window.game().Wait();

  const ProcessResult result =
      RunTickclash(WithContent({"balance", "--played", folder.Path(), "--no-learn", "--json"}));
  ASSERT_EQ(result.status, 0) << result.err;
  const nlohmann::json played = nlohmann::json::parse(result.out)["played"];
  EXPECT_EQ(played["files"], 3);
  ASSERT_EQ(played["groups"].size(), 2U) << played;
  const auto counts = [&](int group) {
    std::vector<int> endings;
    for (const char* key : {"won", "lost", "abandoned", "unfinished"})
      endings.push_back(played["groups"][group].at(key));
    return endings;
  };
  EXPECT_THAT(counts(0), testing::ElementsAre(1, 0, 0, 1));
  EXPECT_EQ(played["groups"][1]["group"], "people, assisted");
  EXPECT_THAT(counts(1), testing::ElementsAre(0, 0, 1, 0));
  EXPECT_EQ(played["groups"][0]["recorded"]["fights"], fights);

  const std::string record = io::RecordShelf(folder.Path()).Paths().at(0);
  RealWindow replay(WithContent({"replay", record, "--choice", "1"}));
  EXPECT_EQ(replay.view().screen, "run replay");
  replay.Click("Next choice");
  EXPECT_TRUE(replay.view().Shows("Next: ")) << replay.view().text;
}

INSTANTIATE_TEST_SUITE_P(ByMouse, RecordedWindow, testing::Values(true));

INSTANTIATE_TEST_SUITE_P(Alone, WholeRunWindow, testing::Bool(),
                         [](const auto& hands) { return hands.param ? "Mouse" : "Keyboard"; });

}  // namespace
}  // namespace tickclash::test
