#include "ui/kit/raster/surface.hpp"

#include <array>
#include <cstring>

namespace tickclash::ui {
namespace {

constexpr int kLanes = SoftwareSurface::kLanes;

// Vector types of g++ and clang, which become whatever SIMD the processor has. Four pixels are
// split into their even (blue, red) and odd (green, alpha) channels, to leave room for products.
using Quad = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));

Channels AsChannels(Quad quad) { return __builtin_bit_cast(Channels, quad); }
Channels Even(Quad quad) { return AsChannels(quad) & 0xFF; }
Channels Odd(Quad quad) { return AsChannels(quad) >> 8; }
Quad Join(Channels even, Channels odd) { return __builtin_bit_cast(Quad, even | odd << 8); }
/// One number for each pixel, in both of its halves.
Channels Spread(Quad values) { return AsChannels(values | values << 16); }

class RowBlender {
 public:
  explicit RowBlender(const Paint& paint) : light_(paint.light), tinted_(paint.tint != kWhite) {
    const Quad tint = Quad{} + Premultiply(paint.tint);
    even_tint_ = Even(tint) + 1;
    odd_tint_ = Odd(tint) + 1;
  }

  bool plain() const { return !light_ && !tinted_; }

  void operator()(const Pixel* source, Pixel* target, int count) const {
    int done = 0;
    for (; done + kLanes <= count; done += kLanes) Blend(source + done, target + done, kLanes);
    if (done < count) Blend(source + done, target + done, count - done);
  }

 private:
  [[gnu::always_inline]] void Blend(const Pixel* source, Pixel* target, int count) const {
    const std::size_t bytes = sizeof(Pixel) * count;
    Quad top{};
    std::memcpy(&top, source, bytes);
    const auto halves = __builtin_bit_cast(std::array<std::uint64_t, 2>, top);
    if ((halves[0] | halves[1]) == 0) return;
    Quad below{};
    std::memcpy(&below, target, bytes);
    const Channels even = (Even(top) * even_tint_) >> 8;
    const Channels odd = (Odd(top) * odd_tint_) >> 8;
    const Channels alpha = Spread(__builtin_bit_cast(Quad, odd) >> 16);
    const Quad result = Join(even + ((Even(below) * (256 - (light_ ? even : alpha))) >> 8),
                             odd + ((Odd(below) * (256 - (light_ ? odd : alpha))) >> 8));
    std::memcpy(target, &result, bytes);
  }

  bool light_;
  bool tinted_;
  Channels even_tint_{};
  Channels odd_tint_{};
};

/// Weights run from 0 to 256.
Quad MixQuads(Quad from, Quad to, Channels weight) {
  const Channels rest = 256 - weight;
  return Join((Even(from) * rest + Even(to) * weight) >> 8,
              (Odd(from) * rest + Odd(to) * weight) >> 8);
}

/// A pixel and its right neighbour, transparent outside the bitmap.
[[gnu::always_inline]] inline std::uint64_t PairAt(const Bitmap& bitmap, int x, int y) {
  if (y < 0 || y >= bitmap.h) return 0;
  const Pixel* row = bitmap.Row(y);
  std::array<Pixel, 2> pair{};
  if (x >= 0 && x + 1 < bitmap.w) [[likely]] {
    std::memcpy(pair.data(), row + x, sizeof pair);
  } else {
    pair = {x == bitmap.w - 1 ? row[x] : 0, x == -1 ? row[0] : 0};
  }
  return __builtin_bit_cast(std::uint64_t, pair);
}

/// Filters `count` pixels along a line of the bitmap. `out` has room for a last, whole quad.
void SampleLine(const Bitmap& bitmap, Vec2 start, Vec2 step, Pixel* out, int count) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  using Fixed = std::int32_t __attribute__((vector_size(16)));  // 16.16
  const auto fixed = [](double value) { return static_cast<std::int32_t>(value * 65536); };
  constexpr Fixed kLane{0, 1, 2, 3};
  Fixed u = fixed(start.x) + kLane * fixed(step.x);
  Fixed v = fixed(start.y) + kLane * fixed(step.y);
  for (int done = 0; done < count; done += kLanes) {
    const Fixed x = u >> 16;
    const Fixed y = v >> 16;
    const Channels across = Spread(__builtin_bit_cast(Quad, (u >> 8) & 0xFF));
    const auto row = [&](int dy) __attribute__((always_inline)) {
      const auto pairs = [&](int lane) __attribute__((always_inline)) {
        return __builtin_bit_cast(Quad, Pairs{PairAt(bitmap, x[lane], y[lane] + dy),
                                              PairAt(bitmap, x[lane + 1], y[lane + 1] + dy)});
      };
      const Quad first = pairs(0);
      const Quad second = pairs(2);
      return MixQuads(__builtin_shufflevector(first, second, 0, 2, 4, 6),
                      __builtin_shufflevector(first, second, 1, 3, 5, 7), across);
    };
    const Quad result = MixQuads(row(0), row(1), Spread(__builtin_bit_cast(Quad, (v >> 8) & 0xFF)));
    std::memcpy(out + done, &result, sizeof result);
    u += kLanes * fixed(step.x);
    v += kLanes * fixed(step.y);
  }
}

/// Narrows `first` to `last` to the x for which `start + x * step` is between -1 and `size`.
void NarrowSpan(double start, double step, int size, double& first, double& last) {
  if (std::abs(step) < 1e-9) {
    if (start <= -1 || start >= size) last = first - 1;
    return;
  }
  const double enters = (-1 - start) / step;
  const double leaves = (size - start) / step;
  first = std::max(first, std::min(enters, leaves));
  last = std::min(last, std::max(enters, leaves));
}

}  // namespace

void SoftwareSurface::Copy(const SharedBitmap& bitmap, PixelRect source, PixelRect target,
                           const Paint& paint) {
  const PixelRect area = target.Intersect(paint.clip).Intersect(bitmap_.Area());
  if (area.Empty()) return;
  const RowBlender blend(paint);
  for (int y = area.y; y < area.y + area.h; ++y) {
    const Pixel* from = bitmap->Row(source.y + (source.h == 1 ? 0 : y - target.y)) + source.x;
    Pixel* to = bitmap_.Row(y) + area.x;
    if (source.w > 1) {
      from += area.x - target.x;
    } else if (*from == 0) {
      continue;
    } else {
      if (y == area.y || row_[0] != *from) std::fill_n(row_.data(), area.w, *from);
      from = row_.data();
    }
    if (blend.plain() && (bitmap->opaque || (source.w == 1 && *from >> 24U == 0xFF))) {
      std::copy_n(from, area.w, to);
    } else {
      blend(from, to, area.w);
    }
  }
}

void SoftwareSurface::Warp(const SharedBitmap& bitmap, const Placement& placement,
                           const Paint& paint) {
  const auto [origin, across, down] = placement;
  const double determinant = across.x * down.y - across.y * down.x;
  const Vec2 per_x = Vec2{down.y, -across.y} * (1 / determinant);
  const Vec2 per_y = Vec2{-down.x, across.x} * (1 / determinant);
  // Squeezed any further, the bitmap is invisible and the fixed-point steps would overflow.
  constexpr double kMaxStep = 1000;
  if (!(Length(per_x) < kMaxStep && Length(per_y) < kMaxStep)) return;
  const PixelRect area = paint.clip.Intersect(bitmap_.Area());
  const RowBlender blend(paint);
  for (int y = area.y; y < area.y + area.h; ++y) {
    const Vec2 start = per_x * (0.5 - origin.x) + per_y * (y + 0.5 - origin.y) - Vec2{0.5, 0.5};
    double first = area.x;
    double last = area.x + area.w - 1;
    NarrowSpan(start.x, per_x.x, bitmap->w, first, last);
    NarrowSpan(start.y, per_x.y, bitmap->h, first, last);
    if (!(first <= last)) continue;
    const int left = static_cast<int>(std::ceil(first));
    const int count = static_cast<int>(last) - left + 1;
    SampleLine(*bitmap, start + per_x * left, per_x, row_.data(), count);
    blend(row_.data(), bitmap_.Row(y) + left, count);
  }
}

}  // namespace tickclash::ui
