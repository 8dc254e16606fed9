#include <gmock/gmock.h>

#include "ui/app/sdl_input.hpp"
#include "ui/combat/fights.hpp"
#include "ui/virtual_pad.hpp"

namespace tickclash::ui {
namespace {

Input Typed(SDL_Scancode place, SDL_Keycode symbol, int modifiers = 0) {
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym = {place, symbol, static_cast<Uint16>(modifiers)};
  Input input;
  ReadEvent(event, 1, input);
  return input;
}

std::string FocusedLabel(Harness& window) {
  for (const WidgetInfo& widget : window.app().widgets()) {
    if (widget.focused) return widget.label;
  }
  return {};
}

TEST(Keyboard, ALetterIsWhatTheKeySaysOrElseWhatItsPlaceHas) {
  EXPECT_EQ(Typed(SDL_SCANCODE_Q, SDLK_a).key, Key{'a'});
  EXPECT_EQ(Typed(SDL_SCANCODE_S, U'ы').key, Key{'s'});
  EXPECT_EQ(Typed(SDL_SCANCODE_PERIOD, U'ю').key, Key{'.'});
  EXPECT_EQ(Typed(SDL_SCANCODE_1, SDLK_AMPERSAND).key, Key{'1'});
  EXPECT_EQ(Typed(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT).key, Key::kNone);
}

TEST(Keyboard, PastingWorksOnARussianLayout) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  ASSERT_EQ(SDL_VideoInit("dummy"), 0);
  SDL_SetClipboardText("1234");
  EXPECT_EQ(Typed(SDL_SCANCODE_V, U'м', KMOD_LCTRL).text, "1234");
  SDL_VideoQuit();
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST(Keyboard, ShortcutsAndTheKeypadsArrowsAreNoDigits) {
  EXPECT_EQ(Typed(SDL_SCANCODE_1, SDLK_1, KMOD_LALT).key, Key::kNone);
  EXPECT_EQ(Typed(SDL_SCANCODE_1, SDLK_1, KMOD_LCTRL).key, Key::kNone);
  EXPECT_EQ(Typed(SDL_SCANCODE_KP_4, SDLK_KP_4).key, Key::kLeft);
  EXPECT_EQ(Typed(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM).key, Key{'4'});
  EXPECT_EQ(Typed(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT).key, Key::kAltEnter);
}

TEST(Rebinding, NoChangeLeavesTwoControlsOnOneKeyOrAnEssentialOneWithout) {
  Random random(1);
  Bindings bindings;
  for (int change = 0; change < 300; ++change) {
    for (const ControlInfo& info : AllControls()) {
      for (const Device device : {Device::kKeyboard, Device::kGamepad}) {
        const Key key = bindings.Of(info.control, device);
        ASSERT_EQ(bindings.Rival(info.control, key), Control::kNone) << info.id << change;
        ASSERT_TRUE(key != Key::kNone || !IsEssential(info.control)) << info.id;
      }
    }
    const auto any = [&] {
      return AllControls()[random.Below(static_cast<int>(AllControls().size()))].control;
    };
    const Device device = change % 2 == 0 ? Device::kKeyboard : Device::kGamepad;
    const Key key = Bindings().Of(any(), device);
    bindings.Rebind(any(), device, key);
  }
  EXPECT_NE(bindings, Bindings());
}

TEST(Rebinding, SettingsListEveryControlAndTheFightObeysAndShowsTheNewKey) {
  test::TestApp window(test::FightGame());
  window.Click("Settings");
  for (const ControlInfo& info : AllControls()) {
    EXPECT_NE(window.Find("Key: " + std::string(info.name)), nullptr) << info.id;
  }
  window.Click("Key: Skip");
  window.Press(Key::kEscape);
  EXPECT_EQ(window.app().settings(), Settings{});
  window.Click("Key: Skip");
  window.Press(Key{'h'});
  EXPECT_TRUE(window.Shows("“Hint” now has S."));
  window.Click("Done");
  const SessionScreen& fight = test::OpenFight(window, "ui_duel");
  test::PointAt(window, "Hint");
  EXPECT_TRUE(window.Shows("Key: S"));
  test::PressEach(window, {Key{'h'}, Key::kEnter});
  EXPECT_THAT(fight.session().commands(), testing::ElementsAre(Command::Skip()));
}

TEST(Gamepad, ComesAndGoesWhileTheGameRuns) {
  test::TestApp window;
  test::HarnessPad pad(window);
  EXPECT_TRUE(window.Shows("A gamepad is connected."));
  pad.Set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
  const std::string focused = FocusedLabel(window);
  pad.Plug(false);
  EXPECT_TRUE(window.Shows("unplugged"));
  pad.Hold(0.45);
  EXPECT_EQ(FocusedLabel(window), focused);
  pad.Plug(true);
  pad.WalkTo([&] { return window.Find("Settings"); });
  pad.Tap(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(window.ScreenName(), "settings");
  pad.Tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(window.ScreenName(), "title");
}

TEST(Gamepad, AStickStepsOnceAndThenRepeatsButAHeldButtonNeverConfirmsTwice) {
  test::TestApp window(test::FightGame());
  const SessionScreen& fight = test::OpenFight(window, "ui_duel");
  test::HarnessPad pad(window);
  for (const double tilt : {0.1, 0.3, 0.7, 0.5, 0.9}) pad.Tilt(SDL_CONTROLLER_AXIS_LEFTX, tilt);
  pad.Tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.7);
  EXPECT_EQ(FocusedLabel(window), "Guard");
  pad.Hold(0.45);
  EXPECT_EQ(FocusedLabel(window), "Heavy Blow");
  pad.Tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
  pad.Set(SDL_CONTROLLER_BUTTON_A, true);
  pad.Hold(2);
  EXPECT_EQ(fight.session().position(), 0);
  EXPECT_TRUE(window.Shows("A plays  ·  B cancels")) << window.AllText();
}

}  // namespace
}  // namespace tickclash::ui
