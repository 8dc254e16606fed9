#pragma once

#include <memory>

#include "ui/app/app.hpp"

namespace tickclash::ui::runs {

/// The profile: past runs, and the unlocks earned and still to earn.
std::unique_ptr<Screen> MakeHistoryScreen(App& app);

}  // namespace tickclash::ui::runs
