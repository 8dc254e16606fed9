#pragma once

#include "ui/kit/input.hpp"

union SDL_Event;

namespace tickclash::ui {

std::string ReadClipboard();

/// Adds an event to a frame's input; `scale` is logical units for each of the window's. Returns
/// whether it was an action, after which the frame takes no more.
bool ReadEvent(const SDL_Event& event, double scale, Input& input);

}  // namespace tickclash::ui
