#include "ui/kit/raster/surface.hpp"

#include <array>
#include <cstring>

namespace tickclash::ui {
namespace {

constexpr int kLanes = SoftwareSurface::kLanes;

// Vector types of g++ and clang, which become whatever SIMD the processor has. Four pixels are
// split into their even (blue, red) and odd (green, alpha) channels, to leave room for products.
using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));

Channels AsChannels(FourPixels quad) { return __builtin_bit_cast(Channels, quad); }
Channels Even(FourPixels quad) { return AsChannels(quad) & 0xFF; }
Channels Odd(FourPixels quad) { return AsChannels(quad) >> 8; }
FourPixels Join(Channels even, Channels odd) {
  return __builtin_bit_cast(FourPixels, even | odd << 8);
}
/// One number for each pixel, in both of its halves.
Channels Spread(FourPixels values) { return AsChannels(values | values << 16); }

bool IsClear(FourPixels quad) {
  const auto halves = __builtin_bit_cast(std::array<std::uint64_t, 2>, quad);
  return (halves[0] | halves[1]) == 0;
}

class RowBlender {
 public:
  explicit RowBlender(const Paint& paint) : light_(paint.light), tinted_(paint.tint != kWhite) {
    const FourPixels tint = FourPixels{} + Premultiply(paint.tint);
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
    FourPixels top{};
    std::memcpy(&top, source, bytes);
    if (IsClear(top)) return;
    if (plain() && IsClear(~top >> 24)) {
      std::memcpy(target, &top, bytes);
      return;
    }
    FourPixels below{};
    std::memcpy(&below, target, bytes);
    const Channels even = (Even(top) * even_tint_) >> 8;
    const Channels odd = (Odd(top) * odd_tint_) >> 8;
    const Channels alpha = Spread(__builtin_bit_cast(FourPixels, odd) >> 16);
    const FourPixels result = Join(even + ((Even(below) * (256 - (light_ ? even : alpha))) >> 8),
                                   odd + ((Odd(below) * (256 - (light_ ? odd : alpha))) >> 8));
    std::memcpy(target, &result, bytes);
  }

  bool light_;
  bool tinted_;
  Channels even_tint_{};
  Channels odd_tint_{};
};

/// Weights run from 0 to 256.
FourPixels MixQuads(FourPixels from, FourPixels to, Channels weight) {
  const Channels rest = 256 - weight;
  return Join((Even(from) * rest + Even(to) * weight) >> 8,
              (Odd(from) * rest + Odd(to) * weight) >> 8);
}

/// A pixel and its right neighbour. With `kGuarded`, they are transparent outside the bitmap.
template <bool kGuarded>
[[gnu::always_inline]] inline std::uint64_t PairAt(const Bitmap& bitmap, int x, int y) {
  std::array<Pixel, 2> pair{};
  if constexpr (!kGuarded) {
    std::memcpy(pair.data(), bitmap.Row(y) + x, sizeof pair);
  } else if (y >= 0 && y < bitmap.h) {
    for (const int side : {0, 1}) {
      if (x + side >= 0 && x + side < bitmap.w) pair[side] = bitmap.Row(y)[x + side];
    }
  }
  return __builtin_bit_cast(std::uint64_t, pair);
}

/// A place in a bitmap and the step to the next, in 65536ths of a pixel.
struct Sampler {
  int u;
  int v;
  int du;
  int dv;

  int X(int lane) const { return (u + lane * du) >> 16; }
  int Y(int lane) const { return (v + lane * dv) >> 16; }
  bool Inside(const Bitmap& bitmap, int lane) const {
    return static_cast<unsigned>(X(lane)) < static_cast<unsigned>(bitmap.w - 1) &&
           static_cast<unsigned>(Y(lane)) < static_cast<unsigned>(bitmap.h - 1);
  }
};

template <bool kGuarded>
[[gnu::always_inline]] inline FourPixels TwoPairs(const Bitmap& bitmap, Sampler at, int lane,
                                                  int down) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  return __builtin_bit_cast(FourPixels,
                            Pairs{PairAt<kGuarded>(bitmap, at.X(lane), at.Y(lane) + down),
                                  PairAt<kGuarded>(bitmap, at.X(lane + 1), at.Y(lane + 1) + down)});
}

template <bool kGuarded>
[[gnu::always_inline]] inline FourPixels SampleQuad(const Bitmap& bitmap, Sampler at, FourPixels u,
                                                    FourPixels v) {
  // A turned row crosses many of the bitmap's rows, which the processor does not foresee.
  if constexpr (!kGuarded)
    __builtin_prefetch(bitmap.Row(std::min(at.Y(0) + 3, bitmap.h - 1)) + at.X(0));
  const FourPixels upper_left = TwoPairs<kGuarded>(bitmap, at, 0, 0);
  const FourPixels upper_right = TwoPairs<kGuarded>(bitmap, at, 2, 0);
  const FourPixels lower_left = TwoPairs<kGuarded>(bitmap, at, 0, 1);
  const FourPixels lower_right = TwoPairs<kGuarded>(bitmap, at, 2, 1);
  if (IsClear(upper_left | upper_right | lower_left | lower_right)) return FourPixels{};
  const Channels down = Spread((v >> 8) & 0xFF);
  const FourPixels left =
      MixQuads(upper_left, lower_left, __builtin_shufflevector(down, down, 0, 1, 0, 1, 2, 3, 2, 3));
  const FourPixels right = MixQuads(upper_right, lower_right,
                                    __builtin_shufflevector(down, down, 4, 5, 4, 5, 6, 7, 6, 7));
  return MixQuads(__builtin_shufflevector(left, right, 0, 2, 4, 6),
                  __builtin_shufflevector(left, right, 1, 3, 5, 7), Spread((u >> 8) & 0xFF));
}

/// Filters `count` pixels along a line of the bitmap. `out` has room for a last, whole quad.
void SampleLine(const Bitmap& bitmap, Vec2 start, Vec2 step, Pixel* out, int count) {
  const auto fixed = [](double value) { return static_cast<int>(value * 65536); };
  constexpr FourPixels kLane{0, 1, 2, 3};
  Sampler at{fixed(start.x), fixed(start.y), fixed(step.x), fixed(step.y)};
  const FourPixels u_spread = kLane * static_cast<Pixel>(at.du);
  const FourPixels v_spread = kLane * static_cast<Pixel>(at.dv);
  for (int done = 0; done < count; done += kLanes) {
    const FourPixels u = u_spread + static_cast<Pixel>(at.u);
    const FourPixels v = v_spread + static_cast<Pixel>(at.v);
    const FourPixels result = at.Inside(bitmap, 0) && at.Inside(bitmap, kLanes - 1)
                                  ? SampleQuad<false>(bitmap, at, u, v)
                                  : SampleQuad<true>(bitmap, at, u, v);
    std::memcpy(out + done, &result, sizeof result);
    at.u += kLanes * at.du;
    at.v += kLanes * at.dv;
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

void SoftwareSurface::Warp(const SharedBitmap& bitmap, const Quad& placement, const Paint& paint) {
  const auto [origin, across, down] = placement;
  const double determinant = across.x * down.y - across.y * down.x;
  const Vec2 per_x = Vec2{down.y, -across.y} * (1 / determinant);
  const Vec2 per_y = Vec2{-down.x, across.x} * (1 / determinant);
  // Squeezed any further, the bitmap is invisible and the fixed-point steps would overflow.
  constexpr double kMaxStep = 1000;
  const bool is_drawable = Length(per_x) < kMaxStep && Length(per_y) < kMaxStep;  // Not for NaN.
  if (!is_drawable) return;
  const PixelRect area = paint.clip.Intersect(bitmap_.Area());
  const RowBlender blend(paint);
  const double middle = origin.y + (across.y * bitmap->w + down.y * bitmap->h) / 2;
  const double reach =
      (std::abs(across.y) * (bitmap->w + 2) + std::abs(down.y) * (bitmap->h + 2)) / 2;
  for (int y = area.y; y < area.y + area.h; ++y) {
    if (std::abs(y + 0.5 - middle) > reach) continue;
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
