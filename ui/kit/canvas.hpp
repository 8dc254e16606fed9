#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/color.hpp"
#include "ui/kit/geometry.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

namespace tickclash::ui {

class Surface;

/// The canvas is at least this large, and grows along one side with the window's shape.
inline constexpr Vec2 kMinCanvas{1280, 720};

struct BoxStyle {
  Color fill;
  Color fill_bottom;  ///< If set, the fill is a gradient from top to bottom.
  double radius = 0;
  Color border;  ///< Drawn inside the rectangle.
  double border_width = 1;
};

enum class Fit { kContain, kCover, kStretch };

/// Animate these and keep the rectangle's size steady: each new size draws the picture afresh.
struct PictureStyle {
  Fit fit = Fit::kContain;
  double alpha = 1;
  Color tint = kWhite;        ///< Multiplies the picture's colours.
  Color flash;                ///< Paints over the picture's shape; opaque gives a silhouette.
  double angle = 0;           ///< Degrees clockwise about `pivot`.
  Vec2 scale{1, 1};           ///< About `pivot`; a negative x mirrors.
  Vec2 pivot{0.5, 0.5};       ///< In shares of the rectangle: {0.5, 1} is a figure's feet.
  std::string_view fallback;  ///< Drawn if the picture is not named, missing or unreadable.
};

/// A text as it came out, for layout tests.
struct DrawnText {
  std::string text;
  Rect box;         ///< The room that it was given.
  Rect ink;         ///< The part of the canvas that its lines cover.
  double size = 0;  ///< After shrinking.
  int layer = 0;
  bool cut = false;      ///< Lost letters or overflowed, and its style does not allow that.
  bool clipped = false;  ///< Partly outside the window or a clip that does not scroll.
  bool floating = false;
};

/// The file of one of the game's own icons: `IconPath("heart")`.
std::string IconPath(std::string_view name);

/// Draws antialiased shapes, pictures and text in logical units at the window's real resolution.
/// Whatever it rasterises is cached within a bound, so draw everything anew in each frame.
class Canvas {
 public:
  /// Undoes a `Clip`, `Transform`, `Fade` or `Layer` when it goes out of scope.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Canvas& canvas) : canvas_(canvas) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Canvas& canvas_;
  };

  /// Relative picture paths start at `content_dir`. Throws std::runtime_error if a font is bad.
  Canvas(Theme theme, std::string content_dir);
  ~Canvas();

  Rect Bounds() const;
  const Palette& colors() const;
  /// Real pixels in one logical unit.
  double density() const;

  void Fill(Rect rect, Color color, double radius = 0);
  void Stroke(Rect rect, Color color, double radius = 0, double width = 1);
  void Box(Rect rect, const BoxStyle& style);
  /// Either end may be transparent: `Gradient(r, ink, ink.Alpha(0))`.
  void Gradient(Rect rect, Color top, Color bottom);
  void GradientAcross(Rect rect, Color left, Color right);
  /// A blurred box reaching `blur` beyond the rectangle: a shadow, or in a light colour a halo.
  void Shadow(Rect rect, Color color, double radius, double blur);
  /// A soft ellipse filling the rectangle, as under a figure's feet.
  void Blob(Rect rect, Color color);
  /// Light, added to what lies below.
  void Glow(Vec2 center, double radius, Color color);
  void Circle(Vec2 center, double radius, Color color);
  void Ring(Vec2 center, double radius, Color color, double width);
  /// Angles as in `OnDial`.
  void Arc(Vec2 center, double radius, double from, double to, Color color, double width);
  void Line(Vec2 from, Vec2 to, Color color, double width = 1);
  void DashedLine(Vec2 from, Vec2 to, Color color, double width = 1, double dash = 6);
  void Polyline(std::span<const Vec2> points, Color color, double width);
  void Curve(Vec2 from, Vec2 control, Vec2 to, Color color, double width);
  void Polygon(std::span<const Vec2> points, Color color);
  void Diamond(Vec2 center, double radius, Color color);

  /// Draws an SVG or PNG file.
  void Picture(std::string_view path, Rect rect, const PictureStyle& style = {});
  void Icon(std::string_view name, Rect rect, const PictureStyle& style = {});

  /// Draws what `paint` draws within {0, 0, size} as one picture, which can then turn and fade as a
  /// whole. `paint` runs only when `key` is new, so the key must cover all that it depends on.
  void Cached(std::uint64_t key, Vec2 size, Rect rect, const PictureStyle& style,
              const std::function<void()>& paint);

  /// Both return the part of `box` that the text covers.
  Rect Text(std::string_view text, Rect box, const TextStyle& style = {});
  Rect Text(const RichText& text, Rect box, const TextStyle& style = {});
  /// The room that the text takes unshrunk; `width` matters only if the style wraps.
  Vec2 Measure(std::string_view text, const TextStyle& style = {}, double width = 1e6);
  Vec2 Measure(const RichText& text, const TextStyle& style = {}, double width = 1e6);

  /// `scrolls` tells layout tests that text is meant to pass the edge.
  Scope Clip(Rect rect, bool scrolls = false);
  /// Scales what follows about `pivot`, then moves it. Widgets and their clicks follow.
  Scope Transform(Vec2 offset, double scale = 1, Vec2 pivot = {});
  Scope Fade(double alpha);
  /// Tells layout tests that what follows covers what was drawn before, as a popup does.
  Scope Layer();

  /// Where a rectangle lands on the canvas under the present transforms, and the present clip.
  Rect Placed(Rect rect) const;
  Rect ClipRect() const;

  // For the app, not for screens.

  /// Starts a frame of `pixels` size. With no surface, text is laid out but nothing is drawn.
  void BeginFrame(Surface* surface, Vec2 pixels, double text_scale);
  double text_scale() const;
  /// The texts drawn since the frame began or since `ForgetTexts`.
  const std::vector<DrawnText>& texts() const;
  void ForgetTexts();
  /// Drops the cached pictures if the file of any has changed, and returns whether it did.
  bool ForgetChangedPictures();
  std::size_t CachedBytes() const;
  std::size_t CacheLimit() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace tickclash::ui
