#pragma once

#include <memory>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Opens the window and runs the app until it quits. Throws std::runtime_error, with advice, if
/// there is no display. In a browser it returns at once, and the page keeps the app running.
void RunWindow(const std::shared_ptr<App>& app);

}  // namespace tickclash::ui
