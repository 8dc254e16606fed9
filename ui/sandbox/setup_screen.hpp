#pragma once

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Opens the sandbox: pick a build, cards and enemies, or a scenario, and fight.
void OpenSandbox(App& app);

}  // namespace tickclash::ui
