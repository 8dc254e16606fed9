#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// "gain 20 gold", for an effect that has a `run`. Empty for bookkeeping.
Words RunEffectWords(const Voice& voice, const Effect& effect);

/// The templates of a variable of the run, as `VariableInfo::words` holds those of the fight.
std::string RunVariableWords(const Variable& variable);

/// Their {run thing}: the card, relic, flag or the like that the variable names.
std::string RunThingName(const Content& content, const Variable& variable);

}  // namespace tickclash::text
