#include <atomic>

#include "io/scenario/runner.hpp"
#include "lab/lab_support.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"

namespace tickclash::lab {
namespace {

TrialSpec RandomDuels() { return {.scenario = "duel", .bot = test::kRandomBot}; }

// A refactoring keeps these. A change of rules or bots moves them, and says so in its commit.
TEST(Signature, IsPinnedOverTheTestPack) {
  const auto game = test::LoadLabGame();
  const auto fights = [&](BotSpec bot) {
    return test::Sim(*game, {.scenario = "duel", .bot = bot}, {100}).signature;
  };
  const auto runs = [&](BotSpec bot) {
    return test::Sim<RunsTally>(*game, {.bot = bot}, {18}).signature;
  };
  EXPECT_EQ(fights(test::kRandomBot), 842705842500978700U);
  EXPECT_EQ(fights(test::kGreedyBot), 16093718495672288667U);
  EXPECT_EQ(fights({}), 15471325352168535623U);
  EXPECT_EQ(runs(test::kRandomBot), 11995477098637935034U);
  EXPECT_EQ(runs(test::kGreedyBot), 1831795750088416278U);
  EXPECT_EQ(runs({}), 13925497004266547983U);
}

TEST(Series, DependsOnTheSeedAndNotOnThreads) {
  const auto game = test::LoadLabGame();
  TrialSpec spec = RandomDuels();
  const std::uint64_t one = test::Sim(*game, spec, {30'000}, 1).signature;
  EXPECT_EQ(test::Sim(*game, spec, {30'000}, 5).signature, one);
  spec.seed = 2;
  EXPECT_NE(test::Sim(*game, spec, {30'000}, 1).signature, one);
}

TEST(Series, StopsAtThePrecisionAndRepeatsExactly) {
  const auto game = test::LoadLabGame();
  const FightTally tally = test::Sim(*game, RandomDuels(), {kMaxTrials, 0.03}, 1);
  EXPECT_LE(tally.Of(Measure::kWinRate).Width(), 0.03);
  EXPECT_GT(tally.Of(Measure::kWinRate).Width(), 0.025);
  EXPECT_EQ(test::Sim(*game, RandomDuels(), {kMaxTrials, 0.03}, 3).signature, tally.signature);
  EXPECT_EQ(test::Sim(*game, RandomDuels(), {tally.count()}).signature, tally.signature);
  EXPECT_EQ(test::Sim(*game, RandomDuels(), {500, 0.001}).count(), 500);
}

TEST(Series, DoesNotStopOnAStreakOfEqualValues) {
  const auto game = test::LoadLabGame(R"(
statuses:
  snipe: {triggers: [{when: fight_start, effects: [{action: lose_hp, value: 40, target: player, chance: 1%}]}]}
enemies:
  sniper: {hp: 1, statuses: {snipe: 1}, moves: {idle: {ticks: 50, effects: []}}, states: {s: {sequence: [idle]}}}
scenarios:
  rare: {player: {hp: 70, deck: [strike]}, lineup: [sniper]})");
  for (Seed seed = 1; seed <= 12; ++seed) {
    const FightTally tally =
        test::Sim(*game, {.scenario = "rare", .bot = test::kRandomBot, .seed = seed},
                  {kMaxTrials, 0.1, Measure::kHpLost});
    EXPECT_NEAR(tally.Of(Measure::kHpLost).mean, 0.4, 0.1) << seed;
  }
  // What never varies ends once all health lost in one fight more could not matter.
  const FightTally constant =
      test::Sim(*test::LoadLabGame({}, {"enemies.gambler.hp=1", "scenarios.duel.player.deck=[stab]",
                                        "enemies.gambler.moves.jab.ticks=999"}),
                RandomDuels(), {kMaxTrials, 0.1, Measure::kHpLost});
  EXPECT_EQ(constant.Of(Measure::kHpLost).Width(), 0);
  EXPECT_NEAR(static_cast<double>(constant.count()), 3.7 * 26 / 0.1, 50);
}

TEST(Series, AnInterruptionLeavesAnUnbrokenFirstPart) {
  class Impatient final : public Watcher {
    void OnProgress(std::string_view, std::int64_t done, std::int64_t) override {
      stop_ = done > 500;
    }
    bool WantsStop() const override { return stop_; }
    std::atomic<bool> stop_ = false;
  } watcher;
  const auto game = test::LoadLabGame();
  test::LocalRunner local(3, &watcher);
  const auto tally = Simulate<FightTally>(local.runner, Trials(*game, RandomDuels()), {kMaxTrials},
                                          [](std::int64_t, const FightRecord&) {});
  EXPECT_TRUE(local.runner.interrupted());
  EXPECT_GT(tally.count(), 400);
  EXPECT_EQ(test::Sim(*game, RandomDuels(), {tally.count()}).signature, tally.signature);
}

TEST(Series, RunsSpreadEvenlyAndABuildAloneGetsTheSameOnes) {
  const auto game = test::LoadLabGame();
  const auto all = test::Sim<RunsTally>(*game, {.bot = test::kRandomBot}, {180});
  for (const RunsTally::OfBuild& build : all.builds) EXPECT_EQ(build.wins.count(), 10);
  std::int64_t lost = 0;
  for (const DangerCurve::OfAct& act : all.danger.acts) lost += act.all.defeats;
  EXPECT_EQ(lost + all.wins.amount(), 180);
  EXPECT_EQ(all.all.fights() - all.all.wins() + all.lost_outside_fights, lost);

  const auto alone = test::Sim<RunsTally>(
      *game, {.build = BuildId(*game, game->run.builds[7]), .bot = test::kRandomBot}, {10});
  EXPECT_EQ(alone.all[Measure::kTicks].amount(), all.builds[7].fights[Measure::kTicks].amount());
}

TEST(Series, EveryFightOfARunReplaysAsAScenario) {
  const auto game = test::LoadLabGame();
  const Trials trials(*game, {.difficulty = 3, .bot = test::kGreedyBot});
  for (int number = 0; number < 6; ++number) {
    const std::vector<io::RecordedFight> fights = trials.Record(number);
    ASSERT_EQ(fights.size(), trials.PlayRun(number).fights.size());
    const auto replays = test::LoadLabGame(WriteScenarios(game->content, fights));
    const Table<ScenarioDef>& scenarios = replays->content.scenarios;
    for (const io::RecordedFight& fight : fights) {
      EXPECT_TRUE(io::RunScenario(replays->content, scenarios[scenarios.Find(fight.id)]).empty());
    }
  }
}

TEST(Compare, ACardThatIsNeverMetChangesNoBot) {
  const auto base = test::LoadLabGame();
  const auto variant = test::LoadLabGame(
      "cards: {doom: {ticks: 30, effects: [{action: damage, value: 500, target: enemy}]}}");
  for (const BotSpec bot : {test::kGreedyBot, BotSpec{}}) {
    const TrialSpec duels{.scenario = "duel", .bot = bot};
    const TrialSpec runs{.bot = bot};
    EXPECT_EQ(test::Sim(*variant, duels, {200}).signature,
              test::Sim(*base, duels, {200}).signature);
    EXPECT_EQ(test::Sim<RunsTally>(*variant, runs, {18}).signature,
              test::Sim<RunsTally>(*base, runs, {18}).signature);
  }
}

TEST(Compare, TellsARealChangeFromNone) {
  const auto base = test::LoadLabGame();
  const auto compare = [&](const std::string& setting) {
    const auto variant = test::LoadLabGame({}, {setting});
    return Compare<FightTally>(test::LocalRunner(), Trials(*base, RandomDuels()),
                               Trials(*variant, RandomDuels()), {1000});
  };
  const auto idle = compare("cards.bomb.ticks=3");
  EXPECT_EQ(idle.changes.Of(Measure::kHpLost).Width(), 0);
  EXPECT_EQ(Verdict(idle.changes, 1000), "The change made no difference on any seed.");

  const auto harder = compare("enemies.gambler.hp=48");
  const Estimate change = harder.changes.Of(Measure::kHpLost);
  EXPECT_NEAR(change.mean,
              harder.variant.Of(Measure::kHpLost).mean - harder.base.Of(Measure::kHpLost).mean,
              1e-9);
  EXPECT_LT(change.Width(), harder.base.Of(Measure::kHpLost).Width());
  EXPECT_THAT(Verdict(harder.changes, 1000), testing::EndsWith("is a real rise."));
}

TEST(Compare, DoesNotCallMoreHealthARiseInHealthLost) {
  const auto base = test::LoadLabGame();
  const auto variant = test::LoadLabGame({}, {"scenarios.duel.player.hp=60"});
  const auto result = Compare<FightTally>(test::LocalRunner(), Trials(*base, RandomDuels()),
                                          Trials(*variant, RandomDuels()), {1000});
  ASSERT_GT(result.changes.Of(Measure::kHpLost).low, 0);
  EXPECT_THAT(Verdict(result.changes, 1000),
              testing::EndsWith("Health lost is no guide here: the variant has more to lose, "
                                "+34.00 as a fight begins."));
}

TEST(Wording, NamesStayText) {
  EXPECT_EQ(CsvText("plain"), "plain");
  EXPECT_EQ(CsvText("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(CsvText("=SUM(A1)"), "'=SUM(A1)");
  EXPECT_EQ(ShellWord("a/b.yaml"), "a/b.yaml");
  EXPECT_EQ(ShellWord("it's $HOME"), "'it'\\''s $HOME'");
}

}  // namespace
}  // namespace tickclash::lab
