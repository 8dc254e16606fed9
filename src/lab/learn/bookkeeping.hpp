#pragma once

#include <span>

#include "lab/learn/outing.hpp"

namespace tickclash::lab {

/// Brings the ledger's tolls, gains and the worth of gold toward what these outings met.
void FitLedger(const Game& game, std::span<const Outing> outings, bots::Ledger& ledger);

/// What a relic gains a floor between fights.
struct Drift {
  double mean = 0;
  double variance = 0;
};
/// By `RelicId`.
std::vector<Drift> FitDrifts(const Game& game, std::span<const Outing> outings);

}  // namespace tickclash::lab
