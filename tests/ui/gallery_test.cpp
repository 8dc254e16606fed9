#include "ui/gallery.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <cstdlib>

#include "core/random.hpp"

namespace tickclash::ui {
namespace {

constexpr Vec2 kUltrawide{2560, 1080};

void ActAtRandom(Harness& harness, Random& random) {
  constexpr std::array kKeys{Key::kEnter,    Key::kEnter,  Key::kEscape,   Key::kTab,
                             Key::kSpace,    Key::kLeft,   Key::kRight,    Key::kUp,
                             Key::kDown,     Key::kHome,   Key::kEnd,      Key::kF1,
                             Key::kPageDown, Key::kPageUp, Key::kBackspace};
  constexpr std::array kWindows{kMinCanvas, kUltrawide, Vec2{1440, 900}, Vec2{1000, 1000}};
  const Rect all = harness.app().canvas().Bounds();
  const auto anywhere = [&] {
    return Vec2{all.w * random.Below(1000) / 1000, all.h * random.Below(1000) / 1000};
  };
  const auto pick = [&random](const auto& items) {
    return items[random.Below(static_cast<int>(items.size()))];
  };
  const bool shift = random.Below(8) == 0;
  const int roll = random.Below(100);
  const auto& widgets = harness.app().widgets();
  if (roll < 35 && !widgets.empty()) return harness.ClickAt(pick(widgets).visible.Center(), shift);
  if (roll < 45) return harness.ClickAt(anywhere(), shift);
  if (roll < 52) {
    return harness.Press(static_cast<Key>(
        random.Between(static_cast<int>(Key::kPadA), static_cast<int>(Key::kPadLookDown))));
  }
  if (roll < 68) return harness.Press(pick(kKeys), shift);
  if (roll < 76) return harness.Press(static_cast<Key>('0' + random.Below(10)), shift);
  if (roll < 80) return harness.Press(static_cast<Key>('a' + random.Below(26)), shift);
  if (roll < 82) return harness.Type("é時 7");
  if (roll < 85) return harness.RightClick();
  if (roll < 88) return harness.Wheel(random.Between(-5, 5));
  if (roll < 89) return harness.Resize(pick(kWindows));
  if (roll < 92) {
    const Vec2 from = anywhere();
    return harness.Drag(from, anywhere());
  }
  for (int step = 0; step < 6; ++step) harness.Step(0.1);
}

/// Takes the ways out that a player would try, and returns whether they lead to the title screen.
bool FindWayHome(Harness& harness, Random& random) {
  for (int attempt = 0; attempt < 60 && harness.app().running(); ++attempt) {
    if (harness.ScreenName() == "title") return true;
    if (harness.ScreenName() == "pause") {
      harness.Click("Main menu");
    } else if (attempt % 6 == 5) {
      ActAtRandom(harness, random);
    } else {
      harness.Step(0.1);
      harness.Press(harness.app().settings().bindings.Of(Control::kBack, Device::kKeyboard));
    }
  }
  return !harness.app().running();
}

TEST_P(Gallery, TextFitsAndNothingOverlaps) {
  struct Setup {
    Vec2 pixels;
    int text_size;
  };
  for (const auto [pixels, text_size] :
       {Setup{kMinCanvas, 100}, Setup{kMinCanvas, kTextSizeRange.high},
        Setup{{1920, 1200}, kTextSizeRange.low}, Setup{kUltrawide, 100}}) {
    test::TestApp harness(test::BaseGame(), pixels);
    harness.app().SetSettings({.text_size = text_size});
    GetParam().stage(harness);
    harness.Step(0);
    SCOPED_TRACE(fmt::format("{}x{}, text size {}%", pixels.x, pixels.y, text_size));
    EXPECT_NE(harness.AllText(), "");
    EXPECT_THAT(harness.LayoutProblems(), testing::IsEmpty());
  }
}

// TICKCLASH_SOAK lengthens it.
TEST_P(Gallery, RandomInputNeverCrashesOrGetsStuck) {
  const char* length = std::getenv("TICKCLASH_SOAK");
  Random random(HashText(GetParam().name));
  for (int left = length != nullptr ? std::atoi(length) : 100; left > 0;) {
    test::TestApp harness;
    GetParam().stage(harness);
    do {
      ActAtRandom(harness, random);
    } while (--left > 0 && harness.app().running());
    const std::string reached = harness.ScreenName();
    ASSERT_TRUE(FindWayHome(harness, random))
        << "from " << reached << ", stuck on " << harness.ScreenName();
  }
}

// With TICKCLASH_GALLERY set, the pictures go to that folder.
TEST_P(Gallery, IsDrawn) {
  const char* folder = std::getenv("TICKCLASH_GALLERY");
  const std::vector<Vec2> sizes =
      folder != nullptr ? std::vector{kMinCanvas, kUltrawide} : std::vector{kMinCanvas * 0.25};
  for (const Vec2 pixels : sizes) {
    test::TestApp harness(test::BaseGame(), pixels);
    GetParam().stage(harness);
    harness.Render();
    const Canvas& canvas = harness.app().canvas();
    int lit = 0;
    for (int y = 5; y < canvas.Bounds().h; y += 10) {
      for (int x = 5; x < canvas.Bounds().w; x += 10) {
        lit += harness.PixelAt({1.0 * x, 1.0 * y}).r > canvas.colors().slate.r ? 1 : 0;
      }
    }
    EXPECT_GT(lit, 20);
    if (folder == nullptr) continue;
    harness.SavePng(fmt::format("{}/{}-{}x{}.png", folder, GetParam().name, pixels.x, pixels.y));
  }
}

}  // namespace
}  // namespace tickclash::ui
