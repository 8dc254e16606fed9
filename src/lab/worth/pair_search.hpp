#pragma once

#include <vector>

#include "lab/worth/pairs.hpp"

namespace tickclash::lab {

/// Whether some build, of that specialization if one is given, can have both.
bool CanMeet(const Game& game, Thing a, Thing b, SpecializationId specialization = {});

int TermOf(const bots::Strength& strength, Thing thing);

/// Terms of kin would take up a part of what two cards add to each other.
TermTest AllButKin(const bots::Strength& strength);

/// The inquiry's fit without kin and pairs.
bots::Strength EachAlone(const Inquiry& inquiry);

/// The pairs that are worth measuring, each with its lower term first. `alone` is `EachAlone`.
std::vector<PairWorth> LikelyPairs(Runner& runner, const Inquiry& inquiry,
                                   const bots::Strength& alone);

}  // namespace tickclash::lab
