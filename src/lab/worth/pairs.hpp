#pragma once

#include <string>
#include <vector>

#include "lab/worth/win_worth.hpp"

namespace tickclash::lab {

/// Two cards or relics, and how many more runs they win together than the sum of what each wins.
struct PairWorth {
  Thing a;
  Thing b;
  Estimate synergy;
};

/// Picks likely pairs from the inquiry's experiments, some for each specialization and all among
/// the things of further packs, and measures them on fresh ones. The strongest come first.
std::vector<PairWorth> MeasurePairs(Runner& runner, const Inquiry& inquiry);

/// Whether one of the two is that specialization's own, and some build of it can have both.
bool BelongsTo(const Game& game, const PairWorth& pair, SpecializationId specialization);

std::string ToText(const Game& game, const std::vector<PairWorth>& pairs);
Json ToJson(const Game& game, const std::vector<PairWorth>& pairs);

}  // namespace tickclash::lab
