#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
  // Anywhere again.
  kItems,
  kUpgraded,
  kOffered,
  kQuestions,
  kAmount,
  // These take an id too.
  kItem,
  kCounter,
  kTrait,
  // This takes none.
  kFloors,
};

constexpr bool IsOnlyForUnlocks(RunField field) {
  return field >= RunField::kWon && field <= RunField::kTotalStaggers;
}

/// Whether a fight can read it as `run.NAME`.
constexpr bool IsKnownInFights(RunField field) {
  return !IsOnlyForUnlocks(field) && field != RunField::kTargetHp &&
         field != RunField::kTargetMaxHp &&
         (field < RunField::kOffered || field > RunField::kAmount);
}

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
  kAddTrait,
  kRemoveTrait,
  kAddCounter,
  kSetCounter,
  kGainItem,
  kOfferItems,
  kLoseItem,
  // These are written without `action`, by a key of their own.
  kGroup,
  kLet,
  kChoose,
};

/// Whether it changes what one card of the deck carries.
constexpr bool MarksDeckCard(RunVerb verb) {
  return verb >= RunVerb::kAddTrait && verb <= RunVerb::kSetCounter;
}

constexpr bool ChangesCounter(RunVerb verb) {
  return verb == RunVerb::kAddCounter || verb == RunVerb::kSetCounter;
}

/// Whether it works on cards that are in the deck already.
constexpr bool ChangesDeckCard(RunVerb verb) {
  return (verb >= RunVerb::kRemoveCard && verb <= RunVerb::kCopyCard) || MarksDeckCard(verb);
}

/// A card with this counter can be upgraded without limit between fights, and each time it gains 1.
inline constexpr std::string_view kUpgradesCounter = "upgrades";

/// The `target` of an effect on health. `companions` are the living ones, deployed or not.
enum class RunAim : std::uint8_t { kPlayer, kCompanions, kParty };

/// The `pick` of an effect on the deck.
enum class DeckPickMode : std::uint8_t {
  kChosen,
  kRandom,
  kAll,
  kAsked,
  kOldest,
  kNewest,
  kTop,
  kEvent,
  kThis,
};

enum class RelicRarity : std::uint8_t { kSpecial, kStarter, kCommon, kUncommon, kRare, kBoss };
inline constexpr int kRelicRarityCount = 6;

/// Such a card is rolled only by an effect that asks for its type.
constexpr bool IsAffliction(ActionType type) {
  return type == ActionType::kCurse || type == ActionType::kWound;
}

/// Shorthands for keys of `only`: see `FilterOf`.
struct CardFilter {
  CardId card;                     ///< `card`; in the deck, its upgrade matches too
  std::optional<Rarity> rarity;    ///< `rarity`
  std::optional<ActionType> type;  ///< `type`
  TagId tag;                       ///< `tag`

  friend bool operator==(const CardFilter&, const CardFilter&) = default;
};

/// What the run's things are called, by their ids, for the text of a card that names one.
struct RunNames {
  std::vector<std::string> relics;
  std::vector<std::string> classes;
  std::vector<std::string> specializations;
  std::vector<std::string> flags;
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

  Flow<RunEffect> flow;                      ///< `effects`, `else`, `repeat`, `let`, `choose`, `as`
  std::optional<Expression> chance_formula;  ///< Replaces `chance`, which is then set too.
  std::optional<Expression> min;             ///< `min`: a floor on the value
  std::optional<Expression> max;             ///< `max`: a cap on the value, which wins over `min`
  Filter only;                               ///< `only`
  Filter into;                               ///< `into`
  std::optional<Expression> among;           ///< `among`
  bool optional = false;                     ///< `optional`
  Expression count = Expression::Of(1);      ///< `cards`: how many, where `value` is not that
  Trait trait = Trait::kExhaust;             ///< `trait`
  CounterId counter;                         ///< `counter`
  ItemId item;                               ///< `item`
  std::shared_ptr<const RunNames> names;     ///< Set if it is written in a fight.
};

/// `only` with the shorthands written into it.
inline Filter FilterOf(const CardFilter& shorthands, Filter only = {}) {
  if (shorthands.card) only.card = shorthands.card;
  if (shorthands.rarity) only.rarity = shorthands.rarity;
  if (shorthands.type) only.type = shorthands.type;
  if (shorthands.tag) only.tag = shorthands.tag;
  return only;
}

/// Whether it lets the player pick among new cards.
inline bool OffersCards(const RunEffect& effect) {
  return effect.verb == RunVerb::kOfferCards ||
         (effect.verb == RunVerb::kAddCard && effect.pick == DeckPickMode::kAsked);
}

/// Whether, written in a fight, it changes the player's maximum health there and then too.
inline bool ActsAtOnce(const RunEffect& effect) {
  return (effect.verb == RunVerb::kGainMaxHp || effect.verb == RunVerb::kLoseMaxHp) &&
         effect.aim != RunAim::kCompanions && effect.value.IsConstant() &&
         effect.condition.IsAlways() && !effect.chance && !effect.flow.repeat && !effect.min &&
         !effect.max;
}

}  // namespace tickclash
