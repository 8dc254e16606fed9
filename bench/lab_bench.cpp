#include <benchmark/benchmark.h>

#include "combat/legality.hpp"
#include "lab/sim/trials.hpp"
#include "support/packs.hpp"

namespace tickclash::lab {
namespace {

/// The base pack, or with `starter`, the benchmark's fights over the pinned rules.
std::shared_ptr<const Game> LoadForBench(bool starter) {
  return starter ? test::LoadTestPack("bench/starter.yaml")
                 : test::GameOf(io::Load({test::SourcePath()}));
}

void CopyFight(benchmark::State& state) {
  const auto game = LoadForBench(true);
  const Table<ScenarioDef>& scenarios = game->content.scenarios;
  CombatManager fight(game->content, scenarios[scenarios.Find("bench_group")].setup, kDefaultSeed);
  for ([[maybe_unused]] auto iteration : state) {
    // By address, since DoNotOptimize may itself copy a value.
    benchmark::DoNotOptimize(&fight);
    CombatManager copy = fight;
    benchmark::DoNotOptimize(&copy);
  }
  state.counters["bytes"] = sizeof(CombatManager);
}
BENCHMARK(CopyFight);

/// What a search does.
void CopyAndPlay(benchmark::State& state) {
  const auto game = LoadForBench(true);
  const Table<ScenarioDef>& scenarios = game->content.scenarios;
  const CombatManager fight(game->content, scenarios[scenarios.Find("bench_group")].setup,
                            kDefaultSeed);
  CommandList commands;
  ListCommands(fight.state(), commands);
  for (int next = 0; [[maybe_unused]] auto iteration : state) {
    CombatManager copy = fight;
    copy.Play(commands[next]);
    next = (next + 1) % commands.size();
    benchmark::DoNotOptimize(&copy);
  }
}
BENCHMARK(CopyAndPlay);

void PlayFights(benchmark::State& state, const char* scenario, BotKind bot) {
  const auto game = LoadForBench(true);
  const Trials trials(*game, {.scenario = scenario, .bot = {bot}});
  std::int64_t number = 0;
  double decisions = 0;
  for ([[maybe_unused]] auto iteration : state) decisions += trials.PlayFight(number++).decisions;
  state.counters["decisions"] = {decisions, benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(PlayFights, random_single, "bench_single", BotKind::kRandom);
BENCHMARK_CAPTURE(PlayFights, random_group, "bench_group", BotKind::kRandom);
BENCHMARK_CAPTURE(PlayFights, random_elite, "bench_elite", BotKind::kRandom);
BENCHMARK_CAPTURE(PlayFights, greedy_group, "bench_group", BotKind::kGreedy);
BENCHMARK_CAPTURE(PlayFights, planner_group, "bench_group", BotKind::kPlanner);

void PlayRuns(benchmark::State& state, BotKind bot) {
  const auto game = LoadForBench(false);
  const Trials trials(*game, {.bot = {bot}});
  std::int64_t number = 0;
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(trials.PlayRun(number++));
  state.counters["runs"] = {static_cast<double>(number), benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(PlayRuns, greedy, BotKind::kGreedy)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(PlayRuns, planner, BotKind::kPlanner)
    ->Iterations(54)
    ->Unit(benchmark::kMillisecond);

void LoadBasePack(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(LoadForBench(false));
}
BENCHMARK(LoadBasePack)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tickclash::lab
