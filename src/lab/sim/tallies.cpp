#include "lab/sim/tallies.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace tickclash::lab {
namespace {

std::uint64_t Sign(std::uint64_t signature, const FightRecord& fight) {
  const auto pair = [](int high, int low) {
    return (static_cast<std::uint64_t>(high) << 32U) | static_cast<std::uint32_t>(low);
  };
  const int ending = (fight.clashes * 4) + static_cast<int>(fight.outcome);
  return Combine(signature ^ pair(fight.hp_lost, fight.ticks), pair(fight.decisions, ending));
}

void AddUsages(std::vector<RunsTally::OfItem>& items, const std::vector<Usage>& usages) {
  const auto share = [](double amount, double out_of) { return Share{amount, out_of}; };
  for (const Usage& usage : usages) {
    items[usage.index].picks.Add(share(usage.picked, usage.offered));
    items[usage.index].plays.Add(share(usage.played, usage.held));
  }
}

}  // namespace

int NumberOf(const Game& game, ActId act) {
  const std::vector<ActId>& order = game.run.act_order;
  return static_cast<int>(std::find(order.begin(), order.end(), act) - order.begin()) + 1;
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

std::vector<std::string> FightMeasures::BoundsMet() const {
  const Tally all{.limits_met = limits_met_};
  std::vector<std::string> bounds;
  for (int index = 0; index < kLimitCount; ++index) {
    if (const auto limit = static_cast<Limit>(index); all.Met(limit))
      bounds.push_back(Explain(limit));
  }
  return bounds;
}

void FightTally::Add(const FightRecord& fight) {
  all.Add(fight);
  signature = Sign(signature, fight);
}

std::int64_t RunsTally::OfAct::Lost() const {
  return std::accumulate(ended.begin(), ended.end(), std::int64_t{0});
}

RunsTally::RunsTally(const Trials& trials)
    : game(&trials.game()),
      builds(trials.builds().size()),
      cards(game->content.cards.size()),
      relics(game->run.relics.size()) {
  for (const ActId act : game->run.act_order) {
    // Floor 0 is before the first room, and the boss stands above the last.
    acts.push_back({0, std::vector<std::int64_t>(game->run.acts[act].map.floors + 2)});
  }
}

void RunsTally::Add(const RunRecord& run) {
  const auto any = [](const FightRecord&) { return true; };
  OfBuild& build = builds[run.build];
  for (Ratio* ratio : {&wins, &build.wins}) ratio->Add(ShareOf(Measure::kWinRate, run));
  for (Ratio* ratio : {&floors, &build.floors}) ratio->Add({static_cast<double>(run.floors)});
  for (FightMeasures* measures : {&all, &build.fights}) measures->Add(run, any);
  deck_size.Add({static_cast<double>(run.deck_size)});

  const int last_act = NumberOf(*game, run.act);
  for (int act = 0; act < last_act; ++act) ++acts[act].entered;
  if (!run.won()) ++acts[last_act - 1].ended[run.floor];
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
  AddUsages(cards, run.cards);
  AddUsages(relics, run.relics);
}

}  // namespace tickclash::lab
