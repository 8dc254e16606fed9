#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "run/build.hpp"
#include "run/run_manager.hpp"
#include "support/packs.hpp"

namespace tickclash::test {

/// A base pack that holds a small whole game.
inline std::string SmallRunPack() { return SourcePath("tests/packs/small_run"); }

/// Loads `yaml`, called "test.yaml", over the small game.
inline io::LoadResult TryLoadRun(std::string yaml, std::vector<std::string> settings = {}) {
  return io::Load({.base_folder = SmallRunPack(),
                   .texts = {{"test.yaml", std::move(yaml)}},
                   .settings = std::move(settings)});
}

inline std::shared_ptr<const Game> LoadRunGame(std::string yaml = {},
                                               std::vector<std::string> settings = {}) {
  return GameOf(TryLoadRun(std::move(yaml), std::move(settings)));
}

/// The small game with drawn options, tampers, a score, and custom and daily runs.
inline std::shared_ptr<const Game> LoadVariedGame(std::vector<std::string> settings = {}) {
  return GameOf(io::Load({.base_folder = SmallRunPack(),
                          .packs = {SourcePath("tests/packs/run_variety.yaml")},
                          .settings = std::move(settings)}));
}

inline RunCommand RandomCommand(const RunManager& run, Random& random) {
  const std::vector<RunCommand> legal = run.LegalCommands();
  return legal[random.Below(static_cast<int>(legal.size()))];
}

/// Plays random runs of the first build until one is as `wanted` says.
template <class Test>
RunManager FindRun(const Game& game, const Test& wanted) {
  for (Seed seed = 1; seed < 500; ++seed) {
    Random random(seed);
    RunManager run(game, {game.run.builds.front(), seed});
    while (!wanted(run) && !run.over()) run.Apply(RandomCommand(run, random));
    if (wanted(run)) return run;
  }
  throw std::runtime_error("no run came to the wanted state");
}

inline RunManager RunInPhase(const Game& game, Phase phase) {
  return FindRun(game, [phase](const RunManager& run) { return run.phase() == phase; });
}

}  // namespace tickclash::test
