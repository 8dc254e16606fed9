#pragma once

#include "run/run_manager.hpp"

namespace tickclash::ui::runs {

enum class Peril { kNone, kPossible, kCertain };

/// Whether a command outside a fight would kill the player. The run itself answers: the command is
/// played on copies with other rolls, so the real roll is not given away.
Peril PerilOf(const RunManager& run, RunCommand command);

}  // namespace tickclash::ui::runs
