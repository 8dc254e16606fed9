#include <gmock/gmock.h>

#include "support/packs.hpp"
#include "support/process.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

constexpr const char* kArenaSettings = R"(arena:
  width: 2
  height: 2
  pause_ticks: 2
  reroll_ticks: 10
  wager: {lineup_size: 2, stakes: [5], trials: 10, house_edge: 0%, max_payout: 9}
  bots:
)";

/// Runs `arena` on a 2x2 grid with this roster, which begins on line 8 of arena.yaml.
ProcessResult RunArena(const std::vector<std::string>& bots, std::vector<std::string> arguments) {
  const TempFolder folder;
  std::string yaml = kArenaSettings;
  for (const std::string& bot : bots) yaml += "  - {" + bot + "}\n";
  folder.Write("arena.yaml", yaml);
  arguments.insert(arguments.begin(),
                   {"arena", "--base-pack", PinnedBasePack(), "--pack", "arena.yaml"});
  return RunTickclash(std::move(arguments), {.folder = folder.Path()});
}

std::string RolledBot(const std::string& name) {
  return "name: " + name + ", operator: xor, speed: 1";
}

TEST(ArenaCommand, PrintsTheLeaderboardOfJustThoseMatches) {
  const std::vector<std::string> bots = {
      "name: Slow, operator: and, speed: 9, cell: [2, 1]",
      "name: Sure, operator: OR, speed: 1, value: 1, direction: east, cell: [1, 1]"};
  EXPECT_THAT(RunArena(bots, {"--matches", "3"}).out,
              testing::StartsWith("Bot   Titles   Share  Wins  Losses\n"
                                  "Sure       3  100.0%     3       0\n"
                                  "Slow       0    0.0%     0       3\n"));
  std::string json = RunArena(bots, {"--matches=3", "--json"}).out;
  std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
  EXPECT_EQ(json, R"({"matches":3,"seed":1,"seed_text":"1","leaderboard":[)"
                  R"({"name":"Sure","wins":3,"losses":0,"titles":3},)"
                  R"({"name":"Slow","wins":0,"losses":3,"titles":0}],"interrupted":false})");
}

TEST(ArenaCommand, DependsOnTheSeedAndNotOnTheThreads) {
  const auto table = [](const char* seed, const char* threads) {
    const std::string out = RunArena({RolledBot("A"), RolledBot("B"), RolledBot("C")},
                                     {"--matches", "500", "--seed", seed, "--threads", threads})
                                .out;
    return out.substr(0, out.find("\n\n"));
  };
  EXPECT_EQ(table("5", "1"), table("5", "3"));
  EXPECT_NE(table("5", "1"), table("6", "1"));
}

TEST(ArenaCommand, LocatesWhatIsWrongWithARoster) {
  const auto problem = [](const std::vector<std::string>& bots) {
    const ProcessResult result = RunArena(bots, {"--matches", "1"});
    EXPECT_EQ(result.status, 1);
    return result.err;
  };
  const std::string a = RolledBot("A");
  const std::string b = RolledBot("B");
  EXPECT_THAT(problem({a}), HasSubstr("arena.yaml:8:3: error: the arena needs at least two bots"));
  EXPECT_THAT(problem({a, b, RolledBot("C"), RolledBot("D"), RolledBot("E")}),
              HasSubstr("arena.yaml:8:3: error: 5 bots do not fit on the 4 cells"));
  EXPECT_THAT(problem({a, "name: B, operator: xnor, speed: 1"}),
              HasSubstr("arena.yaml:9:25: error: unknown operator 'xnor'"));
  EXPECT_THAT(problem({a, a}), HasSubstr("arena.yaml:9:12: error: two bots are called 'A'"));
  EXPECT_THAT(problem({a, b + ", value: 2"}), HasSubstr("arena.yaml:9:47: error:"));
  EXPECT_THAT(problem({a, b + ", cell: [3, 1]"}),
              HasSubstr("arena.yaml:9:46: error: this cell is outside the 2x2 grid"));
  EXPECT_THAT(problem({a + ", cell: [1, 1]", b + ", cell: [1, 1]"}),
              HasSubstr("arena.yaml:9:46: error: 'A' starts on this cell too"));
}

TEST(ArenaCommand, SaysSoIfThereIsNoArena) {
  const ProcessResult result =
      RunTickclash({"arena", "--matches", "1", "--base-pack", PinnedBasePack()});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("no pack has an `arena` section"));
}

}  // namespace
}  // namespace tickclash::test
