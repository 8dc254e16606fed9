#include "lab/worth/inquiry.hpp"

#include <algorithm>

#include "run/run_manager.hpp"

namespace tickclash::lab {
namespace {

constexpr std::int64_t kExperimentsPerEffort = 60;
constexpr std::size_t kJuncturesPerBuild = 40;
constexpr double kSurePairErrors = 3.5;
constexpr std::size_t kMostFittedPairs = 300;

/// Every other round of the builds is given relics, which show what those do between fights. The
/// rest are runs as they are.
bool IsGifted(const Game& game, std::int64_t number) {
  return number / std::ssize(game.run.builds) % 2 == 1;
}

double LogOdds(double chance) {
  chance = std::clamp(chance, 1e-4, 1 - 1e-4);
  return bots::Log(chance / (1 - chance));
}

/// Up to and with its first defeat.
std::span<const FightNote> RealFights(const Outing& outing) {
  const auto lost =
      std::ranges::find_if(outing.fights, [](const auto& fight) { return fight.facts.lost; });
  return {outing.fights.begin(), lost == outing.fights.end() ? lost : lost + 1};
}

/// The lowest at which the bots expect to lose a good share of runs, or else the highest. Where
/// nearly all are won, nothing can be worth much.
int TellingDifficulty(const bots::Knowledge& knowledge) {
  constexpr double kMostWins = 0.7;
  const Game& game = *knowledge.game;
  for (int difficulty = 1; difficulty < game.run.TopDifficulty(); ++difficulty) {
    double wins = 0;
    for (const Build build : game.run.builds) {
      const RunState run = RunManager(game, {build, kDefaultSeed, difficulty}).state();
      wins += bots::Outlook(knowledge, run).Of(run);
    }
    if (wins <= kMostWins * static_cast<double>(game.run.builds.size())) return difficulty;
  }
  return game.run.TopDifficulty();
}

}  // namespace

bots::Terms TermsAt(const bots::Strength& strength, const RunState& run, int floors_left) {
  return strength.TermsOf(run, bots::FightsIn(floors_left));
}

Inquiry::Inquiry(Runner& runner, const Game& game, std::int64_t effort, Seed seed)
    : knowledge_(game), effort_(effort), seed_(seed), difficulty_(TellingDifficulty(knowledge_)) {
  std::vector<std::vector<Thing>> groups;
  for (const Thing thing : AllThings(game)) {
    if (EntryOf(game, thing).pack == 0) continue;
    novelties_.push_back(thing);
    groups.push_back({thing});
  }
  PlayOutings(runner);
  experiments_ =
      Try(runner, "worth in wins", effort * kExperimentsPerEffort, [&](std::int64_t number) {
        return ExperimentPlan{number % 5 == 0 ? groups : std::span<const std::vector<Thing>>()};
      });
  listed_ = Listed(experiments_);

  const TermTest all = [](int) { return true; };
  const bots::Strength blank(game, {});
  auto pairs =
      ScreenPairs(StrengthFit(blank, listed_, all, {}).strength(), listed_, all, kSurePairErrors);
  pairs.resize(std::min(pairs.size(), kMostFittedPairs));
  fit_ = std::make_unique<StrengthFit>(blank, listed_, all, pairs);
  Calibrate();
  ChooseJunctures();
}

void Inquiry::PlayOutings(Runner& runner) {
  std::vector<RelicId> gifts;
  for (const RelicId relic : game().run.relics.ids()) {
    const RelicDef& def = game().run.relics[relic];
    if (ActsBetweenFights(def)) gifts.insert(gifts.end(), def.pack > 0 ? 3 : 1, relic);
  }
  const auto play = [&](std::int64_t number) {
    const std::vector<Build>& builds = game().run.builds;
    const RunSetup setup{builds[number % std::ssize(builds)],
                         DeriveSeed(DeriveSeed(seed_, HashText("outings")), number), difficulty_};
    return GoOut(
        knowledge_,
        {setup, kQuickBot, false, IsGifted(game(), number) ? gifts : std::span<const RelicId>()},
        runner.watcher());
  };
  runner.Each({"runs for worth in wins", effort_ * kOutingsPerEffort}, play,
              [&](std::int64_t, Outing outing) { outings_.push_back(std::move(outing)); });
}

std::vector<Experiment> Inquiry::Try(
    Runner& runner, const std::string& purpose, std::int64_t count,
    const std::function<ExperimentPlan(std::int64_t)>& plan) const {
  const Experimenter experimenter(knowledge_, outings_);
  std::vector<Experiment> experiments;
  const auto play = [&](std::int64_t number) {
    ExperimentPlan planned = plan(number);
    planned.bot = kQuickBot;
    planned.learns = false;
    return experimenter.Run(planned, DeriveSeed(DeriveSeed(seed_, HashText(purpose)), number));
  };
  runner.Each(
      {"experiments for " + purpose, experimenter.HasFights() ? count : 0}, play,
      [&](std::int64_t, Experiment experiment) { experiments.push_back(std::move(experiment)); });
  return experiments;
}

/// Logistic regression by Newton's method, in which each run counts once.
void Inquiry::Calibrate() {
  constexpr double kPull = 1;
  for (int step = 0; step < 12; ++step) {
    NormalEquations equations(std::array{0.0, 0.0});
    equations.Add(std::array{NormalEquations::Cell{0, 1}}, -offset_, kPull / 4);
    equations.Add(std::array{NormalEquations::Cell{1, 1}}, 1 - scale_, kPull * 4);
    for (std::int64_t number = 0; number < std::ssize(outings_); ++number) {
      const auto fights = RealFights(outings_[number]);
      if (IsGifted(game(), number) || fights.empty()) continue;
      const double won = fights.back().facts.lost ? 0 : 1;
      for (const FightNote& fight : fights) {
        const double foreseen = LogOdds(fight.facts.leeway.At(0));
        const double chance = bots::Logistic(offset_ + (scale_ * foreseen));
        const double spread = std::max(0.02, chance * (1 - chance));
        equations.Add(std::array<NormalEquations::Cell, 2>{{{0, 1}, {1, foreseen}}},
                      (won - chance) / spread, spread / 20);
      }
    }
    const std::vector<double> change = equations.Solve();
    offset_ += change[0];
    scale_ = std::max(0.1, scale_ + change[1]);
  }
}

void Inquiry::ChooseJunctures() {
  std::map<Build, std::vector<const FightNote*>> reached;
  for (std::int64_t number = 0; number < std::ssize(outings_); ++number) {
    if (IsGifted(game(), number)) continue;
    for (const FightNote& fight : RealFights(outings_[number])) {
      reached[fight.loadout.facts.build].push_back(&fight);
    }
  }
  Random random(DeriveSeed(seed_, HashText("junctures")));
  for (auto& [build, fights] : reached) {
    random.Shuffle(std::span(fights));
    for (const FightNote* fight :
         std::span(fights).first(std::min(fights.size(), kJuncturesPerBuild))) {
      Juncture& juncture = junctures_.emplace_back(Juncture{
          fight->loadout.Restore(game()), fight->facts.floors_left, 0, fight->facts.leeway});
      juncture.strength =
          fit_->strength().Of(TermsAt(fit_->strength(), juncture.run, juncture.floors_left));
    }
  }
}

double Inquiry::ChanceAt(const Juncture& juncture, double stronger) const {
  return bots::Logistic(offset_ + (scale_ * LogOdds(juncture.leeway.At(stronger))));
}

double Inquiry::SlopeAt(const Juncture& juncture, double stronger) const {
  constexpr double kHalfStep = 0.05;
  return (ChanceAt(juncture, stronger + kHalfStep) - ChanceAt(juncture, stronger - kHalfStep)) /
         (2 * kHalfStep);
}

}  // namespace tickclash::lab
