#include <gmock/gmock.h>

#include "io/scenario/runner.hpp"
#include "support/runs.hpp"

namespace tickclash::test {
namespace {

/// A slip, the text at which it must be reported, and a part of the message.
struct Slip {
  std::string yaml;
  std::string at;
  std::string message;
};

void ExpectReported(const Slip& slip, io::Severity severity) {
  const io::LoadResult result = TryLoadRun(slip.yaml);
  ASSERT_EQ(result.diagnostics.all().size(), 1U) << slip.yaml << "\n"
                                                 << io::Render(result.diagnostics);
  const io::Diagnostic& problem = result.diagnostics.all()[0];
  EXPECT_EQ(problem.severity, severity) << slip.yaml;
  EXPECT_THAT(problem.message, testing::HasSubstr(slip.message));
  const int column = static_cast<int>(slip.yaml.find(slip.at)) + 1;
  EXPECT_EQ(io::FormatPlace(problem.place), "test.yaml:1:" + std::to_string(column)) << slip.yaml;
}

std::string WithEffect(const std::string& keys) {
  return "events: {e: {effects: [{" + keys + "}]}}";
}
std::string WithChoice(const std::string& keys) {
  return "events: {e: {choices: [{label: A, " + keys + "}]}}";
}

TEST(RunSections, TheSmallGameHasNoProblems) {
  EXPECT_EQ(io::Render(TryLoadRun("").diagnostics), "");
}

TEST(RunSections, ErrorsAreLocated) {
  const std::vector<Slip> slips = {
      {WithEffect("action: gain_gld"), "gain_gld", "gain_gld"},
      {"events: {e: {among: 0}}", "0", "among"},
      {"custom_modifiers: {a: {excludes: zzz}}", "zzz", "zzz"},
      {"rules: {run: {score: [{label: A, value: total.runs}]}}", "total", "total"},
      {"arena: {wager: {tampers: [{name: Idle}]}}", "{name", "changes nothing"},
      {"arena: {wager: {tampers: [{name: Oil, speed: 1}, {name: OIL, speed: 2}]}}", "OIL",
       "two tampers"},
      {"acts: {cellar: {extends: cellar, map: {floors: 1, width: 1, paths: 1, rooms: {}, "
       "avoidable: fight}}}",
       "fight}", "avoidable"},
      {"acts: {cellar: {extends: cellar, map: {floors: 1, width: 1, paths: 1, rooms: {}, fixed: "
       "{1: shop}, avoidable: [shop]}}}",
       "shop}", "walk around"},
      {WithEffect("action: apply"), "apply", "needs 'status'"},
      {WithEffect("action: gain_gold, target: party"), "target", "takes no 'target'"},
      {WithEffect("action: heal, value: tick"), "tick", "unknown variable 'tick'"},
      {WithEffect("action: heal, value: total.wins"), "total", "unknown variable"},
      {WithEffect("action: heal, value: flag.theif"), "flag", "unknown flag 'theif'"},
      {WithEffect("action: recruit, companion: rat"), "rat", "not a companion"},
      {WithEffect("action: add_card, rarity: boss"), "boss", "only relics"},
      {WithChoice("goto: cellar"), "cellar", "unknown page"},
      {WithChoice("fight: ogres"), "ogres", "unknown encounter"},
      {WithChoice("outcomes: [{chance: 30}]"), "30", "from 0% to 100%"},
      {WithChoice("outcomes: [{chance: 60%}, {chance: 50%}]"), "50%", "add up to 110%"},
      {"events: {e: {pages: {start: {text: x}}}}", "start", "the event's own"},
      {"rules: {run: {rest_options: [{label: A, goto: start}]}}", "goto", "unknown key"},
      {"rules: {run: {roster_limit: 9}}", "9", "8"},
      {"relics: {might: {modifiers: {speed: 1}}}", "might", "already a status's id"},
      {"relics: {r: {modifiers: {sped: 1}}}", "sped", "unknown key"},
      {"acts: {a: {extends: cellar, number: 2}}", "2", "is act 2 already"},
      {"acts: {cellar: {extends: cellar, levels: [5, 1]}}", "[5", "runs backwards"},
      {"acts: {cellar: {extends: cellar, hard: []}}", "[]", "1"},
      {"acts: {cellar: {extends: cellar, map: {floors: 2, width: 1, paths: 1, rooms: {}, fixed: "
       "{3: rest}}}}",
       "3", "no floor 3"},
      {"acts: {a: {number: 4, levels: 1, hard: rat, bosses: rat, map: {floors: 2, width: 1, paths: "
       "1, rooms: {elite: 1}}}}",
       "{floors", "the act lists none"},
      {"difficulties: {d: {level: 5}}", "5", "5 stands where 4 should"},
      {"cards: {c: {unplayable: true, class: strenght}}", "strenght", "unknown class"},
      {"cards: {c: {unplayable: true, class: strength, specialization: ranger}}", "ranger",
       "belongs to the class"},
      {"unlocks: {u: {condition: won == 1, specializations: [juggernaut, berserker, warlord, "
       "duelist, "
       "assassin, ranger, chronomancer, pyromancer, summoner]}, first_win: {condition: won == 1, "
       "cards: bomb}}",
       "[jug", "no run can begin"},
  };
  for (const Slip& slip : slips) ExpectReported(slip, io::Severity::kError);
}

TEST(RunSections, WarningsAreLocated) {
  const std::vector<Slip> slips = {
      {WithEffect("action: heal, value: 30%"), "30%", "below 1"},
      {WithChoice("levels: 2"), "levels", "without 'fight'"},
      {WithChoice("goto: start"), "[{label", "no choice ends"},
      {"events: {e: {pages: {lost: {text: x}}}}", "lost", "no choice leads"},
      {"relics: {r: {duration: 5}}", "duration", "has no effect"},
      {"classes: {strength: {extends: strength, max_hp_range: [1, 9]}}", "[1", "clamped"},
  };
  for (const Slip& slip : slips) ExpectReported(slip, io::Severity::kWarning);
}

TEST(RunSections, AnActNeedsTheRunsNumbers) {
  const io::LoadResult result = TryLoad(R"(
enemies: {rat: {hp: 1, moves: {m: {ticks: 1, effects: [{action: block}]}}, states: {s: {sequence: [m]}}}}
encounters: {rat: {lineup: [rat]}}
acts: {a: {number: 1, levels: 1, hard: rat, bosses: rat, map: {floors: 1, width: 1, paths: 1, rooms: {}}}})");
  EXPECT_THAT(io::Render(result.diagnostics), testing::HasSubstr("no pack has 'rules.run'"));
}

TEST(RunSections, AScenarioCanGiveItsPlayerRelics) {
  const auto game = LoadRunGame(
      R"(
scenarios:
  armed:
    player: {hp: 9, statuses: {might: 1}, relics: [buckler, whetstone]}
    lineup: [rat]
    steps: [{expect: [player.block == 9, player.strength == 3, player.status.buckler == 1]}]
)",
      {"relics.buckler.triggers=[{when: fight_start, effects: [{action: block, value: 9}]}]"});
  EXPECT_TRUE(io::RunScenario(game->content, *game->content.scenarios.begin()).empty());
}

}  // namespace
}  // namespace tickclash::test
