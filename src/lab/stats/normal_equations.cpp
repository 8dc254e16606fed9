#include "lab/stats/normal_equations.hpp"

// Eigen's vector code adds in an order that depends on the processor. So does its blocked LLT,
// which is why LDLT is used.
#define EIGEN_DONT_VECTORIZE
#include <Eigen/Cholesky>

namespace tickclash::lab {
namespace {

Eigen::Map<const Eigen::VectorXd> AsColumn(std::span<const double> values) {
  return {values.data(), std::ssize(values)};
}

}  // namespace

struct NormalEquations::Matrices {
  Eigen::MatrixXd products;  ///< Only the lower half is kept.
  Eigen::VectorXd responses;
  Eigen::LDLT<Eigen::MatrixXd> factors;
};

NormalEquations::NormalEquations(std::span<const double> pulls)
    : matrices_(std::make_unique<Matrices>()) {
  matrices_->products = AsColumn(pulls).asDiagonal();
  matrices_->responses.setZero(std::ssize(pulls));
}

NormalEquations::NormalEquations(NormalEquations&&) noexcept = default;
NormalEquations& NormalEquations::operator=(NormalEquations&&) noexcept = default;
NormalEquations::~NormalEquations() = default;

void NormalEquations::Add(std::span<const Cell> row, double response, double weight) {
  for (const Cell a : row) {
    const double weighted = a.value * weight;
    matrices_->responses[a.column] += weighted * response;
    for (const Cell b : row) {
      if (b.column >= a.column) matrices_->products(b.column, a.column) += weighted * b.value;
    }
  }
}

std::vector<double> NormalEquations::Solve() {
  if (matrices_->responses.size() == 0) return {};
  const Eigen::VectorXd solution =
      matrices_->factors.compute(matrices_->products).solve(matrices_->responses);
  matrices_->products.resize(0, 0);
  return {solution.begin(), solution.end()};
}

double NormalEquations::Variance(std::span<const double> contrast) const {
  return contrast.empty() ? 0
                          : AsColumn(contrast).dot(matrices_->factors.solve(AsColumn(contrast)));
}

}  // namespace tickclash::lab
