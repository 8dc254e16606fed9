// Files written for version 2 of saves and of the language. Never edit those in v2/.
#include <gmock/gmock.h>

#include "combat/queries.hpp"
#include "io/save/formats.hpp"
#include "io/scenario/run_runner.hpp"
#include "run/invariants.hpp"
#include "run/queries.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

std::string FrozenV2(const std::string& name) { return SourcePath("tests/promises/v2/" + name); }

std::shared_ptr<const Game> GameOfV2() {
  return GameOf(io::Load({.base_folder = PinnedBasePack(),
                          .packs = {SourcePath("tests/promises/v1/pack.yaml"),
                                    FrozenV2("pack.yaml"), FrozenV2("scenario.yaml")}}));
}

RunManager OpenV2(const Game& game, const std::string& name) {
  io::OpenedRun opened = io::ReadRun(game, name, ReadFile(FrozenV2(name)));
  if (!opened.run) throw std::runtime_error(opened.problem->message);
  EXPECT_FALSE(opened.fight_restarted);
  EXPECT_THAT(opened.losses, testing::IsEmpty());
  return std::move(*opened.run);
}

void PlayOutV2(RunManager& run) {
  RunAuditor auditor(run);
  Random random(1);
  while (!run.over()) ASSERT_EQ(auditor.Apply(run, RandomCommand(run, random)), "");
}

TEST(PromisesV2, TheScenariosPass) {
  const auto game = GameOfV2();
  ASSERT_EQ(game->content.scenarios.size() + game->run.scenarios.size(), 2U);
  const ScenarioDef& fight = *game->content.scenarios.begin();
  for (const io::StepFailure& failure : io::RunScenario(game->content, fight))
    ADD_FAILURE() << io::Render(fight, failure);
  const RunScenarioDef& run = *game->run.scenarios.begin();
  for (const io::StepFailure& failure : io::RunScenario(*game, run))
    ADD_FAILURE() << io::Render(run, failure);
}

TEST(PromisesV2, AFightResumesHalfWayThroughAQuestion) {
  const auto game = GameOfV2();
  RunManager run = OpenV2(*game, "run_in_fight.yaml");
  ASSERT_EQ(run.phase(), Phase::kFight);
  const FightState& fight = run.fight()->combat.state();
  EXPECT_TRUE(fight.IsAsking());
  EXPECT_EQ(fight.question.picked, 1);
  EXPECT_TRUE(fight.items.empty());
  EXPECT_EQ(fight.tick, 17);
  EXPECT_EQ(fight.player().hp, 59);
  EXPECT_EQ(run.state().items.size(), 1U);
  EXPECT_EQ(CounterAt(*game, run.state(), 5, game->content.counters.Find("notches")), 1);
  EXPECT_EQ(run.state().trigger_counts.at(0).count, 9);
  EXPECT_EQ(CountOfTrigger(run.state(), game->run.relics.Find("ledger"), 0), 1);
  PlayOutV2(run);
}

TEST(PromisesV2, AChoiceResumesWithWhatWaitsForIt) {
  const auto game = GameOfV2();
  RunManager run = OpenV2(*game, "run_choosing.yaml");
  ASSERT_EQ(run.phase(), Phase::kChoose);

  ASSERT_EQ(run.Apply(RunCommand::Choose(0)), RunRefusal::kNone);
  // It had rolled 2, which the option adds and the effect after it heals.
  EXPECT_EQ(run.state().max_hp, 66 + 2);
  EXPECT_EQ(run.state().hp, 52 + 2 + 2);
  EXPECT_EQ(run.state().offers.at(1).items.size(), 1U);
  PlayOutV2(run);
}

TEST(PromisesV2, TheProfileKeepsItsHistoryAndItsPacks) {
  const io::OpenedProfile opened =
      io::ReadProfile("profile.yaml", ReadFile(FrozenV2("profile.yaml")));
  ASSERT_FALSE(opened.problem) << opened.problem->message;
  ASSERT_EQ(opened.profile.history.size(), 1U);
  EXPECT_EQ(opened.profile.totals.runs, 1);
  EXPECT_EQ(opened.profile.history[0].build, "knight/fencer/mage");
  EXPECT_EQ(opened.profile.history[0].packs.size(), 3U);
}

std::shared_ptr<const Game> CustomGameOfV2() {
  return GameOf(io::Load(
      {.base_folder = PinnedBasePack(),
       .packs = {SourcePath("tests/promises/v1/pack.yaml"), FrozenV2("pack_custom.yaml")}}));
}

TEST(PromisesV2, DrawnOptionsResumeAsTheyWereDrawn) {
  const auto game = CustomGameOfV2();
  EXPECT_THAT(OpenV2(*game, "run_opening.yaml").LegalCommands(),
              testing::ElementsAre(RunCommand::Choose(0), RunCommand::Choose(2)));
  EXPECT_THAT(OpenV2(*game, "run_drawn_choice.yaml").LegalCommands(),
              testing::ElementsAre(RunCommand::Choose(0), RunCommand::Choose(1)));
}

TEST(PromisesV2, ADailyRunResumesWithItsModifierTamperAndChronicle) {
  const auto game = CustomGameOfV2();
  RunManager run = OpenV2(*game, "run_tampered.yaml");
  const RunState& state = run.state();
  EXPECT_EQ(state.setup.daily, "2030-01-02");
  EXPECT_EQ(state.assists, (Assists{.hint = true, .undo = true}));
  EXPECT_EQ(arena::BotOf(game->arena, state.room.bout, 1).speed, 4);
  EXPECT_EQ(state.cards_offered.size(), 2U);
  EXPECT_EQ(BestCards(state, 1).at(0).work, (CardWork{.plays = 2, .damage = 10}));
  EXPECT_EQ(HealthOverRun(*game, state).at(1), (HealthPoint{1, 1, RoomKind::kFight, 58, 64}));
  EXPECT_EQ(TotalScore(ScoreLines(*game, state)), 30);
  PlayOutV2(run);
}

TEST(PromisesV2, TheProfileKeepsScoresBestsAndWhatWasMet) {
  const io::OpenedProfile opened =
      io::ReadProfile("profile.yaml", ReadFile(FrozenV2("profile_scored.yaml")));
  ASSERT_FALSE(opened.problem) << opened.problem->message;
  EXPECT_THAT(opened.profile.best_won, testing::ElementsAre(BuildBest{"knight/fencer/mage", 1}));
  EXPECT_THAT(opened.profile.met.enemies, testing::ElementsAre("imp"));
  const RunRecord& record = opened.profile.history.at(0);
  EXPECT_EQ(TotalScore(record.score), 30);
  EXPECT_THAT(record.modifiers, testing::ElementsAre("toll"));
  EXPECT_EQ(record.health.size(), 3U);
  EXPECT_EQ(record.best_cards.at(1).card, "ember");
}

}  // namespace
}  // namespace tickclash::test
