#pragma once

#include <functional>
#include <vector>

#include "text/voice.hpp"

namespace tickclash::text {

/// A sentence for each effect, or for several that share a condition. `lead` opens the first.
void SayEffects(const Voice& voice, const std::vector<Effect>& effects, Words lead = {});

/// What a group with `after` does once its time has come.
void SayLater(const Voice& voice, const Effect& group);

/// The effects as part of one sentence: "draw 2 cards and gain 5 block". `before` are clauses that
/// the list begins with.
Words EffectsWords(const Voice& voice, const std::vector<Effect>& effects,
                   std::vector<Words> before = {});

/// "deal 6 damage; or gain 6 block".
Words OptionsWords(const Voice& voice, const Effect& choice);
/// "X is the number of cards in your hand".
Words LetWords(const Voice& voice, const Effect& let);

/// Whether `test` is true of a variable in any of the effect's own keys.
bool Reads(const Effect& effect, const std::function<bool(const Variable&)>& test);

}  // namespace tickclash::text
