#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "defs/run/class.hpp"
#include "defs/run/event.hpp"

namespace tickclash {

inline constexpr int kMaxRunLevel = 999;
inline constexpr int kMaxRoster = 8;     ///< Living companions.
inline constexpr int kMaxRecruits = 30;  ///< In one run, the fallen included.
inline constexpr int kMaxOffered = 8;  ///< Cards or relics in one offer, or of one kind in a shop.

/// `{common: 60, uncommon: 33, rare: 7}`, by `Rarity`.
using CardRarityTable = std::array<int, 5>;
/// The same by `RelicRarity`, which has `boss` too.
using RelicRarityTable = std::array<int, kRelicRarityCount>;

/// An entry of `rules.run.rewards`: `fight`, `elite`, `over_levelled`, `boss` or `treasure`.
struct RewardRules {
  IntRange gold;                    ///< `gold`
  int xp = 0;                       ///< `xp`
  int cards = 0;                    ///< `cards`: how many are offered, of which one may be taken
  CardRarityTable card_rarity{};    ///< `card_rarity`: weights
  int relics = 0;                   ///< `relics`: likewise
  RelicRarityTable relic_rarity{};  ///< `relic_rarity`: weights
  std::vector<RunEffect> effects;   ///< `effects`
  Decimal item_chance;              ///< `item_chance`: that an item is offered too
};

struct ShopRules {
  int cards = 0;
  int relics = 0;
  Decimal companion_chance;
  CardRarityTable card_rarity{};
  RelicRarityTable relic_rarity{};
  CardRarityTable card_prices{};
  RelicRarityTable relic_prices{};
  int companion_price = 0;
  Decimal price_spread;  ///< Each price is rolled within this share either way.
  Decimal sale;          ///< The share taken off one card.
  int removal_price = 0;
  int removal_price_step = 0;  ///< Added for each removal bought in this run.
  int items = 0;
  CardRarityTable item_prices{0, 0, 40, 60, 90};
};

/// `offered_again`: the share of its weight that a thing keeps each time that it is offered.
struct OfferedAgain {
  Decimal common = kOne;
  Decimal uncommon = kOne;
  Decimal rare = kOne;
  Decimal relic = kOne;
};

/// An item of `offered_less`.
struct OfferedLess {
  Condition condition;
  Filter only;
  Decimal keeps;  ///< That share of its weight.
};

/// An item of `score`.
struct ScoreRule {
  std::string label;
  Condition condition;
  Expression value;
};

/// `daily`.
struct DailyRules {
  int difficulty = 1;
  int harder = 0;  ///< How many custom modifiers that raise the score are drawn,
  int kinder = 0;  ///< and how many of the others.
};

/// `rules.run`. Members are named as its keys.
struct RunRules {
  int starting_gold = 0;
  int roster_limit = 0;
  int deploy_limit = 0;
  /// How much likelier each card is to be offered, by whose it is.
  struct CardWeights {
    int primary = 0;
    int specialization = 0;
    int secondary = 0;
    int neutral = 0;
  } card_weights;
  /// Weights for the cards and relics that effects roll.
  CardRarityTable card_rarity{};
  RelicRarityTable relic_rarity{};
  int xp_per_level = 0;
  std::vector<RunEffect> on_level_up;
  int elite_levels = 0;  ///< An elite's lead over its floor.
  struct OverLevelled {
    Decimal chance;
    int levels = 0;  ///< Its lead over its floor, in place of `elite_levels`.
  } over_levelled;
  std::array<RewardRules, kRewardKindCount> rewards;  ///< By `RewardKind`.
  ShopRules shop;
  std::vector<OptionDef> rest_options;
  int item_slots = 3;
  CardRarityTable item_rarity{0, 0, 65, 25, 10};
  std::optional<OfferedAgain> offered_again;
  int companion_hp_per_level = 0;
  std::optional<Decimal> companion_safe_from;
  std::vector<ScoreRule> score;
  std::optional<DailyRules> daily;
  std::vector<OfferedLess> offered_less;
};

}  // namespace tickclash
