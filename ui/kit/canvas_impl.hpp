#pragma once

#include <unordered_map>

#include "ui/kit/canvas.hpp"
#include "ui/kit/raster/cache.hpp"
#include "ui/kit/raster/fonts.hpp"
#include "ui/kit/raster/shapes.hpp"
#include "ui/kit/raster/surface.hpp"
#include "ui/kit/text_layout.hpp"

namespace tickclash::ui {

/// What the canvas's source files share.
struct Canvas::Impl {
  /// What a `Scope` restores.
  struct State {
    Surface* surface = nullptr;
    double density = 1;
    Vec2 offset;
    double scale = 1;
    double alpha = 1;
    Rect clip;
    bool scrolls = false;
    bool in_picture = false;  ///< Within `Cached`.
    int layer = 0;
  };

  /// The size at which a picture was last rasterised, and the other size last asked for.
  struct PictureSizes {
    Vec2 drawn;
    Vec2 wanted;
    int wanted_in_frame = 0;
  };

  Impl(Theme theme, std::string content_folder);

  State& Now() { return states.back(); }
  State& Push() { return states.emplace_back(State(Now())); }
  double PixelsPerUnit() { return Now().density * Now().scale; }
  Vec2 ToPixels(Vec2 point) { return (point * Now().scale + Now().offset) * Now().density; }
  /// Snapped to whole pixels, so that edges are crisp.
  PixelRect ToPixels(Rect rect);
  Paint PaintWith(Color tint, bool light = false);
  /// Whether anything drawn within these pixels could be seen.
  bool Visible(PixelRect area);

  template <class Make>
  static SharedBitmap Fetch(LruCache<SharedBitmap>& cache, std::uint64_t key, Make make) {
    if (const SharedBitmap* known = cache.Find(key)) return *known;
    constexpr std::size_t kBookkeeping = 256;
    SharedBitmap bitmap = std::make_shared<const Bitmap>(make());
    cache.Insert(key, bitmap, bitmap->pixels.size() * sizeof(Pixel) + kBookkeeping);
    return bitmap;
  }
  void CopyAt(const SharedBitmap& bitmap, int x, int y, Color tint);

  // canvas_shapes.cpp
  /// `box` has its radius, blur and border in logical units; its rectangle is not used.
  void DrawBox(Rect rect, RoundedBox box, Color tint);
  void DrawDisc(Vec2 center, double radius, Color color, double ring_width);
  void DrawBlob(Rect rect, Color color, bool light);
  /// A stroke, or with no width a polygon.
  void DrawPath(std::span<const Vec2> points, Color color, double width);

  // canvas_pictures.cpp
  Vec2 RasterSize(std::uint64_t picture, Vec2 wanted);
  bool DrawFile(std::string_view path, Rect rect, const PictureStyle& style);
  bool MayShow(Rect rect, const PictureStyle& style);
  void DrawBitmap(std::uint64_t key, const SharedBitmap& bitmap, Rect rect,
                  const PictureStyle& style);

  // canvas_text.cpp
  std::shared_ptr<const TextLayout> LayOut(const RichText& text, const TextStyle& style, Vec2 room);
  void DrawLetters(const TextPiece& piece, Vec2 baseline, double size, Color color, bool outline);
  void Record(const RichText& text, const TextStyle& style, DrawnText drawn);

  Palette colors;
  std::string content_dir;
  Fonts fonts;
  Rect bounds;
  double text_scale = 1;
  int frame = 0;
  int layers = 0;
  std::vector<State> states{1};
  std::vector<DrawnText> texts;
  SharedBitmap white;
  // Apart, so that a stream of passing shapes cannot push out pictures, which are slow to make.
  LruCache<SharedBitmap> pictures{0};
  LruCache<SharedBitmap> lettering{0};
  LruCache<SharedBitmap> shapes{0};
  LruCache<std::shared_ptr<const TextLayout>> layouts{2048};
  LruCache<PictureSizes> picture_sizes{1024};
  std::unordered_map<std::string, std::uint64_t>
      picture_stamps;  ///< Of each file, when first read.
};

}  // namespace tickclash::ui
