#pragma once

#include <string>

#include "ui/kit/ui.hpp"

namespace tickclash {
struct TrackDef;
}  // namespace tickclash

namespace tickclash::ui {

/// One page of the game. Screens form a stack; they hold no rules and roll no dice.
class Screen {
 public:
  virtual ~Screen() = default;

  /// What tests know it by, such as "title".
  virtual std::string Name() const = 0;
  /// Reads the input, moves on by `ui.dt()` and draws.
  virtual void Frame(Ui& ui) = 0;
  /// Escape was pressed and nothing took it. Closes the screen unless overridden.
  virtual void Back(App& app);
  /// An overlay is drawn over the screen below it, which is dimmed and stands still.
  virtual bool IsOverlay() const { return false; }
  /// Null leaves the music to the screen below, and in the end to the title's.
  virtual const TrackDef* Music() const { return nullptr; }
};

/// Work that goes on whatever screen is up, such as watching files.
class Service {
 public:
  virtual ~Service() = default;

  /// Runs at least every 50 ms, frames or none. Returns whether the window needs drawing again.
  virtual bool Poll(App& app) = 0;
  /// Draws over all screens.
  virtual void Draw(Canvas& canvas) = 0;
};

}  // namespace tickclash::ui
