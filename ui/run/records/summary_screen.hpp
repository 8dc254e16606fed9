#pragma once

#include <memory>

#include "ui/app/app.hpp"

namespace tickclash::ui::runs {

/// How the run in `app.saves()`, which must be over, ended and what it earned.
std::unique_ptr<Screen> MakeSummaryScreen(App& app);

}  // namespace tickclash::ui::runs
