#include "lab/worth/pairs.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "lab/sim/wording.hpp"
#include "lab/worth/themes.hpp"
#include "output/table.hpp"

namespace tickclash::lab {
namespace {

constexpr int kLikeliestPairs = 16;
// For each specialization: of one of its cards with anything, and within its own themes.
constexpr int kPairsPerSpecialization = 3;
constexpr int kThemePairsPerSpecialization = 8;
/// With more novelties than this, only the likeliest of their pairs are tried.
constexpr std::size_t kMostNovelties = 10;
constexpr int kPairsPerNovelty = 2;
constexpr std::size_t kMostPairsTried = 200;
constexpr std::int64_t kThemeExperimentsPerEffort = 30;
constexpr std::int64_t kPairExperimentsPerEffort = 35;

using TermPair = std::pair<int, int>;

bool CanMeet(const Game& game, Thing a, Thing b, SpecializationId specialization = {}) {
  return std::ranges::any_of(game.run.builds, [&](Build build) {
    return (!specialization || build.specialization == specialization) && Suits(game, a, build) &&
           Suits(game, b, build);
  });
}

int TermOf(const bots::Strength& strength, Thing thing) {
  return thing.card ? strength.TermOf(thing.card) : strength.TermOf(thing.relic);
}

/// Terms of kin would take up a part of what two cards add to each other.
TermTest AllButKin(const bots::Strength& strength) {
  return [&strength](int term) { return !strength.IsOfKin(term); };
}

/// Without kin and pairs.
bots::Strength EachAlone(const Inquiry& inquiry) {
  const bots::Strength blank(inquiry.game(), {});
  return StrengthFit(blank, inquiry.experiments(), AllButKin(blank), {}).strength();
}

std::vector<const Experiment*> Listed(const std::vector<Experiment>& experiments) {
  std::vector<const Experiment*> listed;
  for (const Experiment& experiment : experiments) listed.push_back(&experiment);
  return listed;
}

/// Those that have a weight above 0.
std::vector<PairWorth> LikeliestFirst(const Inquiry& inquiry, std::vector<bots::Synergy> scored) {
  std::erase_if(scored, [](const bots::Synergy& pair) { return pair.weight <= 0; });
  std::ranges::stable_sort(scored, std::greater(), &bots::Synergy::weight);
  std::vector<PairWorth> pairs;
  for (const bots::Synergy& pair : scored)
    pairs.push_back({ThingOf(inquiry.knowledge(), pair.a), ThingOf(inquiry.knowledge(), pair.b)});
  return pairs;
}

/// The pairs that seem to help each other, the likeliest first. What the bots have learned counts
/// too, as this only says where to look.
std::vector<PairWorth> Suspects(const Inquiry& inquiry, const bots::Strength& alone) {
  const TermTest all = [](int) { return true; };
  std::map<TermPair, double> scores;
  for (const bots::Synergy& pair : ScreenPairs(alone, inquiry.experiments(), all, 0.5)) {
    scores[{pair.a, pair.b}] = pair.weight;
  }
  constexpr double kErrorsPerStrength = 25;
  for (const bots::Synergy& pair : inquiry.knowledge().strength.synergies()) {
    scores[{pair.a, pair.b}] += pair.weight * kErrorsPerStrength;
  }
  std::vector<bots::Synergy> scored;
  for (const auto& [pair, score] : scores) scored.push_back({pair.first, pair.second, score});
  return LikeliestFirst(inquiry, std::move(scored));
}

/// The same, from fights in which the things of one theme are crowded together. Elsewhere two given
/// cards meet too seldom for any but the strongest pairs to show.
std::vector<PairWorth> ThemeSuspects(Runner& runner, const Inquiry& inquiry,
                                     const bots::Strength& alone) {
  std::vector<std::vector<std::vector<Thing>>> themes;
  std::set<std::pair<Thing, Thing>> meeting;
  for (const std::vector<Thing>& theme : ThemesOf(inquiry.game())) {
    std::vector<std::vector<Thing>>& groups = themes.emplace_back();
    for (const Thing thing : theme) {
      groups.push_back({thing});
      for (const Thing other : theme) meeting.emplace(thing, other);
    }
  }
  if (themes.empty()) return {};
  const std::vector<Experiment> experiments = inquiry.Try(
      runner, "likely pairs", inquiry.effort() * kThemeExperimentsPerEffort,
      [&](std::int64_t number) {
        return ExperimentPlan{.groups = themes[number % std::ssize(themes)], .crowds = true};
      });
  const std::vector<const Experiment*> listed = Listed(experiments);
  const StrengthFit fit(alone, listed, AllButKin(alone), {});
  const TermTest all = [](int) { return true; };
  std::vector<PairWorth> pairs =
      LikeliestFirst(inquiry, ScreenPairs(fit.strength(), listed, all, 0));
  std::erase_if(pairs, [&](const PairWorth& pair) { return !meeting.contains({pair.a, pair.b}); });
  return pairs;
}

class Candidates {
 public:
  Candidates(const Inquiry& inquiry, const std::vector<PairWorth>& suspects,
             const std::vector<PairWorth>& of_themes)
      : inquiry_(inquiry), game_(inquiry.game()) {
    std::vector<Thing> novel = inquiry.novelties();
    std::erase_if(novel,
                  [&](Thing thing) { return !strength().CanPair(TermOf(strength(), thing)); });
    for (auto a = novel.begin(); novel.size() <= kMostNovelties && a != novel.end(); ++a) {
      for (auto b = a + 1; b != novel.end(); ++b) Add({*a, *b});
    }
    AddLikeliest(suspects, kLikeliestPairs, [](const PairWorth&) { return true; });
    for (const SpecializationId id : game_.run.specializations.ids()) {
      const auto belongs = [&](const PairWorth& pair) { return BelongsTo(game_, pair, id); };
      AddLikeliest(suspects, kPairsPerSpecialization, belongs);
      AddLikeliest(of_themes, kThemePairsPerSpecialization, belongs);
    }
    for (const Thing thing : novel) {
      AddLikeliest(suspects, kPairsPerNovelty,
                   [&](const PairWorth& pair) { return pair.a == thing || pair.b == thing; });
    }
  }

  std::vector<PairWorth> pairs;

 private:
  const bots::Strength& strength() const { return inquiry_.knowledge().strength; }

  bool IsOnOffer(Thing thing) const {
    return IsLoot(game_, thing) || EntryOf(game_, thing).pack > 0;
  }

  /// Whether it is among them now.
  bool Add(PairWorth pair) {
    if (TermOf(strength(), pair.a) > TermOf(strength(), pair.b)) std::swap(pair.a, pair.b);
    if (pairs.size() == kMostPairsTried || !IsOnOffer(pair.a) || !IsOnOffer(pair.b) ||
        !CanMeet(game_, pair.a, pair.b)) {
      return false;
    }
    if (listed_.emplace(pair.a, pair.b).second) pairs.push_back(pair);
    return true;
  }

  void AddLikeliest(const std::vector<PairWorth>& suspects, int count, const auto& wanted) {
    for (auto pair = suspects.begin(); pair != suspects.end() && count > 0; ++pair) {
      count -= wanted(*pair) && Add(*pair) ? 1 : 0;
    }
  }

  const Inquiry& inquiry_;
  const Game& game_;
  std::set<std::pair<Thing, Thing>> listed_;
};

/// The wins that each unit of a pair's weight brings, in the runs that could hold it.
double WinsPerWeight(const Inquiry& inquiry, const PairWorth& pair) {
  const Game& game = inquiry.game();
  const bots::Strength& strength = inquiry.fit().strength();
  Ratio wins;
  for (const Juncture& juncture : inquiry.junctures()) {
    RunState run = juncture.run;
    if (!Suits(game, pair.a, run.setup.build) || !Suits(game, pair.b, run.setup.build)) continue;
    for (const Thing thing : {pair.a, pair.b}) {
      TakeAway(game, run, thing);
      Give(game, run, thing);
    }
    const bots::Terms terms = strength.TermsOf(run);
    const bots::Term* a = bots::FindTerm(terms, TermOf(strength, pair.a));
    const bots::Term* b = bots::FindTerm(terms, TermOf(strength, pair.b));
    if (a != nullptr && b != nullptr) wins.Add({inquiry.SlopeAt(juncture) * a->amount * b->amount});
  }
  return wins.Mean().mean;
}

}  // namespace

bool BelongsTo(const Game& game, const PairWorth& pair, SpecializationId specialization) {
  const auto is_own = [&](Thing thing) {
    return thing.card && game.content.cards[thing.card].specialization_id ==
                             game.run.specializations[specialization].id;
  };
  return (is_own(pair.a) || is_own(pair.b)) && CanMeet(game, pair.a, pair.b, specialization);
}

std::vector<PairWorth> MeasurePairs(Runner& runner, const Inquiry& inquiry) {
  const bots::Strength start = EachAlone(inquiry);
  std::vector<PairWorth> pairs =
      Candidates(inquiry, Suspects(inquiry, start), ThemeSuspects(runner, inquiry, start)).pairs;
  std::vector<std::vector<Thing>> groups;
  std::vector<bots::Synergy> fitted;
  for (const PairWorth& pair : pairs) {
    groups.push_back({pair.a, pair.b});
    fitted.push_back({TermOf(start, pair.a), TermOf(start, pair.b)});
  }
  if (pairs.empty()) return {};
  const std::vector<Experiment> experiments =
      inquiry.Try(runner, "pairs", inquiry.effort() * kPairExperimentsPerEffort,
                  [&](std::int64_t) { return ExperimentPlan{.groups = groups, .crowds = true}; });
  if (experiments.empty()) return {};
  const StrengthFit fit(start, Listed(experiments), AllButKin(start), fitted);
  for (int at = 0; PairWorth & pair : pairs) {
    const double wins = WinsPerWeight(inquiry, pair);
    pair.synergy = EstimateOf(fit.strength().synergies()[at].weight * wins,
                              fit.VarianceOfPair(at) * wins * wins);
    ++at;
  }
  std::erase_if(pairs, [](const PairWorth& pair) { return !pair.synergy.IsKnown(); });
  std::ranges::stable_sort(pairs, std::greater(),
                           [](const PairWorth& pair) { return pair.synergy.mean; });
  return pairs;
}

std::string ToText(const Game& game, const std::vector<PairWorth>& pairs) {
  constexpr TextTable::Align kText = TextTable::Align::kLeft;
  constexpr Unit kPoints{.rate = true, .change = true};
  TextTable table({{"This", kText}, {"With", kText}, {"Synergy"}, {"95% interval"}, {"", kText}});
  for (const PairWorth& pair : pairs) {
    table.AddRow({SubjectOf(game, pair.a), SubjectOf(game, pair.b),
                  Figure(pair.synergy.mean, kPoints), Interval(pair.synergy, kPoints),
                  pair.synergy.low > 0 ? "real" : ""});
  }
  return table.ToString();
}

Json ToJson(const Game& game, const std::vector<PairWorth>& pairs) {
  Json json = Json::array();
  for (const PairWorth& pair : pairs) {
    json.push_back(Json::object({{"a", EntryOf(game, pair.a).id},
                                 {"b", EntryOf(game, pair.b).id},
                                 {"a_kind", pair.a.card ? "card" : "relic"},
                                 {"b_kind", pair.b.card ? "card" : "relic"},
                                 {"synergy", ToJson(pair.synergy)}}));
  }
  return json;
}

}  // namespace tickclash::lab
