#include "ui/run/records/summary_screen.hpp"

#include <fmt/format.h>

#include "io/save/data_folder.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/run/new_run/build_screen.hpp"
#include "ui/run/parts/roster.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/records/record_view.hpp"
#include "ui/watch/watch.hpp"

namespace tickclash::ui::runs {
namespace {

class SummaryScreen final : public Screen {
 public:
  explicit SummaryScreen(App& app)
      : game_(app.saves().game()),
        run_(app.saves().run()->state()),
        record_(game_, app.canvas().colors(), app.saves().profile().history.back()) {
    const Earnings& earnings = app.saves().earnings();
    if (earnings.difficulty > 0) {
      earned_.push_back({.title = fmt::format("Difficulty {} is open", earnings.difficulty),
                         .picture = IconPath("node_boss"),
                         .body = {{"Choose it when you begin a run."}},
                         .tips = {DifficultyTip(*game_, earnings.difficulty)}});
    }
    for (const UnlockId unlock : earnings.unlocks) {
      earned_.push_back(
          UnlockPlaque({*game_, app.canvas().colors()}, game_->run.unlocks[unlock], true));
    }
    if (!earned_.empty()) app.Play(Sound::kReward);
  }

  std::string Name() const override { return "summary"; }
  const TrackDef* Music() const override { return Won() ? &game_->music.ending : nullptr; }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, Won() ? "art/rooms/title.svg" : ActArt(game_->run.acts[run_.act]),
             Won() ? 0.3 : 0.62);
    Rect page = CenteredIn(ui.Bounds().Inset(28, 24), {1224, 680});
    const Rect buttons = page.CutBottom(50, 18);
    ui.KeepClear(buttons);
    DrawEnding(ui, page.CutLeft(420, 24));
    Panel(canvas, page);
    record_.Show(ui, page.Inset(26, 22));
    if (Button(ui, "Main menu", CenteredCell(buttons, 0, 3, 220, 20))) ui.app().PopToRoot();
    const io::RecordedRun* recorded = ui.app().saves().record();
    if (Button(ui, "Review", CenteredCell(buttons, 1, 3, 220, 20),
               {.enabled = recorded != nullptr, .tip = kReviewTip})) {
      OpenReview(ui.app(), std::make_shared<const WatchedRun>(ui.app().saves().game(), *recorded));
    }
    if (Button(ui, "New run", CenteredCell(buttons, 2, 3, 220, 20),
               {.kind = ButtonKind::kPrimary,
                .enabled = ui.app().saves().game()->run.CanPlayRuns(),
                .preferred = true})) {
      ui.app().Replace(MakeBuildScreen(ui.app()));
    }
    for (std::string& notice : ui.app().saves().TakeNotices())
      ui.app().Notify(std::move(notice), NoticeKind::kProblem);
  }

 private:
  bool Won() const { return run_.outcome == RunOutcome::kWon; }

  void DrawEnding(Ui& ui, Rect rect) {
    constexpr double kUnlockRow = 100;
    Canvas& canvas = ui.canvas();
    const int count = static_cast<int>(earned_.size());
    const Rect list = rect.CutBottom(std::min(count, 3) * (kUnlockRow + 8) + 8);
    rect = CenteredIn(rect, {rect.w, 440});
    const bool abandoned = run_.outcome == RunOutcome::kAbandoned;
    DrawTitle(canvas, Won() ? "Victory" : (abandoned ? "Abandoned" : "Defeat"), rect.CutTop(68),
              54);
    canvas.Text(
        Won() ? game_->ending.name : (abandoned ? "The tower will wait." : record_.record().cause),
        rect.CutTop(34, 6),
        {.size = 23,
         .font = Font::kTitle,
         .align = Align::kCenter,
         .min_size = 14,
         .outline = ui.colors().ink,
         .may_cut = true});
    const double scale = 0.8 + 0.2 * EaseOutBack(ui.Entrance(0.1, 0.6));
    const PictureStyle style{.alpha = ui.Entrance(0.1, 0.4), .scale = {scale, scale}};
    canvas.Glow(rect.Center(), rect.h * 0.7,
                (Won() ? ui.colors().amber : ui.colors().blood).Alpha(0.45));
    if (run_.killer) {
      DrawStanding(canvas, game_->content.actors[run_.killer], rect, style);
    } else {
      canvas.Picture(Won() || abandoned ? EmblemOf(*game_, run_.setup.build) : IconPath("skull"),
                     CenteredIn(rect, {260, 260}), style);
    }
    PlaqueGrid(ui, scroll_, list.Moved({ScrollArea::kBarWidth / 2, 8}), {count, 1, kUnlockRow},
               [&](int index, Rect row) {
                 const Canvas::Scope fade =
                     canvas.Fade(ui.Entrance(0.3 + 0.15 * std::min(index, 3)));
                 PlaqueRow(ui, earned_[index], row, {.passive = true});
               });
  }

  std::shared_ptr<const Game> game_;
  RunState run_;
  RecordView record_;
  std::vector<Plaque> earned_;
  ScrollArea scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeSummaryScreen(App& app) { return std::make_unique<SummaryScreen>(app); }

}  // namespace tickclash::ui::runs
