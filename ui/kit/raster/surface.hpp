#pragma once

#include "ui/kit/geometry.hpp"
#include "ui/kit/raster/bitmap.hpp"

namespace tickclash::ui {

struct Paint {
  Color tint = kWhite;
  bool light = false;  ///< Brightens what lies below instead of covering it.
  PixelRect clip;
};

/// Where a bitmap's corner lands, and where a step of one pixel across and down it leads.
struct Quad {
  Vec2 origin;
  Vec2 across{1, 0};
  Vec2 down{0, 1};
};

/// What a canvas draws on. Everything is rasterised into bitmaps first, so the graphics card and
/// the software path have little to do and give the same picture.
class Surface {
 public:
  virtual ~Surface() = default;

  /// Unfiltered. Along each axis `source` is as long as `target`, or one pixel that is repeated.
  virtual void Copy(const SharedBitmap& bitmap, PixelRect source, PixelRect target,
                    const Paint& paint) = 0;
  /// Turned and scaled, with linear filtering.
  virtual void Warp(const SharedBitmap& bitmap, const Quad& placement, const Paint& paint) = 0;
  /// What has been drawn so far.
  virtual Bitmap Snapshot() = 0;
};

/// Draws into memory. SDL's own software renderer is many times slower at turning and tinting.
class SoftwareSurface final : public Surface {
 public:
  SoftwareSurface(int width, int height) : bitmap_(width, height), row_(width + kLanes) {}

  void Copy(const SharedBitmap& bitmap, PixelRect source, PixelRect target,
            const Paint& paint) override;
  void Warp(const SharedBitmap& bitmap, const Quad& placement, const Paint& paint) override;
  Bitmap Snapshot() override { return bitmap_; }

  Bitmap& bitmap() { return bitmap_; }

  /// Pixels that are worked on at once.
  static constexpr int kLanes = 4;

 private:
  Bitmap bitmap_;
  std::vector<Pixel> row_;  ///< The source pixels for one row of the target.
};

}  // namespace tickclash::ui
