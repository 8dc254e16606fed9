#include "ui/run/records/history_screen.hpp"

#include <fmt/format.h>

#include <array>

#include "io/save/data_folder.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/records/build_grid.hpp"
#include "ui/run/records/record_view.hpp"
#include "ui/watch/record_buttons.hpp"

namespace tickclash::ui::runs {
namespace {

class HistoryScreen final : public Screen {
 public:
  explicit HistoryScreen(App& app)
      : game_(app.game()), profile_(app.saves().profile()), buttons_(app) {
    std::reverse(profile_.history.begin(), profile_.history.end());
    const std::vector<UnlockId> locked = AccessOf(*game_, profile_, false).locked;
    for (const UnlockId id : game_->run.unlocks.ids()) {
      const bool earned = std::find(locked.begin(), locked.end(), id) == locked.end();
      unlocks_.push_back(
          UnlockPlaque({*game_, app.canvas().colors()}, game_->run.unlocks[id], earned));
      earned_ += earned ? 1 : 0;
    }
  }

  std::string Name() const override { return "history"; }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/title.svg", 0.5);
    const Rect panel = CenteredIn(ui.Bounds().Inset(24, 20), {1232, 760});
    Panel(canvas, panel);
    Rect inner = panel.Inset(26, 18);
    Rect top = inner.CutTop(44, 12);
    Heading(canvas, "History", CenteredIn(top, {280, top.h}), 32);
    const std::array<std::string, 3> tabs = {
        "Runs", fmt::format("Unlocks {}/{}", earned_, unlocks_.size()), "Builds"};
    Tabs(ui, tabs, top.CutLeft(440), tab_);
    Rect footer = inner.CutBottom(44, 12);
    if (tab_ == 0) {
      DrawRuns(ui, inner);
      buttons_.Show(ui, top.CutRight(400),
                    profile_.history.empty() ? nullptr : &profile_.history[selected_]);
    } else if (tab_ == 1) {
      DrawUnlocks(ui, inner);
    } else {
      DrawBuildGrid(ui, inner, build_scroll_, *game_, profile_);
    }
    if (Button(ui, "Back", footer.CutRight(170, 20))) ui.app().Pop();
    const ProfileTotals& totals = profile_.totals;
    const bool unlocked = tab_ == 1 && ui.app().settings().unlock_everything;
    canvas.Text(
        unlocked ? "The setting \"Unlock everything\" is on, so you can use all of these already."
                 : fmt::format(
                       "Runs {}  ·  Wins {}  ·  Floors {}  ·  Elites {}  ·  Bosses {}  ·  Clashes "
                       "{}  ·  Staggers {}  ·  Best difficulty won {}",
                       totals.runs, totals.wins, totals.floors, totals.elites, totals.bosses,
                       totals.clashes, totals.staggers,
                       profile_.difficulty_won > 0 ? std::to_string(profile_.difficulty_won) : "–"),
        footer, {.size = 15, .color = ui.colors().muted, .wrap = true});
  }

 private:
  void DrawRuns(Ui& ui, Rect rect) {
    const std::vector<RunRecord>& history = profile_.history;
    if (history.empty()) {
      return DrawEmptyNote(ui.canvas(), rect, "map", "No runs yet",
                           "Each run is written down here when it ends, won or lost.");
    }
    const Rect list = rect.CutLeft(400, 24);
    Well(ui.canvas(), list);
    PlaqueGrid(
        ui, run_scroll_, list.Inset(2), {static_cast<int>(history.size()), 1, 62},
        [&](int index, Rect row) {
          const RunRecord& record = history[index];
          const RecordedBuild build = BuildOfRecord(*game_, record);
          const Plaque plaque{
              .title = fmt::format("{}. {}", profile_.totals.runs - index, build.name),
              .picture = build.emblem,
              .body = {{record.cause + (record.score.empty()
                                            ? ""
                                            : fmt::format("  ·  {}", TotalScore(record.score))),
                        record.outcome == RunOutcome::kWon ? ui.colors().good : ui.colors().muted}},
              .selected = index == selected_};
          const Response response = PlaqueRow(ui, plaque, row, {.preferred = index == selected_});
          Rect corner = row.Inset(8, 8).CutTop(22);
          for (const Tip& mark : MarksOfRecord(*game_, record))
            ui.canvas().Picture(mark.icon, corner.CutRight(22, 3));
          if ((response.clicked || response.focused) && index != selected_) {
            selected_ = index;
            record_.reset();
          }
        });
    if (!record_) record_.emplace(game_, ui.colors(), history[selected_]);
    record_->Show(ui, rect);
  }

  void DrawUnlocks(Ui& ui, Rect rect) {
    if (unlocks_.empty())
      return DrawEmptyNote(ui.canvas(), rect, "lock", "Nothing is locked",
                           "All there is can turn up in any run.");
    Well(ui.canvas(), rect);
    PlaqueGrid(
        ui, unlock_scroll_, rect.Inset(2), {static_cast<int>(unlocks_.size()), 2, 94},
        [&](int index, Rect cell) { PlaqueRow(ui, unlocks_[index], cell, {.passive = true}); });
  }

  std::shared_ptr<const Game> game_;
  Profile profile_;  ///< With the newest run first.
  RecordButtons buttons_;
  std::vector<Plaque> unlocks_;
  int earned_ = 0;
  int tab_ = 0;
  int selected_ = 0;
  std::optional<RecordView> record_;
  ScrollArea run_scroll_;
  ScrollArea unlock_scroll_;
  ScrollArea build_scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeHistoryScreen(App& app) { return std::make_unique<HistoryScreen>(app); }

}  // namespace tickclash::ui::runs
