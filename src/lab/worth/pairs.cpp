#include "lab/worth/pairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "io/yaml/text.hpp"
#include "lab/sim/wording.hpp"
#include "lab/worth/pair_search.hpp"
#include "output/table.hpp"

namespace tickclash::lab {
namespace {

/// How a list of pairs is put to the test.
struct PairTest {
  const char* purpose;
  std::int64_t experiments_per_effort;
  int copies;
};

constexpr PairTest kOfLikelyPairs{"pairs", 35, 1};
constexpr PairTest kOfNamedPairs{"named pairs", 50, 2};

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

void SortPairs(std::vector<PairWorth>& pairs) {
  std::ranges::stable_sort(pairs, std::greater(),
                           [](const PairWorth& pair) { return pair.synergy.mean; });
}

bool HoldsPair(const std::vector<PairWorth>& pairs, const PairWorth& pair) {
  return std::ranges::any_of(pairs, [&](const PairWorth& held) {
    return std::minmax(held.a, held.b) == std::minmax(pair.a, pair.b);
  });
}

/// On fights of their own, so that being picked does not flatter them. `start` is `EachAlone`.
std::vector<PairWorth> WeighPairs(Runner& runner, const Inquiry& inquiry,
                                  const bots::Strength& start, std::vector<PairWorth> pairs,
                                  const PairTest& test) {
  if (pairs.empty()) return {};
  std::vector<std::vector<Thing>> groups;
  std::vector<bots::Synergy> fitted;
  for (const PairWorth& pair : pairs) {
    groups.push_back({pair.a, pair.b});
    fitted.push_back({TermOf(start, pair.a), TermOf(start, pair.b)});
  }
  const std::vector<Experiment> experiments = inquiry.Try(
      runner, test.purpose, inquiry.effort() * test.experiments_per_effort, [&](std::int64_t) {
        return ExperimentPlan{.groups = groups, .crowds = true, .copies = test.copies};
      });
  if (experiments.empty()) return {};
  const StrengthFit fit(start, Listed(experiments), AllButKin(start), fitted);
  for (int at = 0; PairWorth & pair : pairs) {
    const double wins = WinsPerWeight(inquiry, pair);
    pair.synergy = EstimateOf(fit.strength().synergies()[at].weight * wins,
                              fit.VarianceOfPair(at) * wins * wins);
    ++at;
  }
  std::erase_if(pairs, [](const PairWorth& pair) { return !pair.synergy.IsKnown(); });
  SortPairs(pairs);
  return pairs;
}

std::vector<PairWorth> PairsOfTargets(const Game& game) {
  std::vector<PairWorth> named;
  for (const TargetDef& target : game.targets) {
    for (const std::vector<CardId>& cards : target.pairs) named.push_back({{cards[0]}, {cards[1]}});
  }
  return named;
}

bool IsPairable(const Game& game, Thing thing) {
  return !thing.card || !game.content.cards[thing.card].item;
}

Thing FindPairable(const Game& game, std::string_view id) {
  std::vector<std::string> known;
  for (const Thing thing : AllThings(game)) {
    if (!IsPairable(game, thing)) continue;
    if (EntryOf(game, thing).id == id) return thing;
    known.push_back(EntryOf(game, thing).id);
  }
  throw std::invalid_argument(NoSuch("card or relic to pair", id, known));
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
  const std::vector<PairWorth> named =
      MeasureNamedPairs(runner, inquiry, PairsOfTargets(inquiry.game()));
  const bots::Strength start = EachAlone(inquiry);
  std::vector<PairWorth> pairs = LikelyPairs(runner, inquiry, start);
  std::erase_if(pairs, [&](const PairWorth& pair) { return HoldsPair(named, pair); });
  pairs = WeighPairs(runner, inquiry, start, std::move(pairs), kOfLikelyPairs);
  pairs.insert(pairs.end(), named.begin(), named.end());
  SortPairs(pairs);
  return pairs;
}

std::vector<PairWorth> MeasureNamedPairs(Runner& runner, const Inquiry& inquiry,
                                         const std::vector<PairWorth>& named) {
  std::vector<PairWorth> pairs;
  for (const PairWorth& pair : named) {
    if (!HoldsPair(pairs, pair) && CanMeet(inquiry.game(), pair.a, pair.b))
      pairs.push_back({.a = pair.a, .b = pair.b, .named = true});
  }
  if (pairs.empty()) return {};
  return WeighPairs(runner, inquiry, EachAlone(inquiry), std::move(pairs), kOfNamedPairs);
}

PairWorth ParsePair(const Game& game, std::string_view text) {
  const std::size_t comma = text.find(',');
  if (std::ranges::count(text, ',') != 1) {
    throw std::invalid_argument("a pair is two ids and a comma, as in --pair strike,guard");
  }
  const PairWorth pair{FindPairable(game, io::Trim(text.substr(0, comma))),
                       FindPairable(game, io::Trim(text.substr(comma + 1)))};
  if (pair.a == pair.b) throw std::invalid_argument("a pair is of two different things");
  if (!CanMeet(game, pair.a, pair.b)) {
    throw std::invalid_argument(fmt::format("no build can have both {} and {}",
                                            SubjectOf(game, pair.a), SubjectOf(game, pair.b)));
  }
  return pair;
}

std::string ToText(const Game& game, const std::vector<PairWorth>& pairs) {
  constexpr TextTable::Align kText = TextTable::Align::kLeft;
  constexpr Unit kPoints{.rate = true, .change = true};
  TextTable table(
      {{"This", kText}, {"With", kText}, {"Synergy"}, {"95% interval"}, {"", kText}, {"", kText}});
  for (const PairWorth& pair : pairs) {
    table.AddRow({SubjectOf(game, pair.a), SubjectOf(game, pair.b),
                  Figure(pair.synergy.mean, kPoints), Interval(pair.synergy, kPoints),
                  pair.synergy.low > 0 ? "real" : "", pair.named ? "named" : ""});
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
                                 {"synergy", ToJson(pair.synergy)},
                                 {"named", pair.named}}));
  }
  return json;
}

}  // namespace tickclash::lab
