#pragma once

#include "text/voice.hpp"

namespace tickclash::text {

/// What one effect does, from its action's `Sentence`: "gain 5 block". Its condition and chance
/// are left to the caller. `target` is whom it is aimed at, and `sharers` join its verb.
Words ActionWords(const Voice& voice, const Effect& effect, const Person& target,
                  std::span<const Effect* const> sharers = {});

/// Whether one verb can serve both: "gain 3 block and 1 Haste".
bool CanShareVerb(const Voice& voice, const Effect& first, const Effect& second);

/// "to discard", to follow "Choose a card". Empty if the action has no such words.
Words AskWords(const Voice& voice, const Effect& effect);

/// "delay", "losing poise": an action as something to resist.
std::string VerbNoun(Verb verb);

/// What a preview knows of the effect; null without one.
const LiveValue* LiveValueOf(const Voice& voice, const Effect& effect);

/// "8 ticks". A `formula` replaces `ticks`.
Words DurationWords(const Voice& voice, int ticks, const std::optional<Expression>& formula);

}  // namespace tickclash::text
