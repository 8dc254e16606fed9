#include "ui/sandbox/bench_screen.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "platform/files.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array kBenchPaces{0.5, 1.0, 2.0, 4.0};
constexpr double kInspectorWidth = 320;
/// How long a replay rests before each choice.
constexpr double kReplayRest = 0.7;

}  // namespace

BenchScreen::BenchScreen(Session session, Mode mode, std::string record)
    : SessionScreen(std::move(session), std::move(record), {"Leave", "From the start", "Rewind"}),
      replaying_(mode == Mode::kReplay),
      inspecting_(mode == Mode::kSandbox) {}

FightControls BenchScreen::Controls(Ui& ui) {
  if (replaying_ && ui.Take(Control::kProceed)) held_ = !held_;
  return {.choosing = !replaying_,
          .clock_held = held_,
          .pace = kBenchPaces[pace_],
          .covered_right = inspecting_ ? kInspectorWidth : 0,
          .teaching = false};
}

void BenchScreen::OnEnding(App& app, int button) {
  if (button < 2) return SessionScreen::OnEnding(app, button);
  held_ = held_ || replaying_;
  GoTo(session().position() - 1);
}

bool BenchScreen::CanPlayAhead() const {
  return view().resting() && session().position() < session().length();
}

void BenchScreen::DrawTransport(Ui& ui, Rect& bar) {
  const int position = session().position();
  if (IconButton(ui, "Previous choice", bar.CutLeft(44, 4),
                 {.icon = "rewind",
                  .enabled = position > 0,
                  .hotkey = Control::kPreviousChoice,
                  .tip = "Rewinds one choice."})) {
    held_ = held_ || replaying_;
    GoTo(position - 1);
  }
  if (IconButton(ui, held_ ? "Run the clock" : "Hold the clock", bar.CutLeft(44, 4),
                 {.icon = held_ ? "play" : "pause",
                  .selected = held_,
                  .hotkey = Control::kHoldClock,
                  .tip = "While the clock is held, time passes only one tick at a time."})) {
    held_ = !held_;
  }
  if (IconButton(ui, "Step one tick", bar.CutLeft(44, 4),
                 {.icon = "step",
                  .hotkey = Control::kStepTick,
                  .tip = "Holds the clock, and lets one tick of the card under way pass."})) {
    held_ = true;
    if (CanPlayAhead()) PlayAhead(ui.app());
    StepTick();
    ui.KeepAnimating();
  }
  const bool ahead = position < session().length() || !view().resting();
  if (IconButton(ui, "Next choice", bar.CutLeft(44, 4),
                 {.icon = "skip",
                  .enabled = ahead,
                  .hotkey = Control::kNextChoice,
                  .tip = "Jumps to the next pause."})) {
    GoTo(position + (view().resting() ? 1 : 0));
  }
  if (Button(ui, fmt::format("Speed {}×", kBenchPaces[pace_]), bar.CutLeft(112, 10),
             {.hotkey = Control::kPace, .tip = "How fast the fight is shown.", .text_size = 16})) {
    pace_ = (pace_ + 1) % static_cast<int>(kBenchPaces.size());
    ui.Focus(fmt::format("Speed {}×", kBenchPaces[pace_]));
  }
}

void BenchScreen::DrawTools(Ui& ui, Rect bar) {
  DrawTransport(ui, bar);
  if (Button(ui, replaying_ ? "Take over" : "Save", bar.CutRight(110, 6),
             {.tip = replaying_ ? "Play on from here yourself, in the sandbox."
                                : "Writes the fight so far as a scenario.",
              .text_size = 16})) {
    if (std::exchange(replaying_, false)) {
      held_ = false;
    } else {
      Save(ui.app());
    }
  }
  if (Button(ui, "Inspect", bar.CutRight(100, 6),
             {.selected = inspecting_,
              .hotkey = Control::kInspect,
              .tip = "State machines, the log and your choices.",
              .text_size = 16})) {
    inspecting_ = !inspecting_;
  }
  ui.canvas().Text(fmt::format("Choice {} of {}{}", session().position(), session().length(),
                               held_ ? ", clock held" : ""),
                   bar, {.size = 15, .color = held_ ? ui.colors().accent : ui.colors().muted});
  if (inspecting_) DrawInspector(ui);
  if (replaying_ && !held_) AutoPlay(ui);
}

void BenchScreen::AutoPlay(Ui& ui) {
  if (!view().resting() || session().fight().over()) return;
  ui.KeepAnimating();
  rested_ += ui.dt() * kBenchPaces[pace_];
  if (rested_ < kReplayRest) return;
  rested_ = 0;
  if (CanPlayAhead()) return PlayAhead(ui.app());
  held_ = true;
  const std::string& reason = session().stop_reason();
  ui.app().Notify(
      reason.empty() ? "The recording ends here." : "The recording no longer fits. " + reason,
      reason.empty() ? NoticeKind::kInfo : NoticeKind::kProblem);
}

void BenchScreen::DrawInspector(Ui& ui) {
  const Rect room = view().Locate("room");
  Rect panel{ui.Bounds().w - 8 - kInspectorWidth, room.y + 6, kInspectorWidth, room.h - 6};
  const Canvas::Scope above = ui.canvas().Layer();
  // It swallows clicks, which would otherwise play the selected card.
  ui.Interact("Inspector", panel, {.focusable = false, .silent = true});
  Plate(ui.canvas(), panel, ui.colors().brass.Darker(0.3));
  panel = panel.Inset(6);
  const std::array<std::string, 3> tabs{"States", "Log", "Choices"};
  Tabs(ui, tabs, panel.CutTop(32, 5), tab_);
  if (tab_ == 0) return machines_.Show(ui, panel, view().shown());
  if (tab_ == 2) return DrawChoices(ui, panel);
  UpdateLog();
  const int tick = view().shown().tick;
  const auto unseen =
      std::find_if(log_.begin(), log_.end(), [&](const LogLine& line) { return line.tick > tick; });
  log_view_.Show(ui, panel, {log_.begin(), unseen});
}

void BenchScreen::UpdateLog() {
  const Session& past = session();
  if (std::exchange(logged_, past.revision()) == past.revision()) return;
  Narrator narrator;
  CombatManager fight(past.game()->content, past.setup(), past.seed(), &narrator);
  for (const Command command : past.commands().first(past.position()))
    fight.Play(command, &narrator);
  log_ = narrator.lines();
}

void BenchScreen::DrawChoices(Ui& ui, Rect view) {
  constexpr double kRow = 30;
  Well(ui.canvas(), view);
  const int length = session().length();
  choices_scroll_.Show(ui, view.Inset(5), kRow * (length + 1), [&](Rect list) {
    for (int choice = 0; choice <= length; ++choice) {
      const Rect row = list.CutTop(kRow - 2, 2);
      const std::string label =
          fmt::format("Tick {}: {}", session().Before(choice).state().tick,
                      choice < length ? session().DescribeChoice(choice) : "the latest");
      const Response response = ui.Interact(label, row);
      const bool here = choice == session().position();
      Plate(ui.canvas(), row,
            here ? ui.colors().amber : ui.colors().slate.Lighter(0.5 * response.glow));
      if (response.focused) FocusRing(ui.canvas(), row);
      ui.canvas().Text(
          (here ? "▶ " : "") + label, row.Inset(8, 0),
          {.size = 14,
           .color = choice > session().position() ? ui.colors().muted : ui.colors().text,
           .min_size = 12,
           .may_cut = true});
      if (response.clicked) GoTo(choice);
    }
  });
}

void BenchScreen::Save(App& app) const {
  const std::string folder = app.data_dir() + "/scenarios";
  std::string id;
  std::string path;
  std::error_code unreadable;
  for (int number = 1; id.empty() || std::filesystem::exists(path, unreadable); ++number) {
    id = fmt::format("sandbox_{}", number);
    path = fmt::format("{}/{}.yaml", folder, id);
  }
  try {
    platform::MakeFolders(folder);
    platform::ReplaceFile(path, session().Written(id));
    OpenDialog(app, "Saved as " + id,
               fmt::format("{}\n\nGive this file to tickclash test, or watch it with\n"
                           "tickclash play --pack FILE --scenario {} --replay",
                           path, id));
  } catch (const platform::FileError& error) {
    OpenDialog(app, "Not saved", error.what());
  }
}

void OpenBench(App& app, FightRecipe recipe) {
  app.Open<BenchScreen>(Session(app.game(), std::move(recipe), true), BenchScreen::Mode::kSandbox);
}

}  // namespace tickclash::ui
