#include "ui/kit/tooltip.hpp"

#include "ui/kit/decor.hpp"
#include "ui/kit/free_room.hpp"

namespace tickclash::ui {
namespace {

constexpr double kTipMargin = 8;
constexpr double kTipGap = 5;
constexpr double kTipTextWidth = 264;
constexpr Vec2 kTipPadding{13, 9};
constexpr TextStyle kTipBody{.size = 15, .valign = VAlign::kTop, .wrap = true, .may_cut = true};
constexpr TextStyle kTipTitle{.size = 16, .font = Font::kBold, .wrap = true, .may_cut = true};

RichText TitleOf(const Tip& tip, const Palette& colors) {
  return {{.text = (tip.icon.empty() ? "" : " ") + tip.title,
           .color = colors.keyword,
           .icon = tip.icon}};
}

Vec2 MeasureTipPart(Canvas& canvas, const RichText& text, const TextStyle& style, double width) {
  const Vec2 size = canvas.Measure(text, style, width);
  return size.x > 0 ? size : Vec2{};
}

/// Beside the anchor, or under or over one that is small or a whole row.
Vec2 PlaceTips(Rect room, Rect anchor, Vec2 size) {
  const bool fits_right = anchor.Right() + kTipMargin + size.x <= room.Right();
  const bool fits_left = anchor.x - kTipMargin - size.x >= room.x;
  const bool fits_below = anchor.Bottom() + kTipMargin + size.y <= room.Bottom();
  const bool fits_above = anchor.y - kTipMargin - size.y >= room.y;
  const bool small = anchor.h < 64 && anchor.w < 200;
  Vec2 corner{fits_right ? anchor.Right() + kTipMargin : anchor.x - kTipMargin - size.x, anchor.y};
  if ((small || (!fits_right && !fits_left)) && (fits_below || fits_above)) {
    corner = {anchor.Center().x - size.x / 2,
              fits_below ? anchor.Bottom() + kTipMargin : anchor.y - kTipMargin - size.y};
  }
  return {std::max(room.x, std::min(corner.x, room.Right() - size.x)),
          std::max(room.y, std::min(corner.y, room.Bottom() - size.y))};
}

double TipWidth(const Canvas& canvas) {
  return (kTipTextWidth * canvas.text_scale()) + (2 * kTipPadding.x) + 1;
}

double TitleHeight(Canvas& canvas, const Tip& tip, double text_width) {
  return MeasureTipPart(canvas, TitleOf(tip, canvas.colors()), kTipTitle, text_width).y;
}

void DrawShownTips(Canvas& canvas, std::span<const Tip> tips, std::span<const ShownTip> shown) {
  const Canvas::Scope layer = canvas.Layer();
  for (const ShownTip& tip : shown) canvas.Shadow(tip.box.Moved({0, 3}), kBlack.Alpha(0.6), 6, 8);
  for (std::size_t at = 0; at < shown.size(); ++at) DrawTip(canvas, tips[at], shown[at].box);
}

/// Two lines of running text over the top bar, on the wider side of an anchor that lies there.
ShownTip DrawTipStrip(Canvas& canvas, Rect anchor, const Tip& tip, std::string_view more) {
  Rect strip{2, 1, canvas.Bounds().w - 4, 42};
  if (!strip.Intersect(anchor).Empty()) {
    strip = anchor.Center().x > strip.Center().x ? strip.CutLeft(anchor.x - 6)
                                                 : strip.CutRight(strip.w - anchor.Right() - 6);
  }
  RichText text = TitleOf(tip, canvas.colors());
  text.front().bold = true;
  if (!tip.title.empty()) text.push_back({"   "});
  for (TextRun run : tip.body) {
    for (std::size_t at = 0; (at = run.text.find('\n')) != std::string::npos;) {
      run.text.replace(at, 1, "  ·  ");
    }
    text.push_back(std::move(run));
  }
  const Canvas::Scope layer = canvas.Layer();
  Plate(canvas, strip, canvas.colors().accent.Darker(0.35));
  Rect inner = strip.Inset(12, 2);
  canvas.Text(more, inner.CutRight(130, 8),
              {.size = 13,
               .color = canvas.colors().muted,
               .align = Align::kRight,
               .wrap = true,
               .min_size = 11});
  canvas.Text(text, inner, {.size = 15, .wrap = true, .min_size = 12, .may_cut = true});
  return {strip, tip.term};
}

}  // namespace

Vec2 TipSize(Canvas& canvas, const Tip& tip, double width) {
  const double text_width = width - (2 * kTipPadding.x) - 1;
  const Vec2 title = MeasureTipPart(canvas, TitleOf(tip, canvas.colors()), kTipTitle, text_width);
  const Vec2 body = MeasureTipPart(canvas, tip.body, kTipBody, text_width);
  return Vec2{std::max(title.x, body.x) + 1,
              title.y + body.y + (title.y > 0 && body.y > 0 ? 3 : 0)} +
         (kTipPadding * 2);
}

void DrawTip(Canvas& canvas, const Tip& tip, Rect box) {
  Plate(canvas, box, canvas.colors().accent.Darker(0.35));
  Rect inner = box.Inset(kTipPadding.x, kTipPadding.y);
  const double title = std::min(TitleHeight(canvas, tip, inner.w), inner.h);
  canvas.Text(TitleOf(tip, canvas.colors()),
              inner.CutTop(title, title > 0 ? std::min(3.0, inner.h - title) : 0), kTipTitle);
  canvas.Text(tip.body, inner, kTipBody);
}

std::vector<ShownTip> DrawTooltip(Canvas& canvas, Rect anchor, std::span<const Tip> tips) {
  const Rect room = canvas.Bounds().Inset(kTipMargin);
  std::vector<Vec2> sizes;
  double width = 0;
  for (const Tip& tip : tips) {
    width = std::max(width, sizes.emplace_back(TipSize(canvas, tip, TipWidth(canvas))).x);
  }
  std::vector<ShownTip> shown;
  Vec2 next;
  Vec2 size;
  for (std::size_t at = 0; at < tips.size(); ++at) {
    const double height = std::min(sizes[at].y, room.h);
    if (next.y + height > room.h) next = {next.x + width + kTipGap, 0};
    if (next.x + width > room.w) break;
    shown.push_back({{next.x, next.y, width, height}, tips[at].term});
    size = {next.x + width, std::max(size.y, next.y + height)};
    next.y += height + kTipGap;
  }
  const Vec2 corner = PlaceTips(room, anchor, size);
  for (ShownTip& tip : shown) tip.box = tip.box.Moved(corner);
  DrawShownTips(canvas, tips, shown);
  return shown;
}

std::vector<ShownTip> DrawTooltipAround(Canvas& canvas, Rect anchor, std::span<const Tip> tips,
                                        std::vector<Rect> taken, Ui::TipNeed need,
                                        std::string_view more) {
  const Rect room = canvas.Bounds().Inset(kTipMargin);
  taken.push_back(anchor);
  std::vector<Tip> drawn;
  std::vector<ShownTip> shown;
  Vec2 column{0, -kTipGap};
  for (const Tip& tip : tips) {
    const Vec2 size = TipSize(canvas, tip, TipWidth(canvas));
    column = {std::max(column.x, size.x), column.y + size.y + kTipGap};
  }
  const Vec2 wanted = PlaceTips(room, anchor, column);
  if (auto free = FindFreeRoom(room, {wanted.x, wanted.y, column.x, column.y}, taken)) {
    for (const Tip& tip : tips) {
      shown.push_back({free->CutTop(TipSize(canvas, tip, TipWidth(canvas)).y, kTipGap), tip.term});
    }
    DrawShownTips(canvas, tips, shown);
    return shown;
  }
  // Failing one column, each box follows the one before it, and is made narrower if that finds it
  // room.
  const auto place = [&](const Tip& tip) {
    for (const double width : {TipWidth(canvas), 236.0, 190.0}) {
      const Vec2 size = TipSize(canvas, tip, width);
      const Vec2 corner = shown.empty()
                              ? PlaceTips(room, anchor, size)
                              : shown.back().box.Origin() + Vec2{0, shown.back().box.h + kTipGap};
      if (const auto box = FindFreeRoom(room, {corner.x, corner.y, size.x, size.y}, taken)) {
        taken.push_back(*box);
        drawn.push_back(tip);
        shown.push_back({*box, tip.term});
        return true;
      }
    }
    return false;
  };
  const bool needed = need == Ui::TipNeed::kAlways;
  if (!place(tips.front())) {
    return needed ? std::vector{DrawTipStrip(canvas, anchor, tips.front(), more)} : shown;
  }
  for (const Tip& tip : tips.subspan(1)) place(tip);
  if (needed && shown.size() < tips.size() && !more.empty()) {
    place({.body = {{std::string(more), canvas.colors().muted}}});
  }
  DrawShownTips(canvas, drawn, shown);
  return shown;
}

}  // namespace tickclash::ui
