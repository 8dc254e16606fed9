#include "combat/combat_manager.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "io/problems.hpp"
#include "io/scenario/runner.hpp"
#include "io/scenario/steps.hpp"
#include "io/scenario/writer.hpp"

namespace tickclash::io {
namespace {

constexpr const char* kSparring = R"(
statuses:
  might: {modifiers: {strength: 1}}
  "no": {duration: 30, modifiers: {speed: 1}}
cards:
  jab: {ticks: 3, effects: [{action: damage, value: 2, target: enemy}], upgrade: {ticks: 2}}
  "odd: one": {ticks: 4, effects: [{action: heal, value: 2, target: ally}]}
  hone: {ticks: 2, effects: [{action: reduce_cost, pick: chosen}]}
enemies:
  rat:
    hp: 12
    accuracy: 4
    statuses: {might: 1}
    moves:
      bite: {ticks: 7, effects: [{action: damage, value: 2, target: enemy}]}
      call: {ticks: 19, effects: [{action: summon, actor: rat}]}
    states: {hunt: {sequence: [bite, call]}}
  big rat: {extends: rat, hp: 30}
scenarios:
  brawl:
    player: {name: "Jo: #1", hp: 40, max_hp: 50, level: 7, defense: 10%, accuracy: 5, body: crystal,
             shields: 1, reach: 3.5, factions: [heroes, x], statuses: {"no": 2, might: 1},
             deck: [jab, jab, jab, jab+, hone, hone, "odd: one"]}
    lineup: [rat, {id: rat, distance: 3, factions: [wild]}, big rat]
)";

std::vector<StepFailure> FailuresOf(const std::string& steps, const std::string& lineup = "[rat]") {
  const auto game =
      test::LoadGame("scenarios:\n s:\n  player: {hp: 20, deck: [jab]}\n  lineup: " + lineup +
                     "\n  steps:\n" + steps + "\n---" + kSparring);
  return RunScenario(game->content, game->content.scenarios[game->content.scenarios.Find("s")]);
}

TEST(ScenarioRunner, AFailureGivesThePlaceAndEveryValueFound) {
  const std::vector<StepFailure> failures = FailuresOf(
      "  - play: jab\n  - expect: [tick == 3, rat.hp * 2 == rat.max_hp, rat_2.status.might == 1]\n "
      " - expect: 1 == 2");
  ASSERT_EQ(failures.size(), 2U);
  EXPECT_EQ(Render({{.id = "s"}}, failures[0]),
            "test.yaml:7:5: error: s fails at step 2, tick 3: expected rat.hp * 2 == rat.max_hp, "
            "but rat.hp is 10, rat.max_hp is 12\n");
  EXPECT_EQ(failures[1].actual, "rat_2.status.might is 0 (dead or absent)");
}

TEST(ScenarioRunner, AStepThatCannotBePlayedSaysWhy) {
  EXPECT_EQ(FailuresOf("  - play: hone").at(0).actual,
            "that card is not in the hand, which holds [jab]");
  EXPECT_EQ(FailuresOf("  - {play: jab, target: player}").at(0).actual, "not an enemy");
  EXPECT_EQ(FailuresOf("  - {play: jab, target: rat_2}").at(0).actual,
            "the target is not in the fight");
  EXPECT_EQ(FailuresOf("  - play: jab\n  - skip", "[{id: rat, hp: 1}]").at(0).actual,
            "the fight is over (won)");
}

TEST(ScenarioRunner, RefusePassesOnlyForAnIllegalPlay) {
  EXPECT_TRUE(FailuresOf("  - refuse: hone\n  - say: Hello\n  - expect: tick == 0").empty());
  EXPECT_EQ(FailuresOf("  - refuse: jab").at(0).actual, "it is legal");
}

TEST(ScenarioRunner, ANumberedNameMeansTheLineupsActorBeforeAStrangersId) {
  const std::string stranger = "\nprops: {rat_2: {hp: 99}}";
  EXPECT_TRUE(FailuresOf("  - expect: rat_2.hp == 12" + stranger, "[rat, rat]").empty());
  EXPECT_TRUE(FailuresOf("  - expect: rat_2.hp == 99" + stranger, "[rat, rat_2]").empty());
  EXPECT_THROW(FailuresOf("  - expect: rat_2.hp > 0" + stranger, "[rat, rat, rat_2]"),
               std::runtime_error);
}

TEST(ScenarioRunner, ANumberedNameMeansASummonBeforeAnIdThatCannotAppear) {
  const std::string cast = R"(
props: {egg: {hp: 3}, egg_2: {hp: 99}}
statuses:
  lay: {triggers: [{when: fight_start, effects: [{action: summon, actor: egg, value: 2}]}]}
  odd: {triggers: [{when: fight_start, effects: [{action: summon, actor: egg_2}]}]})";
  EXPECT_TRUE(
      FailuresOf("  - expect: egg_2.hp == 3" + cast, "[{id: rat, statuses: {lay: 1}}]").empty());
  EXPECT_TRUE(
      FailuresOf("  - expect: egg_2.hp == 99" + cast, "[{id: rat, statuses: {odd: 1}}]").empty());
}

TEST(ScenarioSteps, AReplayStopsAtTheFirstIllegalDecision) {
  const auto game = test::LoadGame(kSparring);
  const Content& content = game->content;
  const Step too_many{.kind = StepKind::kPlay, .card = {content.cards.Find("jab"), 4}};
  const std::vector<Step> steps = {{}, {.kind = StepKind::kSay}, too_many, {}};
  const Replay replay = CommandsOfSteps(content, content.scenarios.begin()->setup, 1, steps);
  EXPECT_EQ(replay.commands, std::vector{Command::Skip()});
  EXPECT_EQ(replay.refusal, Refusal::kNoSuchCard);
  EXPECT_EQ(replay.refused_step, 2U);
}

/// Plays any legal command, on later copies of a card too, and returns the last fingerprint.
std::uint64_t PlayAtRandom(const Content& content, RecordedFight& record) {
  CombatManager fight(content, record.setup, record.seed);
  Random random(record.seed);
  while (!fight.over() && record.commands.size() < 30) {
    const ActorList actors = LivingActors(fight.state());
    const int card = random.Between(-1, 4);
    const int chosen = random.Between(-1, 4);
    const int target = random.Between(-1, actors.size() - 1);
    const Command command =
        Command::Play(card, target < 0 ? ActorId{} : actors[target]->id, chosen);
    if (fight.Play(command) == Refusal::kNone) record.commands.push_back(command);
  }
  return Fingerprint(fight.state());
}

TEST(ScenarioWriter, ARecordedFightReplaysExactly) {
  const auto game = test::LoadGame(kSparring);
  const Content& content = game->content;
  for (Seed round = 0; round < 25; ++round) {
    RecordedFight record{
        .text = "a: b\n", .setup = content.scenarios.begin()->setup, .seed = Mix(round)};
    record.setup.shuffle = round % 2 == 0;
    record.setup.lineup[0].hp = 5;
    record.setup.lineup[1].level = 12;
    record.setup.lineup[2].statuses = {{content.statuses.Find("no"), 1},
                                       {content.statuses.Find("might"), 2}};
    const std::uint64_t played = PlayAtRandom(content, record);
    const std::string yaml = WriteScenario(content, record);
    SCOPED_TRACE(yaml);

    const auto again = test::LoadGame(std::string(kSparring) + "---\n" + yaml);
    const ScenarioDef& scenario =
        again->content.scenarios[again->content.scenarios.Find("recorded")];
    EXPECT_TRUE(RunScenario(again->content, scenario).empty());
    const Replay replay =
        CommandsOfSteps(again->content, scenario.setup, *scenario.seed, scenario.steps);
    ASSERT_EQ(replay.commands, record.commands);
    CombatManager fight(again->content, scenario.setup, *scenario.seed);
    for (const Command command : replay.commands) fight.Play(command);
    EXPECT_EQ(Fingerprint(fight.state()), played);
  }
}

}  // namespace
}  // namespace tickclash::io
