#pragma once

#include "text/voice.hpp"

// Whether an effect's number is sure to be all there is, so that its text can say "all".

namespace tickclash::text {

/// Of its target's health, or block.
bool TakesAll(const Effect& effect);
/// Whether so many are all the cards that there can be to pick from.
bool CoversAllCards(const Voice& voice, const Effect& effect, const Expression& count);
/// Of an `apply` whose value is negative.
bool RemovesAllStacks(const Voice& voice, const Effect& effect);
/// Whether so many ticks less bring any card down to the least cost, with room for raised ones.
bool CoversAnyCost(const Content& content, int ticks);

}  // namespace tickclash::text
