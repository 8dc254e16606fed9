#pragma once

#include "combat/engine/engine.hpp"
#include "combat/forecast.hpp"

namespace tickclash::engine {

/// Plays a plan whose commands refer to the hand as it was at the start. It follows the cards by
/// listening to the fight, so it must be the engine's sink, or be passed every event.
class PlanRunner final : public EventSink {
 public:
  explicit PlanRunner(const FightState& fight);

  void OnEvent(const Event& event, const FightState& fight) override;

  /// Finishes the action under way, then plays the commands. Returns how many were legal.
  int Run(Engine& engine, Plan plan);

 private:
  /// Where a card of the first hand is now; past the end of any hand if it has left.
  int PlaceOf(int first_place) const;

  /// For each card in the hand, its place in the first hand, or `kNoCard`.
  StaticVector<int, kMaxHand> origins_;
};

}  // namespace tickclash::engine
