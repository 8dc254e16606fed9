#include "ui/combat/fight_view.hpp"

#include <deque>

#include "combat/legality.hpp"
#include "defs/game.hpp"
#include "text/narrator.hpp"
#include "ui/app/app.hpp"
#include "ui/combat/arrow.hpp"
#include "ui/combat/costs_view.hpp"
#include "ui/combat/feedback.hpp"
#include "ui/combat/fight_overlays.hpp"
#include "ui/combat/hand_view.hpp"
#include "ui/combat/hud.hpp"
#include "ui/combat/items_view.hpp"
#include "ui/combat/playback.hpp"
#include "ui/combat/question_view.hpp"
#include "ui/combat/steering.hpp"
#include "ui/combat/timescale.hpp"
#include "ui/combat/tutor.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui {

using combat::FightFrame;
using combat::HudLayout;
using combat::Pointing;
using combat::Steering;

constexpr double kFastForward = 3;
/// The tail of a double click on a target is no wish to miss the Clash.
constexpr double kDoubleClickSeconds = 0.3;

struct FightView::Parts {
  Parts(std::shared_ptr<const Game> its_game, const CombatManager& fight, FightLook its_look,
        bool dealt)
      : game(std::move(its_game)), look(std::move(its_look)), playback(fight), hand(dealt) {
    look.item_slots = std::max(look.item_slots, fight.state().items.size());
  }

  FightFrame MakeFrame(Ui& ui, const FightControls& controls, double dt);
  Steering::Context MakeContext(Ui& ui, const FightControls& controls) const;
  bool Paused() const { return playback.caught_up() && playback.fight().paused(); }
  bool Asking() const { return Paused() && playback.fight().asking(); }
  Refusal Begin(Command command);
  void Unhush(const Ui& ui);
  void Hurry(Ui& ui, const FightControls& controls);
  void Advance(Ui& ui, const FightControls& controls, double seconds);
  void Consult(const Palette& colors);
  std::vector<Command> Intended();
  std::optional<Command> ReadKeys(const Steering::Context& context);
  void DrawChoices(const FightFrame& frame, const FightControls& controls, const HudLayout& layout,
                   Rect room);
  void DrawRoom(const FightFrame& frame, Rect room);
  void DrawTools(const FightFrame& frame, const FightControls& controls, Rect rect);
  Vec2 HeldTop(const FightFrame& frame, const HudLayout& layout) const;
  void DrawArrow(const FightFrame& frame, const HudLayout& layout) const;
  std::optional<int> DrawEnd(const FightFrame& frame, Rect room);

  std::shared_ptr<const Game> game;
  FightLook look;
  combat::Playback playback;
  combat::Outlook outlook;
  Steering steering;
  combat::Timescale timescale;
  combat::Stage stage;
  combat::HandView hand;
  combat::Effects effects;
  combat::QuestionView question;
  std::deque<Command> answers;  ///< Given, and waiting to go to the engine one in each frame.
  combat::Tutor tutor;
  combat::Landmarks landmarks;
  Narrator narrator{Narrator::Reader::kPlayer};
  Pointing pointed;
  Pointing pointing;
  std::optional<Vec2> hushed_at;  ///< Where the pointer has rested since the last command.
  bool instant = false;           ///< The last command took no time.
  double since_command = 0;
  int followed = -1;                ///< The version of the fight that the plan refers to.
  std::optional<double> ended_for;  ///< Seconds since "Victory" or "Defeat" came up.
};

FightFrame FightView::Parts::MakeFrame(Ui& ui, const FightControls& controls, double dt) {
  const bool ticking = !Paused() && !instant && playback.shown().outcome == Outcome::kOngoing;
  return {.ui = ui,
          .canvas = ui.canvas(),
          .colors = ui.colors(),
          .fight = playback.shown(),
          .content = game->content,
          .look = look,
          .outlook = outlook,
          .chooser = steering.chooser(),
          .version = playback.version(),
          .clock = playback.clock(),
          .dt = dt,
          .paused = Paused(),
          .asking = Asking(),
          .running = ticking && playback.Busy(controls.clock_held),
          .choosing = Paused() && controls.choosing,
          .teaching = controls.teaching,
          .hushed = hushed_at.has_value(),
          .pointed = pointed,
          .pointing = pointing,
          .landmarks = landmarks};
}

Steering::Context FightView::Parts::MakeContext(Ui& ui, const FightControls& controls) const {
  return {ui, playback.fight(), outlook, controls, stage.LeftToRight(), hushed_at.has_value()};
}

Refusal FightView::Parts::Begin(Command command) {
  const FightState& before = playback.fight().state();
  if (const Refusal refusal = CheckCommand(before, command); refusal != Refusal::kNone)
    return refusal;
  steering.chooser().NotePlayed(command);
  pointed = pointing = {};
  playback.Begin(command);
  instant = playback.fight().paused();
  since_command = 0;
  return Refusal::kNone;
}

void FightView::Parts::Unhush(const Ui& ui) {
  bool roams = false;
  for (const Control move : {Control::kLeft, Control::kRight, Control::kUp, Control::kDown,
                             Control::kNext, Control::kPrevious}) {
    roams = roams || ui.Pressed(move);
  }
  roams = roams || Asking();
  // A gamepad has no digits, so it must always see which card its button would select.
  roams = roams || (ui.device() == Device::kGamepad && Paused());
  if (hushed_at && (roams || Length(ui.input().pointer - *hushed_at) > 14)) hushed_at.reset();
}

/// A player who clicks or presses on while time runs has seen enough.
void FightView::Parts::Hurry(Ui& ui, const FightControls& controls) {
  since_command += ui.dt();
  if (Paused() || playback.resting() || controls.clock_held) return;
  if (steering.running_plan() && (ui.Take(Control::kBack) || ui.TakeRightClick()))
    steering.StopPlan();
  const bool chooses = controls.choosing && Steering::PressedChoice(ui);
  const bool clicks = ui.input().pressed && since_command > kDoubleClickSeconds &&
                      ui.input().pointer.y > kFightBarHeight;
  if (chooses || (controls.choosing && (clicks || ui.TakeConfirm()))) {
    playback.Finish(narrator);
  }
}

void FightView::Parts::Advance(Ui& ui, const FightControls& controls, double seconds) {
  const int tick = playback.shown().tick;
  const FightFrame frame = MakeFrame(ui, controls, 0);
  const Rect player = HudLayout(ui.Bounds(), look.item_slots).player;
  playback.Advance(seconds, controls.clock_held, [&](const Event& event, const FightState& fight) {
    narrator.OnEvent(event, fight);
    hand.OnEvent(event, frame, timescale.PlayerMarker(frame));
    combat::ShowEvent(event, frame, stage, effects, player);
  });
  if (playback.shown().tick != tick) ui.Play(tick % 2 == 0 ? Sound::kTick : Sound::kTock);
  if (playback.Busy(controls.clock_held)) ui.KeepAnimating();
}

std::vector<Command> FightView::Parts::Intended() {
  const FightState& fight = playback.shown();
  if (Asking()) return question.Intended(fight.question, pointed);
  const combat::Chooser& chooser = steering.chooser();
  std::vector<Command> intended = chooser.Intended();
  if (chooser.costing() && pointed.cost > 0)
    intended.front() = intended.front().Costing(pointed.cost);
  if (chooser.held() || steering.running_plan()) return intended;
  if (pointed.skip) intended.push_back(Command::Skip());
  if (pointed.card != kNoCard && chooser.PlanNumber(pointed.card) == 0) {
    const combat::CardProspect& prospect = outlook.prospects()[pointed.card];
    if (prospect.refusal == Refusal::kNone) intended.push_back(prospect.command);
  }
  return intended;
}

/// Asks the engine what would come of what the player is pointing at.
void FightView::Parts::Consult(const Palette& colors) {
  const FightState& fight = playback.shown();
  const int version = playback.version();
  combat::Chooser& chooser = steering.chooser();
  if (std::exchange(followed, version) != version) chooser.Follow(fight);
  if (!playback.caught_up()) return;
  if (!Paused()) return outlook.Project(fight, version, {});
  if (Asking()) {
    steering.StopPlan();
    question.Follow(fight, version, colors);
  }
  outlook.WeighHand(fight, version, chooser.held() ? Plan{} : chooser.plan(), steering.favourite());
  if (chooser.costing()) outlook.WeighCostsOf(fight, version, *chooser.held());
  outlook.Project(fight, version, Intended());
}

std::optional<Command> FightView::Parts::ReadKeys(const Steering::Context& context) {
  if (!Asking()) return steering.OnKeys(context, pointed);
  if (answers.empty()) return std::nullopt;
  const Command answer = answers.front();
  answers.pop_front();
  if (steering.Allows(context, answer)) return answer;
  answers.clear();
  return std::nullopt;
}

/// The hand and Skip, or in their place the open question.
void FightView::Parts::DrawChoices(const FightFrame& frame, const FightControls& controls,
                                   const HudLayout& layout, Rect room) {
  if (!frame.asking) combat::DrawSkip(frame, layout.skip);
  DrawTools(frame, controls, layout.tools);
  if (!frame.asking || !question.covers_hand()) {
    hand.Draw(frame, {layout.fan, layout.draw_pile.Center(), layout.discard_pile.Center()},
              steering.dragging());
  }
  if (frame.chooser.costing()) {
    // On the card's picture, at a height that stays put as the card rises and sinks.
    const double x = std::max(HeldTop(frame, layout).x, layout.fan.x + 60);
    combat::DrawCostStepper(frame, {x, layout.fan.Bottom() - 142});
  }
  if (frame.asking) {
    std::ranges::copy(question.Draw(frame, layout, room), std::back_inserter(answers));
    if (frame.pointing.clicked && frame.pointing.card != kNoCard)
      steering.Refuse(frame.ui, Explain(Refusal::kNeedsAnswer));
  } else if (combat::DrawPlayPlan(frame, layout.play_plan)) {
    steering.BeginPlan(MakeContext(frame.ui, controls));
  }
}

void FightView::Parts::DrawRoom(const FightFrame& frame, Rect room) {
  Backdrop(frame.canvas, look.room.empty() ? "art/rooms/undercroft.svg" : look.room, 0.08, 190);
  stage.Arrange(frame, room);
  const Canvas::Scope shaken = frame.canvas.Transform(effects.ShakeOffset(frame.ui));
  stage.DrawFigures(frame);
}

void FightView::Parts::DrawTools(const FightFrame& frame, const FightControls& controls,
                                 Rect rect) {
  Ui& ui = frame.ui;
  landmarks["hint"] = rect.Column(0, 4, 6);
  landmarks["plan"] = rect.Column(1, 4, 6);
  if (IconButton(ui, "Hint", landmarks["hint"],
                 {.icon = "hint",
                  .enabled = frame.choosing,
                  .hotkey = Control::kHint,
                  .tip = "Selects the card that a good player might choose."})) {
    frame.asking ? question.Hint(ui, playback.fight()) : steering.Hint(MakeContext(ui, controls));
  }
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

FightView::FightView(std::shared_ptr<const Game> game, const CombatManager& fight, FightLook look)
    : parts_(std::make_unique<Parts>(std::move(game), fight, std::move(look), true)) {}

FightView::~FightView() = default;

FightReport FightView::Frame(Ui& ui, const FightControls& controls) {
  Parts& parts = *parts_;
  FightReport report;
  const Settings& settings = ui.app().settings();
  const double seconds =
      ui.dt() * controls.pace * (settings.fast_forward ? kFastForward : 1) * settings.speed / 100.0;
  parts.Unhush(ui);
  parts.Hurry(ui, controls);
  const double dt = parts.effects.Advance(ui, seconds);
  parts.Advance(ui, controls, seconds);
  parts.Consult(ui.colors());
  const bool choosing = parts.Paused() && controls.choosing && ui.active();
  if (choosing) report.command = parts.ReadKeys(parts.MakeContext(ui, controls));
  parts.Consult(ui.colors());

  parts.pointing = {};
  parts.landmarks.clear();
  const FightFrame frame = parts.MakeFrame(ui, controls, dt);
  const HudLayout layout(ui.Bounds(), parts.look.item_slots);
  const Rect panel = parts.timescale.Arrange(frame);
  const Rect room{16, panel.Bottom(), ui.Bounds().w - 32 - controls.covered_right,
                  layout.fan.y - panel.Bottom()};
  parts.DrawRoom(frame, room);
  parts.timescale.Draw(frame, !frame.choosing
                                  ? ""
                                  : (frame.asking ? parts.question.Prompt(ui, frame.fight.question)
                                                  : parts.steering.Prompt(ui)));
  parts.DrawArrow(frame, layout);
  parts.stage.DrawPlates(frame);
  combat::DrawPlayer(frame, layout.player);
  combat::DrawPiles(frame, layout);
  combat::DrawItems(frame, layout.items, parts.look.item_slots);
  parts.DrawChoices(frame, controls, layout, room);

  parts.effects.Draw(ui);
  parts.steering.DrawMessage(frame, {room.Center().x, room.y + 20});
  parts.landmarks["room"] = room;
  ui.KeepClear({0, 0, ui.Bounds().w, panel.Bottom()});
  ui.KeepClear(layout.fan);
  parts.tutor.Teach(frame, room, parts.hand);
  if (parts.playback.resting() && parts.playback.fight().over() && controls.ending_shown) {
    report.ending = parts.DrawEnd(frame, room);
  }

  const std::optional<Command> held = parts.steering.chooser().held();
  if (choosing && !frame.asking && !report.command) {
    report.command = parts.steering.OnPointer(parts.MakeContext(ui, controls), parts.pointing,
                                              {parts.hand.grabbed(), layout.fan.y});
  }
  // The keyboard's focus rests wherever it was left, which says nothing of what is meant.
  if (ui.keyboard_mode() && (parts.steering.chooser().held() || parts.hushed_at))
    parts.pointing = {};
  // What was found or done in this frame is drawn in the next.
  if (parts.pointing != parts.pointed || held != parts.steering.chooser().held() ||
      ui.input().released) {
    ui.KeepAnimating();
  }
  parts.pointed = parts.pointing;
  if (!parts.answers.empty()) ui.KeepAnimating();
  if (report.command) {
    parts.tutor.NoteDecision(ui.app());
    parts.Begin(*report.command);
    if (!report.command->IsAnswer()) parts.hushed_at = ui.input().pointer;
    if (parts.answers.empty()) ui.Play(Sound::kCardPlay);
    ui.KeepAnimating();
  }
  return report;
}

void FightView::Reset(std::shared_ptr<const Game> game, const CombatManager& fight) {
  parts_ = std::make_unique<Parts>(std::move(game), fight, std::move(parts_->look), false);
}

void FightView::Recall(const FightSetup& setup, Seed seed, std::span<const Command> commands) {
  parts_->narrator = Narrator(Narrator::Reader::kPlayer);
  CombatManager fight(parts_->game->content, setup, seed);
  for (const Command command : commands) fight.Play(command, &parts_->narrator);
}

Refusal FightView::Play(Command command) { return parts_->Begin(command); }

void FightView::StepTick() { parts_->playback.AllowTick(); }

const FightState& FightView::shown() const { return parts_->playback.shown(); }

bool FightView::resting() const { return parts_->playback.resting(); }

Rect FightView::Locate(std::string_view part) const {
  const auto found = parts_->landmarks.find(part);
  return found == parts_->landmarks.end() ? Rect{} : found->second;
}

}  // namespace tickclash::ui
