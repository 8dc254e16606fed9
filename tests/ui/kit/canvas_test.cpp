#include <gmock/gmock.h>

#include <array>

#include "ui/kit/raster/cache.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::Sketch;

constexpr Color kPureRed{255, 0, 0, 255};
constexpr Color kPureBlue{0, 0, 255, 255};

/// Twice as wide as high: red on the left and blue on the right.
constexpr std::string_view kFlagSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
  <rect width="10" height="10" fill="#ff0000"/><rect x="10" width="10" height="10" fill="#0000ff"/>
</svg>)";

MATCHER_P(LooksLike, expected, "") {
  *result_listener << +arg.r << ' ' << +arg.g << ' ' << +arg.b;
  return std::abs(arg.r - expected.r) <= 4 && std::abs(arg.g - expected.g) <= 4 &&
         std::abs(arg.b - expected.b) <= 4;
}

/// Draws once, over black.
class Drawing : public Sketch {
 public:
  explicit Drawing(const std::function<void(Canvas&)>& draw, Vec2 pixels = kMinCanvas)
      : Sketch(
            [draw](Ui& ui) {
              ui.canvas().Fill(ui.Bounds(), kBlack);
              draw(ui.canvas());
            },
            pixels) {
    Render();
  }
};

TEST(Canvas, GrowsWithTheWindowsShapeButNotItsResolution) {
  const auto bounds = [](Vec2 pixels) {
    return Sketch([](Ui&) {}, pixels).app().canvas().Bounds().Size();
  };
  EXPECT_EQ(bounds({3840, 2160}), kMinCanvas);
  EXPECT_EQ(bounds({1920, 1200}), (Vec2{1280, 800}));
  EXPECT_EQ(bounds({3440, 1440}), (Vec2{1720, 720}));
}

TEST(Canvas, ShapesCoverTheirInsideAndSmoothTheirEdges) {
  const Drawing drawing([](Canvas& canvas) {
    canvas.Box({100, 100, 200, 80}, {kPureRed, {}, 20, kPureBlue, 4});
    canvas.Ring({400, 140}, 30, kPureRed, 6);
    canvas.Polygon(std::array<Vec2, 3>{{{500, 100}, {600, 100}, {500, 200}}}, kWhite);
    canvas.Line({700, 100}, {800, 200}, kPureBlue, 8);
    canvas.Fill({900, 100, 50, 50}, kWhite.Alpha(0.5));
  });
  EXPECT_THAT(drawing.PixelAt({200, 140}), LooksLike(kPureRed));
  EXPECT_THAT(drawing.PixelAt({298, 140}), LooksLike(kPureBlue));
  EXPECT_THAT(drawing.PixelAt({101, 101}), LooksLike(kBlack));
  EXPECT_THAT(drawing.PixelAt({430, 140}), LooksLike(kPureRed));
  EXPECT_THAT(drawing.PixelAt({400, 140}), LooksLike(kBlack));
  EXPECT_THAT(drawing.PixelAt({520, 120}), LooksLike(kWhite));
  EXPECT_THAT(drawing.PixelAt({549, 150}), LooksLike(kWhite.Darker(0.5)));
  EXPECT_THAT(drawing.PixelAt({750, 150}), LooksLike(kPureBlue));
  EXPECT_THAT(drawing.PixelAt({925, 125}), LooksLike(kWhite.Darker(0.5)));
}

TEST(Canvas, ScopesMoveClipAndFadeUntilTheyEnd) {
  const Drawing drawing(
      [](Canvas& canvas) {
        {
          const Canvas::Scope moved = canvas.Transform({100, 0}, 2);
          const Canvas::Scope clip = canvas.Clip({0, 0, 20, 20});
          const Canvas::Scope fade = canvas.Fade(0.5);
          canvas.Fill({0, 0, 100, 100}, kPureRed);
        }
        canvas.Fill({0, 0, 10, 10}, kPureBlue);
      },
      {1920, 1080});
  EXPECT_THAT(drawing.PixelAt({138, 38}), LooksLike(kPureRed.Darker(0.5)));
  EXPECT_THAT(drawing.PixelAt({142, 38}), LooksLike(kBlack));
  EXPECT_THAT(drawing.PixelAt({5, 5}), LooksLike(kPureBlue));
}

TEST(Canvas, PicturesFitTurnAndFlash) {
  const test::TempFolder files;
  const std::string flag = files.Write("flag.svg", kFlagSvg);
  const Drawing drawing([&](Canvas& canvas) {
    canvas.Picture(flag, {0, 0, 100, 100});
    canvas.Picture(flag, {200, 0, 100, 100}, {.fit = Fit::kCover});
    canvas.Picture(flag, {400, 0, 100, 100}, {.angle = 90});
    canvas.Picture(flag, {600, 0, 100, 100}, {.scale = {-1, 1}});
    canvas.Picture(flag, {800, 0, 100, 100}, {.flash = kWhite});
  });
  EXPECT_THAT(drawing.PixelAt({10, 50}), LooksLike(kPureRed));
  EXPECT_THAT(drawing.PixelAt({10, 10}), LooksLike(kBlack));
  EXPECT_THAT(drawing.PixelAt({200, 0}), LooksLike(kPureRed));
  EXPECT_THAT(drawing.PixelAt({299, 99}), LooksLike(kPureBlue));
  EXPECT_THAT(drawing.PixelAt({450, 10}), LooksLike(kPureRed));
  EXPECT_THAT(drawing.PixelAt({410, 50}), LooksLike(kBlack));
  EXPECT_THAT(drawing.PixelAt({610, 50}), LooksLike(kPureBlue));
  EXPECT_THAT(drawing.PixelAt({810, 50}), LooksLike(kWhite));
  EXPECT_THAT(drawing.PixelAt({810, 10}), LooksLike(kBlack));
}

TEST(Canvas, DrawsAPngAndFallsBackFromWhatItCannotRead) {
  const test::TempFolder files;
  const std::string png = files.Path("red.png");
  Drawing([](Canvas& canvas) { canvas.Fill(canvas.Bounds(), kPureRed); }, {320, 180}).SavePng(png);
  const std::array unreadable{files.Path("missing.svg"), files.Write("empty.png", ""),
                              files.Write("cut.png", files.Read("red.png").substr(0, 60)),
                              files.Write("bare.svg", "<svg"), files.Path()};
  const Drawing drawing([&](Canvas& canvas) {
    for (int index = 0; index < std::ssize(unreadable); ++index) {
      canvas.Picture(unreadable[index], {100.0 * index, 0, 50, 50}, {.fallback = png});
    }
  });
  for (int index = 0; index < std::ssize(unreadable); ++index) {
    EXPECT_THAT(drawing.PixelAt({100.0 * index + 25, 25}), LooksLike(kPureRed)) << index;
  }
}

TEST(Canvas, ACachedPictureIsPaintedOnceForEachKey) {
  int key = 1;
  int painted = 0;
  Drawing drawing([&](Canvas& canvas) {
    canvas.Cached(key, {10, 10}, {100, 100, 50, 50}, {}, [&] {
      ++painted;
      canvas.Fill({5, 0, 5, 10}, kPureRed);
    });
  });
  painted = 0;
  drawing.Render();
  EXPECT_EQ(painted, 0);
  EXPECT_THAT(drawing.PixelAt({140, 120}), LooksLike(kPureRed));
  key = 2;
  drawing.Render();
  EXPECT_EQ(painted, 1);
}

TEST(Canvas, CachesStayWithinTheirBound) {
  int frame = 0;
  Drawing drawing([&](Canvas& canvas) {
    canvas.Cached(++frame, kMinCanvas, canvas.Bounds(), {.alpha = 0.5}, [] {});
  });
  const Canvas& canvas = drawing.app().canvas();
  const auto frame_bytes = static_cast<std::size_t>(4 * kMinCanvas.x * kMinCanvas.y);
  for (std::size_t made = 0; made < 2 * canvas.CacheLimit(); made += frame_bytes) drawing.Render();
  EXPECT_LE(canvas.CachedBytes(), canvas.CacheLimit());
  EXPECT_GT(canvas.CachedBytes(), canvas.CacheLimit() / 2);
}

TEST(LruCache, DropsWhatWasUsedLongestAgo) {
  LruCache<int> cache(2);
  cache.Insert(1, 10, 1);
  cache.Insert(2, 20, 1);
  EXPECT_EQ(*cache.Find(1), 10);
  cache.Insert(3, 30, 1);
  cache.Insert(4, 40, 3);
  EXPECT_NE(cache.Find(1), nullptr);
  EXPECT_EQ(cache.Find(2), nullptr);
  EXPECT_EQ(cache.Find(4), nullptr);
}

TEST(Canvas, ShapesFarOutsideOrOfNoSizeDrawNothing) {
  const Drawing drawing([](Canvas& canvas) {
    canvas.Fill({-1e9, -1e9, 10, 10}, kWhite, 4);
    canvas.Fill({0, 0, -10, 10}, kWhite);
    canvas.Circle({5, 5}, 0, kWhite);
    canvas.Line({-1e7, 100}, {1e7, 101}, kWhite, 4);
    canvas.Icon("heart", {0, 0, 10, 10}, {.scale = {0, 0}});
    canvas.Text("x", {0, 0, 0, 0}, {.color = kBlack});
  });
  EXPECT_THAT(drawing.PixelAt({5, 5}), LooksLike(kBlack));
}

}  // namespace
}  // namespace tickclash::ui
