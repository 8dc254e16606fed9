#include "ui/run/map/map_sheet.hpp"

#include <fmt/format.h>

#include <array>

#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/run/map/map_words.hpp"
#include "ui/run/map/parchment.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

/// A ring of spikes, or of a cog's teeth.
void DrawToothedDisc(Canvas& canvas, Vec2 center, double inner, double outer, int teeth,
                     bool spiked, Color color) {
  const int corners = spiked ? 2 : 4;
  std::vector<Vec2> outline;
  for (int point = 0; point < teeth * corners; ++point) {
    outline.push_back(center + OnDial(360.0 * point / (teeth * corners),
                                      point % corners < corners / 2 ? outer : inner));
  }
  canvas.Polygon(outline, color);
}

void DrawDangerStar(Canvas& canvas, Vec2 center, double size) {
  DrawToothedDisc(canvas, center, size * 0.55, size * 0.8, 10, true, canvas.colors().ink);
  DrawToothedDisc(canvas, center, size * 0.49, size * 0.7, 10, true, canvas.colors().amber);
}

void DrawLevelTag(Canvas& canvas, Vec2 center, int level) {
  const Rect tag = Rect::Around(center, {44, 17});
  canvas.Box(tag, {.fill = canvas.colors().blood,
                   .radius = 4,
                   .border = canvas.colors().ink,
                   .border_width = 1.5});
  canvas.Text(
      fmt::format("Lv {}", level), tag.Inset(1, 0),
      {.size = 12, .font = Font::kBold, .align = Align::kCenter, .min_size = 10, .floating = true});
}

void DrawBoss(Ui& ui, const RunView& view, const MapNode& node, Vec2 center, double scale) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  DrawToothedDisc(canvas, center, kBossRadius - 5, kBossRadius + 3, 16, false, colors.ink);
  DrawToothedDisc(canvas, center, kBossRadius - 7.5, kBossRadius, 16, false,
                  colors.brass.Darker(0.2));
  canvas.Circle(center, kBossRadius - 12, colors.ink);
  canvas.Circle(center, kBossRadius - 15, colors.blood.Darker(0.4));
  canvas.Glow(center, kBossRadius - 15, colors.ember.Alpha(0.55));
  const ActorDef* figure = BossFigure(view);
  const std::string crown = IconPath(RoomIcon(RoomKind::kBoss));
  canvas.Picture(figure != nullptr ? figure->art : "",
                 Rect::Around(center - Vec2{0, 6}, {124, 124}),
                 {.scale = {scale, scale}, .fallback = crown});
  DrawLevelTag(canvas, center + Vec2{0, kBossRadius - 6},
               ThreatAt(*view.game, view.state(), node).level);
  canvas.Text(EncounterName(*view.game, view.state().map.boss),
              {center.x - kBossRadius - 6, center.y + kBossRadius + 8, 2 * kBossRadius + 12, 56},
              {.size = 21,
               .font = Font::kTitle,
               .color = colors.ink,
               .align = Align::kCenter,
               .valign = VAlign::kTop,
               .wrap = true,
               .min_size = 14,
               .may_cut = true});
}

void DrawRoomNode(Ui& ui, const RunView& view, const MapChart& chart, Spot spot, double scale) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const MapNode& node = chart.NodeAt(spot);
  const Vec2 center = chart.PointOf(spot);
  const double size = chart.node_size();
  const bool missed = !chart.IsAhead(spot) && !chart.IsVisited(spot);
  if (chart.IsVisited(spot)) canvas.Ring(center, size * 0.62, colors.blood, 3.5);
  if (node.over_levelled && !missed) DrawDangerStar(canvas, center, size);
  canvas.Icon(
      RoomIcon(node.kind), Rect::Around(center, {size, size}),
      {.flash = missed ? ParchmentColor(colors).Alpha(0.68) : Color{}, .scale = {scale, scale}});
  if (node.over_levelled && chart.IsAhead(spot)) {
    DrawLevelTag(canvas, center + Vec2{0, size * 0.66},
                 ThreatAt(*view.game, view.state(), node).level);
  }
}

void DrawMapTitle(Canvas& canvas, Rect rect, const RunView& view, bool choosing) {
  const Palette& colors = canvas.colors();
  const RunState& run = view.state();
  rect = rect.Inset(180, 0);
  canvas.Text(fmt::format("Act {}: {}", ActNumber(*view.game, run), view.act().name),
              rect.CutTop(42),
              {.size = 32,
               .font = Font::kTitle,
               .color = colors.ink,
               .align = Align::kCenter,
               .min_size = 18,
               .may_cut = true});
  const std::string note =
      !choosing
          ? ""
          : (run.floor() == 0 ? "Choose where to begin. Point at any room to see the ways to it."
                              : "Choose your next room.");
  canvas.Text(note, rect,
              {.size = 15, .color = colors.umber.Darker(0.25), .align = Align::kCenter});
}

void DrawFloorNumbers(Canvas& canvas, const MapChart& chart, const RunState& run, Rect strip) {
  const Palette& colors = canvas.colors();
  const TextStyle style{
      .size = 13, .font = Font::kBold, .color = colors.umber, .align = Align::kCenter};
  canvas.Text("Floor", Rect::Around({chart.Entrance().x + 4, strip.Center().y}, {56, strip.h}),
              style);
  for (int floor = 0; floor < std::ssize(run.map.floors); ++floor) {
    const Rect cell = Rect::Around({chart.FloorX(floor), strip.Center().y}, {30, strip.h});
    TextStyle own = style;
    if (floor + 1 == run.floor()) {
      canvas.Fill(cell, colors.blood, strip.h / 2);
      own.color = colors.bone;
    }
    canvas.Text(std::to_string(floor + 1), cell, own);
  }
}

}  // namespace

Rect MapSheet::PaperIn(Rect area) { return CenteredIn(area.Inset(16, 12), {1500, 740}); }

std::optional<int> MapSheet::Show(Ui& ui, Rect area, const RunView& view, bool choosing) {
  Canvas& canvas = ui.canvas();
  const Rect paper = PaperIn(area);
  DrawParchment(canvas, paper);
  Rect inner = paper.Inset(30, 24);
  DrawMapTitle(canvas, inner.CutTop(64), view, choosing);
  const Rect legend = inner.CutBottom(44, 4);
  Rect whole = Pan(ui, inner, view.state());
  std::optional<int> clicked;
  {
    const Canvas::Scope clip = canvas.Clip(inner, whole.w > inner.w);
    const Rect numbers = whole.CutBottom(20, 4);
    const MapChart chart(view.state(), whole, pointed_);
    chart.DrawPaths(canvas);
    DrawFloorNumbers(canvas, chart, view.state(), numbers);
    clicked = DrawNodes(ui, chart, view, choosing);
    DrawToken(ui, chart, view);
  }
  DrawLegend(ui, legend, view);
  return clicked;
}

Rect MapSheet::Pan(Ui& ui, Rect window, const RunState& run) {
  const double range = MapChart::LeastWidth(run.map) - window.w;
  if (range <= 0) return window;
  const Rect whole{window.x, window.y, window.w + range, window.h};
  double pan = pan_.value_or(MapChart(run, whole, {}).PlayerPoint().x - window.x - window.w / 3);
  pan -= 120 * ui.TakeWheel(window);
  const Rect buttons{window.x + 6, window.y - 56, 96, 40};
  if (IconButton(ui, "Earlier floors", buttons.Column(0, 2, 6),
                 {.icon = "rewind", .enabled = pan > 0, .hotkey = Control::kScrollUp})) {
    pan -= window.w / 2;
  }
  if (IconButton(ui, "Later floors", buttons.Column(1, 2, 6),
                 {.icon = "skip", .enabled = pan < range, .hotkey = Control::kScrollDown})) {
    pan += window.w / 2;
  }
  if (const WidgetInfo* focused = ui.NewlyFocused();
      focused != nullptr && focused->clip == window && focused->visible.w < focused->rect.w - 1) {
    pan += focused->rect.Center().x - window.Center().x;
  }
  pan_ = std::clamp(pan, 0.0, range);
  return whole.Moved({-ui.Ease("map pan", *pan_), 0});
}

std::optional<int> MapSheet::DrawNodes(Ui& ui, const MapChart& chart, const RunView& view,
                                       bool choosing) {
  Canvas& canvas = ui.canvas();
  const auto& floors = view.state().map.floors;
  const std::optional<Spot> was_pointed = std::exchange(pointed_, std::nullopt);
  std::optional<int> clicked;
  int ways = 0;
  for (Spot spot; spot.floor < std::ssize(floors); ++spot.floor) {
    for (spot.place = 0; spot.place < std::ssize(floors[spot.floor]); ++spot.place) {
      const MapNode& node = chart.NodeAt(spot);
      const double radius = chart.IsBoss(spot) ? kBossRadius : chart.node_size() * 0.62;
      const Rect rect = Rect::Around(chart.PointOf(spot), {2 * radius, 2 * radius});
      const bool way = choosing && chart.IsNext(spot);
      const Control key = way ? ChoiceControl(ways++) : Control::kNone;
      const Response response =
          ui.Interact(way ? fmt::format("Way {}: {}", ways, RoomName(node.kind))
                          : fmt::format("Floor {}: {}", spot.floor + 1, RoomName(node.kind)),
                      rect,
                      {.preferred = way,
                       .focusable = chart.IsAhead(spot),
                       .passive = !way,
                       .hotkey = key,
                       .silent = true});
      const double pulse = way ? 0.5 + 0.5 * Wave(ui.Ambient(), 1.4) : 0;
      const bool singled_out = pointed_kind_ == node.kind && chart.IsAhead(spot);
      if (way || singled_out) {
        canvas.Circle(rect.Center(), radius + 3, kWhite.Alpha(0.55));
        canvas.Ring(rect.Center(), radius + 4,
                    way ? ui.colors().ink : ui.colors().blue.Darker(0.25), 2.5);
      }
      if (chart.IsBoss(spot)) {
        DrawBoss(ui, view, node, rect.Center(), 1 + 0.06 * response.glow);
      } else {
        DrawRoomNode(ui, view, chart, spot, 1 + 0.1 * pulse + 0.18 * response.glow);
      }
      DrawHotkey(ui, key, rect.Center() + OnDial(40, radius + 9));
      if (response.focused) FocusRing(canvas, rect.Inset(-3));
      if (response.hot) {
        pointed_ = spot;
        ui.Tooltip(rect.Inset(-10), {RoomTip(ui.colors(), view, node)});
      }
      if (response.clicked) clicked = spot.place;
    }
  }
  if (pointed_ != was_pointed) ui.KeepAnimating();
  return clicked;
}

void MapSheet::DrawToken(Ui& ui, const MapChart& chart, const RunView& view) {
  constexpr double kWalkSeconds = 0.4;
  Canvas& canvas = ui.canvas();
  canvas.Diamond(chart.Entrance(), 17, ui.colors().ink);
  canvas.Diamond(chart.Entrance(), 12, ui.colors().blood);
  Vec2 place = chart.PlayerPoint();
  if (walk_) {
    walk_->progress =
        ui.reduced_motion() ? 1 : std::min(1.0, walk_->progress + ui.dt() / kWalkSeconds);
    const Vec2 goal = chart.PointOf({view.state().floor(), walk_->place});
    place = Bezier(place, Lerp(place, goal, 0.5) - Vec2{0, 36}, goal, EaseInOut(walk_->progress));
    ui.KeepAnimating();
  }
  const Rect token = Rect::Around(place, {48, 48});
  canvas.Circle(place, 25, ui.colors().blood);
  canvas.Circle(place, 21, ui.colors().ink);
  canvas.Picture(EmblemOf(*view.game, view.state().setup.build), token.Inset(1));
  if (ui.Interact("You are here", token, {.focusable = false, .passive = true}).hot)
    ui.Tooltip(token, {{.title = "You are here"}});
}

void MapSheet::DrawLegend(Ui& ui, Rect rect, const RunView& view) {
  constexpr std::array kKinds = {RoomKind::kFight, RoomKind::kElite, RoomKind::kElite,
                                 RoomKind::kEvent, RoomKind::kShop,  RoomKind::kTreasure,
                                 RoomKind::kRest,  RoomKind::kArena};
  constexpr int kOverLevelled = 2;
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  canvas.Fill({rect.x + 10, rect.y, rect.w - 20, 1}, colors.umber.Alpha(0.45));
  const std::optional<RoomKind> was_pointed = std::exchange(pointed_kind_, std::nullopt);
  Rect row = CenteredIn(rect.Inset(0, 4).Moved({0, 1}), {1090, rect.h});
  for (int index = 0; index < std::ssize(kKinds); ++index) {
    const bool danger = index == kOverLevelled;
    const std::string name = danger ? "Over-levelled" : RoomName(kKinds[index]);
    Rect cell = row.CutLeft(58 + 9.5 * static_cast<double>(name.size()), 16);
    const Response response = ui.Interact("Legend: " + name, cell, {.passive = true});
    canvas.Fill(cell, kWhite.Alpha(0.35 * response.glow), 6);
    if (response.focused) FocusRing(canvas, cell);
    if (response.hot) {
      pointed_kind_ = kKinds[index];
      ui.Tooltip(cell, {danger ? OverLevelledTip(*view.game) : RoomKindTip(kKinds[index])});
    }
    const Vec2 icon = cell.CutLeft(42, 2).Center();
    if (danger) DrawDangerStar(canvas, icon, 25);
    canvas.Icon(RoomIcon(kKinds[index]), Rect::Around(icon, danger ? Vec2{25, 25} : Vec2{30, 30}));
    canvas.Text(name, cell, {.size = 18, .font = Font::kTitle, .color = colors.ink});
  }
  if (pointed_kind_ != was_pointed) ui.KeepAnimating();
}

}  // namespace tickclash::ui::runs
