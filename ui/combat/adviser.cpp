#include "ui/combat/adviser.hpp"

namespace tickclash::ui::combat {

Adviser::Adviser(const CombatManager& fight)
    : trial_(fight),
      wanted_(fight.asking() ? fight.state().question.left : 1),
      thought_(bots::HintInSteps(fight)) {}

std::optional<std::vector<Command>> Adviser::Think(std::chrono::duration<double> time) {
  const auto start = std::chrono::steady_clock::now();
  for (;;) {
    if (const std::optional<Command> command = thought_()) {
      if (*command == Command::Done()) return advice_;
      advice_.push_back(*command);
      if (advice_.size() == wanted_) return advice_;
      trial_.Begin(*command);
      thought_ = bots::HintInSteps(trial_);
    }
    if (std::chrono::steady_clock::now() - start >= time) return std::nullopt;
  }
}

}  // namespace tickclash::ui::combat
