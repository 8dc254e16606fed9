#include <gmock/gmock.h>

#include "support/paths.hpp"
#include "support/real_window.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Window, OpensOnTheTitleAndAnswersMouseAndKeys) {
  const TempFolder data;
  RealWindow window({"--data-dir", data.Path()});
  EXPECT_EQ(window.view().screen, "title");
  EXPECT_THAT(window.RunOnDisplay({"xdotool", "search", "--name", "^Tickclash", "getwindowname"}),
              StartsWith("Tickclash"));

  window.Click("Settings");
  window.Click("Reduced motion");
  EXPECT_THAT(data.Read("settings.yaml"), HasSubstr("reduced_motion: true"));
  window.Press("Escape");
  window.Click("Card library");
  window.Click("Search");
  window.Press("q");
  window.Press("Q");
  EXPECT_TRUE(window.view().Shows("qQ")) << window.view().text;
  window.Press("Escape");
  EXPECT_EQ(window.view().screen, "title");

  window.Press("Escape");
  window.Press("Return");
  EXPECT_EQ(window.game().Wait().status, 0);
}

TEST(Window, ClicksFollowAResizedWindow) {
  RealWindow window({"play"});
  const int before = window.view().Find("Settings")->y;
  window.RunOnDisplay({"xdotool", "search", "--name", "^Tickclash", "windowsize", "1260", "540"});
  window.WaitUntil("the new size", [before](const RealWindow::View& view) {
    return !view.busy && view.Find("Settings")->y < before;
  });
  window.Click("Settings");
  EXPECT_EQ(window.view().screen, "settings");
}

TEST(Window, OpenGlAndTheSoftwarePathDrawTheSamePicture) {
  const auto settings_screen = [](const std::string& driver) {
    RealWindow window({"play"}, {"SDL_RENDER_DRIVER=" + driver});
    window.Click("Settings");
    window.ClickAt(0, 0);
    return window.Screenshot();
  };
  const std::string software = settings_screen("software");
  const std::string accelerated = settings_screen("opengl");
  ASSERT_EQ(software.size(), accelerated.size());
  std::size_t unlike = 0;
  for (std::size_t at = 0; at < software.size(); at += 4) {
    const int difference =
        static_cast<unsigned char>(software[at]) - static_cast<unsigned char>(accelerated[at]);
    unlike += std::abs(difference) > 16 ? 1 : 0;
  }
  EXPECT_LT(unlike, 1000);
}

TEST(Window, PlaysSilentlyWithoutAnAudioDevice) {
  RealWindow window({"play"}, {"SDL_AUDIODRIVER=none"});
  window.Click("Settings");
  EXPECT_EQ(window.view().screen, "settings");
}

TEST(Window, AClickIsHeard) {
  const TempFolder files;
  files.Write("settings.yaml", "music_volume: 0\n");
  RealWindow window({"play", "--data-dir", files.Path()},
                    {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + files.Path("raw")});
  const auto silent = [&] {
    return files.Read("raw").find_first_not_of('\0') == std::string::npos;
  };
  EXPECT_TRUE(silent());
  window.Click("Settings");
  window.WaitUntil("a sound", [&](const RealWindow::View&) { return !silent(); });
}

TEST(Window, TheTitlesMusicIsHeardWithTheSoundsOff) {
  const TempFolder files;
  files.Write("settings.yaml", "volume: 0\nmusic_volume: 70\n");
  RealWindow window({"play", "--data-dir", files.Path()},
                    {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + files.Path("raw")});
  const auto heard = [&] { return files.Read("raw").find_first_not_of('\0') != std::string::npos; };
  EXPECT_NO_THROW(window.WaitUntil("music", [&](const RealWindow::View&) { return heard(); }));
}

TEST(Window, WithoutADisplayPointsToTheHeadlessCommands) {
  const ProcessResult result = RunTickclash(
      {}, {.environment = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("no display"));
  EXPECT_THAT(result.err, HasSubstr("tickclash sim"));
}

ProcessResult DrawCrowdedCards(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"cards", "--base-pack", SourcePath("tests/packs/pinned"),
                                       "--pack", SourcePath("tests/ui/cards/crowded_cards.yaml")});
  return RunTickclash(arguments, {.environment = {"DISPLAY"}});
}

TEST(CardsCommand, DrawsASheetOfTheSizeAskedFor) {
  const TempFolder files;
  const ProcessResult result = DrawCrowdedCards(
      {"barbed_cut", "rust", "--upgrades", "--width", "160", "--out", files.Path("a b.png")});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, StartsWith("Drew 3 cards"));
  const std::string png = files.Read("a b.png");
  const auto side = [&](int at) {
    return static_cast<unsigned char>(png[at]) * 256 + static_cast<unsigned char>(png[at + 1]);
  };
  EXPECT_THAT(png, StartsWith("\x89PNG"));
  EXPECT_EQ(side(18), 3 * 160 + 4 * 20);
  EXPECT_EQ(side(22), 224 + 2 * 20);
}

TEST(CardsCommand, ExplainsAnUnknownCardAndAnUnwritableFile) {
  const TempFolder files;
  const ProcessResult unknown = DrawCrowdedCards({"barbed_cat", "--out", files.Path("a.png")});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("barbed_cut"));
  const ProcessResult unwritable = DrawCrowdedCards({"rust", "--out", files.Path("no/a.png")});
  EXPECT_EQ(unwritable.status, 1);
  EXPECT_THAT(unwritable.err, HasSubstr(files.Path("no/a.png")));
}

}  // namespace
}  // namespace tickclash::test
