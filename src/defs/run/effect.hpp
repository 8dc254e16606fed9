#pragma once

#include <cstdint>
#include <optional>

#include "defs/run/ids.hpp"
#include "defs/status.hpp"

namespace tickclash {

/// A variable outside fights: the `run_field` of a Variable with `Subject::kRun`. Spellings and
/// meanings are in `defs/run/vocabulary.cpp`.
enum class RunField : std::uint8_t {
  kHp,
  kMaxHp,
  kTargetHp,
  kTargetMaxHp,
  kGold,
  kLevel,
  kStrength,
  kArcane,
  kAct,
  kFloor,
  kDifficulty,
  kDeck,
  kCurses,
  kUpgradable,
  kRelics,
  kCompanions,
  kWounded,
  kFallen,
  kFights,
  kElites,
  kBosses,
  kClashes,
  kStaggers,
  // These take an id, whose index is the Variable's `argument`.
  kCard,
  kRelic,
  kCompanion,
  kClass,
  kPrimary,
  kSpecialization,
  kFlag,
  // Only in `unlocks`.
  kWon,
  kTotalRuns,
  kTotalWins,
  kTotalFloors,
  kTotalElites,
  kTotalBosses,
  kTotalClashes,
  kTotalStaggers,
};

/// The `action` of an effect outside fights.
enum class RunVerb : std::uint8_t {
  kHeal,
  kLoseHp,
  kGainMaxHp,
  kLoseMaxHp,
  kGainGold,
  kLoseGold,
  kGainXp,
  kGainStat,
  kApply,
  kAddCard,
  kOfferCards,
  kRemoveCard,
  kUpgradeCard,
  kTransformCard,
  kCopyCard,
  kGainRelic,
  kOfferRelics,
  kLoseRelic,
  kRecruit,
  kSetFlag,
  kAddFlag,
};

/// Whether it works on cards that are in the deck already.
constexpr bool ChangesDeckCard(RunVerb verb) {
  return verb >= RunVerb::kRemoveCard && verb <= RunVerb::kCopyCard;
}

/// The `target` of an effect on health. `companions` are the living ones, deployed or not.
enum class RunAim : std::uint8_t { kPlayer, kCompanions, kParty };

/// The `pick` of an effect on the deck.
enum class DeckPickMode : std::uint8_t { kChosen, kRandom, kAll };

enum class RelicRarity : std::uint8_t { kSpecial, kStarter, kCommon, kUncommon, kRare, kBoss };
inline constexpr int kRelicRarityCount = 6;

/// Such a card is rolled only by an effect that asks for its type.
constexpr bool IsAffliction(ActionType type) {
  return type == ActionType::kCurse || type == ActionType::kWound;
}

/// Which cards an effect may give or take. What is left out matches anything.
struct CardFilter {
  CardId card;                     ///< `card`; in the deck, its upgrade matches too
  std::optional<Rarity> rarity;    ///< `rarity`
  std::optional<ActionType> type;  ///< `type`
  TagId tag;                       ///< `tag`

  friend bool operator==(const CardFilter&, const CardFilter&) = default;
};

/// Written like a card's effect. Without `card`, `relic` or `companion`, one is rolled.
struct RunEffect {
  RunVerb verb = RunVerb::kHeal;              ///< `action`
  Condition condition;                        ///< `condition`
  std::optional<Decimal> chance;              ///< `chance`
  Expression value = Expression::Of(1);       ///< `value`: an amount, or how many cards or relics
  RunAim aim = RunAim::kPlayer;               ///< `target`
  CardFilter cards;                           ///< `card`, `rarity`, `type`, `tag`
  bool upgraded = false;                      ///< `upgraded`: for cards given or offered
  DeckPickMode pick = DeckPickMode::kChosen;  ///< `pick`
  RelicId relic;                              ///< `relic`
  std::optional<RelicRarity> relic_rarity;    ///< `rarity`, in an effect on relics
  ActorDefId companion;                       ///< `companion`
  Stat stat = Stat::kStrength;                ///< `stat`
  StatusId status;                            ///< `status`
  int fights = 0;  ///< `fights`: how many fights start with the status; 0 for the rest of the run
  RunFlagId flag;  ///< `flag`
  SourcePlace place;
};

/// Whether, written in a fight, it changes the player's maximum health there and then too.
inline bool ActsAtOnce(const RunEffect& effect) {
  return (effect.verb == RunVerb::kGainMaxHp || effect.verb == RunVerb::kLoseMaxHp) &&
         effect.aim != RunAim::kCompanions && effect.value.IsConstant() &&
         effect.condition.IsAlways();
}

}  // namespace tickclash
