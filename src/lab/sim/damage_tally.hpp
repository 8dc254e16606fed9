#pragma once

#include <map>
#include <span>
#include <vector>

#include "lab/sim/sources.hpp"
#include "lab/stats/estimate.hpp"

namespace tickclash::lab {

/// The health that each source took, over many runs.
class DamageTally {
 public:
  /// One run's. `side` is `&Harm::taken` or `&Harm::dealt`.
  void Add(std::span<const Harm> harms, std::int64_t Harm::* side);

  /// The greatest first.
  std::vector<Source> Ranked() const;
  /// Its part of the health that all sources took.
  Ratio ShareOf(Source source) const;
  double PerRun(Source source) const;

 private:
  std::int64_t runs_ = 0;
  Ratio all_;
  /// Only over the runs in which it took any, since most sources are in few.
  std::map<Source, Ratio> sources_;
};

}  // namespace tickclash::lab
