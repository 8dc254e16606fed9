#pragma once

#include <functional>

#include "ui/watch/watch.hpp"

namespace tickclash::ui {

/// Lists the rooms of a recorded run. `go` gets the number of choices made on entering one.
void OpenFloorList(App& app, const WatchedRun& run, int position, std::function<void(int)> go);

}  // namespace tickclash::ui
