#pragma once

#include <optional>

#include "lab/sim/records.hpp"
#include "run/run_manager.hpp"

namespace tickclash::lab {

/// Plays a run's commands, and keeps its record.
class RunScribe {
 public:
  /// `opening` is what the run logged as it began.
  RunScribe(RunManager& run, RunLog opening)
      : run_(run), harm_(run.game()), log_(std::move(opening)) {
    NoteResults(false);
  }

  /// Returns the fight that the command ended, if any, which holds until the next call. Throws
  /// std::logic_error if the command is refused.
  const RunFight* Apply(RunCommand command);
  RunRecord Finish(int build);

 private:
  Usage& UsageOf(CardId card);
  Usage& UsageOf(RelicId relic);
  void NoteOffer(const Offer& offer);
  void NoteOptions(int taken);
  void NoteDecision(RunCommand command);
  void NoteResults(bool in_fight);
  /// Whether the fight is then over.
  bool Follow(Command command);

  RunManager& run_;
  RunRecord record_;
  HarmWatch harm_;
  RunLog log_;
  /// The fight, played a second time. The run's own tells no sink of its first tick, and may give
  /// way to the next in the command that ends it.
  std::optional<RunFight> fight_;
  bool overlapped_ = false;
};

}  // namespace tickclash::lab
