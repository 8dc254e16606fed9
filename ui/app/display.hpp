#pragma once

#include <memory>

#include "ui/kit/raster/surface.hpp"

struct SDL_Window;

namespace tickclash::ui {

/// Brings frames to a window.
class Display {
 public:
  virtual ~Display() = default;

  /// The window's size in real pixels.
  virtual Vec2 Pixels() const = 0;
  virtual Surface& BeginFrame() = 0;
  virtual void Present() = 0;
  virtual bool Accelerated() const = 0;
};

/// Uses the graphics card if there is a real one, or if SDL_RENDER_DRIVER names its driver.
/// Throws std::runtime_error.
std::unique_ptr<Display> OpenDisplay(SDL_Window* window);

}  // namespace tickclash::ui
