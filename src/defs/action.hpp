#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/decimal.hpp"
#include "defs/expression.hpp"
#include "defs/ids.hpp"
#include "defs/table.hpp"

namespace tickclash {

/// An effect's `action`. Spellings, meanings and extra keys are in `defs/vocabulary.cpp`.
enum class Verb : std::uint8_t {
  kDamage,
  kLoseHp,
  kHeal,
  kBlock,
  kShield,
  kBreakShield,
  kApply,
  kDelay,
  kHasten,
  kBreakPoise,
  kDaze,
  kPush,
  kPull,
  kSummon,
  kJoinFaction,
  kLeaveFaction,
  kSetState,
  kDraw,
  kCreateCard,
  kDiscard,
  kExhaust,
  kUpgrade,
  kReduceCost,
  kRaiseCost,
};

/// An effect's `target`.
enum class Aim : std::uint8_t {
  kSelf,
  kEnemy,
  kAllEnemies,
  kRandomEnemy,
  kAlly,
  kAllAllies,
  kMinions,
  kSummoner,
  kPlayer,
  kNearby,
};

constexpr bool IsEnemyAim(Aim aim) {
  return aim == Aim::kEnemy || aim == Aim::kAllEnemies || aim == Aim::kRandomEnemy;
}

/// A card's or move's `type`. Defaults to `attack` with a `damage` effect and `skill` without.
enum class ActionType : std::uint8_t { kAttack, kSkill, kPower, kWound, kCurse };

enum class Pile : std::uint8_t { kHand, kDraw, kDiscard };

/// Which cards an effect on cards takes (`pick`).
enum class Pick : std::uint8_t { kRandom, kChosen, kOldest, kNewest, kAll, kThis };

/// `only: {type, tag, damage_type}`. What is left out matches anything.
struct Filter {
  std::optional<ActionType> type;
  TagId tag;
  DamageTypeId damage_type;  ///< Only for a status's modifiers.

  bool IsAny() const { return !type && !tag && !damage_type; }
};

struct Effect {
  Verb verb = Verb::kDamage;                  ///< `action`
  Aim aim = Aim::kSelf;                       ///< `target`
  Condition condition;                        ///< `condition`
  std::optional<Decimal> chance;              ///< `chance`, 0 to 1
  Expression value = Expression::Of(1);       ///< `value`
  std::optional<Expression> min;              ///< `min`: a floor on the value
  std::optional<Expression> max;              ///< `max`: a cap on the value, which wins over `min`
  DamageTypeId damage_type;                   ///< `type`; the loader fills in `physical`
  Expression hits = Expression::Of(1);        ///< `hits`
  Decimal penetration;                        ///< `penetration`
  std::optional<int> duration;                ///< `duration`, 0 or more
  StatusId status;                            ///< `status`
  ActorDefId actor;                           ///< `actor`
  bool independent = false;                   ///< `independent`: the summon outlives its summoner
  std::optional<Expression> summon_hp;        ///< `hp`: the summon's health and maximum health
  std::optional<Expression> summon_level;     ///< `level`
  std::optional<Expression> summon_distance;  ///< `distance`
  FactionId faction;                          ///< `faction`
  StateNameId state;                          ///< `state`
  CardId card;                                ///< `card`
  Pile pile = Pile::kHand;                    ///< `pile`
  Pick pick = Pick::kRandom;                  ///< `pick`; `chosen` and `this` only on cards
  Filter only;                                ///< `only`
  SourcePlace place;

  // Worked out by `Finish`, so that the commonest effects evaluate nothing.
  int fixed_value = 0;  ///< The value if it always applies and is a constant of 1 or more, else 0.
  bool hits_once = false;
};

/// Whom an action chooses and keeps.
enum class Choice : std::uint8_t { kNone, kEnemy, kAlly };

/// What cards, moves and triggers have in common.
struct Action {
  int ticks = 0;                    ///< `ticks`
  std::vector<Effect> effects;      ///< `effects`
  std::optional<Decimal> reach;     ///< `reach`, in metres; the loader resolves `melee`, `ranged`
  std::optional<Expression> power;  ///< `power`
  bool clashable = true;            ///< `clashable`
  std::optional<ActionType> written_type;  ///< `type`
  TagSet tags;                             ///< `tags`

  // Worked out by `Finish`.
  ActionType type = ActionType::kSkill;
  Choice choice = Choice::kNone;
  bool is_attack = false;      ///< Has a `damage` effect.
  bool aims_at_enemy = false;  ///< Has one of the three enemy targets.
  int card_choice = -1;        ///< The first effect with `pick: chosen`, or -1.
};

/// Damage to the chosen enemy or to all of them, without which a card cannot Clash.
inline bool HasAimedDamage(const Action& action) {
  return std::any_of(action.effects.begin(), action.effects.end(), [](const Effect& effect) {
    return effect.verb == Verb::kDamage &&
           (effect.aim == Aim::kEnemy || effect.aim == Aim::kAllEnemies);
  });
}

inline bool Matches(const Filter& filter, const Action& action) {
  return (!filter.type || *filter.type == action.type) &&
         (!filter.tag || action.tags.Has(filter.tag));
}

/// Rewards and shops offer only `common`, `uncommon` and `rare` cards.
enum class Rarity : std::uint8_t { kSpecial, kStarter, kCommon, kUncommon, kRare };

/// An entry of `cards`. `upgrade: {keys...}` makes a second entry, ID+ and NAME+, as if by
/// `extends`.
struct CardDef : Entry {
  Action action;
  bool exhaust = false;              ///< `exhaust`
  bool unplayable = false;           ///< `unplayable`; such a card needs no `ticks` or `effects`
  bool retain = false;               ///< `retain`: Skip leaves it in the hand
  bool innate = false;               ///< `innate`: starts on top of the deck
  Condition requirement;             ///< `requires`: playable only while this holds
  Rarity rarity = Rarity::kSpecial;  ///< `rarity`
  std::string class_id;              ///< `class`; empty for a card of any class
  std::string specialization_id;     ///< `specialization`
  CardId upgrade;                    ///< What it becomes, if it has an `upgrade`.
  CardId upgrade_of;                 ///< Set on the upgraded card.

  /// A timed card that is legal whenever its target is, with the player's own reach, no ally
  /// or card to choose, and no `retain`. Worked out by `Finish`.
  bool is_plain = false;
};

}  // namespace tickclash
