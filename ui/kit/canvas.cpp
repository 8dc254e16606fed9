#include "ui/kit/canvas.hpp"

#include "ui/kit/canvas_impl.hpp"

namespace tickclash::ui {
namespace {

PixelRect Snapped(Vec2 from, Vec2 to) {
  // Far beyond any window, and small enough for sums of coordinates.
  constexpr double kFar = 20000;
  const auto snap = [](double value) {
    return static_cast<int>(std::floor(std::fmin(std::fmax(value, -kFar), kFar) + 0.5));
  };
  return {snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)};
}

}  // namespace

std::string IconPath(std::string_view name) { return "art/icons/" + std::string(name) + ".svg"; }

Canvas::Impl::Impl(Theme theme, std::string content_folder)
    : colors(theme.colors),
      content_dir(std::move(content_folder)),
      fonts(theme),
      white(std::make_shared<const Bitmap>(RasteriseRamp(1, kWhite, kWhite))) {}

PixelRect Canvas::Impl::ToPixels(Rect rect) {
  return Snapped(ToPixels(rect.Origin()), ToPixels(rect.Origin() + rect.Size()));
}

Paint Canvas::Impl::PaintWith(Color tint, bool light) {
  const State& now = Now();
  return {tint.Alpha(now.alpha), light,
          Snapped(now.clip.Origin() * now.density,
                  (now.clip.Origin() + now.clip.Size()) * now.density)};
}

bool Canvas::Impl::Visible(PixelRect area) {
  return Now().surface != nullptr && Now().alpha > 0 &&
         !area.Intersect(PaintWith(kWhite).clip).Empty();
}

void Canvas::Impl::CopyAt(const SharedBitmap& bitmap, int x, int y, Color tint) {
  Now().surface->Copy(bitmap, bitmap->Area(), {x, y, bitmap->w, bitmap->h}, PaintWith(tint));
}

Canvas::Scope::~Scope() { canvas_.impl_->states.pop_back(); }

Canvas::Canvas(Theme theme, std::string content_dir)
    : impl_(std::make_unique<Impl>(std::move(theme), std::move(content_dir))) {
  BeginFrame(nullptr, kMinCanvas, 1);
}

Canvas::~Canvas() = default;

Rect Canvas::Bounds() const { return impl_->bounds; }
const Palette& Canvas::colors() const { return impl_->colors; }
double Canvas::density() const { return impl_->Now().density; }
double Canvas::text_scale() const { return impl_->text_scale; }
const std::vector<DrawnText>& Canvas::texts() const { return impl_->texts; }
void Canvas::ForgetTexts() { impl_->texts.clear(); }
Rect Canvas::ClipRect() const { return impl_->Now().clip; }

Rect Canvas::Placed(Rect rect) const {
  const Impl::State& now = impl_->Now();
  const Vec2 origin = rect.Origin() * now.scale + now.offset;
  return {origin.x, origin.y, rect.w * now.scale, rect.h * now.scale};
}

Canvas::Scope Canvas::Clip(Rect rect, bool scrolls) {
  const Rect placed = Placed(rect);
  Impl::State& state = impl_->Push();
  state.clip = state.clip.Intersect(placed);
  state.scrolls = state.scrolls || scrolls;
  return Scope(*this);
}

Canvas::Scope Canvas::Transform(Vec2 offset, double scale, Vec2 pivot) {
  Impl::State& state = impl_->Push();
  state.offset = state.offset + (offset + pivot * (1 - scale)) * state.scale;
  state.scale *= scale;
  return Scope(*this);
}

Canvas::Scope Canvas::Fade(double alpha) {
  impl_->Push().alpha *= std::clamp(alpha, 0.0, 1.0);
  return Scope(*this);
}

Canvas::Scope Canvas::Layer() {
  impl_->Push().layer = ++impl_->layers;
  return Scope(*this);
}

void Canvas::BeginFrame(Surface* surface, Vec2 pixels, double text_scale) {
  const double density = std::min(pixels.x / kMinCanvas.x, pixels.y / kMinCanvas.y);
  impl_->bounds = {0, 0, pixels.x / density, pixels.y / density};
  impl_->states.assign(1, {.surface = surface, .density = density, .clip = impl_->bounds});
  impl_->text_scale = text_scale;
  impl_->texts.clear();
  impl_->layers = 0;
  ++impl_->frame;

  constexpr std::size_t kMiB = 1 << 20;
  const std::size_t frame_bytes = static_cast<std::size_t>(pixels.x * pixels.y) * sizeof(Pixel);
  impl_->pictures.SetLimit(40 * kMiB + 2 * frame_bytes);
  impl_->lettering.SetLimit(6 * kMiB + frame_bytes / 4);
  impl_->shapes.SetLimit(6 * kMiB + frame_bytes / 2);
}

std::size_t Canvas::CachedBytes() const {
  return impl_->pictures.cost() + impl_->lettering.cost() + impl_->shapes.cost();
}

std::size_t Canvas::CacheLimit() const {
  return impl_->pictures.limit() + impl_->lettering.limit() + impl_->shapes.limit();
}

}  // namespace tickclash::ui
