#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "run/run_state.hpp"
#include "ui/app/app.hpp"
#include "ui/run/parts/plaque.hpp"

namespace tickclash::ui::runs {

using ChosenModifiers = std::shared_ptr<std::vector<CustomModifierId>>;

Plaque ModifierPlaque(const Describer& describe, CustomModifierId id);

/// The game's custom modifiers, to switch on and off in `chosen`.
void OpenModifiers(App& app, std::shared_ptr<const Game> game, ChosenModifiers chosen);

/// The run of that date. `begin` is called with its setup once the sheet has closed.
void OpenDailyRun(App& app, std::shared_ptr<const Game> game, const std::string& date,
                  std::function<void(App&, const RunSetup&)> begin);

}  // namespace tickclash::ui::runs
