#include <gmock/gmock.h>

#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Starts the app as often as a test likes, on one data folder.
class Preferences : public testing::Test {
 protected:
  Harness& Start(const std::string& folder = {}) {
    harness.emplace(test::TestOptions(test::LoadGame(""), data.Path(folder)));
    harness->Show(MakeTitleScreen());
    return *harness;
  }

  test::TempFolder data;
  std::optional<Harness> harness;
};

TEST_F(Preferences, EverySettingCanBeChangedByKeyboardAndIsKept) {
  Start("new/folder").Click("Settings");
  harness->MoveTo({});
  for (const Key change :
       {Key::kRight, Key::kLeft, Key::kRight, Key::kRight, Key::kEnter, Key::kEnter, Key::kEnter}) {
    harness->Press(Key::kDown);
    harness->Press(change);
  }
  Settings expected{125, 65, 110, true, true, true};
  expected.music_volume = 75;
  EXPECT_EQ(Start("new/folder").app().settings(), expected);
}

TEST_F(Preferences, TheFirstFormatIsStillRead) {
  data.Write("settings.yaml",
             "version: 1\nspeed: 200\nvolume: 0\ntext_size: 120\nreduced_motion: true\n"
             "fullscreen: false\nunlock_everything: true\n");
  EXPECT_EQ(Start().app().settings(), (Settings{200, 0, 120, true, false, true}));
  EXPECT_EQ(harness->app().settings().music_volume, 0);
}

TEST_F(Preferences, TheSecondFormatIsStillRead) {
  data.Write("settings.yaml", test::ReadFile(test::SourcePath("tests/promises/v2/settings.yaml")));
  Settings expected{150, 40, 110, false, false, true, true};
  expected.bindings.Set(Control::kSkip, Device::kKeyboard, Key{'h'});
  expected.bindings.Set(Control::kHint, Device::kKeyboard, Key::kNone);
  expected.bindings.Set(Control::kLog, Device::kKeyboard, Key{';'});
  expected.bindings.Set(Control::kConfirm, Device::kGamepad, Key::kPadB);
  expected.bindings.Set(Control::kBack, Device::kGamepad, Key::kPadA);
  EXPECT_EQ(Start().app().settings(), expected);
}

TEST_F(Preferences, EveryKeyAndButtonIsReadBackAsItWasSaved) {
  for (int code = ' '; code <= static_cast<int>(Key::kPadLookDown); ++code) {
    const auto key = static_cast<Key>(code);
    Settings settings;
    if ((code >= 'A' && code <= 'Z') || key == Key::kAltEnter) continue;
    ASSERT_TRUE(settings.bindings.Rebind(Control::kSkip, DeviceOf(key), key)) << code;
    SaveSettings(data.Path(), settings);
    std::vector<std::string> problems;
    EXPECT_EQ(LoadSettings(data.Path(), problems), settings) << data.Read("settings.yaml");
  }
}

TEST_F(Preferences, AKeyInTheFileIsTakenFromTheControlThatHasItByDefault) {
  data.Write("settings.yaml", "keys: {Skip: H}\n");
  const Bindings bindings = Start().app().settings().bindings;
  EXPECT_TRUE(bindings.Means(Key{'h'}, Control::kSkip));
  EXPECT_EQ(bindings.Of(Control::kHint, Device::kKeyboard), Key::kNone);
}

TEST_F(Preferences, ASecondCopyOfTheGameWritesNone) {
  Start().app().saves();
  Harness second(test::TestOptions(test::LoadGame(""), data.Path()));
  second.Show(MakeTitleScreen());
  second.Press(Key::kF11);
  EXPECT_TRUE(second.app().settings().fullscreen);
  EXPECT_FALSE(data.Has("settings.yaml"));
}

TEST_F(Preferences, ADamagedOrNewerFileIsNamedAndNeverOverwritten) {
  for (const std::string text :
       {"speed: [", "version: 3\n", "volume: 900\n", "sped: 100\n", "- 1", "keys: 3",
        "explained: {power: many}", "keys: {skp: k}", "keys: {skip: kk}", "keys: {skip: enter}",
        "keys: {confirm: none}", "keys: {skip: k, hint: k}", "buttons: {skip: f1}"}) {
    data.Write("settings.yaml", text);
    EXPECT_TRUE(Start().Shows("settings.yaml:1:")) << text;
    harness->Press(Key::kF11);
    EXPECT_TRUE(harness->app().settings().fullscreen);
    EXPECT_TRUE(harness->Shows("only until you quit"));
    EXPECT_EQ(data.Read("settings.yaml"), text);
  }
}

TEST_F(Preferences, AFolderThatCannotBeMadeGivesANotice) {
  data.Write("file", "");
  Start("file/below").Press(Key::kF11);
  EXPECT_TRUE(harness->Shows("only until you quit"));
}

TEST_F(Preferences, ThePlayersThemeReplacesOnlyWhatItNames) {
  const Palette before = Start().app().canvas().colors();
  data.Write("theme.cfg", "colors: {text: '#01FF0a'}\n");
  const Palette after = Start().app().canvas().colors();
  EXPECT_EQ(after.text, (Color{1, 255, 10, 255}));
  EXPECT_EQ(after.panel, before.panel);
}

TEST_F(Preferences, AFaultyThemeIsExplainedAndPassedOver) {
  const std::pair<const char*, const char*> cases[] = {
      {"colors:\n  text: #ffffff\n", "six hex digits in quotes"},
      {"colors: {txet: '#ffffff'}\n", "did you mean 'text'"},
      {"fonts: {body: Nonesuch.otf}\n", "no font 'Nonesuch.otf'"},
      {"fonts: {body: theme.cfg}\n", "cannot be read as a font"}};
  for (const auto& [text, message] : cases) {
    data.Write("theme.cfg", text);
    EXPECT_THAT(Start().AllText(), HasSubstr(message));
    EXPECT_EQ(harness->ScreenName(), "title");
  }
}

TEST_F(Preferences, TheGamesOwnThemeMustBeComplete) {
  data.Write("theme.cfg", "colors: {}\n");
  std::vector<std::string> problems;
  EXPECT_THAT([&] { LoadTheme(data.Path(), "", problems); },
              ThrowsMessage<std::runtime_error>(HasSubstr("'ink' is missing")));
}

}  // namespace
}  // namespace tickclash::ui
