#include "ui/kit/canvas_impl.hpp"

namespace tickclash::ui {
namespace {

/// For `Align` and `VAlign`: the share of the spare room that goes before the text.
template <class Alignment>
double Lead(Alignment alignment) {
  return static_cast<int>(alignment) / 2.0;
}

}  // namespace

std::shared_ptr<const TextLayout> Canvas::Impl::LayOut(const RichText& text, const TextStyle& style,
                                                       Vec2 room) {
  std::uint64_t key =
      CacheKey(style.size, style.min_size, style.font, style.wrap, room, text_scale);
  for (const TextRun& run : text) key = CacheKey(key, run.text, run.bold, run.icon.empty());
  if (const auto* known = layouts.Find(key)) return *known;
  auto layout =
      std::make_shared<const TextLayout>(LayOutText(fonts, text, style, room, text_scale));
  layouts.Insert(key, layout, 1);
  return layout;
}

void Canvas::Impl::DrawLetters(const TextPiece& piece, Vec2 baseline, double size, Color color,
                               bool outline) {
  const PixelRect area =
      ToPixels(Rect{baseline.x, baseline.y - size, piece.width * size, size}.Inset(-size / 2));
  if (!color || !Visible(area)) return;
  // Text that grows or shrinks is rasterised at a few sizes and stretched between them.
  const double raster_scale = std::ceil(Now().scale * 4) / 4;
  const double pixel_size = size * Now().density * raster_scale;
  const int thickness = outline ? std::max(1, static_cast<int>(pixel_size / 20 + 0.8)) : 0;
  const SharedBitmap bitmap =
      Fetch(lettering, CacheKey(piece.text, piece.face, pixel_size, thickness), [&] {
        const Bitmap letters = fonts.Render(piece.face, piece.text, pixel_size);
        return outline ? Thickened(letters, thickness) : letters;
      });
  if (bitmap->pixels.empty()) return;
  const double stretch = Now().scale / raster_scale;
  const Vec2 corner = ToPixels(baseline) - Vec2{1.0 * thickness, 1.0 * bitmap->baseline} * stretch;
  if (stretch == 1) {
    CopyAt(bitmap, static_cast<int>(std::floor(corner.x + 0.5)),
           static_cast<int>(std::floor(corner.y + 0.5)), color);
  } else {
    Now().surface->Warp(bitmap, {corner, {stretch, 0}, {0, stretch}}, PaintWith(color));
  }
}

void Canvas::Impl::Record(const RichText& text, const TextStyle& style, DrawnText drawn) {
  const State& now = Now();
  const Rect seen = drawn.ink.Intersect(now.clip);
  if (now.alpha <= 0 || (seen.Empty() && (now.scrolls || now.in_picture))) return;
  for (const TextRun& run : text) drawn.text += run.text;
  drawn.clipped = !now.scrolls && !now.in_picture && !style.floating &&
                  (seen.w < drawn.ink.w - 1 || seen.h < drawn.ink.h - 1);
  drawn.ink = seen;
  drawn.layer = now.layer;
  drawn.floating = style.floating;
  texts.push_back(std::move(drawn));
}

Rect Canvas::Text(std::string_view text, Rect box, const TextStyle& style) {
  return Text(RichText{{.text = std::string(text)}}, box, style);
}

Rect Canvas::Text(const RichText& text, Rect box, const TextStyle& style) {
  const auto layout = impl_->LayOut(text, style, box.Size());
  const double size = layout->size;
  const Vec2 extent = layout->Extent();
  const double spare = box.h - extent.y;
  const Rect covered{box.x + (box.w - extent.x) * Lead(style.align),
                     box.y + spare * (spare < 0 ? 0.5 : Lead(style.valign)), extent.x, extent.y};
  if (extent.x <= 0) return covered;
  constexpr double kAirAboveLetters = 0.17;
  impl_->Record(text, style,
                {.box = Placed(box),
                 .ink = Placed(covered.Inset(0, kAirAboveLetters * size)),
                 .size = size,
                 .cut = layout->cut && !style.may_cut});
  if (!impl_->Visible(impl_->ToPixels(covered.Inset(-size)))) return covered;

  const Color plain = style.color ? style.color : colors().text;
  const double to_baseline = impl_->fonts.CapHeight(style.font) / 2 * size;
  for (const bool outline : {true, false}) {
    if (outline && !style.outline) continue;
    double middle = covered.y + kLineHeight / 2 * size;
    for (const TextLine& line : layout->lines) {
      double x = box.x + (box.w - line.width * size) * Lead(style.align);
      for (const TextPiece& piece : line.pieces) {
        const TextRun& run = text[piece.run];
        if (!piece.icon) {
          const Color color = outline ? style.outline : run.color ? run.color : plain;
          impl_->DrawLetters(piece, {x, middle + to_baseline}, size, color, outline);
        } else if (!outline) {
          Picture(run.icon, Rect::Around({x + 0.6 * size, middle}, Vec2{1.2, 1.2} * size));
        }
        x += piece.width * size;
      }
      middle += kLineHeight * size;
    }
  }
  return covered;
}

Vec2 Canvas::Measure(std::string_view text, const TextStyle& style, double width) {
  return Measure(RichText{{.text = std::string(text)}}, style, width);
}

Vec2 Canvas::Measure(const RichText& text, const TextStyle& style, double width) {
  constexpr double kAmpleRoom = 1e6;
  return impl_->LayOut(text, style, {style.wrap ? width : kAmpleRoom, kAmpleRoom})->Extent();
}

}  // namespace tickclash::ui
