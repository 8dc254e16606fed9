#pragma once

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Opens the window and runs the app until it quits. Throws std::runtime_error, with advice, if
/// there is no display.
void RunWindow(App& app);

}  // namespace tickclash::ui
