#include <fmt/format.h>

#include <array>

#include "io/record/subject.hpp"
#include "run/queries.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/frame/sheets.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/rooms/rooms.hpp"
#include "ui/run/story/story.hpp"
#include "ui/watch/floor_list.hpp"
#include "ui/watch/room_replay.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array kRunReplayPaces{1.0, 2.0, 4.0, 0.5};
/// How long a replay rests before each choice in a fight, and after the last.
constexpr double kRunReplayRest = 0.7;
constexpr double kRemarkWidth = 250;

/// Plays a record's choices one after another. In a fight the viewer may try others.
class RunReplayScreen final : public Screen {
 public:
  RunReplayScreen(App& app, WatchedPtr run, ReplayStart start)
      : run_(std::move(run)),
        start_(std::move(start)),
        view_{run_->game, *run_->retraced.start, app.canvas().colors()},
        held_(start_.held) {
    GoTo(start_.choice);
  }

  std::string Name() const override { return "run replay"; }
  const TrackDef* Music() const override { return &runs::MusicOf(view_); }

  void Frame(Ui& ui) override {
    if (!trying_ && ui.Take(Control::kProceed)) held_ = !held_;
    Rect area = ui.Bounds();
    const Rect bar = area.CutTop(kFightBarHeight);
    ui.KeepClear(bar);
    const RichText remark = Remark(ui.colors());
    std::optional<int> ending;
    if (fight_) {
      ending = fight_
                   ->Frame(ui, {.choosing = trying_,
                                .ending_shown = trying_,
                                .pace = trying_ ? 1 : kRunReplayPaces[pace_],
                                .covered_right = remark.empty() ? 0 : kRemarkWidth,
                                .teaching = false})
                   .ending;
    } else {
      room_->Show(ui, area, view_, rested_ / room_->seconds());
    }
    const Canvas::Scope above = ui.canvas().Layer();
    if (!remark.empty()) DrawRemark(ui, remark);
    DrawBar(ui, bar);
    if (ending) *ending == 0 ? Try() : GoTo(position_);
    if (!held_ && !trying_) Advance(ui);
  }

 private:
  int Length() const { return static_cast<int>(run_->retraced.commands.size()); }
  std::optional<RunCommand> Next() const {
    return position_ < Length() ? std::optional(run_->retraced.commands[position_]) : std::nullopt;
  }

  std::string Ending() const {
    if (!run_->retraced.fault.empty()) return "The record fits no further";
    if (view_.run.over()) return DescribeEnding(*view_.game, view_.state());
    return run_->outcome == RunOutcome::kAbandoned ? "Abandoned here" : "The record ends here";
  }

  std::string Caption() const {
    return Next() ? "Next: " + io::DescribeCommand(view_.run, *Next()) : Ending();
  }

  void GoTo(int position) {
    position_ = std::clamp(position, 0, Length());
    view_.run = run_->retraced.After(position_);
    ShowRun();
  }

  void ShowRun() {
    rested_ = 0;
    trying_ = fight_ended_ = false;
    fight_.reset();
    room_.reset();
    caption_ = Caption();
    if (view_.run.phase() != Phase::kFight) {
      room_.emplace(view_, Next(), Ending());
      return;
    }
    const RunFight& fight = *view_.run.fight();
    FightLook look = runs::LookOfFight(view_);
    look.boss_entrance = false;
    look.endings = {"Try again", "Back to the record"};
    fight_.emplace(view_.game, fight.combat, std::move(look));
    // It then stands there at once, with no hand to be dealt.
    fight_->Reset(view_.game, fight.combat);
    fight_->Recall(fight.setup, fight.seed, fight.commands);
  }

  void Try() {
    GoTo(position_);
    trying_ = held_ = true;
  }

  void Advance(Ui& ui) {
    if (!Next() && !fight_ended_) return;
    ui.KeepAnimating();
    if (fight_ && !fight_->resting()) return;
    rested_ += ui.dt() * kRunReplayPaces[pace_];
    if (rested_ < (fight_ ? kRunReplayRest : room_->seconds())) return;
    if (fight_ended_) return ShowRun();
    const RunCommand command = *Next();
    view_.run.Apply(command);
    ++position_;
    if (!fight_) return ShowRun();
    rested_ = 0;
    fight_->Play(command.fight);
    ui.Play(Sound::kCardPlay);
    fight_ended_ = view_.run.phase() != Phase::kFight || view_.run.fight()->commands.empty();
    if (!fight_ended_) caption_ = Caption();
  }

  /// What is to be said beside the fight or room, if anything.
  RichText Remark(const Palette& colors) const {
    if (!Next() && !fight_ended_ && !run_->retraced.fault.empty()) return {{run_->Trouble()}};
    if (start_.remark.empty() || position_ != start_.choice) return {};
    return {{"The planner: ", colors.good, true}, {start_.remark}};
  }

  void DrawRemark(Ui& ui, const RichText& remark) const {
    constexpr TextStyle kStyle{.size = 16, .wrap = true, .may_cut = true};
    const double top = fight_ ? fight_->Locate("room").y : kFightBarHeight;
    const double height = std::min(260.0, ui.canvas().Measure(remark, kStyle, kRemarkWidth - 28).y);
    const Rect plate{ui.Bounds().w - kRemarkWidth - 8, top + 8, kRemarkWidth, height + 20};
    Plate(ui.canvas(), plate, ui.colors().brass);
    ui.canvas().Text(remark, plate.Inset(12, 8), kStyle);
  }

  void DrawTransport(Ui& ui, Rect& bar) {
    const auto button = [&](std::string_view label, const ButtonStyle& style) {
      return IconButton(ui, label, bar.CutLeft(42, 4), style);
    };
    if (button("Previous choice",
               {.icon = "rewind", .enabled = position_ > 0, .hotkey = Control::kPreviousChoice})) {
      held_ = true;
      GoTo(position_ - 1);
    }
    if (button(held_ ? "Play" : "Pause",
               {.icon = held_ ? "play" : "pause", .hotkey = Control::kHoldClock})) {
      held_ = !held_;
    }
    if (button("Next choice",
               {.icon = "skip", .enabled = Next().has_value(), .hotkey = Control::kNextChoice})) {
      GoTo(position_ + (fight_ && (fight_ended_ || !fight_->resting()) ? 0 : 1));
    }
    if (Button(ui, fmt::format("{}×", kRunReplayPaces[pace_]), bar.CutLeft(60, 4),
               {.hotkey = Control::kPace, .tip = "How fast the run is shown.", .text_size = 16})) {
      pace_ = (pace_ + 1) % kRunReplayPaces.size();
      ui.Focus(fmt::format("{}×", kRunReplayPaces[pace_]));
    }
    if (button("Floors", {.icon = "map", .hotkey = Control::kInspect, .tip = "Go to any floor."}))
      OpenFloorList(ui.app(), *run_, position_, [this](int position) { GoTo(position); });
  }

  void DrawStanding(Canvas& canvas, Rect& bar) const {
    constexpr TextStyle kFigure{.size = 16, .font = Font::kBold, .min_size = 11};
    const RunState& run = view_.state();
    const int hp = fight_ ? std::max(0, fight_->shown().player().hp) : run.hp;
    canvas.Text(fmt::format("Act {}, floor {}", ActNumber(*view_.game, run), run.floor()),
                bar.CutLeft(122, 6), {.size = 15, .color = canvas.colors().muted});
    IconLabel(canvas, "heart", fmt::format("{}/{}", hp, run.max_hp),
              bar.CutLeft(104, 4).Inset(0, 5), kFigure);
    IconLabel(canvas, "gold", std::to_string(run.gold), bar.CutLeft(76, 8).Inset(0, 5), kFigure);
  }

  void DrawBar(Ui& ui, Rect bar) {
    Canvas& canvas = ui.canvas();
    canvas.Gradient(bar, ui.colors().night, ui.colors().ink);
    canvas.Line({0, bar.Bottom()}, {bar.w, bar.Bottom()}, ui.colors().brass.Darker(0.5));
    bar = bar.Inset(10, 4);
    DrawStanding(canvas, bar);
    if (!trying_) DrawTransport(ui, bar);
    const auto button = [&](std::string_view label, std::string_view icon) {
      return IconButton(ui, label, bar.CutRight(40, 4), {.icon = icon});
    };
    if (Button(ui, "Leave", bar.CutRight(80, 6), {.text_size = 16})) Back(ui.app());
    if (button("Deck", "deck"))
      runs::OpenDeckViewer(ui.app(), view_.game, "The deck", view_.state().deck,
                           view_.state().marks);
    if (button("Stats and relics", "level")) runs::OpenCharacterSheet(ui.app(), view_);
    if (fight_ && !fight_ended_ &&
        Button(ui, trying_ ? "Back to the record" : "Try it", bar.CutRight(trying_ ? 190 : 90, 8),
               {.kind = held_ && !trying_ ? ButtonKind::kPrimary : ButtonKind::kNormal,
                .tip = trying_ ? "" : "Play on from here yourself. It changes no record.",
                .text_size = 16})) {
      trying_ ? GoTo(position_) : Try();
      ui.KeepAnimating();
    }
    canvas.Text(trying_ ? "Your own try" : caption_, bar.Inset(8, 0),
                {.size = 17, .color = ui.colors().focus, .min_size = 12, .may_cut = true});
  }

  WatchedPtr run_;
  ReplayStart start_;
  runs::RunView view_;  ///< After `position_` choices.
  int position_ = 0;
  bool held_;
  std::size_t pace_ = 0;
  double rested_ = 0;
  std::string caption_;
  // One of the two.
  std::optional<FightView> fight_;
  std::optional<RoomReplay> room_;
  bool fight_ended_ = false;  ///< The run has moved on, and the fight's last moments are shown.
  bool trying_ = false;
};

}  // namespace

void OpenReplay(App& app, WatchedPtr run, ReplayStart start) {
  if (!run->retraced.start) return OpenDialog(app, "This run cannot be replayed", run->Trouble());
  if (!run->other_content.empty())
    app.Notify("This run was played with other content, so it may not go as it did.");
  app.Open<RunReplayScreen>(app, std::move(run), std::move(start));
}

}  // namespace tickclash::ui
