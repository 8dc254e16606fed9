#include "ui/combat/lane.hpp"

#include <fmt/format.h>

#include <optional>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui::combat {
namespace {

double MarkerRadius(Rect row) { return std::min(14.0, (row.h / 2) - 0.5); }

bool IsPinned(const Ruler& ruler, const Span& span) {
  return ruler.X(span.end) > ruler.PinnedX(span.end);
}

/// A later move that lands beyond the edge just runs off it; only what is under way is pinned.
bool IsOffstage(const Ruler& ruler, const Span& span) {
  return span.move != nullptr && span.begin > ruler.clock && IsPinned(ruler, span);
}

/// The part of a span that is on the screen. Room is left below it for bands.
Rect BarOf(const Ruler& ruler, const Span& span, Rect row) {
  const double height = std::min(22.0, row.h - 6);
  const double left = std::max(ruler.X(span.begin), ruler.track.x - 8);
  const double right =
      span.kind == SpanKind::kUndecided
          ? left + 150
          : std::min(ruler.X(span.end),
                     IsOffstage(ruler, span) ? ruler.track.Right() + 8 : ruler.PinnedX(span.end));
  return {left, std::round(row.Center().y - (height / 2)), right - left, height};
}

bool IsInSight(const Ruler& ruler, const Span& span) {
  if (span.kind == SpanKind::kStagger && span.fate == Fate::kCutShort && span.cut_at == span.begin)
    return false;
  return ruler.X(span.begin) < ruler.track.Right() - 44;
}

/// What is left of a bar for its words, which keep off the lane's flags.
struct BarRoom {
  Rect free;
  std::span<const Flag> flags;

  /// The rightmost place of this width, if there is one.
  std::optional<Rect> Take(double width, double gap) {
    Rect place{free.Right() - width, free.y, width, free.h};
    for (auto flag = flags.rbegin(); flag != flags.rend(); ++flag) {
      if (!place.Intersect(flag->box).Empty()) place.x = flag->box.x - 3 - width;
    }
    if (place.x < free.x) return std::nullopt;
    free.w = std::max(0.0, place.x - gap - free.x);
    return place;
  }

  Rect WidestGap() const {
    Rect widest{free.x, free.y, 0, free.h};
    double left = free.x;
    const auto try_until = [&](double right) {
      if (right - left > widest.w) widest = {left, free.y, right - left, free.h};
    };
    for (const Flag& flag : flags) {
      if (free.Intersect(flag.box).Empty()) continue;
      try_until(flag.box.x - 3);
      left = flag.box.Right() + 3;
    }
    try_until(free.Right());
    return widest;
  }
};

/// Empty for a move at the player alone.
std::string AimText(const FightFrame& frame, const Span& span) {
  if (StrikesAll(frame.content, span)) return "→ all";
  const Actor* victim = OtherVictim(frame.fight, span);
  return victim != nullptr ? "→ " + DisplayName(frame.content, victim->name) : "";
}

/// Writes as much as fits between the markers: the amount first, then the power, the aim and the
/// name. Returns whether the power did.
bool LabelBar(const FightFrame& frame, const Ruler& ruler, const Span& span, Rect row,
              std::span<const Flag> flags) {
  const Intent intent = IntentOf(frame.content, frame.colors, span);
  const Rect bar = BarOf(ruler, span, row);
  const double radius = MarkerRadius(row);
  const double left = std::max(bar.x + radius + 8, ruler.NowX() + 8);
  const double right = bar.Right() - radius - (span.fate == Fate::kClashed ? 10 : 4);
  BarRoom words{{left, bar.y - 1, right - left, bar.h + 2}, flags};
  const double size = bar.h < 20 ? 13 : 15;
  // Large text cannot make a bar higher, so what fits is judged at the plain size.
  TextStyle style{.size = size / frame.canvas.text_scale(), .align = Align::kRight};
  const auto width_of = [&](const RichText& text) {
    return frame.canvas.Measure(text, style).x + 1;
  };
  const auto write = [&](const RichText& text) {
    if (const auto place = words.Take(width_of(text), 6)) frame.canvas.Text(text, *place, style);
  };
  const bool numbered = !IsOffstage(ruler, span);
  if (numbered && IsPinned(ruler, span)) {
    write({{fmt::format("in {}", span.end - frame.fight.tick), frame.colors.ice, true}});
  }
  const RichText power = PowerText(frame.colors, span);
  const double chip_width = power.empty() ? 0 : width_of(power) + 8;
  RichText amount{{intent.amount, kWhite, true}};
  if (!power.empty() && width_of(amount) + chip_width + 112 < words.WidestGap().w)
    amount.push_back({" dmg"});
  if (numbered && !intent.amount.empty()) write(amount);
  const auto chip = numbered && !power.empty() ? words.Take(chip_width, 5) : std::nullopt;
  if (chip) {
    frame.canvas.Fill(chip->Inset(0, 3), frame.colors.ink.Alpha(0.8), 4);
    frame.canvas.Text(power, chip->Inset(4, 0), style);
  }
  const Rect room = words.WidestGap();
  style.align = Align::kLeft;
  style.size -= 1 / frame.canvas.text_scale();
  style.may_cut = true;
  style.min_size = style.size;
  std::string name = intent.name + (span.tentative ? "?" : "");
  if (const std::string aim = AimText(frame, span); !aim.empty()) {
    name = frame.canvas.Measure(name + " " + aim, style).x <= room.w ? name + " " + aim : aim;
  }
  if (room.w >= std::min(56.0, frame.canvas.Measure(name, style).x)) {
    frame.canvas.Text(name, room, style);
  }
  return chip || power.empty() || !numbered;
}

bool DrawActionBar(const FightFrame& frame, const Ruler& ruler, const Span& span, Rect row,
                   const Lane& lane, std::span<const Flag> flags) {
  const bool first = span.move == nullptr || span.begin <= lane.spans.front().begin;
  const Rect bar = BarOf(ruler, span, row);
  const Color color = IntentOf(frame.content, frame.colors, span, frame.IsFriend(lane.actor)).color;
  const bool lost =
      span.fate == Fate::kCutShort || (span.fate == Fate::kClashed && span.move != nullptr);
  const Canvas::Scope faded = frame.canvas.Fade(span.fate == Fate::kCutShort ? 0.45 : 1);
  const Color fill = color.Toward(frame.colors.ink, first && !lost ? 0.12 : 0.6);
  if (span.tentative) {
    frame.canvas.Fill(bar, fill.Alpha(0.55), 4);
    for (const double y : {bar.y, bar.Bottom()}) {
      frame.canvas.DashedLine({bar.x, y}, {bar.Right(), y}, color.Lighter(0.2), 1, 5);
    }
  } else {
    frame.canvas.Box(bar,
                     {.fill = fill,
                      .fill_bottom = fill.Darker(0.3),
                      .radius = 4,
                      .border = span.move == nullptr ? frame.colors.bone : color.Lighter(0.1)});
  }
  return LabelBar(frame, ruler, span, row, flags);
}

void DrawPause(const FightFrame& frame, const Ruler& ruler, const Span& span, Rect row,
               std::span<const Flag> flags) {
  const Rect bar = BarOf(ruler, span, row);
  if (span.kind == SpanKind::kUndecided) {
    frame.canvas.DashedLine({bar.x, row.Center().y}, {ruler.track.Right(), row.Center().y},
                            frame.colors.steel, 2, 7);
    return;
  }
  const Color color = span.kind == SpanKind::kRecovery ? frame.colors.steel : frame.colors.brass;
  frame.canvas.Fill(bar, frame.colors.ink, 4);
  Hatch(frame.canvas, bar.Inset(1), color.Alpha(0.3), ruler.X(span.begin));
  frame.canvas.Stroke(bar, color, 4);
  LabelBar(frame, ruler, span, row, flags);
}

/// Block runs along the bottom of the lane and timed statuses along the top.
void DrawBands(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row) {
  const double thickness = row.h < 30 ? 2 : 4;
  for (const Band& band : lane.bands) {
    const double left = std::max(ruler.X(band.begin), ruler.track.x);
    const double right = std::min(ruler.X(band.end), ruler.track.Right() + 20);
    const StatusDef* status = band.status ? &frame.content.statuses[band.status] : nullptr;
    if (right <= left || (status != nullptr && status->kind == StatusKind::kHidden)) continue;
    const Rect strip{left, status != nullptr ? row.y + 2 : row.Bottom() - thickness - 2,
                     right - left, thickness};
    const Color kind = status != nullptr && status->kind == StatusKind::kDebuff
                           ? frame.colors.violet.Lighter(0.2)
                           : frame.colors.good;
    frame.canvas.Fill(strip, status != nullptr ? kind : frame.colors.block);
    const Rect end = Rect::Around({right, strip.Center().y}, {15, 15});
    const std::string art = status != nullptr ? status->art : IconPath("block");
    const std::string name = status != nullptr ? status->name : "Block";
    frame.canvas.Picture(art, end, {.fallback = "art/fallback/status.svg"});
    const Rect area = Rect{left, strip.y - 2, strip.w + 8, strip.h + 4}.Intersect(ruler.track);
    if (area.Empty()) continue;
    const Response response =
        frame.ui.Interact("Band: " + name, area, {.focusable = false, .silent = true});
    frame.Notice(response, lane.actor);
    if (!frame.Explains(response)) continue;
    frame.ui.Tooltip(end.Intersect(ruler.track).Empty() ? area : end,
                     {{fmt::format("{} {}", name, band.amount),
                       {{fmt::format("Ends, or will be used up, {} from now.",
                                     text::TickWords(band.end - frame.fight.tick))}},
                       art}});
  }
}

bool SharesItsTick(const Timeline& timeline, const Span& span) {
  int landing = 0;
  for (const Lane& lane : timeline.lanes) {
    for (const Span& other : lane.spans) {
      const bool lands = other.kind == SpanKind::kAction && other.end == span.end &&
                         other.end > other.begin && other.fate == Fate::kResolves;
      landing += lands ? 1 : 0;
    }
  }
  return landing > 1 && span.fate == Fate::kResolves && span.end > span.begin;
}

void DrawCross(Canvas& canvas, Vec2 center, double reach, Color color) {
  for (const double width : {5.0, 2.5}) {
    for (const double slant : {-reach, reach}) {
      canvas.Line(center - Vec2{reach, slant}, center + Vec2{reach, slant},
                  width > 3 ? canvas.colors().ink : color, width);
    }
  }
}

void DrawMarker(const FightFrame& frame, const Span& span, const Intent& intent, Vec2 center,
                double radius, bool lit) {
  Canvas& canvas = frame.canvas;
  const bool clashed = span.fate == Fate::kClashed;
  if (clashed || lit) canvas.Glow(center, radius * 2.6, frame.colors.clash.Alpha(0.7));
  if (clashed && span.move == nullptr) {
    return canvas.Icon("clash", Rect::Around(center, {radius * 2.9, radius * 2.9}));
  }
  const Color rim = clashed ? frame.colors.clash : intent.color.Lighter(0.55);
  canvas.Circle(center, radius + 1, frame.colors.ink);
  if (span.fate == Fate::kResolves)
    canvas.Circle(center, radius - 1,
                  intent.color.Darker(span.action != nullptr && span.action->is_attack ? 0 : 0.55));
  canvas.Ring(center, radius - 1, span.fate == Fate::kCutShort ? frame.colors.steel : rim, 2);
  canvas.Icon(intent.icon, Rect::Around(center, {radius * 1.75, radius * 1.75}),
              {.alpha = span.fate == Fate::kResolves ? 1 : 0.45});
  if (span.fate != Fate::kResolves) {
    DrawCross(canvas, center, radius * 0.5, clashed ? frame.colors.clash : frame.colors.steel);
  }
  if (span.kind != SpanKind::kAction || !SharesItsTick(frame.outlook.timeline(), span)) return;
  const Canvas::Scope above = canvas.Layer();
  const Vec2 badge = center + Vec2{radius - 1, 7 - radius};
  canvas.Circle(badge, 7, frame.colors.bone);
  canvas.Text(std::to_string(span.order + 1), Rect::Around(badge, {14, 15}),
              {.size = 11,
               .font = Font::kBold,
               .color = frame.colors.ink,
               .align = Align::kCenter,
               .min_size = 11});
}

/// On the marker of an attack whose bar is too short to say it.
void DrawPowerPip(const FightFrame& frame, const Span& span, Vec2 center) {
  const Canvas::Scope above = frame.canvas.Layer();
  if (!span.action->clashable) return frame.canvas.Icon("lock", Rect::Around(center, {15, 15}));
  const std::string power = ShortNumber(span.preview.power);
  const Rect pip = Rect::Around(center, {7 + (8 * static_cast<double>(power.size())), 15});
  frame.canvas.Box(pip, {.fill = frame.colors.ink, .radius = 4, .border = frame.colors.ember});
  frame.canvas.Text(power, pip,
                    {.size = 12,
                     .font = Font::kBold,
                     .color = frame.colors.amber,
                     .align = Align::kCenter,
                     .min_size = 11});
}

}  // namespace

std::vector<const Span*> DrawLaneBars(const FightFrame& frame, const Ruler& ruler, const Lane& lane,
                                      Rect row, std::span<const Flag> flags) {
  std::vector<const Span*> cramped;
  for (const Span& whole : lane.spans) {
    Span span = whole;
    if (!IsInSight(ruler, span)) break;
    if (span.fate == Fate::kCutShort) span.end = std::min(span.end, span.cut_at);
    if (span.kind != SpanKind::kAction) {
      DrawPause(frame, ruler, span, row, flags);
    } else if (span.end > span.begin && !DrawActionBar(frame, ruler, span, row, lane, flags)) {
      cramped.push_back(&whole);
    }
  }
  DrawBands(frame, ruler, lane, row);
  return cramped;
}

void DrawLaneMarkers(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row,
                     std::span<const Span* const> cramped) {
  const Actor& actor = frame.fight.At(lane.actor.slot());
  const double radius = MarkerRadius(row);
  for (std::size_t at = 0; at < lane.spans.size() && actor.id == lane.actor; ++at) {
    const Span& span = lane.spans[at];
    if (!IsInSight(ruler, span)) break;
    const int tick = span.fate == Fate::kCutShort ? std::min(span.end, span.cut_at) : span.end;
    const double x =
        span.kind == SpanKind::kUndecided ? ruler.X(span.begin) + 32 : ruler.PinnedX(tick);
    const Vec2 center{x, row.Center().y};
    const Rect marker = Rect::Around(center, {2 * radius, 2 * radius});
    const Rect bar = BarOf(ruler, span, row);
    const double left = std::min(bar.x + radius, marker.x);
    const Rect area = Rect{left, bar.y, marker.Right() - left, bar.h}.Intersect(ruler.track);
    const Intent intent = IntentOf(frame.content, frame.colors, span, frame.IsFriend(lane.actor));
    const std::string label =
        fmt::format("Move: {}, {}", DisplayName(frame.content, actor.name), intent.name);
    const Response response = frame.ui.Interact(
        label, area, {.focusable = span.move != nullptr, .silent = true, .prompted = false});
    frame.Notice(response, lane.actor);
    if (frame.Explains(response)) frame.ui.Tooltip(marker, SpanTips(frame, span));
    if (at == 0)
      frame.landmarks["move." + ScenarioName(frame.content, actor.name)] = area.Inset(0, -4);
    const bool lit = response.hot || (at == 0 && !actor.IsPlayer() && frame.IsLit(lane.actor));
    if (!IsOffstage(ruler, span)) DrawMarker(frame, span, intent, center, radius, lit);
    if (span.fate != Fate::kCutShort && std::ranges::find(cramped, &span) != cramped.end()) {
      DrawPowerPip(frame, span, center + Vec2{-radius + 2, radius - 7});
    }
  }
  if (const int gone = std::max(lane.dies_at, lane.flees_at);
      gone >= 0 && ruler.X(gone) <= ruler.PinnedX(gone)) {
    const Vec2 center{ruler.X(gone), row.Center().y};
    frame.canvas.Circle(center, radius, frame.colors.ink);
    frame.canvas.Icon(gone == lane.dies_at ? "skull" : "speed",
                      Rect::Around(center, {radius * 1.9, radius * 1.9}));
  }
}

}  // namespace tickclash::ui::combat
