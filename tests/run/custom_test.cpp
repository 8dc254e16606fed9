#include "run/custom.hpp"

#include <set>

#include "run/corridor.hpp"
#include "run/invariants.hpp"
#include "run/profile.hpp"

namespace tickclash::test {
namespace {

RunSetup SetupWith(const Game& game, std::initializer_list<const char*> modifiers) {
  RunSetup setup{game.run.builds[0], 1};
  for (const char* id : modifiers) setup.modifiers.push_back(game.run.custom_modifiers.Find(id));
  return setup;
}

TEST(CustomRuns, ModifiersChangeEnemiesThePlayerAndTheRun) {
  const auto game = LoadVariedGame();
  RunManager run(*game, SetupWith(*game, {"giants", "mighty", "rich", "hale"}));
  ASSERT_EQ(run.phase(), Phase::kChoose);
  run.Apply(RunCommand::Choose(0));
  EXPECT_EQ(run.state().gold, 160);
  EXPECT_EQ(RunStatOf(*game, run.state(), RunStat::kHealing), 50);
  const FightSetup fight = SetUpBattle(*game, run.state(), {game->content.encounters.Find("rat")});
  EXPECT_EQ(fight.lineup.at(0).hp, 16);
  EXPECT_EQ(fight.player.traits.statuses.at(0).status, game->content.statuses.Find("might"));
  EXPECT_THAT(DescribeModifier(*game, game->run.custom_modifiers[run.state().setup.modifiers[0]]),
              testing::ElementsAre("Enemies have +100% health."));
}

TEST(CustomRuns, RivalsRepeatsAndStrangersAreRefused) {
  const auto game = LoadVariedGame();
  EXPECT_THROW(RunManager(*game, SetupWith(*game, {"rich", "poor"})), std::invalid_argument);
  EXPECT_THROW(RunManager(*game, SetupWith(*game, {"hale", "hale"})), std::invalid_argument);
  EXPECT_THROW(RunManager(*game, SetupWith(*game, {"nothing"})), std::invalid_argument);
}

TEST(CustomRuns, EachOfTheBasePacksIsDescribedAndCanBePlayed) {
  const auto game = GameOf(io::Load({.base_folder = SourcePath("")}));
  EXPECT_GE(game->run.custom_modifiers.size(), 12U);
  for (const CustomModifierId id : game->run.custom_modifiers.ids()) {
    const CustomModifierDef& def = game->run.custom_modifiers[id];
    EXPECT_THAT(DescribeModifier(*game, def), testing::Not(testing::IsEmpty())) << def.id;
    for (const Build build : game->run.builds) {
      RunManager run(*game, {build, id.index, 1, {}, {id}});
      RunAuditor auditor(run);
      Random random(id.index);
      while (!run.over()) ASSERT_EQ(auditor.Apply(run, RandomCommand(run, random)), "") << def.id;
    }
  }
}

TEST(DailyRuns, TheDateAloneDrawsASetupThatKeepsTheRules) {
  const auto game = LoadVariedGame();
  std::set<Seed> seeds;
  std::set<Build> builds;
  std::set<std::string> drawn;
  for (int year = 2000; year < 2200; ++year) {
    const std::string date = std::to_string(year) + "-03-01";
    const RunSetup setup = DailySetup(*game, date);
    ASSERT_EQ(setup, DailySetup(*game, date));
    ASSERT_EQ(setup.daily, date);
    ASSERT_EQ(setup.difficulty, 2);
    ASSERT_EQ(setup.modifiers.size(), 3U);
    ASSERT_GT(game->run.custom_modifiers[setup.modifiers[0]].score, Decimal{});
    ASSERT_NO_THROW(CheckModifiers(*game, setup.modifiers));
    seeds.insert(setup.seed);
    builds.insert(setup.build);
    for (const CustomModifierId id : setup.modifiers)
      drawn.insert(game->run.custom_modifiers[id].id);
  }
  EXPECT_EQ(seeds.size(), 200U);
  EXPECT_EQ(builds.size(), game->run.builds.size());
  EXPECT_THAT(drawn, testing::ElementsAre("giants", "hale", "mighty", "poor", "rich"));
}

RunState WonState(const Game& game, RunSetup setup, int floors = 20) {
  RunState state = RunManager(game, std::move(setup)).state();
  state.outcome = RunOutcome::kWon;
  state.tally.floors = floors;
  return state;
}

TEST(Scores, AddUpTheLinesThatCountAndThenTheModifiersShare) {
  const auto game = LoadVariedGame();
  RunState run = WonState(*game, SetupWith(*game, {"giants", "poor"}));
  run.deck.push_back(game->content.cards.Find("doubt"));
  EXPECT_THAT(ScoreLines(*game, run),
              testing::ElementsAre(ScoreLine{"Floors", 200}, ScoreLine{"Victory", 500},
                                   ScoreLine{"Curses", -5}, ScoreLine{"Modifiers (+60%)", 417}));
  EXPECT_EQ(TotalScore(ScoreLines(*game, run)), 1112);
  run.outcome = RunOutcome::kAbandoned;
  run.tally.floors = 0;
  EXPECT_EQ(TotalScore(ScoreLines(*game, run)), 0);
}

TEST(BestDifficulties, OnlyStandardRunsCountAndTheyOutlastTheHistory) {
  const auto game = LoadVariedGame();
  const Build build = game->run.builds[0];
  Profile profile;
  RunSetup daily{build, 1, 3};
  daily.daily = "2030-01-02";
  RecordRun(profile, *game, WonState(*game, SetupWith(*game, {"hale"})), 1, "");
  RecordRun(profile, *game, WonState(*game, daily, 30), 2, "");
  RecordRun(profile, *game, WonState(*game, daily, 10), 3, "");
  EXPECT_EQ(profile.difficulty_won, 0);
  EXPECT_EQ(BestDifficultyWon(*game, profile, build), 0);
  EXPECT_EQ(BestDaily(profile, "2030-01-02")->key, 2U);
  EXPECT_EQ(BestDaily(profile, "2030-01-03"), nullptr);

  RecordRun(profile, *game, WonState(*game, {build, 1, 2}), 4, "");
  RecordRun(profile, *game, WonState(*game, {build, 1, 1}), 5, "");
  Profile from_history_alone{.history = profile.history};
  EXPECT_EQ(BestDifficultyWon(*game, from_history_alone, build), 2);
  profile.history.clear();
  EXPECT_EQ(BestDifficultyWon(*game, profile, build), 2);
  EXPECT_EQ(BestDifficultyWon(*game, profile, game->run.builds[1]), 0);
}

}  // namespace
}  // namespace tickclash::test
