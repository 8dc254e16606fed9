#pragma once

#include "ui/app/touch.hpp"
#include "ui/kit/input.hpp"

union SDL_Event;

namespace tickclash::ui {

std::string ReadClipboard();

/// Adds an event to a frame's input; `scale` is logical units for each of the window's. Returns
/// whether it was an action, after which the frame takes no more.
bool ReadEvent(const SDL_Event& event, double scale, Input& input);

/// Tells `touch` of a finger on a screen whose logical size is `size`.
void ReadFinger(const SDL_Event& event, Vec2 size, double now, Touch& touch);

}  // namespace tickclash::ui
