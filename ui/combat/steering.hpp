#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/combat/fight_frame.hpp"
#include "ui/combat/plan_watch.hpp"

namespace tickclash::ui::combat {

/// Turns keys and clicks into selections, plans and at last a command.
class Steering {
 public:
  /// What one piece of input has to work with.
  struct Context {
    Ui& ui;
    const CombatManager& fight;
    const Outlook& outlook;
    const FightControls& controls;
    std::vector<ActorId> left_to_right;
    bool hushed = false;  ///< As in `FightFrame`.
  };

  /// The place in the hand whose key was pressed, if any.
  static std::optional<int> PressedChoice(const Ui& ui);

  /// Call before anything is drawn, so that the selected card has the arrows and Enter.
  std::optional<Command> OnKeys(const Context& context, Pointing pointed);
  /// The card that the mouse button holds down, and how high the hand reaches.
  struct Grip {
    int card = kNoCard;
    double hand_top = 0;
  };
  /// Call once all is drawn.
  std::optional<Command> OnPointer(const Context& context, Pointing pointing, Grip grip);
  /// From now on `OnKeys` gives the plan's commands, one at each pause.
  void BeginPlan(const Context& context);
  void StopPlan() { watch_.reset(); }
  bool running_plan() const { return watch_.has_value(); }
  bool dragging() const { return dragging_; }
  /// Selects the command, as what the planner would play.
  void Hint(const Context& context, Command command);

  /// Says why, if the engine or the host does not.
  bool Allows(const Context& context, Command command);
  void Refuse(Ui& ui, std::string_view reason);

  Chooser& chooser() { return chooser_; }
  /// While on, a plain click plans a card, as a click with Shift does.
  bool planning() const { return planning_; }
  void TogglePlanning();
  /// The enemy that was attacked last.
  ActorId favourite() const { return favourite_; }
  /// What the player can do next, in a few words.
  std::string Prompt(const Ui& ui) const;
  /// Draws the last refusal or hint for as long as it lasts, or the request to pick a card.
  void DrawMessage(const FightFrame& frame, Vec2 at);

 private:
  std::string TouchPrompt() const;
  void Select(const Context& context, Command command);
  void Plan(const Context& context, int card);
  std::optional<Command> OnCard(const Context& context, int card, bool shift);
  std::optional<Command> OnActor(const Context& context, ActorId actor, bool shift);
  std::optional<Command> Confirm(const Context& context, bool shift);
  std::optional<Command> NextOfPlan(const Context& context);
  void Drag(const Context& context, Grip grip);
  std::optional<Command> Drop(const Context& context, Pointing pointing, Grip grip);
  void Turn(const Context& context, int step);
  void TurnCost(const Context& context);
  void NextItem(const Context& context);

  Chooser chooser_;
  bool planning_ = false;
  std::optional<PlanWatch> watch_;
  Vec2 pressed_at_;
  bool dragging_ = false;
  ActorId favourite_;
  RichText message_;
  double message_left_ = 0;
};

}  // namespace tickclash::ui::combat
