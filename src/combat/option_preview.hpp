#pragma once

#include "combat/preview.hpp"

namespace tickclash {

/// The numbers of the effects of the open question's option at this place, if it were the answer.
ActionPreview PreviewOption(const FightState& fight, int answer);

}  // namespace tickclash
