#include "lab/sim/damage_tally.hpp"

#include <algorithm>

namespace tickclash::lab {

void DamageTally::Add(std::span<const Harm> harms, std::int64_t Harm::* side) {
  ++runs_;
  double total = 0;
  for (const Harm& harm : harms) total += static_cast<double>(harm.*side);
  all_.Add({0, total});
  for (const Harm& harm : harms) {
    if (harm.*side > 0) sources_[harm.source].Add({static_cast<double>(harm.*side), total});
  }
}

std::vector<Source> DamageTally::Ranked() const {
  std::vector<Source> ranked;
  ranked.reserve(sources_.size());
  for (const auto& [source, share] : sources_) ranked.push_back(source);
  std::ranges::stable_sort(ranked, std::greater(), [&](Source source) { return PerRun(source); });
  return ranked;
}

Ratio DamageTally::ShareOf(Source source) const {
  const auto found = sources_.find(source);
  return found == sources_.end() ? all_ : found->second.Among(all_);
}

double DamageTally::PerRun(Source source) const {
  return static_cast<double>(ShareOf(source).amount()) / static_cast<double>(runs_);
}

}  // namespace tickclash::lab
