#include <fmt/format.h>

#include <chrono>

#include "review/remark.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/watch/watch.hpp"

namespace tickclash::ui {
namespace {

class ReviewScreen final : public Screen {
 public:
  explicit ReviewScreen(WatchedPtr run)
      : run_(std::move(run)), review_(run_->game->content, review::DecisionsOf(run_->retraced)) {}

  std::string Name() const override { return "review"; }

  void Frame(Ui& ui) override {
    if (ui.active() && !review_.done()) Work(ui);
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/title.svg", 0.6);
    const double height = 196 + (96.0 * std::max(2, static_cast<int>(rows_.size())));
    const Rect panel = runs::CenteredIn(ui.Bounds().Inset(24, 20), {1040, height});
    Panel(canvas, panel);
    Rect inner = panel.Inset(30, 18);
    Heading(canvas, "Review", inner.CutTop(44, 8), 32);
    Rect footer = inner.CutBottom(44, 10);
    if (!review_.done()) {
      DrawProgress(canvas, inner);
    } else if (rows_.empty()) {
      runs::DrawEmptyNote(canvas, inner, "clash", "Nothing stands out",
                          fmt::format("Of {} in fights, the planner would clearly have done much "
                                      "better at none.",
                                      runs::CountOf(review_.decisions(), "choice")));
    } else {
      DrawFindings(ui, inner);
    }
    if (Button(ui, "Back", footer.CutRight(150, 12))) ui.app().Pop();
    if (Button(ui, "Replay the run", footer.CutRight(200, 20))) OpenReplay(ui.app(), run_);
    canvas.Text(
        "Judged only by what could be seen then. The figures are for the planner playing on.",
        footer, {.size = 15, .color = ui.colors().muted, .wrap = true});
  }

 private:
  struct Row {
    runs::Plaque plaque;
    ReplayStart start;
  };

  /// A slice in each frame, since a browser gives the game no threads.
  void Work(Ui& ui) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point until = Clock::now() + std::chrono::milliseconds(25);
    while (!review_.done() && Clock::now() < until) review_.Step();
    ui.KeepAnimating();
    for (const review::Finding& finding : review_.findings())
      rows_.push_back(RowOf(ui.colors(), finding));
  }

  Row RowOf(const Palette& colors, const review::Finding& finding) const {
    const Game& game = *run_->game;
    const review::Remark remark = review::RemarkOn(run_->retraced, finding);
    const std::vector<Placement>& lineup = game.content.encounters[remark.encounter].lineup;
    const std::string art = lineup.empty() ? "" : game.content.actors[lineup.front().actor].art;
    return {{.title = fmt::format("Act {}, floor {}, tick {}: {}", remark.act, remark.floor,
                                  remark.tick, runs::EncounterName(game, remark.encounter)),
             .picture = art.empty() ? IconPath("node_fight") : art,
             .body = {{"Chosen: ", colors.muted},
                      {remark.played},
                      {"\nThe planner: ", colors.muted},
                      {remark.better + ". ", colors.good, true},
                      {remark.stake}}},
            {finding.choice, true, fmt::format("{}. {}", remark.better, remark.stake)}};
  }

  void DrawProgress(Canvas& canvas, Rect rect) const {
    Rect box = runs::CenteredIn(rect, {520, 110});
    canvas.Text("The planner is trying other choices", box.CutTop(40, 16),
                {.size = 24, .font = Font::kTitle, .align = Align::kCenter});
    Meter(canvas, box.CutTop(16), review_.progress(), canvas.colors().accent);
  }

  void DrawFindings(Ui& ui, Rect rect) {
    ui.canvas().Text(fmt::format("Of {} in fights, {} cost the most. Select to go there.",
                                 runs::CountOf(review_.decisions(), "choice"),
                                 rows_.size() == 1 ? "this" : "these"),
                     rect.CutTop(28, 4), {.size = 17, .align = Align::kCenter});
    runs::PlaqueGrid(
        ui, scroll_, rect, {static_cast<int>(rows_.size()), 1, 88}, [&](int index, Rect cell) {
          if (runs::PlaqueRow(ui, rows_[index].plaque, cell, {.preferred = index == 0}).clicked)
            OpenReplay(ui.app(), run_, rows_[index].start);
        });
  }

  WatchedPtr run_;
  review::Review review_;
  std::vector<Row> rows_;
  ScrollArea scroll_;
};

}  // namespace

void OpenReview(App& app, WatchedPtr run) {
  if (!run->retraced.fault.empty())
    return OpenDialog(app, "This run cannot be reviewed", run->Trouble());
  app.Open<ReviewScreen>(std::move(run));
}

}  // namespace tickclash::ui
