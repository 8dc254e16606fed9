#pragma once

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Letters and digits on screen, for a gamepad. `owner` gets the text if the player confirms it.
void OpenKeypad(App& app, Typing typing, Ui& owner);

}  // namespace tickclash::ui
