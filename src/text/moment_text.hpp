#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// "whenever you play an attack, gain 2 block". `voice` is that of the status or card that has the
/// trigger. Empty if it does nothing that is shown.
Words TriggerWords(const Voice& voice, const Trigger& trigger);

/// The voice of the trigger's effects, in which `enemy` is the moment's other party.
Voice VoiceOfTrigger(const Voice& owner, const Trigger& trigger);

}  // namespace tickclash::text
