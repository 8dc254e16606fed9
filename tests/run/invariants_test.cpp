#include "run/invariants.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/runs.hpp"

namespace tickclash::test {
namespace {

struct Survey {
  std::set<Phase> phases;
  std::set<RunOutcome> outcomes;
  std::set<RunCommand::Kind> commands;
};

/// Plays audited random runs over every build and difficulty.
void AuditRuns(const Game& game, int runs, Survey& survey) {
  for (int number = 0; number < runs; ++number) {
    const int builds = static_cast<int>(game.run.builds.size());
    const int difficulty = 1 + (number / builds % game.run.TopDifficulty());
    RunManager run(game, {game.run.builds[number % builds], static_cast<Seed>(number), difficulty});
    RunAuditor auditor(run);
    Random random(DeriveSeed(number, HashText("player")));
    while (!run.over()) {
      const RunCommand command = RandomCommand(run, random);
      survey.phases.insert(run.phase());
      survey.commands.insert(command.kind);
      const std::string fault = auditor.Apply(run, command);
      if (!fault.empty()) FAIL() << "run " << number << ": " << fault;
    }
    survey.outcomes.insert(run.state().outcome);
  }
}

TEST(RunInvariants, HoldOverRandomRunsOfEveryBuild) {
  const auto game = LoadRunGame();
  ASSERT_EQ(game->run.builds.size(), 18U);
  Survey survey;
  AuditRuns(*game, 5'000, survey);
  EXPECT_EQ(survey.phases.size(), static_cast<std::size_t>(Phase::kOver));
  EXPECT_EQ(survey.commands.size(), static_cast<std::size_t>(RunCommand::Kind::kWatch) + 1);
  EXPECT_TRUE(survey.outcomes.contains(RunOutcome::kWon));
  EXPECT_TRUE(survey.outcomes.contains(RunOutcome::kDied));
}

TEST(RunInvariants, HoldWithDrawnOptionsAndTampering) {
  Survey survey;
  AuditRuns(*LoadVariedGame(), 300, survey);
  EXPECT_TRUE(survey.phases.contains(Phase::kChoose));
  EXPECT_TRUE(survey.commands.contains(RunCommand::Kind::kTamper));
}

TEST(RunInvariants, HoldOverRandomRunsOfTheBasePack) {
  const auto game = GameOf(io::Load({.base_folder = SourcePath("")}));
  Survey survey;
  AuditRuns(*game, 5'000, survey);
  EXPECT_TRUE(survey.phases.contains(Phase::kReward));
}

TEST(RunInvariants, HoldWhenTriggersFeedEachOther) {
  const auto game = LoadRunGame(R"(
difficulties:
  calm:
    level: 1
    run_triggers:
      - {when: level_up, effects: [{action: gain_xp, value: 999999}, {action: gain_gold, value: 999999}]}
      - {when: cards_declined, effects: [{action: offer_cards, value: 99}, {action: copy_card, pick: all}]}
      - {when: room, effects: [{action: gain_relic, value: 99}, {action: lose_relic, value: 3}]}
      - {when: purchase, effects: [{action: remove_card, pick: random, value: 999}]}
      - {when: rest, effects: [{action: recruit, value: 9}, {action: lose_hp, target: party, value: 12}]}
      - {when: fight_won, effects: [{action: lose_max_hp, target: party, value: 5}, {action: upgrade_card}]}
)");
  Survey survey;
  AuditRuns(*game, 18, survey);
  EXPECT_FALSE(survey.outcomes.contains(RunOutcome::kOngoing));
}

TEST(RunInvariants, ImpossibleStatesAreNamed) {
  const auto game = LoadRunGame();
  const RunState sound = RunInPhase(*game, Phase::kFight).state();
  const auto fault = [&](void (*spoil)(RunState&)) {
    RunState state = sound;
    spoil(state);
    return StateFault(*game, state);
  };
  EXPECT_EQ(StateFault(*game, sound), "");
  EXPECT_EQ(fault([](RunState& run) { ++run.hp += run.max_hp; }), "hp is not within 0 and max_hp");
  EXPECT_EQ(fault([](RunState& run) { run.gold = -1; }), "gold is out of range");
  EXPECT_EQ(fault([](RunState& run) { run.relics.push_back(run.relics[0]); }),
            "a relic is held twice");
  EXPECT_EQ(fault([](RunState& run) { run.path[0] = 99; }), "the path leaves the map");
  EXPECT_EQ(fault([](RunState& run) { run.room.battle.reset(); }),
            "the room cannot be at that stage");
}

TEST(RunInvariants, TheAuditorNoticesAnUntoldChange) {
  const auto game = LoadRunGame();
  const RunManager run = RunInPhase(*game, Phase::kMap);
  RunAuditor auditor(run);
  RunState richer = run.state();
  ++richer.gold;
  RunManager cheat = RunManager::Resume(*game, richer);
  EXPECT_EQ(auditor.Apply(cheat, cheat.LegalCommands().front()), "gold changed untold");
}

}  // namespace
}  // namespace tickclash::test
