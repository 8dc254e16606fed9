#include "ui/combat/fight_view.hpp"

#include <cmath>

#include "combat/legality.hpp"
#include "platform/page.hpp"
#include "ui/app/app.hpp"
#include "ui/combat/feedback.hpp"
#include "ui/combat/fight_parts.hpp"

namespace tickclash::ui {

using combat::FightFrame;
using combat::Steering;

constexpr double kFastForward = 3;
/// The tail of a double click on a target is no wish to miss the Clash.
constexpr double kDoubleClickSeconds = 0.3;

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
          .choosing = Paused() && controls.choosing && !boss.playing(),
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
  adviser.reset();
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
  if (boss.playing()) {
    // The press that ends a scene does nothing else.
    const bool clicked = ui.input().released && since_command > kDoubleClickSeconds;
    skips_scene =
        clicked || ui.TakeConfirm() || Steering::PressedChoice(ui) || ui.Take(Control::kBack);
    return;
  }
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

void FightView::Parts::Advance(Ui& ui, const FightControls& controls, double pace) {
  if (boss.playing()) return;
  const Beat beat = ui.app().beat();
  const int tick = playback.shown().tick;
  const FightFrame frame = MakeFrame(ui, controls, 0);
  const Rect player = HudLayout(ui.Bounds(), look.item_slots).player;
  playback.Advance(ui.dt() * pace, controls.clock_held, {beat.length * pace, beat.position * pace},
                   [&](const Event& event, const FightState& fight) {
                     narrator.OnEvent(event, fight);
                     hand.OnEvent(event, frame, timescale.PlayerMarker(frame));
                     combat::ShowEvent(event, frame, stage, effects, player);
                   });
  if (playback.shown().tick != tick) ui.Play(tick % 2 == 0 ? Sound::kTick : Sound::kTock);
  if (playback.Busy(controls.clock_held)) ui.KeepAnimating();
}

void FightView::Parts::Advise(const FightFrame& frame, const FightControls& controls) {
  // A browser can do nothing else until the frame ends.
  constexpr std::chrono::duration<double> kTimeInFrame{platform::kInBrowser ? 0.015 : INFINITY};
  frame.ui.KeepAnimating();
  const auto advice = adviser->Think(kTimeInFrame);
  if (!advice) return;
  adviser.reset();
  if (frame.asking) return question.Hint(frame.ui, playback.fight().state().question, *advice);
  steering.Hint(MakeContext(frame.ui, controls), advice->front());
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

FightView::FightView(std::shared_ptr<const Game> game, const CombatManager& fight, FightLook look)
    : parts_(std::make_unique<Parts>(std::move(game), fight, std::move(look), true)) {}

FightView::~FightView() = default;

FightReport FightView::Frame(Ui& ui, const FightControls& controls) {
  Parts& parts = *parts_;
  FightReport report;
  const Settings& settings = ui.app().settings();
  const double pace =
      controls.pace * (settings.fast_forward ? kFastForward : 1) * settings.speed / 100.0;
  parts.Unhush(ui);
  parts.Hurry(ui, controls);
  const double dt = parts.effects.Advance(ui, ui.dt() * pace);
  parts.Advance(ui, controls, pace);
  parts.Consult(ui.colors());
  const bool choosing = parts.Paused() && controls.choosing && ui.active() && !parts.boss.playing();
  if (choosing) report.command = parts.ReadKeys(parts.MakeContext(ui, controls));
  parts.Consult(ui.colors());

  parts.pointing = {};
  parts.landmarks.clear();
  const FightFrame frame = parts.MakeFrame(ui, controls, dt);
  const combat::HudLayout layout(ui.Bounds(), parts.look.item_slots);
  report.ending = parts.Draw(frame, controls, layout);
  report.hinted = std::exchange(parts.hinted, false);
  if (std::exchange(parts.skips_scene, false)) parts.boss.Skip();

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
