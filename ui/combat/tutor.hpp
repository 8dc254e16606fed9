#pragma once

#include <set>
#include <string>
#include <vector>

#include "ui/combat/hand_view.hpp"

namespace tickclash::ui::combat {

/// Explains each term the first time that a fight has it, and keeps count of what has been read.
class Tutor {
 public:
  /// Call once all is drawn.
  void Teach(const FightFrame& frame, Rect room, const HandView& hand);
  /// The player has decided: whatever was on screen meanwhile counts as read.
  void NoteDecision(App& app);

 private:
  std::vector<Tip> terms_;  ///< All that the fight has on show.
  int version_ = -1;
  std::set<std::string> read_;
};

}  // namespace tickclash::ui::combat
