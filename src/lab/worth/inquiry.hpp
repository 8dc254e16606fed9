#pragma once

#include <memory>
#include <vector>

#include "lab/batch/runner.hpp"
#include "lab/learn/strength_fit.hpp"

namespace tickclash::lab {

/// A place that a run really reached, at which one can ask what a gift would do.
struct Juncture {
  RunState run;
  int floors_left = 0;
  double strength = 0;  ///< By the inquiry's fit.
  Leeway leeway;
};

/// The runs and randomised fights from which worth in wins and synergies are told. The bots play as
/// they have learned to, but what anything is worth is fitted anew, from this seed's fights alone.
class Inquiry {
 public:
  static constexpr std::int64_t kOutingsPerEffort = 4;

  /// `effort` is as `WorthSpec::runs`. After an interruption it holds what was played by then.
  Inquiry(Runner& runner, const Game& game, std::int64_t effort, Seed seed);

  const Game& game() const { return *knowledge_.game; }
  const bots::Knowledge& knowledge() const { return knowledge_; }
  std::int64_t effort() const { return effort_; }
  /// That of its runs.
  int difficulty() const { return difficulty_; }

  const std::vector<Outing>& outings() const { return outings_; }
  const std::vector<const Experiment*>& experiments() const { return listed_; }
  const StrengthFit& fit() const { return *fit_; }
  const std::vector<Juncture>& junctures() const { return junctures_; }
  /// Cards, items and relics of the packs over the base pack.
  const std::vector<Thing>& novelties() const { return novelties_; }

  /// The chance of winning from there, had the run been so much stronger.
  double ChanceAt(const Juncture& juncture, double stronger) const;
  /// How fast that rises with strength.
  double SlopeAt(const Juncture& juncture, double stronger = 0) const;

  /// More experiments, on seeds of their own for each `purpose`.
  std::vector<Experiment> Try(Runner& runner, const std::string& purpose, std::int64_t count,
                              const std::function<ExperimentPlan(std::int64_t)>& plan) const;

 private:
  void PlayOutings(Runner& runner);
  void Calibrate();
  void ChooseJunctures();

  bots::Knowledge knowledge_;
  std::int64_t effort_;
  Seed seed_;
  int difficulty_;
  std::vector<Thing> novelties_;
  std::vector<Outing> outings_;
  std::vector<Experiment> experiments_;
  std::vector<const Experiment*> listed_;
  std::unique_ptr<StrengthFit> fit_;
  std::vector<Juncture> junctures_;
  // Turn the log odds that the bots foresaw into those with which these runs were won.
  double offset_ = 0;
  double scale_ = 1;
};

/// Of a run with so many floors left, in which items are kept for when they matter.
bots::Terms TermsAt(const bots::Strength& strength, const RunState& run, int floors_left);

}  // namespace tickclash::lab
