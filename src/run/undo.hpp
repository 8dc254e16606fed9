#pragma once

#include <vector>

#include "run/run_manager.hpp"

namespace tickclash {

/// Whether the command, which led from one state to the other, showed the player anything new: a
/// roll, a hand, what a `hint` hid, or the end of the run.
bool Reveals(const Game& game, const RunState& before, RunCommand command, const RunState& after);

/// Gives commands to one run, and takes back those since the last that revealed anything.
class RunUndo {
 public:
  RunRefusal Apply(RunManager& run, RunCommand command, RunLog* log = nullptr,
                   EventSink* sink = nullptr);

  bool CanUndo() const { return !earlier_.empty(); }
  /// Takes back one command, if it can, and marks the run for it.
  bool Undo(RunManager& run);
  /// For when the run is replaced, or changed in any other way.
  void Forget() { earlier_.clear(); }

 private:
  std::vector<RunManager> earlier_;
};

}  // namespace tickclash
