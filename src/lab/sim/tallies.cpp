#include "lab/sim/tallies.hpp"

#include <algorithm>
#include <set>

#include "combat/limits_met.hpp"
#include "run/text.hpp"

namespace tickclash::lab {
namespace {

std::uint64_t Sign(std::uint64_t signature, const FightRecord& fight) {
  const auto pair = [](int high, int low) {
    return (static_cast<std::uint64_t>(high) << 32U) | static_cast<std::uint32_t>(low);
  };
  const int ending = (fight.clashes * 4) + static_cast<int>(fight.outcome);
  return Combine(signature ^ pair(fight.hp_lost, fight.ticks), pair(fight.decisions, ending));
}

/// Enough to tell shapes apart, and few enough to do it at once.
constexpr std::size_t kWinningDecksKept = 400;

void AddUsages(std::vector<RunsTally::OfItem>& items, std::map<int, Ratio>& of_build,
               const std::vector<Usage>& usages) {
  const auto share = [](double amount, double out_of) { return Share{amount, out_of}; };
  for (const Usage& usage : usages) {
    RunsTally::OfItem& item = items[usage.index];
    item.picks.Add(share(usage.picked, usage.offered));
    item.plays.Add(share(usage.played, usage.held));
    item.upgraded += usage.upgraded;
    item.removed += usage.removed;
    if (usage.offered > 0) of_build[usage.index].Add(share(usage.picked, usage.offered));
  }
}

RunsTally::BestPicks FindBestPicks(const std::vector<RunsTally::OfBuild>& builds,
                                   std::map<int, Ratio> RunsTally::OfBuild::* picks, int index,
                                   const Ratio& overall) {
  const auto offered = [&](const auto& build) { return (build.*picks).contains(index); };
  // Of many builds, one will look keen by chance.
  const double risk = kRisk / static_cast<double>(std::ranges::count_if(builds, offered) + 1);
  RunsTally::BestPicks best{.rate = overall.Rate()};
  double surest = -1;
  double highest = 0;
  for (const RunsTally::OfBuild& build : builds) {
    if (!offered(build)) continue;
    const Ratio& own = (build.*picks).at(index);
    const Estimate rate = own.Rate(risk);
    highest = std::max(highest, own.Rate().high);
    if (rate.low > surest) best = {&build, own.count(), rate};
    surest = std::max(surest, rate.low);
  }
  if (best.build == nullptr) return best;
  best.rate.low = std::min(best.rate.mean, std::max(surest, overall.Rate(risk).low));
  best.rate.high = highest;
  return best;
}

}  // namespace

std::vector<std::string> ExplainLimits(const Game& game, std::uint16_t of_fights,
                                       std::uint16_t of_runs) {
  std::vector<std::string> words = tickclash::ExplainLimits(of_fights);
  for (int limit = 0; (of_runs >> limit) != 0; ++limit) {
    if (((of_runs >> limit) & 1) == 0) continue;
    words.push_back(DescribeResult(game, {.kind = RunResult::Kind::kLimit, .amount = limit}).text);
    if (words.back().ends_with('.')) words.back().pop_back();
  }
  return words;
}

void FightMeasures::Add(const FightRecord& fight) {
#pragma GCC unroll 6
  for (int measure = 0; measure < kFightMeasureCount; ++measure) {
    ratios_[measure].Add(ShareOf(static_cast<Measure>(measure), fight));
  }
  CountOddities(fight);
}

void FightMeasures::CountOddities(const FightRecord& fight) {
  fled_ += fight.outcome == Outcome::kFled ? 1 : 0;
  bounded_ += fight.limits_met != 0 ? 1 : 0;
  limits_met_ |= fight.limits_met;
}

void FightTally::Add(const FightRecord& fight) {
  all.Add(fight);
  signature = Sign(signature, fight);
}

RunsTally::RunsTally(const Trials& trials)
    : game(&trials.game()),
      danger(*game),
      cards(game->content.cards.size()),
      relics(game->run.relics.size()) {
  for (const Build build : trials.builds()) builds.push_back({build});
  for (const Measure measure : kPerRunMeasures) per_run[measure] = {};
}

RunsTally::BestPicks RunsTally::BestFor(CardId card) const {
  return FindBestPicks(builds, &OfBuild::card_picks, card.index, cards[card.index].picks);
}

RunsTally::BestPicks RunsTally::BestFor(RelicId relic) const {
  return FindBestPicks(builds, &OfBuild::relic_picks, relic.index, relics[relic.index].picks);
}

std::vector<std::string> RunsTally::LimitsMet() const {
  return ExplainLimits(*game, all.limits_met(), run_limits_met);
}

void RunsTally::Add(const RunRecord& run) {
  const auto any = [](const FightRecord&) { return true; };
  OfBuild& build = builds[run.build];
  for (Ratio* ratio : {&wins, &build.wins}) ratio->Add(ShareOf(Measure::kWinRate, run));
  for (Ratio* ratio : {&floors, &build.floors}) ratio->Add({static_cast<double>(run.floors)});
  for (FightMeasures* measures : {&all, &build.fights}) measures->Add(run, any);
  deck_size.Add({static_cast<double>(run.deck_size)});

  danger.Add(*game, run);
  if (!run.won() && run.LostFight() == nullptr) ++lost_outside_fights;

  std::set<std::tuple<ActId, RoomKind, EncounterId>> places;
  std::set<std::pair<ActId, RoomKind>> kinds;
  for (const FightRecord& first : run.fights) {
    signature = Sign(signature, first);
    const auto alike = [&](const FightRecord& fight) {
      return fight.act == first.act && fight.room == first.room;
    };
    const int act = NumberOf(*game, first.act);
    if (kinds.emplace(first.act, first.room).second) rooms[{act, first.room}].Add(run, alike);
    if (!places.emplace(first.act, first.room, first.encounter).second) continue;
    encounters[{act, first.room, first.encounter}].Add(run, [&](const FightRecord& fight) {
      return alike(fight) && fight.encounter == first.encounter;
    });
  }
  signature = Combine(signature, (run.floors * 8) + static_cast<int>(run.outcome));
  AddUsages(cards, build.card_picks, run.cards);
  AddUsages(relics, build.relic_picks, run.relics);
  for (const OptionUse& use : run.options) {
    options[use.key].Add({static_cast<double>(use.taken), static_cast<double>(use.offered)});
  }
  for (auto& [measure, ratio] : per_run) ratio.Add(ShareOf(measure, run));
  taken.Add(run.harms, &Harm::taken);
  dealt.Add(run.harms, &Harm::dealt);
  run_limits_met |= run.limits_met;
  if (run.won() && build.winning_decks.size() < kWinningDecksKept) {
    build.winning_decks.push_back(run.winning_deck);
  }
}

}  // namespace tickclash::lab
