#include "bots/climb.hpp"

#include <algorithm>

#include "bots/numbers.hpp"

namespace tickclash::bots {
namespace {

/// The ways in which a fight may go: standard deviations from its usual toll, and how likely.
struct Turn {
  double deviations;
  double chance;
};
constexpr std::array<Turn, 6> kTurns{
    {{-1.4, 0.19}, {-0.45, 0.3}, {0.35, 0.29}, {1.15, 0.165}, {2, 0.047}, {3, 0.008}}};

/// The chance of living through a fight that would leave this share of health. It is a soft step,
/// so that a little more health is always a little better.
double Survival(double left) { return 0.5 + (0.5 * left / std::sqrt((left * left) + 0.0025)); }

double Likelihood(double chance) { return std::clamp(chance, 0.0, 1.0); }

RewardKind RewardsOf(const MapNode& node) {
  if (node.kind == RoomKind::kBoss) return RewardKind::kBoss;
  if (node.kind == RoomKind::kFight) return RewardKind::kFight;
  return node.over_levelled ? RewardKind::kOverLevelled : RewardKind::kElite;
}

}  // namespace

Chances::Chances(double weakest, int count, double chance)
    : weakest_(weakest), count_(count), cells_(std::size_t(count) * (kHealthSteps + 1), chance) {}

double Chances::At(double strength, double health) const {
  const double up = (strength - weakest_) * (1 / kStrengthStep);
  const double along = std::clamp(health, 0.0, 1.0) * kHealthSteps;
  const int row = static_cast<int>(std::clamp(up, 0.0, count_ - 2.0));
  const int column = std::min(static_cast<int>(along), kHealthSteps - 1);
  const auto in_row = [&](int which) {
    const double* cell = &cells_[(which * (kHealthSteps + 1)) + column];
    return cell[0] + ((cell[1] - cell[0]) * (along - column));
  };
  const double lower = in_row(row);
  return lower + ((in_row(row + 1) - lower) * (up - row));
}

void Chances::Raise(const Chances& other) {
  for (std::size_t at = 0; at < cells_.size(); ++at)
    cells_[at] = std::max(cells_[at], other.cells_[at]);
}

Climb::Climb(const Game& game, const Ledger& ledger, ActId act, const ActMap& map,
             const Chances* next_act, Chances grid, int floor)
    : def_(game.run.acts[act]),
      ledger_(ledger),
      act_(act),
      map_(map),
      next_act_(next_act),
      grid_(std::move(grid)),
      first_floor_(floor),
      known_((map.floors.size() + 1) * kMaxMapWidth) {}

Chances Climb::GridOf(int floor) const {
  return grid_.Moved(ledger_.floor_gain * (floor - first_floor_));
}

Chances Climb::Passing(const Chances& after, int floor, double gain, double heal) const {
  Chances before = GridOf(floor);
  before.Fill([&](double strength, double health) {
    return Likelihood(after.At(strength + gain, health + heal));
  });
  return before;
}

Chances Climb::Fighting(const Chances& after, Peril peril, RoomKind room, int floor) const {
  const int kind = static_cast<int>(peril);
  const double toll = ledger_.tolls[act_.index][kind] +
                      (peril == Peril::kBoss ? ledger_.boss_tolls[map_.boss.index] : 0);
  const double gain = ledger_.gains[static_cast<int>(room)];
  const double heal = ledger_.heals[static_cast<int>(room)];
  std::array<double, kTurns.size()> factors{};
  for (std::size_t turn = 0; turn < kTurns.size(); ++turn) {
    factors[turn] = Exp(kTurns[turn].deviations * ledger_.spreads[kind]);
  }
  Chances before = GridOf(floor);
  double usual = 0;
  before.Fill([&](double strength, double health) {
    if (health == 0) usual = Exp(toll - strength);
    double chance = 0;
    for (std::size_t turn = 0; turn < kTurns.size(); ++turn) {
      const double left = health - std::max(0.0, (usual * factors[turn]) - kTollFloor);
      chance += kTurns[turn].chance * Survival(left) *
                Likelihood(after.At(strength + gain, std::max(left, 0.0) + heal));
    }
    return chance;
  });
  return before;
}

Chances Climb::Leaving(int floor, int place) {
  if (floor == std::ssize(map_.floors)) return next_act_ != nullptr ? *next_act_ : Chances(0, 2, 1);
  Chances best = GridOf(floor + 1);
  for (int next = 0; next < std::ssize(map_.floors[floor]); ++next) {
    if (floor == 0 || std::ranges::count(map_.floors[floor - 1][place].next, next) > 0) {
      best.Raise(Entering(floor + 1, next));
    }
  }
  return best;
}

const Chances& Climb::Entering(int floor, int place) {
  std::optional<Chances>& known = known_[(floor * kMaxMapWidth) + place];
  if (known) return *known;
  const MapNode& node = map_.floors[floor - 1][place];
  const Chances after = Leaving(floor, place);
  const double gain = ledger_.gains[static_cast<int>(node.kind)];
  const double heal = ledger_.heals[static_cast<int>(node.kind)];
  if (node.kind == RoomKind::kFight || node.kind == RoomKind::kElite ||
      node.kind == RoomKind::kBoss) {
    known = Fighting(after, PerilOf(def_, RewardsOf(node), floor), node.kind, floor);
  } else if (node.kind == RoomKind::kRest) {
    known = Passing(after, floor, gain, 0);
    known->Raise(Passing(after, floor, 0, heal));
  } else {
    known = Passing(after, floor, gain, heal);
  }
  return *known;
}

std::vector<Chances> ChancesOfActs(const Game& game, const Ledger& ledger) {
  constexpr int kMaps = 4;
  constexpr int kStrengths = 25;
  std::vector<Chances> acts;
  for (auto act = game.run.act_order.rbegin(); act != game.run.act_order.rend(); ++act) {
    // Around the strength at which its ordinary fights cost a tenth of one's health.
    const double usual = ledger.tolls[act->index][static_cast<int>(Peril::kFight)] + 1.5;
    Chances mean(usual - (Chances::kStrengthStep * kStrengths / 2), kStrengths, 0);
    for (Seed seed = 0; seed < kMaps; ++seed) {
      const ActMap map = GenerateMap(game, game.run.acts[*act], seed);
      Climb climb(game, ledger, *act, map, acts.empty() ? nullptr : acts.data(), mean.Moved(0), 1);
      const Chances start = climb.Leaving(0, 0);
      const Chances so_far = mean;
      mean.Fill([&](double strength, double health) {
        return so_far.At(strength, health) + (start.At(strength, health) / kMaps);
      });
    }
    acts.insert(acts.begin(), std::move(mean));
  }
  return acts;
}

}  // namespace tickclash::bots
