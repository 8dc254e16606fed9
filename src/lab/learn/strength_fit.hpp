#pragma once

#include <functional>
#include <optional>
#include <span>

#include "lab/learn/experiment.hpp"
#include "lab/stats/normal_equations.hpp"

namespace tickclash::lab {

using Experiments = std::span<const Experiment* const>;
using TermTest = std::function<bool(int term)>;

/// The weights of `bots::Strength` that best explain why the variants of experiments differed.
class StrengthFit {
 public:
  /// The terms that are `free`, and `pairs`, are fitted, and drawn toward their weights in `start`
  /// where little was seen of them. All else stays as it is there.
  StrengthFit(const bots::Strength& start, Experiments experiments, const TermTest& free,
              std::span<const bots::Synergy> pairs);

  const bots::Strength& strength() const { return strength_; }

  /// A sum of the fitted weights.
  using Contrast = std::vector<double>;
  /// Adds `weight` times the strength of a run with these terms.
  void AddTo(Contrast& contrast, const bots::Terms& terms, double weight) const;
  double Variance(const Contrast& contrast) const;
  /// Of the weight of one of `pairs`.
  double VarianceOfPair(int index) const;

 private:
  using Row = std::vector<NormalEquations::Cell>;

  std::vector<double> ChooseColumns(Experiments experiments, const TermTest& free);
  Row RowOf(const bots::Terms& terms) const;
  void Add(const Experiment& experiment, const bots::Strength& start);

  bots::Strength strength_;
  std::vector<int> columns_;  ///< By term; -1 if it is not fitted.
  int first_pair_ = 0;
  int column_count_ = 0;
  std::vector<std::vector<std::pair<int, int>>>
      pairs_of_;  ///< By term: the higher term, and the pair.
  std::optional<NormalEquations> equations_;
  double noise_ = 0;  ///< The variance of a toll.
};

/// The pairs, of which one is `free`, that best explain what `strength` leaves unexplained, the
/// surest first. Their `weight` is how many standard errors from 0 they are.
std::vector<bots::Synergy> ScreenPairs(const bots::Strength& strength, Experiments experiments,
                                       const TermTest& free, double least_errors);

}  // namespace tickclash::lab
