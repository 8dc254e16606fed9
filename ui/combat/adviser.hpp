#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "bots/search.hpp"

namespace tickclash::ui::combat {

/// Works out the hint a little at a time, so that frames can be drawn meanwhile.
class Adviser {
 public:
  /// The fight is paused, and its content outlives the adviser.
  explicit Adviser(const CombatManager& fight);

  /// Thinks for about this long. The advice is one command, or at a question an answer for each
  /// that is to be picked; it does not depend on how the time was cut up.
  std::optional<std::vector<Command>> Think(std::chrono::duration<double> time);

 private:
  CombatManager trial_;
  std::size_t wanted_;
  bots::Deliberation thought_;
  std::vector<Command> advice_;
};

}  // namespace tickclash::ui::combat
