#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "lab/hunt/hunt.hpp"
#include "lab/sim/series.hpp"
#include "lab/worth/pairs.hpp"
#include "lab/worth/worth.hpp"

namespace tickclash::lab {

/// Plays what targets and reports ask for, and keeps it, so that nothing is played twice.
class Evidence {
 public:
  Evidence(Runner& runner, const Game& game, Seed seed)
      : runner_(runner), game_(game), seed_(seed) {}

  const Game& game() const { return game_; }
  Seed seed() const { return seed_; }
  bool interrupted() const { return runner_.interrupted(); }

  /// The first `count` of a series, or fewer after an interruption. A single fight comes as a run
  /// of that one fight. The span holds until more of the same series is asked for.
  std::span<const RunRecord> Series(const TrialSpec& spec, std::int64_t count);
  /// The same, added up. `spec` is of runs.
  RunsTally TallyOf(const TrialSpec& spec, std::int64_t count);
  const std::vector<Worth>& WorthOf(const WorthSpec& spec);
  /// `effort` is as `WorthSpec::runs`. These throw std::invalid_argument for a game without runs.
  const Inquiry& Inquired(std::int64_t effort);
  const std::vector<WinWorth>& WinWorthOf(std::int64_t effort);
  const std::vector<PairWorth>& PairsOf(std::int64_t effort);
  const HuntResult& Hunted(const HuntSpec& spec);
  /// The engine's limits that the series and hunts so far have met, in words.
  std::vector<std::string> LimitsMet() const;

 private:
  Runner& runner_;
  const Game& game_;
  Seed seed_;
  std::deque<std::pair<TrialSpec, std::vector<RunRecord>>> series_;
  std::deque<std::pair<WorthSpec, std::vector<Worth>>> worths_;
  std::deque<std::pair<std::int64_t, std::unique_ptr<Inquiry>>> inquiries_;
  std::deque<std::pair<std::int64_t, std::vector<WinWorth>>> win_worths_;
  std::deque<std::pair<std::int64_t, std::vector<PairWorth>>> pairs_;
  std::deque<std::pair<HuntSpec, HuntResult>> hunts_;
};

}  // namespace tickclash::lab
