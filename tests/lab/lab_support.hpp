#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "lab/sim/series.hpp"
#include "support/runs.hpp"

namespace tickclash::test {

inline std::string LabPack() { return SourcePath("tests/packs/lab"); }

/// `yaml` over the lab's fights, over the small game.
inline io::LoadRequest LabRequest(std::string yaml = {}, std::vector<std::string> settings = {}) {
  return {SmallRunPack(), {LabPack()}, {{"test.yaml", std::move(yaml)}}, std::move(settings)};
}

inline std::shared_ptr<const Game> LoadLabGame(std::string yaml = {},
                                               std::vector<std::string> settings = {}) {
  return GameOf(io::Load(LabRequest(std::move(yaml), std::move(settings))));
}

/// A runner for this process alone.
struct LocalRunner {
  explicit LocalRunner(int threads = 2, lab::Watcher* watcher = nullptr)
      : runner(threads, cluster, watcher) {}

  operator lab::Runner&() { return runner; }

  lab::Cluster cluster;
  lab::Runner runner;
};

template <class Tally = lab::FightTally>
Tally Sim(const Game& game, const lab::TrialSpec& spec, const lab::Extent& extent,
          int threads = 2) {
  return lab::Simulate<Tally>(LocalRunner(threads), lab::Trials(game, spec), extent,
                              [](std::int64_t, const auto&) {});
}

inline constexpr BotSpec kRandomBot{BotKind::kRandom};
inline constexpr BotSpec kGreedyBot{BotKind::kGreedy};

}  // namespace tickclash::test
