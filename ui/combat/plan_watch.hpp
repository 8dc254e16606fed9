#pragma once

#include <string>

#include "combat/timeline.hpp"

namespace tickclash::ui::combat {

/// What the player was shown on asking for a whole plan to be played. The plan goes on only for as
/// long as the fight keeps to that.
class PlanWatch {
 public:
  PlanWatch(const FightState& fight, Plan plan);

  bool done() const { return played_ == length_; }

  /// Call just before each of the plan's commands.
  void Expect(const FightState& fight, Command next);
  /// What has happened since then that was not shown, or nothing. `rest` is what is left to play.
  std::string Surprise(const FightState& fight, Plan rest) const;

 private:
  std::string SurpriseIn(const FightState& fight, const Lane& lane) const;

  Timeline shown_;
  Forecast expected_;
  int length_;
  int played_ = 0;
};

}  // namespace tickclash::ui::combat
