#pragma once

#include "lab/targets/targets.hpp"

namespace tickclash::lab {

// These fill in a result's rows and basis from whole runs.

/// For a measure that `IsOfRuns`.
void MeasureRuns(Evidence& evidence, const Effort& effort, TargetResult& result);
/// For one that `IsOfChoices`.
void MeasureChoices(Evidence& evidence, const Effort& effort, TargetResult& result);

/// What a target has played.
TrialSpec SeriesOf(const Evidence& evidence, const TargetDef& target);

}  // namespace tickclash::lab
