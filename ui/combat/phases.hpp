#pragma once

#include "defs/actor.hpp"

namespace tickclash::ui::combat {

/// Whether going from one state to another is a change of phase, and not only a turn in a routine:
/// a `once` transition leads there, or there is no way back from what is more than an opening.
bool IsChangeOfPhase(const ActorDef& actor, int from, int to);

}  // namespace tickclash::ui::combat
