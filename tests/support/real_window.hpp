#pragma once

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "support/process.hpp"

namespace tickclash::test {

/// The built program in a real window on an X server of its own, driven by real clicks and keys.
/// It learns what is on screen from the probe file (ui/app/probe.hpp). Each action returns once
/// the game has handled it and nothing moves; whatever fails throws.
class RealWindow {
 public:
  struct Widget {
    std::string label;
    int x = 0;
    int y = 0;
    bool enabled = false;
  };

  struct View {
    int actions = -1;
    bool busy = true;
    std::string screen;
    std::vector<Widget> widgets;  ///< Those that a click can reach.
    std::string text;             ///< A line for each text.
    std::string focus;            ///< The label of the widget that has it.

    /// By its whole label, or else by the label's beginning.
    const Widget* Find(const std::string& label) const {
      for (const bool whole : {true, false}) {
        for (const Widget& widget : widgets) {
          if (whole ? widget.label == label : widget.label.starts_with(label)) return &widget;
        }
      }
      return nullptr;
    }
    bool Shows(const std::string& words) const { return text.find(words) != std::string::npos; }
  };

  /// `environment` is as in ProcessOptions, and wins over the helper's own.
  explicit RealWindow(std::vector<std::string> arguments,
                      const std::vector<std::string>& environment = {})
      : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24",
                 "-fbdir", files_.Path()}) {
    Await("the X server", [this] { return server_.Out().ends_with('\n'); });
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.Out()));
    std::vector<std::string> variables = environment;
    for (const std::string& own :
         {display_, "TICKCLASH_PROBE=" + files_.Path("probe"), std::string("SDL_VIDEODRIVER=x11"),
          std::string("SDL_RENDER_DRIVER=software"), std::string("SDL_AUDIODRIVER=dummy")}) {
      const std::string name = own.substr(0, own.find('='));
      if (std::none_of(environment.begin(), environment.end(),
                       [&](const std::string& given) { return given.starts_with(name); })) {
        variables.push_back(own);
      }
    }
    arguments.insert(arguments.begin(), TickclashPath());
    game_.emplace(std::move(arguments), ProcessOptions{.environment = variables});
    Settle();
  }
  RealWindow(const RealWindow&) = delete;
  RealWindow& operator=(const RealWindow&) = delete;
  ~RealWindow() {
    game_.reset();
    server_.Signal(SIGTERM);
    server_.Wait();
  }

  Process& game() { return *game_; }
  /// As of the last action or wait.
  const View& view() const { return view_; }

  void Click(const std::string& label) {
    const Widget* widget = view_.Find(label);
    if (widget == nullptr) throw std::runtime_error("no \"" + label + "\" in\n" + Report());
    ClickAt(widget->x, widget->y);
  }
  /// Button 3 is the right one.
  void ClickAt(int x, int y, int button = 1) {
    Act({"mousemove", std::to_string(x), std::to_string(y), "click", "--delay", "0",
         std::to_string(button)});
  }
  /// By xdotool's name: "Return", "Escape", "Left", "1", "shift+Tab".
  void Press(const std::string& key) { Act({"key", key}); }

  /// For what happens without input, such as a reload.
  void WaitUntil(const std::string& what, const std::function<bool(const View&)>& holds) {
    Await(what, [&] {
      if (!game_->IsRunning()) throw std::runtime_error("the game ended:\n" + game_->Err());
      return holds(Read());
    });
  }

  /// The screen as an XWD file.
  std::string Screenshot() const { return files_.Read("Xvfb_screen0"); }

  /// Runs a program on the window's display, and returns its output.
  std::string RunOnDisplay(std::vector<std::string> command) const {
    const ProcessResult result = Process(std::move(command), {.environment = {display_}}).Wait();
    if (result.status != 0) throw std::runtime_error("an X program failed: " + result.err);
    return result.out;
  }

 private:
  void Act(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    RunOnDisplay(std::move(arguments));
    ++actions_;
    Settle();
  }

  void Settle() {
    Await("the game to come to rest", [this] {
      if (game_->IsRunning()) return Read().actions >= actions_ && !view_.busy;
      if (game_->Wait().status != 0) throw std::runtime_error("the game failed:\n" + game_->Err());
      view_ = {};
      return true;
    });
  }

  void Await(const std::string& what, const std::function<bool()>& holds) const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!holds()) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw std::runtime_error("gave up waiting for " + what + "\n" + Report());
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  std::string Report() const { return files_.Has("probe") ? files_.Read("probe") : ""; }

  const View& Read() {
    view_ = {};
    std::istringstream report(Report());
    for (std::string keyword; report >> keyword;) {
      Widget widget;
      if (keyword == "actions") report >> view_.actions;
      if (keyword == "busy") report >> view_.busy;
      if (keyword == "widget") report >> widget.x >> widget.y >> widget.enabled;
      std::string rest;
      std::getline(report, rest);
      rest.erase(0, 1);
      if (keyword == "screen") view_.screen = rest;
      if (keyword == "focus") view_.focus = rest;
      if (keyword == "text") view_.text += rest + '\n';
      if (keyword == "widget") view_.widgets.push_back({rest, widget.x, widget.y, widget.enabled});
    }
    return view_;
  }

  TempFolder files_;
  Process server_;
  std::string display_;
  std::optional<Process> game_;
  View view_;
  int actions_ = 0;
};

}  // namespace tickclash::test
