#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "defs/run/event.hpp"

namespace tickclash {

/// What `run_modifiers` can change. Those of all relics and difficulty levels add up.
enum class RunStat : std::uint8_t {
  // Shares, in hundredths: `shop_prices: -20%` is -20.
  kShopPrices,
  kRemovalPrice,
  kGold,
  kXp,
  kHealing,
  kRestHealing,
  kRareChance,
  kUpgradedChance,
  kOverLevelledChance,
  kElites,
  // Whole numbers.
  kCardChoices,
  kDeployLimit,
  kItemSlots,
};
inline constexpr int kRunStatCount = 13;

constexpr bool IsShare(RunStat stat) { return stat < RunStat::kCardChoices; }

/// The `when` or `before` of a run trigger.
enum class RunMoment : std::uint8_t {
  kPickup,
  kActStart,
  kRoom,
  kRest,
  kShop,
  kEvent,
  kTreasure,
  kFightWon,
  kEliteWon,
  kBossWon,
  kLevelUp,
  kPurchase,
  kCardsDeclined,
  kCardGained,
  kCardRemoved,
  kCardUpgraded,
  kGoldGained,
  kXpGained,
  kHealed,
  kHpLost,
  kRelicGained,
  kItemGained,
  kFled,
  kBeforeCardGained,
  kBeforeCardRemoved,
  kBeforeRelicGained,
  kBeforeItemGained,
  kBeforeDeath,
  // These have an amount to `set`.
  kBeforeGoldGained,
  kBeforeXpGained,
  kBeforeHeal,
  kBeforeHpLost,
};

constexpr bool IsBefore(RunMoment moment) { return moment >= RunMoment::kBeforeCardGained; }

/// Whether a card or an item is concerned, which `only` can then ask about.
constexpr bool ConcernsCard(RunMoment moment) {
  return (moment >= RunMoment::kCardGained && moment <= RunMoment::kCardUpgraded) ||
         moment == RunMoment::kItemGained || moment == RunMoment::kBeforeCardGained ||
         moment == RunMoment::kBeforeCardRemoved || moment == RunMoment::kBeforeItemGained;
}

struct RunTrigger {
  RunMoment when = RunMoment::kPickup;  ///< `when` or `before`
  Condition condition;                  ///< `condition`
  std::vector<RunEffect> effects;       ///< `effects`
  Filter only;                          ///< `only`
  int nth = 1;                          ///< `nth`
  int limit = 0;                        ///< `limit`, in the whole run; 0 for none
  std::optional<Expression> set;        ///< `set`
  bool cancel = false;                  ///< `cancel`

  bool IsCounted() const { return nth > 1 || limit > 0; }
  /// Whether it runs on the `count`th time that it would, from 1.
  bool RunsAt(int count) const { return count % nth == 0 && (limit == 0 || count / nth <= limit); }
};

/// What a relic or a difficulty level does for as long as it is held.
struct Perk {
  /// The player starts each fight with these: a relic's own status, then `statuses`.
  std::vector<StatusStacks> statuses;
  std::array<int, kRunStatCount> modifiers{};  ///< `run_modifiers`
  std::vector<RunTrigger> triggers;            ///< `run_triggers`
  std::vector<OptionDef> rest_options;         ///< `rest_options`
};

/// Adds stacks to a list in which each status stands once, as it does in YAML.
void AddStacks(std::vector<StatusStacks>& statuses, const std::vector<StatusStacks>& more);

/// An entry of `relics`. If it has a status's keys (`modifiers`, `triggers`, `immune`, ...), it is
/// also a status of the same id.
struct RelicDef : Entry {
  RelicRarity rarity = RelicRarity::kSpecial;  ///< `rarity`; `special` and `starter` are not rolled
  std::string rules_text;    ///< `rules_text`: replaces the text made from what it does
  ClassId class_id;          ///< `class`: rolled only for builds with this class
  Condition condition;       ///< `condition`: rolled only while this holds
  std::optional<int> price;  ///< `price`; by rarity without one
  StatusId status;           ///< Its own status, if it has one.
  Perk perk;
};

}  // namespace tickclash
