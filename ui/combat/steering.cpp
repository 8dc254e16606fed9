#include "ui/combat/steering.hpp"

#include <fmt/format.h>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {

constexpr double kMessageSeconds = 2.5;

std::optional<int> Steering::PressedChoice(const Ui& ui) {
  for (int index = 0; ChoiceControl(index) != Control::kNone; ++index) {
    if (ui.Pressed(ChoiceControl(index))) return index;
  }
  return std::nullopt;
}

std::optional<Command> Steering::OnKeys(const Context& context, Pointing pointed) {
  Ui& ui = context.ui;
  const Input input = ui.input();
  if (watch_) return NextOfPlan(context);
  if (const std::optional<int> card = PressedChoice(ui); card && ui.Take(ChoiceControl(*card))) {
    // A second press must not play the card: Enter does that.
    if (*card >= context.fight.state().hand.size() || (chooser_.Holds(*card) && !input.shift))
      return {};
    if (!chooser_.picking()) return OnCard(context, *card, input.shift);
    chooser_.Pick(context.fight.state(), *card);
  }
  if (ui.Take(Control::kSkip)) {
    if (chooser_.Holds(kNoCard)) return Confirm(context, false);
    Select(context, Command::Skip());
  }
  if (ui.Take(Control::kPlan)) {
    const int card = chooser_.held() ? PlaceOf(*chooser_.held()) : pointed.card;
    if (CardAt(context.fight.state(), card).def) Plan(context, card);
  }
  if (ui.Take(Control::kItems)) NextItem(context);
  const bool busy = chooser_.held() || !chooser_.plan().empty() || planning_;
  if (busy && (ui.Take(Control::kBack) || ui.TakeRightClick())) {
    planning_ = false;
    chooser_.Cancel();
  }
  // The focus is always on some card, which must not be played ahead of the plan.
  const bool on_cards = pointed.card != kNoCard || context.hushed || !ui.keyboard_mode();
  const bool adding = planning_ && ui.keyboard_mode() && pointed.card != kNoCard;
  if (!chooser_.held() && !chooser_.plan().empty() && on_cards && !adding && ui.TakeConfirm()) {
    BeginPlan(context);
  }
  if (!chooser_.held()) return {};
  if (chooser_.costing()) TurnCost(context);
  if (ui.Take(Control::kLeft) || ui.Take(Control::kUp) || ui.Take(Control::kPrevious))
    Turn(context, -1);
  if (ui.Take(Control::kRight) || ui.Take(Control::kDown) || ui.Take(Control::kNext))
    Turn(context, 1);
  if (ui.TakeConfirm()) return Confirm(context, input.shift);
  return {};
}

std::optional<Command> Steering::OnPointer(const Context& context, Pointing pointing, Grip grip) {
  const FightState& fight = context.fight.state();
  if (dragging_ && !context.ui.input().held) return Drop(context, pointing, grip);
  Drag(context, grip);
  const bool shift = context.ui.input().shift || planning_;
  if (!context.ui.keyboard_mode() && context.ui.input().moved) {
    if (pointing.actor) chooser_.AimAt(fight, pointing.actor);
    if (pointing.card != kNoCard) chooser_.Pick(fight, pointing.card);
  }
  if (pointing.clicked && pointing.cost > 0) {
    chooser_.SetCost(fight, pointing.cost);
    context.ui.Play(Sound::kTick);
    return {};
  }
  if (pointing.clicked && pointing.card != kNoCard) return OnCard(context, pointing.card, shift);
  if (pointing.clicked && pointing.skip) {
    Select(context, Command::Skip());
    return Confirm(context, false);
  }
  if (!chooser_.held() || chooser_.picking()) return {};
  if (pointing.clicked) return OnActor(context, pointing.actor, shift);
  if (context.ui.ClickedNothing() && !chooser_.aiming()) return Confirm(context, shift);
  return {};
}

void Steering::Drag(const Context& context, Grip grip) {
  constexpr double kSlip = 24;
  const Input& input = context.ui.input();
  if (input.pressed) pressed_at_ = input.pointer;
  if (dragging_ || grip.card == kNoCard || chooser_.picking() ||
      Length(input.pointer - pressed_at_) < kSlip)
    return;
  if (!chooser_.Holds(grip.card)) OnCard(context, grip.card, false);
  dragging_ = true;
}

/// A card that is let go on itself was only clicked unsteadily, and stays selected.
std::optional<Command> Steering::Drop(const Context& context, Pointing pointing, Grip grip) {
  dragging_ = false;
  if (!chooser_.held() || chooser_.picking() || (pointing.clicked && chooser_.Holds(pointing.card)))
    return {};
  const bool shift = context.ui.input().shift || planning_;
  if (chooser_.aiming() && pointing.actor) return OnActor(context, pointing.actor, shift);
  if (!chooser_.aiming() && context.ui.input().pointer.y < grip.hand_top)
    return Confirm(context, shift);
  chooser_.Cancel();
  return {};
}

void Steering::BeginPlan(const Context& context) {
  if (chooser_.held()) chooser_.Cancel();
  watch_.emplace(context.fight.state(), chooser_.plan());
  context.ui.KeepAnimating();
}

std::optional<Command> Steering::NextOfPlan(const Context& context) {
  const FightState& fight = context.fight.state();
  const std::string surprise = watch_->Surprise(fight, chooser_.plan());
  std::optional<Command> command;
  if (surprise.empty()) {
    command = chooser_.plan().front();
    if (!Allows(context, *command)) command.reset();
  } else {
    message_ = {{"The plan waits: " + surprise, context.ui.colors().clash}};
    message_left_ = 2 * kMessageSeconds;
  }
  if (command) watch_->Expect(fight, *command);
  if (!command || watch_->done()) watch_.reset();
  planning_ = false;
  return command;
}

bool Steering::Allows(const Context& context, Command command) {
  const Refusal refusal = CheckCommand(context.fight.state(), command);
  std::string objection(refusal == Refusal::kNone ? "" : Explain(refusal));
  if (objection.empty() && context.controls.objection)
    objection = context.controls.objection(command);
  if (!objection.empty()) Refuse(context.ui, objection);
  return objection.empty();
}

void Steering::Hint(const Context& context, Command command) {
  const FightState& fight = context.fight.state();
  planning_ = false;
  // A cost of 0 stands for the lowest, but only one that is named can be changed.
  const Card card = CardOf(fight, command);
  const CostRange costs = card.def ? CostsOf(fight, card, command.target) : CostRange{};
  Select(context,
         command.ticks == 0 && costs.low < costs.high ? command.Costing(costs.low) : command);
  std::string advice = command.IsSkip() ? "Skip" : fight.content->cards[card.def].name;
  if (const Actor* target = fight.Find(command.target)) {
    advice += " at " + DisplayName(*fight.content, target->name);
  }
  if (command.ticks > 0) advice += " for " + text::TickWords(command.ticks);
  message_ = {{"Hint: " + advice, context.ui.colors().clash, true, IconPath("hint")}};
  message_left_ = kMessageSeconds;
}

void Steering::TogglePlanning() {
  planning_ = !planning_;
  if (chooser_.held()) chooser_.Cancel();
}

std::string Steering::TouchPrompt() const {
  if (chooser_.costing())
    return chooser_.aiming() ? "Tap a cost, then a target" : "Tap a cost, then the card";
  if (chooser_.aiming()) return "Tap a target  ·  two fingers cancel";
  if (chooser_.held()) return "Tap again to play  ·  two fingers cancel";
  if (planning_) return "Tap cards to plan them  ·  two fingers stop";
  return chooser_.plan().empty() ? "Choose a card  ·  hold anything to read it"
                                 : "Two fingers clear the plan";
}

std::string Steering::Prompt(const Ui& ui) const {
  if (!ui.keyboard_mode() && ui.input().touched) return TouchPrompt();
  if (!ui.keyboard_mode()) {
    if (chooser_.costing()) {
      return chooser_.aiming() ? "Click a cost, then a target" : "Click a cost, then the card";
    }
    if (chooser_.aiming()) return "Click a target  ·  right-click cancels";
    if (chooser_.held()) return "Click again to play  ·  right-click cancels";
    if (planning_) return "Click cards to plan them  ·  right-click stops";
    return chooser_.plan().empty() ? "Choose a card  ·  Shift-click plans ahead"
                                   : "Shift-click adds to the plan  ·  right-click clears it";
  }
  std::string prompt;
  const auto add = [&](const std::string& key, std::string_view does) {
    if (!key.empty()) prompt += fmt::format("{}{} {}", prompt.empty() ? "" : "  ·  ", key, does);
  };
  if (chooser_.aiming()) add(ui.LabelOf(Control::kLeft) + ui.LabelOf(Control::kRight), "aim");
  if (chooser_.costing()) add(ui.LabelOf(Control::kUp) + ui.LabelOf(Control::kDown), "cost");
  if (chooser_.held()) {
    add(ui.LabelOf(Control::kConfirm), "plays");
    add(ui.LabelOf(Control::kBack), "cancels");
  } else if (!chooser_.plan().empty()) {
    add(ui.LabelOf(planning_ ? Control::kPlayPlan : Control::kConfirm), "plays the plan");
    add(ui.LabelOf(Control::kBack), "clears it");
  } else {
    add(ui.LabelOf(Control::kConfirm), planning_ ? "plans a card" : "selects a card");
    add(ui.LabelOf(Control::kPlan), "plans it");
  }
  return prompt;
}

void Steering::DrawMessage(const FightFrame& frame, Vec2 at) {
  RichText text;
  if (message_left_ > 0) {
    message_left_ -= frame.ui.dt();
    frame.ui.KeepAnimating();
    text = message_;
  } else if (chooser_.picking()) {
    const CardDef& card = frame.content.cards[CardOf(frame.fight, *chooser_.held()).def];
    text = {{fmt::format("Pick a card for {}", card.name), frame.colors.clash}};
  }
  if (text.empty()) return;
  const Canvas::Scope above = frame.canvas.Layer();
  DrawTag(frame.canvas, text, at,
          {.size = 20, .edge = text.front().color, .fill = frame.colors.ink, .max_width = 1000});
}

void Steering::Select(const Context& context, Command command) {
  message_left_ = 0;
  chooser_.Select(command);
  context.ui.Play(Sound::kCardSelect);
}

void Steering::Plan(const Context& context, int card) {
  const CardProspect& prospect = context.outlook.prospects()[card];
  if (prospect.refusal == Refusal::kUnplayable)
    return Refuse(context.ui, Explain(prospect.refusal));
  chooser_.TogglePlanned(chooser_.Holds(card) ? *chooser_.held() : prospect.command);
  context.ui.Play(Sound::kCardSelect);
}

std::optional<Command> Steering::OnCard(const Context& context, int card, bool shift) {
  const FightState& fight = context.fight.state();
  const CardProspect& prospect = context.outlook.prospects()[card];
  if (chooser_.picking() && !chooser_.Holds(card)) {
    chooser_.Pick(fight, card);
    if (chooser_.held()->chosen == card) return Confirm(context, shift);
    Refuse(context.ui, Explain(Refusal::kBadCardChoice));
  } else if (shift) {
    Plan(context, card);
  } else if (chooser_.Holds(card) && chooser_.picking()) {
    chooser_.Cancel();
  } else if (chooser_.Holds(card)) {
    return Confirm(context, false);
  } else if (prospect.refusal != Refusal::kNone) {
    Refuse(context.ui, Explain(prospect.refusal));
  } else {
    // What was weighed after a plan may not be legal now.
    const bool legal = CheckCommand(fight, prospect.command) == Refusal::kNone;
    Select(context, legal ? prospect.command : Weigh(fight, {}, card, favourite_).command);
  }
  return {};
}

std::optional<Command> Steering::OnActor(const Context& context, ActorId actor, bool shift) {
  if (chooser_.aiming()) {
    const Refusal refusal = CheckAimedAt(context.fight.state(), *chooser_.held(), actor);
    if (refusal != Refusal::kNone) {
      Refuse(context.ui, Explain(refusal));
      return {};
    }
    chooser_.AimAt(context.fight.state(), actor);
  }
  return Confirm(context, shift);
}

std::optional<Command> Steering::Confirm(const Context& context, bool shift) {
  const std::optional<Command> command = chooser_.Confirm();
  if (!command) return {};
  if (shift && !command->IsSkip()) {
    Plan(context, PlaceOf(*command));
    return {};
  }
  if (!Allows(context, *command)) {
    chooser_.Cancel();
    return {};
  }
  if (command->target &&
      ActionAt(context.fight.state(), PlaceOf(*command)).choice == Choice::kEnemy) {
    favourite_ = command->target;
  }
  message_left_ = 0;
  planning_ = false;
  return command;
}

/// The arrows change the target; where there is none to change, they change the card.
void Steering::Turn(const Context& context, int step) {
  const FightState& fight = context.fight.state();
  if (chooser_.aiming() || chooser_.picking()) {
    chooser_.Cycle(fight, context.left_to_right, step);
    return context.ui.Play(Sound::kHover);
  }
  const int count = fight.hand.size();
  int card = chooser_.held()->card == kNoCard && step < 0 ? count : chooser_.held()->card;
  for (int tried = 0; tried < count; ++tried) {
    card = (card + step + count) % count;
    const CardProspect& prospect = context.outlook.prospects()[card];
    if (prospect.refusal == Refusal::kNone) return Select(context, prospect.command);
  }
}

/// Up and down are for the cost, and so are left and right if there is no target to change.
void Steering::TurnCost(const Context& context) {
  Ui& ui = context.ui;
  // A finger that moves is dragging the card.
  const double wheel = ui.input().touched ? 0 : ui.TakeWheel(ui.Bounds());
  const bool sideways = !chooser_.aiming();
  const bool more = wheel > 0 || ui.Take(Control::kUp) || (sideways && ui.Take(Control::kRight));
  if (!more && wheel == 0 && !ui.Take(Control::kDown) && !(sideways && ui.Take(Control::kLeft)))
    return;
  chooser_.StepCost(context.fight.state(), more ? 1 : -1);
  ui.Play(Sound::kTick);
}

void Steering::NextItem(const Context& context) {
  const int count = context.fight.state().items.size();
  const int first = chooser_.held() && chooser_.held()->IsUse() ? chooser_.held()->index + 1 : 0;
  for (int tried = 0; tried < count; ++tried) {
    const int place = kFirstItem + ((first + tried) % count);
    const CardProspect prospect = Weigh(context.fight.state(), {}, place, favourite_);
    if (prospect.refusal == Refusal::kNone) return Select(context, prospect.command);
  }
  Refuse(context.ui, "no item can be used now");
}

void Steering::Refuse(Ui& ui, std::string_view reason) {
  message_ = {{text::Capitalized(reason), ui.colors().bad}};
  message_left_ = kMessageSeconds;
  ui.Play(Sound::kRefuse);
}

}  // namespace tickclash::ui::combat
