#include "lab/worth/pair_search.hpp"

#include <algorithm>
#include <set>

#include "lab/worth/themes.hpp"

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

using TermPair = std::pair<int, int>;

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

}  // namespace

bool CanMeet(const Game& game, Thing a, Thing b, SpecializationId specialization) {
  return std::ranges::any_of(game.run.builds, [&](Build build) {
    return (!specialization || build.specialization == specialization) && Suits(game, a, build) &&
           Suits(game, b, build);
  });
}

int TermOf(const bots::Strength& strength, Thing thing) {
  return thing.card ? strength.TermOf(thing.card) : strength.TermOf(thing.relic);
}

TermTest AllButKin(const bots::Strength& strength) {
  return [&strength](int term) { return !strength.IsOfKin(term); };
}

bots::Strength EachAlone(const Inquiry& inquiry) {
  const bots::Strength blank(inquiry.game(), {});
  return StrengthFit(blank, inquiry.experiments(), AllButKin(blank), {}).strength();
}

std::vector<PairWorth> LikelyPairs(Runner& runner, const Inquiry& inquiry,
                                   const bots::Strength& alone) {
  return Candidates(inquiry, Suspects(inquiry, alone), ThemeSuspects(runner, inquiry, alone)).pairs;
}

}  // namespace tickclash::lab
