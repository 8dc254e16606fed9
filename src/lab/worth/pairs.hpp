#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/worth/win_worth.hpp"

namespace tickclash::lab {

/// Two cards or relics, and how many more runs they win together than the sum of what each wins.
struct PairWorth {
  Thing a;
  Thing b;
  Estimate synergy;
  /// Measured with two copies of each card, which understates it.
  bool named = false;
};

/// Picks likely pairs from the inquiry's experiments, some for each specialization and all among
/// the things of further packs, and measures them on fresh ones. Those that targets name are
/// added. The strongest come first.
std::vector<PairWorth> MeasurePairs(Runner& runner, const Inquiry& inquiry);

/// Measures just these, with no search. Any that no run can hold is left out.
std::vector<PairWorth> MeasureNamedPairs(Runner& runner, const Inquiry& inquiry,
                                         const std::vector<PairWorth>& named);

/// From two ids of cards or relics, as in "oil,spark". Throws std::invalid_argument if they are not
/// two things that one run can hold.
PairWorth ParsePair(const Game& game, std::string_view text);

/// Whether one of the two is that specialization's own, and some build of it can have both.
bool BelongsTo(const Game& game, const PairWorth& pair, SpecializationId specialization);

std::string ToText(const Game& game, const std::vector<PairWorth>& pairs);
Json ToJson(const Game& game, const std::vector<PairWorth>& pairs);

}  // namespace tickclash::lab
