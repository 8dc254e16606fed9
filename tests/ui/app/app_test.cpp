#include <gmock/gmock.h>

#include "ui/app/dialog.hpp"
#include "ui/audio/speaker.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::Sketch;
using testing::StartsWith;

TEST(App, EscapeClosesAScreenAndClosingTheLastQuits) {
  Sketch sketch([](Ui&) {});
  sketch.Press(Key::kEscape);
  EXPECT_EQ(sketch.ScreenName(), "title");
  sketch.app().Pop();
  sketch.Step();
  EXPECT_FALSE(sketch.app().running());
}

TEST(App, AScreenUnderADialogGetsNeitherInputNorTime) {
  int clicks = 0;
  double time = 0;
  std::string answer;
  Sketch sketch([&](Ui& ui) {
    time = ui.time();
    clicks += ui.Interact("all", ui.Bounds(), {.preferred = true}).clicked ? 1 : 0;
  });
  OpenDialog(sketch.app(), "Sure?", "Really?",
             {{"Yes", [&](App&) { answer = "yes"; }}, {"No", [&](App&) { answer = "no"; }}});
  sketch.Wait(1);
  sketch.ClickAt({5, 5});
  sketch.Press(Key::kEscape);
  EXPECT_EQ(answer, "no");
  EXPECT_EQ(sketch.ScreenName(), "sketch");
  EXPECT_EQ(clicks, 0);
  EXPECT_EQ(time, 0);
}

TEST(App, ScreensCrossfadeUnlessMotionIsReduced) {
  for (const bool reduced : {false, true}) {
    bool leave = false;
    Sketch sketch([](Ui& ui) { ui.canvas().Fill(ui.Bounds(), kBlack); }, {320, 180});
    sketch.app().SetSettings({.reduced_motion = reduced});
    sketch.Open<test::SketchScreen>("white", [&](Ui& ui) {
      ui.canvas().Fill(ui.Bounds(), kWhite);
      if (leave) ui.app().Pop();
    });
    leave = true;
    sketch.Render();
    sketch.Render(0.1);
    EXPECT_EQ(sketch.PixelAt({9, 9}).r > 50, !reduced);
    for (int frame = 0; frame < 3; ++frame) sketch.Render(0.1);
    EXPECT_EQ(sketch.PixelAt({9, 9}), kBlack);
  }
}

TEST(App, AsksForNoFramesOnceAMenuIsAtRest) {
  test::TestApp harness;
  harness.Click("Settings");
  ASSERT_TRUE(harness.Settle(1));
  const App::FrameResult result = harness.app().Frame({}, 0, nullptr, kMinCanvas);
  EXPECT_FALSE(result.ambient);
  EXPECT_FALSE(harness.app().Poll(1));
}

TEST(App, ANoticeShowsOnceAndThenGoes) {
  Sketch sketch([](Ui&) {});
  sketch.app().Notify("Saved");
  sketch.app().Notify("Saved");
  sketch.Wait(1);
  EXPECT_EQ(sketch.AllText(), "Saved\n");
  sketch.Wait(3);
  EXPECT_EQ(sketch.AllText(), "");
}

TEST(App, AGivenSeedComesFirstAndTheRestFollowFromIt) {
  Sketch one([](Ui&) {});
  Sketch other([](Ui&) {});
  EXPECT_EQ(one.app().NewSeed(), 1);
  other.app().NewSeed();
  const std::uint64_t second = one.app().NewSeed();
  EXPECT_NE(second, 1);
  EXPECT_EQ(other.app().NewSeed(), second);
}

TEST(Sounds, EachHasItsFile) {
  for (int sound = 0; sound < kSoundCount; ++sound) {
    const std::string file = "content/sounds/" + SoundFile(static_cast<Sound>(sound));
    EXPECT_THAT(test::ReadFile(test::SourcePath(file)), StartsWith("OggS")) << file;
  }
}

}  // namespace
}  // namespace tickclash::ui
