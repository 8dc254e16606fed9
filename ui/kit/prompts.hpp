#pragma once

#include <string>

#include "ui/kit/ui.hpp"

// How the screen names a control: by its key, or by its button while a gamepad is in use.

namespace tickclash::ui {

/// "Key: S" or "Button: Y" after `text`, for a tooltip; only `text` if the control has neither.
std::string WithKey(const Ui& ui, std::string_view text, Control control);

/// A keyboard's cap or a gamepad's round button, as wide as its label needs.
void DrawKey(Canvas& canvas, Key key, PadMarks marks, Vec2 center);

/// The control's cap, if it has a key. A gamepad's buttons are left to `DrawButtonPrompts`.
void DrawHotkey(Ui& ui, Control control, Vec2 center);

/// Pins to each widget of the frame the gamepad's button that would press it.
void DrawButtonPrompts(Ui& ui);

}  // namespace tickclash::ui
