// Files written for earlier versions. Never edit those in v1/: a change that breaks them breaks
// players' packs and saves too. A new format adds a folder of its own.
#include <gmock/gmock.h>

#include "combat/queries.hpp"
#include "io/save/formats.hpp"
#include "io/scenario/runner.hpp"
#include "run/invariants.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::ElementsAre;

std::string Frozen(const std::string& name) { return SourcePath("tests/promises/v1/" + name); }

io::LoadResult LoadFrozen() {
  return io::Load(
      {.base_folder = PinnedBasePack(), .packs = {Frozen("pack.yaml"), Frozen("scenario.yaml")}});
}

TEST(Promises, ThePackLoadsAndItsBuildsKeepTheirMeaning) {
  const auto game = GameOf(LoadFrozen());
  EXPECT_EQ(game->run.builds.size(), 2U);
  const PlayerSetup player = StartingPlayer(*game, ParseBuild(*game, "knight/fencer/mage"));
  EXPECT_EQ(player.traits.max_hp, 64);
  EXPECT_EQ(player.traits.stats[Stat::kArcane], 2);
  EXPECT_EQ(player.deck.size(), 6U);
  EXPECT_THAT(player.traits.statuses,
              ElementsAre(StatusStacks{game->content.statuses.Find("foil"), 1}));
}

TEST(Promises, TheScenariosPass) {
  const auto game = GameOf(LoadFrozen());
  ASSERT_EQ(game->content.scenarios.size(), 2U);
  for (const ScenarioDef& scenario : game->content.scenarios) {
    for (const io::StepFailure& failure : io::RunScenario(game->content, scenario)) {
      ADD_FAILURE() << io::Render(scenario, failure);
    }
  }
}

TEST(Promises, TheMidFightSaveResumesWhereItWasAndPlaysOut) {
  const auto game = GameOf(LoadFrozen());
  io::OpenedRun opened = io::ReadRun(*game, "run.yaml", ReadFile(Frozen("run.yaml")));
  ASSERT_TRUE(opened.run) << opened.problem->message;
  EXPECT_FALSE(opened.fight_restarted);
  RunManager& run = *opened.run;
  ASSERT_EQ(run.phase(), Phase::kFight);
  EXPECT_EQ(BuildId(*game, run.state().setup.build), "knight/fencer/mage");
  EXPECT_EQ(run.state().gold, 33);
  EXPECT_EQ(run.state().deck.size(), 7U);
  EXPECT_EQ(run.state().flags.at(game->run.flags.Find("oaths").index), 1);
  const FightState& fight = run.fight()->combat.state();
  EXPECT_EQ(fight.tick, 17);
  EXPECT_EQ(fight.player().hp, 47);
  EXPECT_EQ(StacksOf(fight, fight.player(), game->content.statuses.Find("zeal")), 1);
  EXPECT_NE(FindActor(fight, {game->content.actors.Find("page")}), nullptr);
  RunAuditor auditor(run);
  Random random(1);
  while (!run.over()) ASSERT_EQ(auditor.Apply(run, RandomCommand(run, random)), "");
}

TEST(Promises, TheProfileKeepsAllThatWasEarned) {
  const io::OpenedProfile opened =
      io::ReadProfile("profile.yaml", ReadFile(Frozen("profile.yaml")));
  ASSERT_FALSE(opened.problem) << opened.problem->message;
  const Profile& profile = opened.profile;
  EXPECT_TRUE(profile.tutorial_done);
  EXPECT_THAT(profile.unlocks, ElementsAre("veteran"));
  EXPECT_THAT(profile.leaderboard.standings(), ElementsAre(arena::Standing{"Pinion", 7, 2, 3}));
  EXPECT_EQ(AccessOf(*GameOf(LoadFrozen()), profile, false).top_difficulty, 2);
  ASSERT_EQ(profile.history.size(), 2U);
  EXPECT_EQ(profile.totals, (ProfileTotals{2, 1, 10, 0, 1, 3, 2}));
  const RunRecord& lost = profile.history[0];
  EXPECT_EQ(lost.build, "knight/fencer/mage");
  EXPECT_EQ(lost.seed, 3U);
  EXPECT_EQ(lost.cause, "Slain by matron");
  EXPECT_EQ(lost.deck.size(), 9U);
  EXPECT_EQ(profile.history[1].outcome, RunOutcome::kWon);
  EXPECT_TRUE(io::ReadProfile("again", io::WriteProfile(profile)).profile == profile);
}

}  // namespace
}  // namespace tickclash::test
