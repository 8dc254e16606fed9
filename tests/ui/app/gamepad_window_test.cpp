#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <set>
#include <thread>

#include "io/save/data_folder.hpp"
#include "support/process.hpp"
#include "support/runs.hpp"
#include "ui/app/window.hpp"
#include "ui/test_app.hpp"
#include "ui/virtual_pad.hpp"

namespace tickclash::ui {
namespace {

/// Plugs a gamepad into the running window, and presses on until a run's summary shows.
class PadPlayer final : public Service {
 public:
  explicit PadPlayer(std::set<std::string>& screens) : screens_(screens) {}

  void Draw(Canvas& /*canvas*/) override { ++frames_; }
  bool Poll(App& app) override {
    // What a press changed shows only some frames later.
    if (frames_ < 5) return true;
    frames_ = 0;
    if (!pad_) pad_.emplace();
    const std::string screen = app.top()->Name();
    screens_.insert(screen);
    if (screen == "summary" || ++presses_ > 400) {
      pad_.reset();
      app.Quit();
      return true;
    }
    const SDL_GameControllerButton button = NextPress(app, screen);
    pad_->Set(button, true);
    pad_->Set(button, false);
    return true;
  }

 private:
  static SDL_GameControllerButton NextPress(const App& app, const std::string& screen) {
    const std::map<std::string, std::string> goals{
        {"title", "New run"}, {"shop", "Leave"}, {"wager", "Leave"}, {"run fight", "smite"}};
    const auto goal = goals.find(screen);
    for (const WidgetInfo& widget : app.widgets()) {
      if (goal == goals.end() || widget.label != goal->second) continue;
      return widget.focused ? SDL_CONTROLLER_BUTTON_A : test::StepToward(app.widgets(), widget);
    }
    // Elsewhere the screen puts the focus on a way forward.
    return SDL_CONTROLLER_BUTTON_A;
  }

  std::set<std::string>& screens_;
  std::optional<test::VirtualPad> pad_;
  int frames_ = 0;
  int presses_ = 0;
};

TEST(GamepadWindow, AWholeRunIsPlayedInARealWindow) {
  test::Process server(
      {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"});
  while (!server.Out().ends_with('\n')) {
    ASSERT_TRUE(server.IsRunning()) << server.Err();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  SDL_setenv("DISPLAY", (":" + std::to_string(std::stoi(server.Out()))).c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);

  const test::TempFolder data;
  const auto floor = [](const std::string& act, const std::string& room) {
    return "acts." + act +
           ".map={floors: 1, width: 2, paths: 2, rooms: {fight: 1}, fixed: {1: " + room + "}}";
  };
  const auto shared_app = std::make_shared<App>(test::TestOptions(
      test::LoadRunGame(
          "cards: {smite: {ticks: 1, effects: [{action: damage, value: 500, target: "
          "all_enemies}]}}\nending: {name: Dawn, story: The bells ring.}",
          {"classes.strength.deck=[smite, smite, smite, smite, smite, smite]",
           floor("cellar", "shop"), floor("foundry", "arena"), floor("belfry", "treasure")}),
      data.Path()));
  App& app = *shared_app;
  app.SetSettings({.speed = kSpeedRange.high, .reduced_motion = true});
  std::set<std::string> screens;
  app.AddService(std::make_unique<PadPlayer>(screens));
  app.Push(MakeTitleScreen());
  RunWindow(shared_app);
  server.Signal(SIGTERM);
  server.Wait();

  EXPECT_THAT(screens, testing::IsSupersetOf({"map", "run fight", "reward", "shop", "wager", "act",
                                              "ending", "summary"}));
  ASSERT_NE(app.saves().run(), nullptr);
  EXPECT_EQ(app.saves().run()->state().outcome, RunOutcome::kWon);
}

}  // namespace
}  // namespace tickclash::ui
