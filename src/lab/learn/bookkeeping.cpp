#include "lab/learn/bookkeeping.hpp"

#include <algorithm>

#include "lab/stats/normal_equations.hpp"

namespace tickclash::lab {
namespace {

/// What was believed counts as this many observations.
constexpr double kBeliefWeight = 3;
/// Healing is measured where the maximum does not hide it.
constexpr double kHurtHealth = 0.65;
constexpr double kLeastRestHeal = 0.08;
/// The last gold spent buys less than the average, and is what a choice gains or loses.
constexpr double kMarginalGold = 0.6;
/// The variance of a room's gain over that of relics' drifts.
constexpr double kDriftPull = 60;

/// A mean that starts from a belief.
class Belief {
 public:
  void Add(double value) {
    sum_ += value;
    ++count_;
  }
  void Revise(double& believed) const {
    believed = (sum_ + (kBeliefWeight * believed)) / (count_ + kBeliefWeight);
  }

 private:
  double sum_ = 0;
  double count_ = 0;
};

void FitTolls(std::span<const Outing> outings, bots::Ledger& ledger) {
  std::vector<double*> numbers;
  for (auto& act : ledger.tolls) {
    for (double& toll : act) numbers.push_back(&toll);
  }
  const auto first_difficulty = static_cast<int>(numbers.size());
  for (double& toll : ledger.difficulties) numbers.push_back(&toll);
  std::map<EncounterId, int> bosses;
  const auto row_of = [&](const FightNote& fight) {
    const Loadout::Facts& facts = fight.loadout.facts;
    std::vector<NormalEquations::Cell> row{
        {(facts.act.index * bots::kPerilCount) + static_cast<int>(fight.facts.peril), 1},
        {first_difficulty + facts.difficulty - 1, 1}};
    if (fight.facts.peril != bots::Peril::kBoss) return row;
    const auto [boss, is_new] = bosses.emplace(facts.battle.encounter, numbers.size());
    if (is_new) numbers.push_back(&ledger.boss_tolls[facts.battle.encounter.index]);
    row.push_back({boss->second, 1});
    return row;
  };
  const auto each_error = [&](const auto& visit) {
    for (const Outing& outing : outings) {
      for (const FightNote& fight : outing.fights) {
        const auto row = row_of(fight);
        double error = fight.facts.toll + fight.facts.power;
        for (const auto cell : row) error -= *numbers[cell.column];
        visit(fight, row, error);
      }
    }
  };
  each_error([](const auto&...) {});  // Numbers the bosses.
  NormalEquations equations(std::vector(numbers.size(), kBeliefWeight));
  each_error([&](const FightNote&, const auto& row, double error) { equations.Add(row, error); });
  for (std::size_t at = 0; const double change : equations.Solve()) *numbers[at++] += change;

  std::array<Belief, bots::kPerilCount> squares;
  each_error([&](const FightNote& fight, const auto&, double error) {
    squares[static_cast<int>(fight.facts.peril)].Add(error * error);
  });
  for (std::size_t at = 0; double& spread : ledger.spreads) {
    squares[at++].Revise(spread *= spread);
    spread = std::sqrt(spread);
  }
}

void FitRooms(const Game& game, std::span<const Outing> outings, bots::Ledger& ledger) {
  std::array<Belief, kRoomKindCount> gains;
  std::array<Belief, kRoomKindCount> heals;
  Belief floor_gain;
  double bought = 0;
  double earned = 0;
  for (const Outing& outing : outings) {
    earned += game.run.rules.starting_gold;
    for (const RoomNote& note : outing.rooms) {
      const RoomNote::Facts& room = note.facts;
      const int kind = static_cast<int>(room.kind);
      const bool is_rest = room.kind == RoomKind::kRest;
      const bool rested = is_rest && room.heal > kLeastRestHeal;
      floor_gain.Add(room.gain);
      if (!rested) gains[kind].Add(room.gain);
      if (room.health < kHurtHealth && rested == is_rest) heals[kind].Add(room.heal);
      bought += room.kind == RoomKind::kShop ? room.gain_but_for_gold : 0;
      earned += std::max(0, room.gold_gained);
    }
  }
  for (int kind = 0; kind < kRoomKindCount; ++kind) {
    gains[kind].Revise(ledger.gains[kind]);
    heals[kind].Revise(ledger.heals[kind]);
  }
  floor_gain.Revise(ledger.floor_gain);
  if (earned > 0)
    ledger.gold = (ledger.gold + (kMarginalGold * std::max(0.0, bought) / earned)) / 2;
}

}  // namespace

void FitLedger(const Game& game, std::span<const Outing> outings, bots::Ledger& ledger) {
  FitTolls(outings, ledger);
  FitRooms(game, outings, ledger);
}

std::vector<Drift> FitDrifts(const Game& game, std::span<const Outing> outings) {
  std::vector<double> pulls(kRoomKindCount, 0.01);
  std::vector<int> columns(game.run.relics.size(), -1);
  for (const RelicId relic : game.run.relics.ids()) {
    if (!ActsBetweenFights(game.run.relics[relic])) continue;
    columns[relic.index] = static_cast<int>(pulls.size());
    pulls.push_back(kDriftPull);
  }
  const auto each_room = [&](const auto& visit) {
    for (const Outing& outing : outings) {
      for (const RoomNote& room : outing.rooms) {
        std::vector<NormalEquations::Cell> row{{static_cast<int>(room.facts.kind), 1}};
        for (const RelicId relic : room.relics) row.push_back({columns[relic.index], 1});
        visit(row, room.facts.gain + (room.facts.heal * room.facts.health_worth));
      }
    }
  };
  NormalEquations equations(pulls);
  each_room([&](const auto& row, double gain) { equations.Add(row, gain); });
  const std::vector<double> solution = equations.Solve();
  Belief squares;
  each_room([&](const auto& row, double gain) {
    for (const auto cell : row) gain -= solution[cell.column];
    squares.Add(gain * gain);
  });
  double noise = 0.002;
  squares.Revise(noise);

  std::vector<Drift> drifts(columns.size());
  for (std::size_t relic = 0; relic < columns.size(); ++relic) {
    if (columns[relic] < 0) continue;
    std::vector<double> alone(pulls.size());
    alone[columns[relic]] = 1;
    drifts[relic] = {solution[columns[relic]], noise * equations.Variance(alone)};
  }
  return drifts;
}

}  // namespace tickclash::lab
