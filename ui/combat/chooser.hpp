#pragma once

#include <optional>
#include <span>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash::ui::combat {

// The screen selects, aims and plans cards and items alike, by their "place": the hand's come
// first, and the items' begin here. Skip's is `kNoCard`.
inline constexpr int kFirstItem = kMaxHand;

int PlaceOf(Command command);
/// Without a `def` if nothing is there.
Card CardAt(const FightState& fight, int place);
const Action& ActionAt(const FightState& fight, int place);
/// Why the command may not be aimed at this actor, whatever card it picks.
Refusal CheckAimedAt(const FightState& fight, Command command, ActorId target);

/// The decision that the player is putting together: the selected card with its target and cost,
/// and the cards laid end to end as a plan. It draws nothing, and the engine says what is legal.
class Chooser {
 public:
  /// The selected card, item or Skip, with the target, cost and picked card that it has for now.
  const std::optional<Command>& held() const { return held_; }
  bool Holds(int place) const { return held_ && PlaceOf(*held_) == place; }
  /// The selected card waits for a target, or for another card to pick.
  bool aiming() const { return held_ && held_->target && !picking_; }
  bool picking() const { return picking_; }
  /// The selected card's cost is the player's to choose.
  bool costing() const { return held_ && held_->ticks > 0 && !picking_; }
  const std::vector<Command>& plan() const { return plan_; }
  /// A place's number in the plan, counted from 1; 0 if it is not there.
  int PlanNumber(int place) const;
  bool MayPick(const FightState& fight, int card) const;

  void Select(Command command);
  /// Each leaves the command alone if the change is not legal.
  void AimAt(const FightState& fight, ActorId target);
  void Pick(const FightState& fight, int card);
  void SetCost(const FightState& fight, int ticks);
  /// To the next legal cost, downward for a negative `step`.
  void StepCost(const FightState& fight, int step);
  /// Moves to the next legal target or card to pick, to the left for a negative `step`.
  void Cycle(const FightState& fight, std::span<const ActorId> left_to_right, int step);
  /// The whole command, or nothing if a card remains to be picked, which is then asked for.
  std::optional<Command> Confirm();
  /// Lets go of the selected card, or else of the plan. Returns whether there was either.
  bool Cancel();

  /// Adds a card to the plan, after the selected one if there is one, or takes it out.
  void TogglePlanned(Command command);
  /// The commands that come before any card that is pointed at.
  std::vector<Command> Intended() const;

  /// Keeps the rest of the plan if the command was its first, or an answer.
  void NotePlayed(Command command);
  /// Call whenever the fight changes. The plan follows its cards as they move, and ends before the
  /// first that has gone or lost its target.
  void Follow(const FightState& fight);

 private:
  std::optional<Command> held_;
  bool picking_ = false;
  std::vector<Command> plan_;
  std::vector<Serial> serials_;  ///< By place, when the plan last followed the fight.
};

}  // namespace tickclash::ui::combat
