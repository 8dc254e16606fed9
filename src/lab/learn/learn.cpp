#include "lab/learn/learn.hpp"

#include <algorithm>

#include "lab/learn/bookkeeping.hpp"
#include "lab/learn/strength_fit.hpp"
#include "lab/learn/trainer.hpp"

namespace tickclash::lab {
namespace {

constexpr Seed kLearningSeed = HashText("learning");

// The network is trained after each lot of fights, and all else is fitted after each term of lots.
constexpr int kLotExperiments = 160;
constexpr int kLotOutings = 18;
constexpr int kLotFights = (kLotExperiments * kVariantsTried) + (kLotOutings * 20);
constexpr int kTerms = 5;

constexpr std::int64_t kMostFights = 150'000;
constexpr std::int64_t kFightsForEachAfresh = 300;
constexpr std::int64_t kFightsForOneEntry = 3'000;
/// Several entries are tried in each fight, so fewer than this need no fewer fights.
constexpr std::int64_t kLeastEntries = 3;
constexpr std::int64_t kFightsForRuns = 12'000;

constexpr float kFirstRate = 0.002F;
constexpr float kLastRate = 0.0001F;
/// The rows of single entries are learned from little.
constexpr Trainer::Pace kEntryPace{.speed = 1, .forgetting = 0.3F};
/// Holding a card says less still. What its rows caught by chance would have it hoarded or wasted.
constexpr Trainer::Pace kHeldCardPace{.speed = 0.5F, .forgetting = 1};
/// A whole course with fewer fights would teach those rows next to nothing at that pace.
constexpr std::int64_t kLongCourse = 20'000;
/// Some of the pairs that are this sure are chance, but they get little weight.
constexpr double kPairErrors = 3;
constexpr std::size_t kMostPairs = 700;

int LotsIn(std::int64_t fights) { return static_cast<int>((fights + kLotFights - 1) / kLotFights); }

/// Of a course's lots, how many at its end are runs alone, which fit the ledger to the last
/// strengths. Elites are few in a run, and a ledger that overrates them makes bots go round them
/// all.
int ClosingLots(const Lesson& lesson, int lots) {
  if (lesson.subjects.empty()) return lots;
  if (lesson.afresh) return lots / 12;
  return lesson.of_runs ? std::min(lots / 2, LotsIn(kFightsForRuns)) : 0;
}

/// One course of learning.
class Course {
 public:
  Course(Runner& runner, const Game& game, const bots::Lore& known, const Lesson& lesson,
         std::int64_t fights)
      : runner_(runner),
        game_(game),
        lesson_(lesson),
        knowledge_(game, lesson.afresh ? bots::Lore{} : known),
        start_(Unlearned()),
        trainer_(knowledge_.fights.network(), Paces(fights), kLearningSeed) {
    for (const Thing thing : AllThings(game)) {
      if (!lesson.Covers(SubjectOf(game, thing))) continue;
      if (!lesson.afresh) groups_.push_back({thing});
      if (thing.relic && ActsBetweenFights(game.run.relics[thing.relic]))
        gifts_.push_back(thing.relic);
    }
    for (const ScenarioDef& scenario : game.content.scenarios) {
      if (scenario.pack > 0 || !game.run.CanPlayRuns()) scenarios_.push_back(&scenario.setup);
    }
  }

  void Take(std::int64_t fights) {
    const int lots = LotsIn(fights);
    const int in_terms = lots - ClosingLots(lesson_, lots);
    for (int lot = 0; lot < lots && !runner_.interrupted(); ++lot) {
      runner_.Report("fights to learn from", std::int64_t{lot} * kLotFights,
                     std::int64_t{lots} * kLotFights);
      const float done = bots::Real(lot) / bots::Real(lots);
      // Most of a course needs no search, and goes about three times as fast without.
      bot_ = done < 0.8F ? kQuickBot : kPracticeBot;
      std::vector<Experience> played = PlayLot(lot >= in_terms);
      FitYields(played);
      trainer_.Train(std::move(played), kLastRate + ((kFirstRate - kLastRate) * (1 - done)));
      trainer_.WriteTo(knowledge_.fights.network());
      const bool ends_term =
          lot < in_terms && (lot + 1) * kTerms / in_terms > lot * kTerms / in_terms;
      const bool is_last = lot == lots - 1;
      // A ledger that is known is better than one from the few runs of a term.
      if (ends_term || is_last) FitRooms(lesson_.afresh || (is_last && lesson_.of_runs));
      if (ends_term) FitStrength();
    }
  }

  const bots::Knowledge& knowledge() const { return knowledge_; }

 private:
  bool IsFree(int term) const { return lesson_.Covers(knowledge_.strength.SubjectOf(term)); }

  /// What is known, less all that the lesson covers.
  bots::Strength Unlearned() const {
    bots::Strength strength = knowledge_.strength;
    std::vector<double> weights = bots::Strength(game_, {}).weights();
    for (int term = 0; term < strength.size(); ++term) {
      if (!IsFree(term)) weights[term] = strength.weights()[term];
    }
    std::vector<bots::Synergy> synergies = strength.synergies();
    std::erase_if(synergies,
                  [&](const bots::Synergy& pair) { return IsFree(pair.a) || IsFree(pair.b); });
    strength.Set(std::move(weights), std::move(synergies));
    return strength;
  }

  std::vector<Trainer::Pace> Paces(std::int64_t length) const {
    const bots::Appraisal& fights = knowledge_.fights;
    std::vector<Trainer::Pace> paces(fights.network().rows.size(), kEntryPace);
    const Trainer::Pace held = lesson_.afresh && length < kLongCourse ? kEntryPace : kHeldCardPace;
    for (std::size_t card = 0; card < game_.content.cards.size(); ++card) {
      for (const bots::CardRow row : {bots::CardRow::kInDeck, bots::CardRow::kInHand})
        paces[fights.RowOf(CardId::At(card), row)] = held;
    }
    for (int row = 0; row < std::ssize(paces); ++row) {
      if (fights.SubjectOf(row).empty()) paces[row] = {.speed = 1};
      if (!lesson_.Covers(fights.SubjectOf(row))) paces[row] = {};
    }
    return paces;
  }

  /// `play(seed, number)` that many times, with seeds that have not been used.
  template <class Play, class Keep>
  void Each(int count, const Play& play, const Keep& keep) {
    played_ += count;
    runner_.Each(
        {"", played_, played_ - count},
        [&](std::int64_t number) { return play(DeriveSeed(kLearningSeed, number), number); },
        [&](std::int64_t, auto result) { keep(std::move(result)); });
  }

  std::vector<Experience> PlayLot(bool only_runs) {
    std::vector<Experience> lot;
    int experiments = kLotExperiments;
    if (game_.run.CanPlayRuns()) {
      PlayOutings(only_runs ? kLotFights / 20 : OutingsInLot(), lot);
      if (only_runs) return lot;
      const int of_runs = scenarios_.empty() ? experiments : experiments * 9 / 10;
      PlayExperiments(of_runs, lot);
      experiments -= of_runs;
    }
    if (!scenarios_.empty()) PlayScenarios(experiments * kVariantsTried, lot);
    return lot;
  }

  int OutingsInLot() const {
    if (!gifts_.empty()) return 2 * kLotOutings;
    // They are slow, and where rooms are known they only supply fights to experiment on.
    const bool has_enough = !lesson_.afresh && std::ssize(outings_) >= 2 * kLotOutings;
    return has_enough ? kLotOutings / 4 : kLotOutings;
  }

  void PlayOutings(int count, std::vector<Experience>& lot) {
    const auto play = [&](Seed seed, std::int64_t) {
      const std::vector<Build>& builds = game_.run.builds;
      Random random(seed);
      const RunSetup setup{builds[random.Below(static_cast<int>(builds.size()))], random.Next(),
                           random.Between(1, game_.run.TopDifficulty())};
      const bool is_given = random.Below(3) > 0;
      return GoOut(knowledge_, {setup, bot_, true, is_given ? gifts_ : std::span<const RelicId>()},
                   runner_.watcher());
    };
    Each(count, play, [&](Outing outing) {
      lot.push_back(std::exchange(outing.experience, {}));
      outings_.push_back(std::move(outing));
    });
  }

  void PlayExperiments(int count, std::vector<Experience>& lot) {
    constexpr std::size_t kOutingsDrawnFrom = 300;
    Experimenter experimenter(
        knowledge_, std::span(outings_).last(std::min(outings_.size(), kOutingsDrawnFrom)));
    if (!lesson_.afresh && groups_.empty()) {
      experimenter.Prefer([&](const Loadout& fight) { return MeetsLesson(fight); });
    }
    if (!experimenter.HasFights()) return;
    const auto play = [&](Seed seed, std::int64_t number) {
      // In a whole course the groups are likely pairs, and get a share of the experiments.
      const bool is_focused = !lesson_.afresh || number % 4 == 0;
      return experimenter.Run({is_focused ? groups_ : std::span<const std::vector<Thing>>(), bot_},
                              seed);
    };
    Each(count, play, [&](Experiment experiment) {
      lot.push_back(std::exchange(experiment.experience, {}));
      experiments_.push_back(std::move(experiment));
    });
  }

  bool MeetsLesson(const Loadout& fight) const {
    return std::ranges::any_of(
        game_.content.encounters[fight.facts.battle.encounter].lineup, [&](const Placement& one) {
          return lesson_.Covers("actor " + game_.content.actors[one.actor].id);
        });
  }

  void PlayScenarios(int count, std::vector<Experience>& lot) {
    const auto play = [&](Seed seed, std::int64_t number) {
      Experience experience;
      Random random(seed);
      CombatManager fight(game_.content, *scenarios_[number % std::ssize(scenarios_)],
                          random.Next());
      Practise({&knowledge_.fights, bot_, &experience}, fight, random);
      return experience;
    };
    Each(count, play, [&](Experience experience) { lot.push_back(std::move(experience)); });
  }

  void FitYields(const std::vector<Experience>& lot) {
    for (const Experience& experience : lot) {
      for (const YieldTally& tally : experience.yields) yields_[tally.row].Add(tally);
    }
    bots::Appraisal& fights = knowledge_.fights;
    for (const auto& [row, tally] : yields_) {
      if (lesson_.Covers(fights.SubjectOf(row))) fights.YieldOf(row) = tally.Mean();
    }
  }

  /// From the outings since the strengths last changed, in which they are counted.
  void FitRooms(bool whole_ledger) {
    const auto lately = std::span(outings_).subspan(std::exchange(counted_, outings_.size()));
    if (whole_ledger) FitLedger(game_, lately, knowledge_.ledger);
    const auto drifts = FitDrifts(game_, std::span(outings_).subspan(outings_.size() / 4));
    for (const RelicId relic : gifts_)
      knowledge_.ledger.drifts[relic.index] = drifts[relic.index].mean;
    knowledge_.acts = bots::ChancesOfActs(game_, knowledge_.ledger);
  }

  void FitStrength() {
    // The earliest were played too badly to say what good play gains.
    const auto lately = Listed(std::span(experiments_).subspan(experiments_.size() / 6));
    const TermTest free = [&](int term) { return IsFree(term); };
    auto pairs =
        ScreenPairs(StrengthFit(start_, lately, free, {}).strength(), lately, free, kPairErrors);
    pairs.resize(std::min(pairs.size(), kMostPairs));
    const bots::Strength before =
        std::exchange(knowledge_.strength, StrengthFit(start_, lately, free, pairs).strength());
    if (!lesson_.afresh) return;
    KeepTolls(before, lately);
    groups_.clear();
    for (const bots::Synergy& pair : pairs) {
      if (pair.weight > 0)
        groups_.push_back({ThingOf(knowledge_, pair.a), ThingOf(knowledge_, pair.b)});
    }
  }

  /// Strength is known only up to a constant, which the tolls take up.
  void KeepTolls(const bots::Strength& before, Experiments experiments) {
    double shift = 0;
    for (const Experiment* experiment : experiments) {
      const bots::Terms& terms = experiment->variants[0].terms;
      shift += (knowledge_.strength.Of(terms) - before.Of(terms)) /
               static_cast<double>(experiments.size());
    }
    for (auto& act : knowledge_.ledger.tolls) {
      for (double& toll : act) toll += shift;
    }
    knowledge_.acts = bots::ChancesOfActs(game_, knowledge_.ledger);
  }

  Runner& runner_;
  const Game& game_;
  const Lesson& lesson_;
  bots::Knowledge knowledge_;
  bots::Strength start_;
  Trainer trainer_;
  std::map<int, YieldTally> yields_;  ///< By row.
  BotSpec bot_;
  std::vector<std::vector<Thing>> groups_;
  std::vector<RelicId> gifts_;
  std::vector<const FightSetup*> scenarios_;
  std::int64_t played_ = 0;
  std::vector<Outing> outings_;
  std::size_t counted_ = 0;
  std::vector<Experiment> experiments_;
};

}  // namespace

std::int64_t FightsOf(const Lesson& lesson) {
  if (lesson.afresh) {
    // A small game has few pairs of entries, as well as few entries.
    const auto entries = std::ssize(lesson.stamps);
    return std::min(kMostFights,
                    entries * std::min<std::int64_t>(4 * entries, kFightsForEachAfresh));
  }
  const std::int64_t entries =
      lesson.subjects.empty() ? 0
                              : std::max<std::int64_t>(kLeastEntries, std::ssize(lesson.subjects));
  return std::min(kMostFights, kFightsForOneEntry * entries) +
         (lesson.of_runs ? kFightsForRuns : 0);
}

std::optional<bots::Lore> Learn(Runner& runner, const Game& game, const bots::Lore& known,
                                const Lesson& lesson, std::int64_t fights) {
  Course course(runner, game, known, lesson, fights);
  course.Take(fights);
  if (runner.interrupted()) return std::nullopt;
  bots::Lore lore = lesson.stamps;
  course.knowledge().Save(lore);
  return lore;
}

}  // namespace tickclash::lab
