#pragma once

#include "combat/engine/engine.hpp"
#include "combat/forecast.hpp"

namespace tickclash::engine {

/// Plays a plan whose commands refer to the hand and the items as they were at the start.
class PlanRunner final : public Answers {
 public:
  /// What to do at a question that the plan does not answer.
  enum class Unanswered : std::uint8_t { kStop, kGuess };

  PlanRunner(const FightState& fight, Plan plan, Unanswered unanswered);

  /// Call it after every event. A card that has left the hand is no longer the plan's, even if it
  /// is drawn again.
  void OnEvent(const FightState& fight);

  /// Finishes the action under way, then plays the commands. Returns how many were legal.
  int Run(Engine& engine);

  std::optional<Command> Next(const FightState& fight) override;

  /// Commands begun so far.
  int played() const { return static_cast<int>(played_); }
  /// The tick of the first question that the plan does not answer.
  std::optional<int> asked_at() const { return asked_at_; }

 private:
  /// The command with the places that its cards have now.
  Command Follow(const FightState& fight, Command planned) const;

  Hand first_hand_;
  StaticVector<Card, kMaxItems> first_items_;
  Plan plan_;
  Unanswered unanswered_;
  std::size_t played_ = 0;
  std::optional<int> asked_at_;
};

}  // namespace tickclash::engine
