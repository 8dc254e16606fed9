#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// "gain 20 gold", for an effect that has a `run`. Empty for bookkeeping.
Words RunEffectWords(const Voice& voice, const Effect& effect);

}  // namespace tickclash::text
