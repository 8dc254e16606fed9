#pragma once

#include <memory>
#include <span>
#include <vector>

namespace tickclash::lab {

/// Least squares, with each unknown drawn toward 0. The result is the same on every platform.
class NormalEquations {
 public:
  struct Cell {
    int column;
    double value;
  };

  /// A pull counts as that many observations of 0.
  explicit NormalEquations(std::span<const double> pulls);
  NormalEquations(NormalEquations&&) noexcept;
  NormalEquations& operator=(NormalEquations&&) noexcept;
  ~NormalEquations();

  /// An observation that the row times the unknowns is `response`. A weight may be negative, to
  /// take out what is common to some rows.
  void Add(std::span<const Cell> row, double response, double weight = 1);

  /// Once all is added.
  std::vector<double> Solve();
  /// After `Solve`: the variance of this sum of the unknowns, if that of an observation is 1.
  double Variance(std::span<const double> contrast) const;

 private:
  struct Matrices;
  std::unique_ptr<Matrices> matrices_;
};

}  // namespace tickclash::lab
