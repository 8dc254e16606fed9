#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ui/app/app.hpp"

namespace tickclash::ui {

class SoftwareSurface;

/// Drives the app with no window, by made-up input and fixed steps of time. Pixels are drawn only
/// by `Render` and `SavePng`, so that a test can play thousands of frames.
class Harness {
 public:
  explicit Harness(AppOptions options, Vec2 pixels = kMinCanvas);
  ~Harness();

  App& app() { return app_; }
  /// Pushes a screen and runs its first frames.
  void Show(std::unique_ptr<Screen> screen);
  template <class S, class... Args>
  S& Open(Args&&... args) {
    auto screen = std::make_unique<S>(std::forward<Args>(args)...);
    S& opened = *screen;
    Show(std::move(screen));
    return opened;
  }
  void Resize(Vec2 pixels);

  /// Runs one frame.
  void Step(double seconds = 1.0 / 30);
  void Wait(double seconds);
  /// Runs until nothing is animating. Returns false if that takes longer than `limit` seconds.
  bool Settle(double limit = 30);

  // Input takes no time: follow it with `Settle` or `Wait`. A label is matched whole, or else by
  // its beginning; if none matches, std::runtime_error lists the labels there are.
  void MoveTo(Vec2 point);
  void Hover(std::string_view label);
  void ClickAt(Vec2 point, bool shift = false);
  void Click(std::string_view label, bool shift = false);
  void RightClick();
  void Drag(Vec2 from, Vec2 to);
  void Wheel(double notches);
  void Press(Key key, bool shift = false);
  void Type(std::string_view text);
  void Send(const Input& input);

  /// Empty once the app has quit.
  std::string ScreenName() const;
  const WidgetInfo* Find(std::string_view label) const;
  /// Whether some text on the top screen, a tooltip or a notice contains this.
  bool Shows(std::string_view text) const;
  /// All that text, a line each.
  std::string AllText() const;
  /// Text that is cut, clipped, too small or overlapping, and widgets outside the window.
  std::vector<std::string> LayoutProblems() const;
  /// Every sound so far.
  const std::vector<Sound>& sounds() const { return sounds_; }

  /// Runs one frame and draws it.
  void Render(double seconds = 0);
  /// The colour at a logical point of the last frame drawn.
  Color PixelAt(Vec2 point) const;
  /// Draws the present frame to a file. Throws std::runtime_error if it cannot be written.
  void SavePng(const std::string& path);

 private:
  void Run(const Input& input, double seconds, Surface* surface);
  Vec2 Reach(std::string_view label);

  App app_;
  Vec2 pixels_;
  Input resting_;  ///< The pointer and its button, between actions.
  bool animating_ = false;
  std::vector<Sound> sounds_;
  std::unique_ptr<SoftwareSurface> surface_;
};

}  // namespace tickclash::ui
