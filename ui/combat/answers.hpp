#pragma once

#include <span>
#include <vector>

#include "combat/combat_manager.hpp"

namespace tickclash::ui::combat {

/// What the player has ticked of an open question. The engine takes one answer at a time and for
/// good, so none is given until all are ticked.
class Answers {
 public:
  /// Places among what the question offers, in the order ticked.
  const std::vector<int>& ticked() const { return ticked_; }
  /// Counted from 1; 0 if it is not ticked.
  int NumberOf(int offer) const;
  bool IsFull(const Question& question) const { return std::ssize(ticked_) == question.left; }
  bool MayGive(const Question& question) const { return IsFull(question) || question.optional; }

  /// Once all are ticked, a new one takes the place of the last.
  void Toggle(const Question& question, int offer);
  void Clear() { ticked_.clear(); }
  /// Ticks what these answers would pick, if given one after another.
  void Follow(const Question& question, std::span<const Command> answers);

  /// The commands that give these answers, and no more if that is allowed.
  std::vector<Command> Commands(const Question& question) const;

 private:
  std::vector<int> ticked_;
};

}  // namespace tickclash::ui::combat
