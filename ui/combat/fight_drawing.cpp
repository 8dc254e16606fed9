#include "ui/app/app.hpp"
#include "ui/combat/arrow.hpp"
#include "ui/combat/costs_view.hpp"
#include "ui/combat/feedback.hpp"
#include "ui/combat/fight_overlays.hpp"
#include "ui/combat/fight_parts.hpp"
#include "ui/combat/items_view.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui {

std::optional<int> FightView::Parts::Draw(const FightFrame& frame, const FightControls& controls,
                                          const HudLayout& layout) {
  Ui& ui = frame.ui;
  const Rect panel = timescale.Arrange(frame);
  const Rect room{16, panel.Bottom(), ui.Bounds().w - 32 - controls.covered_right,
                  layout.fan.y - panel.Bottom()};
  DrawRoom(frame, room);
  if (boss.entering()) {
    effects.Draw(ui);
    boss.DrawWords(frame);
    return std::nullopt;
  }
  timescale.Draw(frame, !frame.choosing ? ""
                                        : (frame.asking ? question.Prompt(ui, frame.fight.question)
                                                        : steering.Prompt(ui)));
  DrawArrow(frame, layout);
  stage.DrawPlates(frame);
  combat::DrawPlayer(frame, layout.player);
  combat::DrawPiles(frame, layout);
  combat::DrawItems(frame, layout.items, look.item_slots);
  DrawChoices(frame, controls, layout);

  effects.Draw(ui);
  steering.DrawMessage(frame, {room.Center().x, room.y + 20});
  landmarks["room"] = room;
  ui.KeepClear({0, 0, ui.Bounds().w, panel.Bottom()});
  ui.KeepClear(layout.fan);
  if (boss.playing()) {
    boss.DrawWords(frame);
    return std::nullopt;
  }
  tutor.Teach(frame, room, hand);
  if (playback.resting() && playback.fight().over() && controls.ending_shown) {
    return DrawEnd(frame, room);
  }
  return std::nullopt;
}

/// The hand and Skip, or in their place the open question.
void FightView::Parts::DrawChoices(const FightFrame& frame, const FightControls& controls,
                                   const HudLayout& layout) {
  if (!frame.asking) combat::DrawSkip(frame, layout.skip);
  DrawTools(frame, controls, layout.tools);
  if (!frame.asking || !question.covers_hand()) {
    hand.Draw(
        frame,
        {layout.fan, layout.draw_pile.Center(), layout.discard_pile.Center(), stage.HealthBars()},
        steering.dragging());
  }
  if (frame.chooser.costing()) {
    // On the card's picture, at a height that stays put as the card rises and sinks.
    const double x = std::max(HeldTop(frame, layout).x, layout.fan.x + 60);
    combat::DrawCostStepper(frame, {x, layout.fan.Bottom() - 142});
  }
  if (frame.asking) {
    std::ranges::copy(question.Draw(frame, layout), std::back_inserter(answers));
    if (frame.pointing.clicked && frame.pointing.card != kNoCard)
      steering.Refuse(frame.ui, Explain(Refusal::kNeedsAnswer));
  } else if (combat::DrawPlayPlan(frame, layout.play_plan)) {
    steering.BeginPlan(MakeContext(frame.ui, controls));
  }
}

void FightView::Parts::DrawRoom(const FightFrame& frame, Rect room) {
  Backdrop(frame.canvas, look.room.empty() ? "art/rooms/undercroft.svg" : look.room, 0.08, 190);
  stage.Arrange(frame, room);
  boss.Follow(frame, stage, effects);
  boss.DrawBehindFigures(frame, stage);
  const Canvas::Scope shaken = frame.canvas.Transform(effects.ShakeOffset(frame.ui));
  stage.DrawFigures(frame, boss.Shadow());
}

void FightView::Parts::DrawTools(const FightFrame& frame, const FightControls& controls,
                                 Rect rect) {
  Ui& ui = frame.ui;
  landmarks["hint"] = rect.Column(0, 4, 6);
  landmarks["plan"] = rect.Column(1, 4, 6);
  if (IconButton(
          ui, "Hint", landmarks["hint"],
          {.icon = "hint",
           .enabled = frame.choosing,
           .selected = adviser.has_value(),
           .hotkey = Control::kHint,
           .tip = "Selects the card that a good player might choose. A run is marked for it."})) {
    hinted = true;
    adviser.emplace(playback.fight());
  }
  if (!frame.choosing) adviser.reset();
  if (adviser) Advise(frame, controls);
  if (IconButton(ui, "Plan", landmarks["plan"],
                 {.icon = "tick",
                  .enabled = frame.choosing && !frame.asking,
                  .selected = steering.planning(),
                  .tip = WithKey(ui,
                                 "Lay cards end to end on your lane without playing them. "
                                 "Shift-click does the same.",
                                 Control::kPlan)})) {
    steering.TogglePlanning();
  }
  if (IconButton(ui, "Fast forward", rect.Column(2, 4, 6),
                 {.icon = "speed",
                  .selected = ui.app().settings().fast_forward,
                  .hotkey = Control::kFastForward,
                  .tip = "Time runs three times as fast. A click while it runs "
                         "skips to the next pause."})) {
    Settings settings = ui.app().settings();
    settings.fast_forward = !settings.fast_forward;
    ui.app().SetSettings(settings);
  }
  if (IconButton(ui, "Combat log", rect.Column(3, 4, 6),
                 {.icon = "map", .hotkey = Control::kLog, .tip = "All that has happened."})) {
    combat::OpenLog(ui.app(), narrator.lines());
  }
}

/// Just above the selected card or item.
Vec2 FightView::Parts::HeldTop(const FightFrame& frame, const HudLayout& layout) const {
  const Command held = *frame.chooser.held();
  if (!held.IsUse()) return hand.TopOf(held.card);
  const Rect slot = combat::ItemSlot(layout.items, look.item_slots, held.index);
  return {slot.Center().x, slot.y};
}

void FightView::Parts::DrawArrow(const FightFrame& frame, const HudLayout& layout) const {
  if (!frame.chooser.aiming()) return;
  const Command held = *frame.chooser.held();
  // Until the pointer leaves the hand, the arrow rests on the target that a second click would hit.
  const Vec2 pointer = frame.ui.input().pointer;
  const bool snapped = frame.ui.keyboard_mode() || pointed.actor == held.target ||
                       pointed.card != kNoCard || pointer.y >= layout.fan.y;
  const Rect figure = stage.FigureOf(held.target);
  const Rect target =
      figure.Empty() ? Rect::Around({layout.player.Right(), layout.player.y + 40}, {}) : figure;
  combat::DrawArrow(frame, HeldTop(frame, layout), snapped ? target : Rect::Around(pointer, {}),
                    snapped);
}

std::optional<int> FightView::Parts::DrawEnd(const FightFrame& frame, Rect room) {
  if (!ended_for) frame.ui.Play(combat::SoundOf(frame.fight.outcome));
  ended_for = ended_for.value_or(0) + frame.ui.dt();
  const std::optional<int> clicked = combat::DrawEnding(frame, room, *ended_for);
  if (*ended_for <= frame.ui.dt() && !look.endings.empty()) frame.ui.Focus(look.endings.front());
  return clicked;
}

}  // namespace tickclash::ui
