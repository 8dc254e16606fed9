#include "ui/run/records/climb_view.hpp"

#include <fmt/format.h>

#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/map/map_words.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr TextStyle kChartNote{.size = 13, .min_size = 10, .may_cut = true};

std::string PlaceOfPoint(const HealthPoint& point) {
  return point.floor == 0
             ? fmt::format("The start of act {}", point.act)
             : fmt::format("Act {}, floor {}: {}", point.act, point.floor, RoomName(point.room));
}

void DrawChartTitle(Canvas& canvas, Rect rect, std::string_view title, const RichText& note) {
  TextStyle style = kChartNote;
  style.align = Align::kRight;
  canvas.Text(note, rect.CutRight(rect.w * 0.55), style);
  canvas.Text(title, rect,
              {.size = 18, .font = Font::kTitle, .color = canvas.colors().accent, .min_size = 12});
}

/// Every other act is shaded, and each is named along the bottom.
void DrawActBands(Canvas& canvas, Rect plot, const std::vector<HealthPoint>& points) {
  const double step = plot.w / static_cast<double>(points.size());
  for (auto first = points.begin(); first != points.end();) {
    const auto next = std::find_if(
        first, points.end(), [&](const HealthPoint& point) { return point.act != first->act; });
    Rect band{plot.x + (step * static_cast<double>(first - points.begin())), plot.y,
              step * static_cast<double>(next - first), plot.h};
    if (first->act % 2 == 0) canvas.Fill(band, canvas.colors().slate.Alpha(0.3));
    TextStyle style = kChartNote;
    style.color = canvas.colors().muted;
    style.align = Align::kCenter;
    if (band.w > 44) canvas.Text(fmt::format("Act {}", first->act), band.CutBottom(18), style);
    first = next;
  }
}

}  // namespace

void DrawHealthChart(Ui& ui, Rect rect, const std::vector<HealthPoint>& points) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const HealthPoint& lowest = *std::ranges::min_element(points, {}, &HealthPoint::hp);
  DrawChartTitle(canvas, rect.CutTop(24, 2), "Health",
                 {{fmt::format("Lowest: {} of {}, in act {}", lowest.hp, lowest.max_hp, lowest.act),
                   colors.muted}});
  Well(canvas, rect);
  rect = rect.Inset(8, 1);
  DrawActBands(canvas, rect, points);
  const Rect plot{rect.x, rect.y + 10, rect.w, rect.h - 30};
  const double top = std::max(1, std::ranges::max(points, {}, &HealthPoint::max_hp).max_hp);
  const int count = static_cast<int>(points.size());
  const auto place = [&](int at, int hp) {
    return Vec2{plot.Column(at, count).Center().x, plot.Bottom() - (plot.h * hp / top)};
  };
  std::vector<Vec2> health;
  std::vector<Vec2> most;
  for (int at = 0; at < count; ++at) {
    health.push_back(place(at, points[at].hp));
    most.push_back(place(at, points[at].max_hp));
  }
  if (count > 1) {
    std::vector<Vec2> area = health;
    area.insert(area.end(), {place(count - 1, 0), place(0, 0)});
    canvas.Polygon(area, colors.blood.Alpha(0.45));
    canvas.Polyline(most, colors.steel.Alpha(0.7), 1.2);
    canvas.Polyline(health, colors.bad, 2.2);
  }
  for (int at = 0; at < count; ++at) {
    const HealthPoint& point = points[at];
    const Rect column = rect.Column(at, count);
    const bool hot =
        ui.Interact(PlaceOfPoint(point), column, {.focusable = false, .passive = true}).hot;
    if (point.floor > 0 && (point.room == RoomKind::kBoss || point.room == RoomKind::kElite)) {
      canvas.Icon(RoomIcon(point.room), Rect::Around(health[at], {18, 18}));
    } else if (hot || count == 1) {
      canvas.Circle(health[at], 4, colors.text);
    }
    if (hot) {
      ui.Tooltip(column, {{PlaceOfPoint(point),
                           {{fmt::format("{} of {} health", point.hp, point.max_hp)}}}});
    }
  }
}

void DrawBestCards(Ui& ui, Rect rect, const Describer& describe,
                   const std::vector<CardRecord>& cards) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  DrawChartTitle(canvas, rect.CutTop(24, 2), "Cards that did the most",
                 {{"damage", colors.bad}, {"  ·  ", colors.muted}, {"block", colors.ice}});
  double most = 1;
  for (const CardRecord& card : cards)
    most = std::max(most, 1.0 * card.work.damage + card.work.block);
  for (int at = 0; at < std::min(kBestCardsKept, static_cast<int>(cards.size())); ++at) {
    const CardWork& work = cards[at].work;
    const CardId card = describe.game.content.cards.Find(cards[at].card);
    const std::string name = card ? describe.game.content.cards[card].name : cards[at].card;
    Rect row = rect.Row(at, kBestCardsKept, 2);
    const Response response = ui.Interact("Best card: " + name, row, {.passive = true});
    if (response.focused) FocusRing(canvas, row.Inset(2));
    if (response.hot) {
      Tip tip = card ? describe.CardTips(card).front() : Tip{name};
      tip.body.push_back({fmt::format("\nPlays {}  ·  Damage {}  ·  Block {}  ·  Clashes {}",
                                      work.plays, work.damage, work.block, work.clashes),
                          colors.focus});
      ui.Tooltip(row, {std::move(tip)});
    }
    canvas.Text(name, row.CutLeft(150, 6), {.size = 15, .min_size = 11, .may_cut = true});
    RichText figures;
    const auto figure = [](int number) {
      return number < 10'000 ? std::to_string(number) : combat::ShortNumber(number);
    };
    if (work.damage > 0) figures.push_back({figure(work.damage), colors.bad, true});
    if (work.block > 0) figures.push_back({"  " + figure(work.block), colors.ice, true});
    canvas.Text(figures, row.CutRight(84, 6), {.size = 15, .align = Align::kRight, .min_size = 10});
    Rect bar = Rect::Around(row.Center(), {row.w, 10});
    canvas.Fill(bar, colors.ink, 3);
    canvas.Fill(bar.CutLeft(row.w * work.damage / most), colors.bad.Darker(0.15));
    canvas.Fill(bar.CutLeft(row.w * work.block / most), colors.block);
  }
}

void DrawScore(Ui& ui, Rect rect, const std::vector<ScoreLine>& lines) {
  Tip tip{"Score"};
  for (const ScoreLine& line : lines) {
    tip.body.push_back({fmt::format("{}{:+}", tip.body.empty() ? "" : "\n", line.points),
                        line.points < 0 ? ui.colors().bad : ui.colors().focus, true});
    tip.body.push_back({"  " + line.label});
  }
  TipArea(ui, "Score", rect, {std::move(tip)});
  Well(ui.canvas(), rect);
  rect = rect.Inset(8, 2);
  ui.canvas().Text("Score", rect.CutTop(18),
                   {.size = 13, .color = ui.colors().muted, .align = Align::kCenter});
  ui.canvas().Text(std::to_string(TotalScore(lines)), rect,
                   {.size = 30,
                    .font = Font::kTitle,
                    .color = ui.colors().focus,
                    .align = Align::kCenter,
                    .min_size = 14});
}

}  // namespace tickclash::ui::runs
