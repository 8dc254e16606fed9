#pragma once

#include <vector>

#include "text/voice.hpp"

namespace tickclash::text {

/// Writes what the status does. `voice` is from `VoiceOfStatus`.
void SayStatus(const Voice& voice, const StatusDef& status);

/// Whether it does anything other than through its triggers.
bool HasStandingRules(const StatusDef& status);

/// "you cannot play attacks".
Words ForbidsWords(const Voice& voice, const Filter& forbids);

/// Whether the effect gives a status that only its card gives, which had better be told than named.
bool IsSpelledOut(const Voice& voice, const Effect& effect);
/// "for 15 ticks: every 5 ticks, deal 5 damage to all enemies".
Words SpelledOutWords(const Voice& voice, const Effect& effect);

}  // namespace tickclash::text
