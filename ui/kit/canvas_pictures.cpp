#include "platform/paths.hpp"
#include "platform/stamp.hpp"
#include "ui/kit/canvas_impl.hpp"
#include "ui/kit/raster/image_file.hpp"

namespace tickclash::ui {
namespace {

Vec2 WholePixels(Vec2 size) {
  constexpr double kMaxSide = 8192;
  return {std::clamp(std::round(size.x), 1.0, kMaxSide),
          std::clamp(std::round(size.y), 1.0, kMaxSide)};
}

Bitmap MarkedIfOpaque(Bitmap bitmap) {
  bitmap.opaque = std::all_of(bitmap.pixels.begin(), bitmap.pixels.end(),
                              [](Pixel pixel) { return pixel >> 24U == 0xFF; });
  return bitmap;
}

}  // namespace

// While a picture's size changes from frame to frame, its last raster is stretched instead.
Vec2 Canvas::Impl::RasterSize(std::uint64_t picture, Vec2 wanted) {
  if (Now().in_picture || pictures.Find(CacheKey(picture, wanted)) != nullptr) return wanted;
  PictureSizes* sizes = picture_sizes.Find(picture);
  if (sizes == nullptr) {
    picture_sizes.Insert(picture, {wanted, wanted, frame}, 1);
    return wanted;
  }
  const double stretch = wanted.x / sizes->drawn.x;
  const bool changing = sizes->wanted_in_frame == frame - 1 && sizes->wanted != wanted;
  const bool alike =
      stretch > 0.6 && stretch < 1.4 && std::abs(wanted.y / sizes->drawn.y - stretch) < 0.05;
  *sizes = {changing && alike ? sizes->drawn : wanted, wanted, frame};
  return sizes->drawn;
}

bool Canvas::Impl::MayShow(Rect rect, const PictureStyle& style) {
  const bool moved = style.angle != 0 || style.scale != Vec2{1, 1};
  const double reach =
      moved ? Length(rect.Size()) * std::max(std::abs(style.scale.x), std::abs(style.scale.y)) : 0;
  return !rect.Empty() && style.alpha > 0 && Visible(ToPixels(rect.Inset(-reach)));
}

void Canvas::Impl::DrawBitmap(std::uint64_t key, const SharedBitmap& bitmap, Rect rect,
                              const PictureStyle& style) {
  const Vec2 size = rect.Size() * PixelsPerUnit();
  const bool exact = style.angle == 0 && style.scale == Vec2{1, 1} &&
                     std::abs(size.x - bitmap->w) < 0.51 && std::abs(size.y - bitmap->h) < 0.51;
  const auto draw = [&](const SharedBitmap& layer, Color tint) {
    if (exact) {
      const PixelRect area = ToPixels(rect);
      return CopyAt(layer, area.x, area.y, tint);
    }
    const Vec2 across = OnDial(style.angle + 90, size.x * style.scale.x);
    const Vec2 down = OnDial(style.angle + 180, size.y * style.scale.y);
    const Vec2 pivot =
        ToPixels(rect.Origin() + Vec2{rect.w * style.pivot.x, rect.h * style.pivot.y});
    Now().surface->Warp(layer,
                        {pivot - across * style.pivot.x - down * style.pivot.y,
                         across * (1.0 / layer->w), down * (1.0 / layer->h)},
                        PaintWith(tint));
  };
  if (style.flash.a < 255) draw(bitmap, style.tint.Alpha(style.alpha));
  if (style.flash) {
    draw(Fetch(pictures, CacheKey(key, "silhouette"), [&] { return Silhouette(*bitmap); }),
         style.flash.Alpha(style.alpha));
  }
}

bool Canvas::Impl::DrawFile(std::string_view path, Rect rect, const PictureStyle& style) {
  if (path.empty()) return false;
  const std::uint64_t picture = CacheKey(path, style.fit);
  const Vec2 size = RasterSize(picture, WholePixels(rect.Size() * Now().density));
  const std::uint64_t key = CacheKey(picture, size);
  const SharedBitmap bitmap = Fetch(pictures, key, [&] {
    const std::string file = platform::IsAbsolutePath(std::string(path))
                                 ? std::string(path)
                                 : content_dir + "/" + std::string(path);
    picture_stamps.emplace(file, platform::StampOf(file));
    return MarkedIfOpaque(
        LoadPicture(file, static_cast<int>(size.x), static_cast<int>(size.y), style.fit));
  });
  if (bitmap->pixels.empty()) return false;
  DrawBitmap(key, bitmap, rect, style);
  return true;
}

bool Canvas::ForgetChangedPictures() {
  // Drawing a room afresh takes longer than loading all the content, so it must have a reason.
  for (const auto& [file, stamp] : impl_->picture_stamps) {
    if (platform::StampOf(file) == stamp) continue;
    impl_->pictures.Clear();
    impl_->picture_stamps.clear();
    return true;
  }
  return false;
}

void Canvas::Picture(std::string_view path, Rect rect, const PictureStyle& style) {
  if (impl_->MayShow(rect, style) && !impl_->DrawFile(path, rect, style)) {
    impl_->DrawFile(style.fallback, rect, style);
  }
}

void Canvas::Icon(std::string_view name, Rect rect, const PictureStyle& style) {
  Picture(IconPath(name), rect, style);
}

void Canvas::Cached(std::uint64_t key, Vec2 size, Rect rect, const PictureStyle& style,
                    const std::function<void()>& paint) {
  if (rect.Empty()) return;
  if (impl_->Now().surface == nullptr) {
    // Nothing is drawn, but layout tests still want to see the text.
    const Scope layer = Layer();
    const Scope placed = Transform(rect.Origin(), rect.w / size.x);
    impl_->Now().in_picture = true;
    return paint();
  }
  if (!impl_->MayShow(rect, style)) return;
  const std::uint64_t picture = CacheKey(key, size, impl_->text_scale);
  const Vec2 pixels = impl_->RasterSize(picture, WholePixels(rect.Size() * density()));
  const std::uint64_t sized = CacheKey(picture, pixels);
  const SharedBitmap bitmap = Impl::Fetch(impl_->pictures, sized, [&] {
    SoftwareSurface surface(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
    const double own_density = std::max(pixels.x / size.x, pixels.y / size.y);
    impl_->Push() = {.surface = &surface,
                     .density = own_density,
                     .clip = {0, 0, size.x, size.y},
                     .in_picture = true,
                     .layer = ++impl_->layers};
    const Scope restore(*this);
    paint();
    return MarkedIfOpaque(std::move(surface.bitmap()));
  });
  impl_->DrawBitmap(sized, bitmap, rect, style);
}

}  // namespace tickclash::ui
