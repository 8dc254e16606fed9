#include "bots/route.hpp"

#include <algorithm>

#include "bots/run_value.hpp"
#include "run/queries.hpp"

namespace tickclash::bots {
namespace {

// How much likelier a win becomes for what each room gives.
constexpr float kFightPromise = 0.04F;
constexpr float kElitePromise = 0.13F;
constexpr float kEventPromise = 0.03F;
constexpr float kTreasurePromise = 0.09F;
constexpr float kUpgradePromise = 0.04F;
constexpr float kPurchasePromise = 0.025F;

/// The share of maximum health that a rest is taken to restore.
constexpr float kRestHeals = 0.3F;
constexpr int kHealthSteps = 24;

class RouteSearch {
 public:
  RouteSearch(const Game& game, const RunState& run, int floors_ahead)
      : game_(game),
        run_(run),
        end_(std::min<int>(run.floor() + floors_ahead, static_cast<int>(run.map.floors.size()))),
        loss_(UsualLoss(run)),
        known_(static_cast<std::size_t>(end_) * kMaxMapWidth * (kHealthSteps + 1), -1) {}

  /// Of entering this node with this share of maximum health.
  float Promise(int floor, int place, float health) {
    health = std::clamp(health, 0.02F, 1.0F);
    const int step = static_cast<int>(health * kHealthSteps);
    float& known = known_[(((floor * kMaxMapWidth) + place) * (kHealthSteps + 1)) + step];
    if (known < 0) known = Enter(floor, run_.map.floors[floor][place], health);
    return known;
  }

 private:
  float Enter(int floor, const MapNode& node, float health) {
    const auto onward = [&](float gain, float left) {
      return (1 + gain) * Leave(floor, node, left);
    };
    const auto fight = [&](float gain, RewardKind kind) {
      const float loss = loss_ * Danger(kind);
      const float risk = (loss / health) * (loss / health) * (loss / health);
      return onward(gain, health - loss) / (1 + risk);
    };
    switch (node.kind) {
      case RoomKind::kFight: return fight(kFightPromise, RewardKind::kFight);
      case RoomKind::kElite:
        return node.over_levelled ? fight(kElitePromise * 1.3F, RewardKind::kOverLevelled)
                                  : fight(kElitePromise, RewardKind::kElite);
      case RoomKind::kBoss: return fight(0, RewardKind::kBoss);
      case RoomKind::kEvent: return onward(kEventPromise, health);
      case RoomKind::kTreasure: return onward(kTreasurePromise, health);
      case RoomKind::kShop: return onward(kPurchasePromise * Purchases(floor), health);
      case RoomKind::kRest:
        return std::max(onward(kUpgradePromise, health), onward(0, health + kRestHeals));
      case RoomKind::kArena: break;
    }
    return onward(0, health);
  }

  float Leave(int floor, const MapNode& node, float health) {
    if (floor + 1 >= end_) return 1 + (std::clamp(health, 0.0F, 1.0F) / 3);
    float best = 0;
    for (const int place : node.next) best = std::max(best, Promise(floor + 1, place, health));
    return best;
  }

  /// How many common cards the gold will run to by then.
  float Purchases(int floor) const {
    const RunRules& rules = game_.run.rules;
    const int income = rules.rewards[static_cast<int>(RewardKind::kFight)].gold.low / 2;
    const int gold = run_.gold + (income * (floor - run_.floor()));
    const int price = std::max(1, rules.shop.card_prices[static_cast<int>(Rarity::kCommon)]);
    return std::clamp((static_cast<float>(gold) / static_cast<float>(price)) - 1, 0.0F, 5.0F);
  }

  const Game& game_;
  const RunState& run_;
  int end_;
  float loss_;
  std::vector<float> known_;
};

}  // namespace

int ChooseRoute(const Game& game, const RunState& run, int floors_ahead) {
  RouteSearch search(game, run, floors_ahead);
  const float health = static_cast<float>(run.hp) / static_cast<float>(run.max_hp);
  const std::vector<int> places = NextPlaces(run);
  return *std::max_element(places.begin(), places.end(), [&](int a, int b) {
    return search.Promise(run.floor(), a, health) < search.Promise(run.floor(), b, health);
  });
}

}  // namespace tickclash::bots
