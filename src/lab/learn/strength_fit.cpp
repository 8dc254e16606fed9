#include "lab/learn/strength_fit.hpp"

#include <algorithm>
#include <numeric>

namespace tickclash::lab {
namespace {

// The variance of a toll over that of such weights.
constexpr double kSharedPull = 20;
constexpr double kThingPull = 30;
constexpr double kDetailPull = 200;
constexpr double kPairPull = 40;

/// The equations take the square of this in memory, and its cube in time.
constexpr std::size_t kMostColumns = 2500;

/// The terms that pass the test, those seen most often first, as far as there is room.
std::vector<int> MostSeen(const bots::Strength& strength, Experiments experiments,
                          const TermTest& test) {
  std::vector<int> seen(strength.size());
  for (const Experiment* experiment : experiments) {
    for (const Experiment::Variant& variant : experiment->variants) {
      for (const bots::Term term : variant.terms) ++seen[term.index];
    }
  }
  std::vector<int> terms;
  for (int term = 0; term < strength.size(); ++term) {
    if (seen[term] > 0 && test(term)) terms.push_back(term);
  }
  std::ranges::stable_sort(terms, std::greater(), [&](int term) { return seen[term]; });
  terms.resize(std::min(terms.size(), kMostColumns));
  return terms;
}

/// By variant: how much stronger it proved than `strength` says, beside the others.
std::vector<double> Surprises(const bots::Strength& strength, const Experiment& experiment) {
  std::vector<double> surprises;
  for (const auto& variant : experiment.variants) {
    surprises.push_back(-variant.toll - strength.Of(variant.terms));
  }
  const double mean = std::accumulate(surprises.begin(), surprises.end(), 0.0) / kVariantsTried;
  for (double& surprise : surprises) surprise -= mean;
  return surprises;
}

double NoiseOf(const bots::Strength& strength, Experiments experiments, double fitted) {
  double squares = 0;
  for (const Experiment* experiment : experiments) {
    for (const double surprise : Surprises(strength, *experiment)) squares += surprise * surprise;
  }
  const auto freedom = static_cast<double>(experiments.size() * (kVariantsTried - 1));
  // With a little of a usual toll's, for when there is next to nothing to go on.
  return (squares + 0.5) / (std::max(freedom - fitted, freedom / 2) + 5);
}

}  // namespace

StrengthFit::StrengthFit(const bots::Strength& start, Experiments experiments, const TermTest& free,
                         std::span<const bots::Synergy> pairs)
    : strength_(start), columns_(start.size(), -1), pairs_of_(start.size()) {
  std::vector<double> pulls = ChooseColumns(experiments, free);
  first_pair_ = static_cast<int>(pulls.size());
  for (int index = 0; const bots::Synergy& pair : pairs)
    pairs_of_[pair.a].emplace_back(pair.b, index++);
  pulls.resize(pulls.size() + pairs.size(), kPairPull);
  column_count_ = static_cast<int>(pulls.size());

  equations_.emplace(pulls);
  for (const Experiment* experiment : experiments) Add(*experiment, start);
  const std::vector<double> changes = equations_->Solve();

  std::vector<double> weights = start.weights();
  for (int term = 0; term < start.size(); ++term) {
    if (columns_[term] >= 0) weights[term] += changes[columns_[term]];
  }
  std::vector<bots::Synergy> synergies;
  for (int column = first_pair_; const bots::Synergy& pair : pairs) {
    synergies.push_back({pair.a, pair.b, changes[column++]});
  }
  synergies.insert(synergies.end(), start.synergies().begin(), start.synergies().end());
  strength_.Set(std::move(weights), std::move(synergies));
  noise_ = NoiseOf(strength_, experiments, column_count_);
}

std::vector<double> StrengthFit::ChooseColumns(Experiments experiments, const TermTest& free) {
  std::vector<double> pulls;
  for (const int term : MostSeen(strength_, experiments, free)) {
    columns_[term] = static_cast<int>(pulls.size());
    pulls.push_back(strength_.SubjectOf(term).empty() ? kSharedPull
                    : strength_.IsDetail(term)        ? kDetailPull
                                                      : kThingPull);
  }
  return pulls;
}

StrengthFit::Row StrengthFit::RowOf(const bots::Terms& terms) const {
  Row row;
  for (const bots::Term term : terms) {
    if (columns_[term.index] >= 0) row.push_back({columns_[term.index], term.amount});
    for (const auto& [other, pair] : pairs_of_[term.index]) {
      if (const bots::Term* held = bots::FindTerm(terms, other)) {
        row.push_back({first_pair_ + pair, term.amount * held->amount});
      }
    }
  }
  return row;
}

void StrengthFit::Add(const Experiment& experiment, const bots::Strength& start) {
  const std::vector<double> surprises = Surprises(start, experiment);
  std::map<int, double> sums;
  for (std::size_t at = 0; at < surprises.size(); ++at) {
    const Row row = RowOf(experiment.variants[at].terms);
    equations_->Add(row, surprises[at]);
    for (const auto cell : row) sums[cell.column] += cell.value;
  }
  // Taking their mean away is the same as centring each row on it.
  Row sum;
  for (const auto& [column, value] : sums) sum.push_back({column, value});
  equations_->Add(sum, 0, -1.0 / kVariantsTried);
}

void StrengthFit::AddTo(Contrast& contrast, const bots::Terms& terms, double weight) const {
  contrast.resize(column_count_);
  for (const auto cell : RowOf(terms)) contrast[cell.column] += cell.value * weight;
}

double StrengthFit::Variance(const Contrast& contrast) const {
  return noise_ * equations_->Variance(contrast);
}

double StrengthFit::VarianceOfPair(int index) const {
  Contrast alone(column_count_);
  alone[first_pair_ + index] = 1;
  return Variance(alone);
}

std::vector<bots::Synergy> ScreenPairs(const bots::Strength& strength, Experiments experiments,
                                       const TermTest& free, double least_errors) {
  std::vector<int> terms =
      MostSeen(strength, experiments, [&](int term) { return strength.CanPair(term); });
  std::ranges::sort(terms);
  std::vector<int> places(strength.size(), -1);
  for (int place = 0; const int term : terms) places[term] = place++;
  struct Sums {
    float agreement = 0;
    float spread = 0;
    float in_experiment = 0;
  };
  std::vector<Sums> sums(terms.size() * terms.size());
  std::vector<Sums*> met;
  for (const Experiment* experiment : experiments) {
    const std::vector<double> surprises = Surprises(strength, *experiment);
    for (std::size_t at = 0; at < surprises.size(); ++at) {
      bots::Terms held = experiment->variants[at].terms;
      std::erase_if(held, [&](bots::Term term) { return places[term.index] < 0; });
      for (auto a = held.begin(); a != held.end(); ++a) {
        for (auto b = a + 1; b != held.end(); ++b) {
          Sums& pair = sums[(places[a->index] * terms.size()) + places[b->index]];
          const float both = a->amount * b->amount;
          if (pair.in_experiment == 0) met.push_back(&pair);
          pair.agreement += both * bots::Real(surprises[at]);
          pair.spread += both * both;
          pair.in_experiment += both;
        }
      }
    }
    for (Sums* pair : met) {
      const float sum = std::exchange(pair->in_experiment, 0);
      pair->spread -= sum * sum / kVariantsTried;
    }
    met.clear();
  }
  const double noise = NoiseOf(strength, experiments, 0);
  std::vector<bots::Synergy> found;
  for (std::size_t at = 0; at < sums.size(); ++at) {
    const double errors = sums[at].agreement / std::sqrt(noise * (sums[at].spread + kPairPull));
    const bots::Synergy pair{terms[at / terms.size()], terms[at % terms.size()], errors};
    if (std::abs(errors) > least_errors && (free(pair.a) || free(pair.b))) found.push_back(pair);
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const auto& pair) { return std::abs(pair.weight); });
  return found;
}

}  // namespace tickclash::lab
