#include "ui/run/records/build_grid.hpp"

#include <fmt/format.h>

#include "run/build.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kGridNames = 250;

template <class Id>
std::vector<Id> DistinctOf(const Game& game, Id Build::* part) {
  std::vector<Id> ids;
  for (const Build& build : game.run.builds) ids.push_back(build.*part);
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

void DrawGridLabel(Canvas& canvas, const Entry& entry, const std::string& before, Rect rect,
                   Align align) {
  canvas.Text(RichText{{.text = " " + before + entry.name, .icon = EmblemOf(entry)}},
              rect.Inset(6, 2),
              {.size = 22, .font = Font::kTitle, .align = align, .min_size = 12, .may_cut = true});
}

void DrawBuildCell(Ui& ui, Rect cell, const Game& game, Build build, int won) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const int top = game.run.TopDifficulty();
  const std::string name = BuildName(game, build);
  TipArea(ui, name, cell,
          {{name,
            {{won > 0 ? fmt::format("Won at difficulty {} of {}.", won, top) : "Not won yet."},
             {" Daily and custom runs do not count.", colors.muted}}}});
  if (won == 0) {
    Well(canvas, cell);
    canvas.Text("–", cell, {.size = 20, .color = colors.steel, .align = Align::kCenter});
    return;
  }
  Plate(canvas, cell, won >= top ? colors.focus : colors.accent.Darker(0.35));
  Rect inner = cell.Inset(10, 4);
  canvas.Text(std::to_string(won), inner.CutLeft(36, 8),
              {.size = 24,
               .font = Font::kBold,
               .color = colors.focus,
               .align = Align::kCenter,
               .min_size = 12});
  Meter(canvas, Rect::Around(inner.Center(), {inner.w, 12}), 1.0 * won / top,
        won >= top ? colors.amber : colors.accent.Darker(0.2));
}

}  // namespace

void DrawBuildGrid(Ui& ui, Rect rect, ScrollArea& scroll, const Game& game,
                   const Profile& profile) {
  const std::vector<SpecializationId> rows = DistinctOf(game, &Build::specialization);
  const std::vector<ClassId> columns = DistinctOf(game, &Build::secondary);
  const int across = static_cast<int>(columns.size());
  rect = CenteredIn(rect, {kGridNames + (260.0 * across), rect.h});
  Rect head = rect.CutTop(40, 4);
  head.CutRight(ScrollArea::kBarWidth + 6);
  head.CutLeft(kGridNames);
  for (int column = 0; column < across; ++column) {
    DrawGridLabel(ui.canvas(), game.run.classes[columns[column]], "with ",
                  head.Column(column, across, 8), Align::kCenter);
  }
  const auto count = static_cast<double>(rows.size());
  const double pitch = std::clamp(std::floor((rect.h - 4) / count), 44.0, 64.0);
  scroll.Show(ui, rect, (pitch * count) + 4, [&](Rect page) {
    page.CutTop(4);
    page.CutRight(6);
    for (const SpecializationId id : rows) {
      Rect row = page.CutTop(pitch - 6, 6);
      DrawGridLabel(ui.canvas(), game.run.specializations[id], "", row.CutLeft(kGridNames),
                    Align::kLeft);
      for (const Build build : game.run.builds) {
        if (build.specialization != id) continue;
        const auto column = std::ranges::find(columns, build.secondary) - columns.begin();
        DrawBuildCell(ui, row.Column(static_cast<int>(column), across, 8), game, build,
                      BestDifficultyWon(game, profile, build));
      }
    }
  });
}

}  // namespace tickclash::ui::runs
