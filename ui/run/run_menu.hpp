#pragma once

#include "run/run_result.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {

// The title screen's ways into the run. Each first tells of any trouble with the saved files.

/// With a loadout, it offers to load the packs that the run was saved with.
MenuEntry ContinueRunEntry(const std::shared_ptr<Loadout>& loadout);
MenuEntry NewRunEntry();
MenuEntry RunHistoryEntry();

/// The screen for whatever the run in `app.saves()` is waiting for. There must be such a run.
/// `news` is what has just happened in it.
std::unique_ptr<Screen> MakeRunScreen(App& app, const RunLog& news = {});

}  // namespace tickclash::ui
