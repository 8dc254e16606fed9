#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/expression.hpp"

namespace tickclash {

// The words with which effects pick cards, and triggers and modifiers what they apply to.

/// A card's or move's `type`. Defaults to `attack` with a `damage` effect and `skill` without.
enum class ActionType : std::uint8_t { kAttack, kSkill, kPower, kWound, kCurse };

/// Rewards and shops offer only `common`, `uncommon` and `rare` cards.
enum class Rarity : std::uint8_t { kSpecial, kStarter, kCommon, kUncommon, kRare };

/// How a status is shown, and what bots assume of it.
enum class StatusKind : std::uint8_t { kBuff, kDebuff, kTrait, kHidden };

/// What one copy of a card can be given, or have taken from it.
enum class Trait : std::uint8_t { kExhaust, kRetain, kInnate, kUnplayable, kFleeting, kInstant };
inline constexpr int kTraitCount = 6;

using TraitSet = std::uint8_t;
constexpr TraitSet Bit(Trait trait) {
  return static_cast<TraitSet>(1U << static_cast<unsigned>(trait));
}

/// Where cards are: `from` and `in`. The last three cannot be written.
enum class Zone : std::uint8_t {
  kHand,
  kDraw,
  kDiscard,
  kExhaust,
  kAny,
  kPool,
  kPlay,
  kItems,
  kGone,
};

/// Where cards go: `pile`.
enum class Pile : std::uint8_t { kHand, kDraw, kDiscard, kDrawTop, kDrawBottom, kExhaust };

constexpr Zone ZoneOf(Pile pile) {
  if (pile == Pile::kExhaust) return Zone::kExhaust;
  return pile <= Pile::kDiscard ? static_cast<Zone>(pile) : Zone::kDraw;
}

/// Which cards an effect on cards takes: `pick`.
enum class Pick : std::uint8_t {
  kRandom,
  kChosen,
  kOldest,
  kNewest,
  kAll,
  kThis,
  kTop,
  kAsked,
  kEvent,
  kSame,
  kPrevious,
};

/// Whether it names cards that are known already, wherever they are.
constexpr bool IsReference(Pick pick) { return pick == Pick::kThis || pick >= Pick::kEvent; }

/// `only`. What is left out matches anything.
struct Filter {
  std::optional<ActionType> type;
  TagId tag;
  DamageTypeId damage_type;  ///< Not for picking cards.
  CardId card;               ///< Its upgrade matches too.
  std::string class_id;
  std::optional<Rarity> rarity;
  std::optional<bool> upgraded;
  std::optional<Trait> trait;
  StatusId status;
  std::optional<StatusKind> kind;
  Condition condition;
  std::vector<Filter> none;  ///< `not`
  std::vector<Filter> any;

  bool AsksOfCard() const { return card || !class_id.empty() || rarity || upgraded || trait; }
  bool IsAny() const {
    return !type && !tag && !damage_type && !AsksOfCard() && !status && !kind &&
           condition.IsAlways() && none.empty() && any.empty();
  }
};

}  // namespace tickclash
