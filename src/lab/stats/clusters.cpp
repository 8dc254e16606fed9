#include "lab/stats/clusters.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "core/random.hpp"

namespace tickclash::lab {
namespace {

constexpr int kShuffles = 39;
constexpr int kPowerSteps = 40;
constexpr int kSwapsPerMember = 4;
/// A group holds at least this share of all sets.
constexpr double kLeastGroupShare = 0.1;
/// A mark is held by this much more of its group than of the rest, and twice as often.
constexpr double kMarkLead = 0.15;
constexpr std::size_t kLeastMarks = 2;

int UniverseOf(std::span<const Members> sets) {
  int size = 0;
  for (const Members& set : sets) {
    for (const int member : set) size = std::max(size, member + 1);
  }
  return size;
}

/// The direction in which sets differ most, once their sizes and what is common are allowed for.
struct Axis {
  double strength = 0;
  std::vector<double> places;  ///< Of each set along it.
};

/// Correspondence analysis by reciprocal averaging: a member lies at the mean of its sets, and a
/// set at the mean of its members.
Axis MainAxis(std::span<const Members> sets, Random& random) {
  std::vector<double> counts(UniverseOf(sets));
  double total = 0;
  Axis axis;
  for (const Members& set : sets) {
    for (const int member : set) counts[member] += 1;
    total += static_cast<double>(set.size());
    axis.places.push_back(random.Between(-1000, 1000));
  }
  for (int step = 0; step < kPowerSteps && total > 0; ++step) {
    std::vector<double> sums(counts.size());
    for (std::size_t at = 0; at < sets.size(); ++at) {
      for (const int member : sets[at]) sums[member] += axis.places[at];
    }
    const double centre = std::accumulate(sums.begin(), sums.end(), 0.0) / total;
    double squares = 0;
    for (std::size_t at = 0; at < sets.size(); ++at) {
      double sum = 0;
      for (const int member : sets[at]) sum += (sums[member] / counts[member]) - centre;
      axis.places[at] = sum / std::max(1.0, static_cast<double>(sets[at].size()));
      squares += sum * axis.places[at];
    }
    axis.strength = std::sqrt(squares / total);
    if (axis.strength < 1e-9) break;
    for (double& place : axis.places) place /= axis.strength;
  }
  return axis;
}

/// The place that parts the others most cleanly (Otsu's method): the lowest of the upper part.
double CleanestCut(std::vector<double> places) {
  std::ranges::sort(places);
  const auto count = static_cast<double>(places.size());
  const double mean = std::accumulate(places.begin(), places.end(), 0.0) / count;
  double below = 0;
  double best = 0;
  double cut = 0;
  for (std::size_t at = 1; at < places.size(); ++at) {
    below += places[at - 1] - mean;
    const auto lower = static_cast<double>(at);
    const double spread = below * below / (lower * (count - lower));
    if (spread <= best) continue;
    best = spread;
    cut = places[at];
  }
  return cut;
}

void TradeMembers(std::vector<Members>& sets, Random& random) {
  const auto any = [&](auto& items) -> auto& {
    return items[random.Below(static_cast<int>(items.size()))];
  };
  std::size_t swaps = 0;
  for (const Members& set : sets) swaps += kSwapsPerMember * set.size();
  for (; swaps > 0; --swaps) {
    Members& first = any(sets);
    Members& second = any(sets);
    if (first.empty() || second.empty()) continue;
    int& given = any(first);
    int& taken = any(second);
    if (std::ranges::count(first, taken) + std::ranges::count(second, given) == 0) {
      std::swap(given, taken);
    }
  }
}

class Grouper {
 public:
  explicit Grouper(std::span<const Members> sets)
      : sets_(sets),
        universe_(UniverseOf(sets)),
        least_(std::max(kLeastSetsToSplit / 2.0, kLeastGroupShare * double(sets.size()))) {}

  std::vector<Group> Run() {
    std::vector<int> all(sets_.size());
    std::iota(all.begin(), all.end(), 0);
    Divide(all);
    for (Group& group : groups_) {
      std::vector<int> rest;
      std::ranges::set_difference(all, group.sets, std::back_inserter(rest));
      group.marks = Marks(group.sets, rest);
    }
    std::ranges::stable_sort(groups_, std::greater(), [](auto& one) { return one.sets.size(); });
    return std::move(groups_);
  }

 private:
  std::vector<double> Shares(const std::vector<int>& group) const {
    std::vector<double> shares(universe_);
    for (const int set : group) {
      for (const int member : sets_[set]) shares[member] += 1 / static_cast<double>(group.size());
    }
    return shares;
  }

  Members Marks(const std::vector<int>& group, const std::vector<int>& rest) const {
    const std::vector<double> own = Shares(group);
    const std::vector<double> other = Shares(rest);
    const auto lead = [&](int member) { return own[member] - other[member]; };
    Members marks;
    for (int member = 0; member < universe_; ++member) {
      if (lead(member) >= std::max(kMarkLead, other[member])) marks.push_back(member);
    }
    std::ranges::stable_sort(marks, std::greater(), lead);
    return marks;
  }

  /// The group's sets, less the members too rare to be marks, which would only add noise.
  std::vector<Members> Trimmed(const std::vector<int>& group) const {
    const std::vector<double> shares = Shares(group);
    const double least = std::max(kMarkLead / 3, 2.5 / static_cast<double>(group.size()));
    std::vector<Members> sets;
    for (const int set : group) {
      std::erase_if(sets.emplace_back(sets_[set]), [&](int one) { return shares[one] < least; });
    }
    return sets;
  }

  bool IsBeyondChance(std::vector<Members> sets, double strength) {
    for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
      TradeMembers(sets, random_);
      if (MainAxis(sets, random_).strength >= strength) return false;
    }
    return true;
  }

  using Halves = std::pair<std::vector<int>, std::vector<int>>;

  std::optional<Halves> Split(const std::vector<int>& group) {
    const std::vector<Members> sets = Trimmed(group);
    const Axis axis = MainAxis(sets, random_);
    const double cut = CleanestCut(axis.places);
    std::vector<int> left;
    std::vector<int> right;
    for (std::size_t at = 0; at < group.size(); ++at) {
      (axis.places[at] < cut ? left : right).push_back(group[at]);
    }
    const auto stands = [&](const std::vector<int>& part, const std::vector<int>& rest) {
      return static_cast<double>(part.size()) >= least_ && Marks(part, rest).size() >= kLeastMarks;
    };
    if (!stands(left, right) || !stands(right, left) || !IsBeyondChance(sets, axis.strength)) {
      return std::nullopt;
    }
    return Halves(std::move(left), std::move(right));
  }

  void Divide(const std::vector<int>& group) {
    if (const std::optional<Halves> halves = Split(group)) {
      Divide(halves->first);
      Divide(halves->second);
    } else if (!group.empty()) {
      groups_.push_back({group});
    }
  }

  std::span<const Members> sets_;
  int universe_;
  double least_;
  Random random_;
  std::vector<Group> groups_;
};

}  // namespace

std::vector<Group> GroupSets(std::span<const Members> sets) { return Grouper(sets).Run(); }

}  // namespace tickclash::lab
