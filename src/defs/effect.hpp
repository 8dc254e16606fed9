#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/source_place.hpp"
#include "defs/flow.hpp"
#include "defs/selector.hpp"

namespace tickclash {

/// An effect's `action`. Each is a file in `combat/actions`. Only those that other code has to
/// name are listed: the others take the values that follow, and `FindVerb` finds them.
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
  kPlayCard,
  kTransformCard,
  // These are written without `action`, by a key of their own.
  kGroup,
  kLet,
  kChoose,
  kUse,
  kRun,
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
  kOtherEnemies,
  kWeakestEnemy,
  kAskedEnemy,
  kOtherAllies,
};

using AimSet = std::uint32_t;
constexpr AimSet Bit(Aim aim) { return AimSet{1} << static_cast<unsigned>(aim); }

constexpr bool IsEnemyAim(Aim aim) {
  return (aim >= Aim::kEnemy && aim <= Aim::kRandomEnemy) ||
         (aim >= Aim::kOtherEnemies && aim <= Aim::kAskedEnemy);
}

/// `lasts`: how long a change to a card holds.
enum class Lasting : std::uint8_t { kFight, kRun, kUntilPlayed };

/// The value of a key that an action's own file declares. A word counts as its position.
struct OwnValue {
  std::string_view key;
  Expression value;
};

struct RunEffect;

/// One item of `effects`, as written. Which keys an action takes is declared in its file.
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
  Pick pick = Pick::kRandom;                  ///< `pick`
  Filter only;                                ///< `only`
  SourcePlace place;

  // Worked out by `Finish`, so that the commonest effects evaluate nothing.
  int fixed_value = 0;  ///< The value if it always applies and is a constant of 1 or more, else 0.
  bool hits_once = false;

  Flow<Effect> flow;                         ///< `effects`, `else`, `repeat`, `let`, `choose`, `as`
  std::optional<Expression> after;           ///< `after`, on a group
  KeywordId keyword;                         ///< `use`
  std::shared_ptr<const RunEffect> run;      ///< `run`; what it reads of the fight is in `value`
  std::optional<Expression> chance_formula;  ///< Replaces `chance`, which is then set too.
  std::optional<Expression> duration_formula;  ///< Replaces `duration`, likewise.
  Zone from = Zone::kHand;                     ///< `from`
  std::optional<Expression> among;             ///< `among`
  bool optional = false;                       ///< `optional`
  std::optional<Expression> cards;             ///< `cards`: how many, where `value` is not that
  Filter into;                                 ///< `into`
  CounterId counter;                           ///< `counter`
  Trait trait = Trait::kExhaust;               ///< `trait`
  Lasting lasts = Lasting::kFight;             ///< `lasts`
  std::vector<OwnValue> own_values;

  /// Null if the key is not written.
  const Expression* Own(std::string_view key) const {
    for (const OwnValue& own : own_values) {
      if (own.key == key) return &own.value;
    }
    return nullptr;
  }
};

}  // namespace tickclash
