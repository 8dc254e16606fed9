#pragma once

#include <optional>
#include <span>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash::ui::combat {

/// What the card at this place in the hand does.
const Action& ActionAt(const FightState& fight, int card);

/// The decision that the player is putting together: the selected card with its target, and the
/// cards laid end to end as a plan. It draws nothing, and the engine says what is legal.
class Chooser {
 public:
  /// The selected card or Skip, with the target and the picked card that it has for now.
  const std::optional<Command>& held() const { return held_; }
  bool Holds(int card) const { return held_ && held_->card == card; }
  /// The selected card waits for a target, or for another card to pick.
  bool aiming() const { return held_ && held_->target && !picking_; }
  bool picking() const { return picking_; }
  const std::vector<Command>& plan() const { return plan_; }
  /// A card's place in the plan, counted from 1; 0 if it is not there.
  int PlanNumber(int card) const;

  void Select(Command command);
  /// Each leaves the command alone if the change is not legal.
  void AimAt(const FightState& fight, ActorId target);
  void Pick(const FightState& fight, int card);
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

  /// Keeps the rest of the plan if the command was its first.
  void NotePlayed(const FightState& before, Command command);
  /// Drops whatever of the plan the last action made impossible.
  void Recheck(const FightState& fight);

 private:
  std::optional<Command> held_;
  bool picking_ = false;
  std::vector<Command> plan_;
  std::vector<CardId> expected_hand_;  ///< What the plan's places held when it was carried over.
};

}  // namespace tickclash::ui::combat
