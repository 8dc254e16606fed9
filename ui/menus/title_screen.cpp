#include <array>
#include <utility>

#include "core/random.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/raster/cache.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {
namespace {

constexpr Vec2 kLogoSize{640, 190};

/// Two lanes of the timescale that meet on one tick: the game in one picture.
void PaintLogoRuler(Canvas& canvas, Vec2 center) {
  const Palette& colors = canvas.colors();
  constexpr int kTicks = 15;
  constexpr double kPitch = 17;
  for (const double side : {-1.0, 1.0}) {
    for (int tick = 2; tick <= kTicks; ++tick) {
      const Vec2 foot = center + Vec2{side * tick * kPitch, 0};
      const double half = tick % 5 == 0 ? 8 : 4;
      canvas.Line(foot - Vec2{0, half}, foot + Vec2{0, half},
                  colors.amber.Alpha(1.15 - 0.06 * tick), 2);
    }
  }
  constexpr double kReach = (kTicks + 1) * kPitch;
  canvas.GradientAcross({center.x - kReach, center.y - 1, kReach, 2}, colors.amber.Alpha(0),
                        colors.amber);
  canvas.GradientAcross({center.x, center.y - 1, kReach, 2}, colors.amber, colors.amber.Alpha(0));
  canvas.Glow(center, 60, colors.ember.Alpha(0.8));
  canvas.Icon("clash", Rect::Around(center, {48, 48}));
}

void PaintLogo(Canvas& canvas) {
  const Palette& colors = canvas.colors();
  const Rect line{0, 0, kLogoSize.x, 130};
  TextStyle style{.size = 124 / canvas.text_scale(),
                  .font = Font::kTitle,
                  .color = colors.ink,
                  .align = Align::kCenter,
                  .outline = colors.ink,
                  .floating = true};
  canvas.Text("Tickclash", line.Moved({0, 4}), style);
  style.outline = {};
  style.color = colors.brass.Darker(0.45);
  canvas.Text("Tickclash", line.Moved({0, 3}), style);
  // Bands of light, as on cast brass.
  constexpr int kBands = 26;
  for (int band = 0; band < kBands; ++band) {
    const double depth = Progress(band, 5, 16);
    style.color = depth < 0.5 ? colors.bone.Lighter(0.4).Toward(colors.amber, 2 * depth)
                              : colors.amber.Toward(colors.ember, 1.3 * (depth - 0.5));
    const Canvas::Scope clip = canvas.Clip(line.Row(band, kBands));
    canvas.Text("Tickclash", line, style);
  }
  PaintLogoRuler(canvas, {kLogoSize.x / 2, 146});
}

/// Sparks that drift up from the town.
void DrawEmbers(Canvas& canvas, double time) {
  constexpr int kEmbers = 26;
  const Rect all = canvas.Bounds();
  Random random(1);
  const auto share = [&random] { return random.Below(1000) / 1000.0; };
  for (int ember = 0; ember < kEmbers; ++ember) {
    const double start = share();
    const double age = std::fmod(start + time / Lerp(16.0, 30.0, share()), 1.0);
    const Vec2 place{all.w * share() + 16 * Wave(time + 9 * start, 7) + 70 * age,
                     all.h * (1 - 0.7 * age)};
    canvas.Glow(place, Lerp(8.0, 14.0, start), canvas.colors().ember.Alpha(ThereAndBack(age)));
    canvas.Glow(place, 4, canvas.colors().amber.Alpha(ThereAndBack(age)));
  }
}

/// A clock hand that points from `tip` away along `side`.
void DrawClockHand(Canvas& canvas, Vec2 tip, double side) {
  const auto at = [&](double along, double across) { return tip + Vec2{side * along, across}; };
  const std::array outline{at(0, 0),    at(13, -5.5), at(18, -1.2), at(46, -0.6),
                           at(46, 0.6), at(18, 1.2),  at(13, 5.5)};
  canvas.Polygon(outline, canvas.colors().focus);
  canvas.Ring(at(24, 0), 3.5, canvas.colors().focus, 1.6);
}

class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(std::shared_ptr<Loadout> loadout) : loadout_(std::move(loadout)) {}

  std::string Name() const override { return "title"; }
  void Back(App&) override { escaped_ = true; }

  void Frame(Ui& ui) override {
    if (stale_ && ui.active()) Refresh(ui.app());
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/title.svg");
    DrawEmbers(canvas, ui.Ambient());

    // The picture is centred and grows with the height, and the menu keeps to its open sky.
    const Rect all = ui.Bounds();
    const double axis = std::max(kLogoSize.x / 2, all.w / 2 - 200 * all.h / kMinCanvas.y);
    const double top = (all.h - kMinCanvas.y) / 2;
    canvas.Cached(CacheKey("logo"), kLogoSize, Rect::Around({axis, top + 135}, kLogoSize),
                  {.alpha = ui.Entrance(0, 0.5)}, [&] { PaintLogo(canvas); });
    Menu(ui, {axis - 160, top + 228, 320, 432});
    if (std::exchange(escaped_, false)) ui.Focus(entries_.back().label);
  }

 private:
  void Refresh(App& app) {
    entries_ = TitleEntries(loadout_);
    std::erase_if(entries_,
                  [&](const MenuEntry& entry) { return entry.offered && !entry.offered(app); });
    stale_ = false;
  }

  void Menu(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const Palette& colors = ui.colors();
    const int count = static_cast<int>(entries_.size());
    area.h = std::min(area.h, 50.0 * count);
    canvas.Shadow(area.Inset(20, 0), colors.ink.Alpha(0.5), 60, 70);
    for (int index = 0; index < count; ++index) {
      const MenuEntry& entry = entries_[index];
      const Rect row = area.Row(index, count);
      const Response response = ui.Interact(entry.label, row, {.preferred = index == 0});
      const Canvas::Scope fade = canvas.Fade(ui.Entrance(0.04 * index));
      const Rect words = canvas.Text(entry.label, row,
                                     {.size = index == 0 ? 32.0 : 27.0,
                                      .font = Font::kTitle,
                                      .color = (index == 0 ? colors.bone.Lighter(0.5) : colors.bone)
                                                   .Toward(colors.focus, response.glow),
                                      .align = Align::kCenter,
                                      .outline = colors.ink});
      const Canvas::Scope light = canvas.Fade(response.glow);
      const double gap = Lerp(26.0, 14.0, response.glow);
      DrawClockHand(canvas, {words.x - gap, row.Center().y + 1}, -1);
      DrawClockHand(canvas, {words.Right() + gap, row.Center().y + 1}, 1);
      if (response.hot) {
        canvas.Text(entry.hint, Rect::Around({area.Center().x, area.Bottom() + 32}, {620, 30}),
                    {.color = colors.silver, .align = Align::kCenter, .outline = colors.ink});
      }
      if (response.clicked) {
        stale_ = true;
        entry.open(ui.app());
      }
    }
  }

  std::shared_ptr<Loadout> loadout_;
  std::vector<MenuEntry> entries_;
  bool stale_ = true;
  bool escaped_ = false;
};

}  // namespace

std::unique_ptr<Screen> MakeTitleScreen(std::shared_ptr<Loadout> loadout) {
  return std::make_unique<TitleScreen>(std::move(loadout));
}

}  // namespace tickclash::ui
