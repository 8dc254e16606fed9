#include "ui/kit/tooltip.hpp"

#include "ui/kit/decor.hpp"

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

}  // namespace

double TooltipRoom(const Canvas& canvas) {
  return kTipTextWidth * canvas.text_scale() + 2 * (kTipPadding.x + kTipMargin + 1);
}

void DrawTooltip(Canvas& canvas, Rect anchor, std::span<const Tip> tips) {
  const Rect room = canvas.Bounds().Inset(kTipMargin);
  const double max_width = kTipTextWidth * canvas.text_scale();
  std::vector<Vec2> heights;  // Of each title and body.
  double width = 0;
  for (const Tip& tip : tips) {
    const Vec2 title = MeasureTipPart(canvas, TitleOf(tip, canvas.colors()), kTipTitle, max_width);
    const Vec2 body = MeasureTipPart(canvas, tip.body, kTipBody, max_width);
    width = std::max({width, title.x + 1, body.x + 1});
    heights.push_back({title.y + (title.y > 0 && body.y > 0 ? 3 : 0), body.y});
  }
  width += 2 * kTipPadding.x;

  std::vector<Rect> boxes;
  Vec2 next;
  Vec2 size;
  for (const Vec2 parts : heights) {
    const double height = std::min(parts.x + parts.y + 2 * kTipPadding.y, room.h);
    if (next.y + height > room.h) next = {next.x + width + kTipGap, 0};
    if (next.x + width > room.w) break;
    boxes.push_back({next.x, next.y, width, height});
    size = {next.x + width, std::max(size.y, next.y + height)};
    next.y += height + kTipGap;
  }

  const Canvas::Scope layer = canvas.Layer();
  const Vec2 corner = PlaceTips(room, anchor, size);
  for (const Rect box : boxes) {
    canvas.Shadow(box.Moved(corner + Vec2{0, 3}), kBlack.Alpha(0.6), 6, 8);
  }
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    Plate(canvas, boxes[i].Moved(corner), canvas.colors().accent.Darker(0.35));
    Rect inner = boxes[i].Moved(corner).Inset(kTipPadding.x, kTipPadding.y);
    canvas.Text(TitleOf(tips[i], canvas.colors()), inner.CutTop(std::min(heights[i].x, inner.h)),
                kTipTitle);
    canvas.Text(tips[i].body, inner, kTipBody);
  }
}

}  // namespace tickclash::ui
