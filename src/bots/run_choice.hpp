#pragma once

#include "bots/appraisal.hpp"
#include "run/run_manager.hpp"

namespace tickclash::bots {

/// The command that is valued most, outside a fight. It tries none to see what it rolls.
RunCommand ChooseByValue(const Appraisal& appraisal, const RunManager& run, int floors_ahead,
                         Random& random);

}  // namespace tickclash::bots
