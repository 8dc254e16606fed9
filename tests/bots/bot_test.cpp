#include "bots/bot.hpp"

#include <map>

#include "bots/run_bot.hpp"
#include "combat/legality.hpp"
#include "lab/lab_support.hpp"
#include "run/invariants.hpp"

namespace tickclash::bots {
namespace {

using test::kGreedyBot;
using test::kRandomBot;

CombatManager BeginScenario(const Game& game, const std::string& id, Seed seed = 1) {
  return {game.content, game.content.scenarios[game.content.scenarios.Find(id)].setup, seed};
}

std::string CardOf(const CombatManager& fight, Command command) {
  return command.IsSkip() ? "skip"
                          : fight.state().content->cards[fight.state().hand[command.card].def].id;
}

TEST(Bots, HiddenCardsAndRollsCannotChangeAChoice) {
  const auto game = test::LoadLabGame();
  const Appraisal appraisal(game->content);
  for (const BotSpec spec : {kRandomBot, kGreedyBot, BotSpec{}, BotSpec{.no_clash = true},
                             BotSpec{.kind = BotKind::kRandom, .no_clash = true}}) {
    for (Seed seed = 1; seed <= 8; ++seed) {
      CombatManager fight = BeginScenario(*game, "duel", seed);
      Random random(seed);
      while (!fight.over()) {
        // Changed behind the engine's back, so that a fault in its own resampling would show too.
        CombatManager other = fight;
        auto& hidden = const_cast<FightState&>(other.state());
        hidden.piles.ShuffleDraw(random);
        for (Random& stream : hidden.streams) stream = Random(random.Next());
        const Command choice = Bot(appraisal, spec, seed).Choose(fight);
        ASSERT_EQ(Bot(appraisal, spec, seed).Choose(other), choice) << Describe(spec);
        ASSERT_EQ(fight.Play(choice), Refusal::kNone);
      }
    }
  }
}

TEST(Bots, HiddenRollsCannotChangeAChoiceInARun) {
  const auto game = test::LoadLabGame();
  const Knowledge knowledge(*game);
  for (Seed seed = 1; seed <= 4; ++seed) {
    RunManager run(*game, {game->run.builds[seed * 4], seed});
    RunBot bot(knowledge, {.budget = 20}, seed);
    while (!run.over()) {
      RunManager other = run;
      other.ResampleHidden(99);
      const RunCommand unseen = RunBot(bot).Choose(other);
      ASSERT_EQ(bot.Choose(run), unseen);
      run.Apply(unseen);
    }
  }
}

TEST(Bots, RandomPicksEvenlyAmongDistinctPairsAndSkip) {
  const auto game = test::LoadLabGame(R"(
scenarios:
  choices: {player: {hp: 9, deck: [strike, strike, strike, guard, sleight]}, lineup: [rat, rat]})");
  const Appraisal appraisal(game->content);
  const CombatManager fight = BeginScenario(*game, "choices");
  Bot bot(appraisal, kRandomBot, 1);
  std::map<std::pair<std::string, ActorId>, int> counts;
  for (int pick = 0; pick < 10'000; ++pick) {
    const Command command = bot.Choose(fight);
    ++counts[{CardOf(fight, command), command.target}];
  }
  EXPECT_EQ(counts.size(), 5);
  for (const auto& [pair, count] : counts) EXPECT_NEAR(count, 2000, 150) << pair.first;
}

TEST(Bots, FollowAPolicyOfTheCallersOwn) {
  class Idler final : public Policy {
    Command ChooseInFight(const CombatManager& /*fight*/, Mind& /*mind*/) const override {
      return Command::Skip();
    }
    RunCommand ChooseInRun(const RunManager& run, Mind& /*mind*/) const override {
      return run.LegalCommands().front();
    }
  };
  const auto game = test::LoadLabGame();
  const Knowledge knowledge(*game);
  const Idler idler;
  RunManager run(*game, {game->run.builds[0], 1});
  RunBot bot(idler, knowledge, {}, 1);
  int skips = 0;
  while (!run.over()) {
    const RunCommand command = bot.Choose(run);
    if (command.kind == RunCommand::Kind::kFight) {
      ASSERT_TRUE(command.fight.IsSkip());
      ++skips;
    }
    ASSERT_EQ(run.Apply(command), RunRefusal::kNone);
  }
  EXPECT_GT(skips, 0);
}

TEST(Bots, PlannerSetsUpAClashThreeCardsAhead) {
  // Only 2 + 4 + 11 ticks meets the blow, and only the last of those cards is strong enough.
  const auto game = test::LoadLabGame(R"(
cards:
  one: {ticks: 1, exhaust: true, effects: [{action: block, value: 1}]}
  two: {ticks: 2, exhaust: true, effects: [{action: block, value: 1}]}
  four: {ticks: 4, exhaust: true, effects: [{action: block, value: 1}]}
  tempting: {ticks: 7, effects: [{action: damage, value: 20, target: enemy}]}
  heavy: {ticks: 11, effects: [{action: damage, value: 30, target: enemy}]}
enemies:
  giant:
    hp: 200
    moves: {crush: {ticks: 17, effects: [{action: damage, value: 30, target: enemy}]}}
    states: {only: {sequence: [crush]}}
scenarios:
  puzzle: {player: {hp: 100, deck: [tempting, heavy, one, two, four]}, lineup: [giant]})");
  const Appraisal appraisal(game->content);
  const auto clashes = [&](BotSpec spec) {
    CombatManager fight = BeginScenario(*game, "puzzle");
    Bot bot(appraisal, spec, 1);
    while (fight.state().tick < 17) fight.Play(bot.Choose(fight));
    return fight.state().tally.clashes;
  };
  EXPECT_EQ(clashes({}), 1);
  EXPECT_EQ(clashes(kGreedyBot), 0);
}

TEST(Bots, RankAsTheyShouldAndClashesAreWorthHealth) {
  const auto game = test::LoadLabGame({}, {"scenarios.duel.player.hp=80"});
  const auto play = [&](BotSpec bot) {
    return test::Sim(*game, {.scenario = "duel", .bot = bot}, {200});
  };
  const lab::Estimate planner = play({}).Of(Measure::kHpLost);
  const lab::Estimate greedy = play(kGreedyBot).Of(Measure::kHpLost);
  EXPECT_LT(planner.high, greedy.low);
  EXPECT_LT(greedy.high, play(kRandomBot).Of(Measure::kHpLost).low);
  EXPECT_LT(planner.high, play({.no_clash = true}).Of(Measure::kHpLost).low);
  for (const BotKind kind : {BotKind::kRandom, BotKind::kGreedy, BotKind::kPlanner}) {
    EXPECT_EQ(play({.kind = kind, .budget = 30, .no_clash = true}).Of(Measure::kClashRate).mean, 0);
  }
}

TEST(Bots, FinishFightsThatLookBetterLeftUnfinished) {
  const auto game = test::LoadLabGame(R"(
statuses:
  rebirth:
    triggers:
      - when: damaged
        condition: self.hp < 12
        effects: [{action: apply, status: rebirth, value: -1}, {action: heal, value: 60}]
cards:
  mend: {ticks: 3, effects: [{action: heal, value: 9}]}
enemies:
  phoenix: {extends: rat, hp: 60, statuses: {rebirth: 1}}
scenarios:
  lure: {player: {hp: 20, max_hp: 9999, deck: [mend, guard, strike]}, lineup: [phoenix]})");
  for (const BotSpec bot : {kGreedyBot, BotSpec{}}) {
    EXPECT_EQ(test::Sim(*game, {.scenario = "lure", .bot = bot}, {4}).all.wins(), 4);
  }
}

TEST(Bots, TenThousandRunsOverAllBuildsKeepTheInvariants) {
  const auto game = test::LoadLabGame();
  const lab::Trials trials(*game, {});
  std::int64_t sound = 0;
  std::array<int, 2> wins{};
  test::LocalRunner().runner.Each(
      {"runs", 10'000},
      [&](std::int64_t number) {
        RunSetup setup = trials.SetUpRun(number / 2);
        setup.difficulty = 1 + static_cast<int>(number / 2 % 7 % game->run.TopDifficulty());
        RunManager run(*game, setup);
        RunAuditor auditor(run);
        RunBot bot(trials.knowledge(), number % 2 == 0 ? kRandomBot : kGreedyBot, number);
        std::string fault;
        while (!run.over() && fault.empty()) fault = auditor.Apply(run, bot.Choose(run));
        return fault.empty() ? std::string(run.state().outcome == RunOutcome::kWon ? "won" : "lost")
                             : fault;
      },
      [&](std::int64_t number, const std::string& ending) {
        ASSERT_THAT(ending, testing::AnyOf("won", "lost")) << "run " << number;
        wins[number % 2] += ending == "won" ? 1 : 0;
        ++sound;
      });
  EXPECT_EQ(sound, 10'000);
  EXPECT_GT(wins[1], wins[0]);
}

}  // namespace
}  // namespace tickclash::bots
