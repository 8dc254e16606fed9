#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/effect.hpp"
#include "defs/table.hpp"

namespace tickclash {

/// Whom an action chooses and keeps.
enum class Choice : std::uint8_t { kNone, kEnemy, kAlly };

/// `during`.
struct Pulse {
  int every = 0;  ///< `every`; 0 if there is no pulse.
  std::vector<Effect> effects;
};

/// What cards, moves and triggers have in common.
struct Action {
  int ticks = 0;                    ///< `ticks`; for a formula or a range, see below
  std::vector<Effect> effects;      ///< `effects`
  std::optional<Decimal> reach;     ///< `reach`, in metres; the loader resolves `melee`, `ranged`
  std::optional<Expression> power;  ///< `power`
  bool clashable = true;            ///< `clashable`
  std::optional<ActionType> written_type;  ///< `type`
  TagSet tags;                             ///< `tags`

  // Worked out by `Finish`.
  ActionType type = ActionType::kSkill;
  Choice choice = Choice::kNone;
  bool is_attack = false;      ///< Deals damage on landing.
  bool aims_at_enemy = false;  ///< Has an enemy target on landing.
  int card_choice = -1;        ///< The first effect that holds a `pick: chosen`, or -1.
  AimSet damage_aims = 0;      ///< The targets of its damage on landing.
  CardId card;                 ///< The card or item that it belongs to, if any.

  std::optional<Expression> ticks_formula;  ///< Replaces `ticks`, which is then its constant part.
  int spare_ticks = 0;                      ///< `ticks.max` less `ticks.min`, which is `ticks`.
  std::vector<Effect> on_start;             ///< `on_start`
  Pulse during;                             ///< `during`
  std::optional<Expression> recovery;       ///< `recovery`
  std::vector<NamedValue> numbers;          ///< `numbers`
};

/// Damage to the chosen enemy or to all of them, without which a card cannot Clash.
inline bool HasAimedDamage(const Action& action) {
  return (action.damage_aims &
          (Bit(Aim::kEnemy) | Bit(Aim::kAllEnemies) | Bit(Aim::kOtherEnemies))) != 0;
}

/// Only the filter's `type` and `tag`; `Admits` judges all of it.
inline bool Matches(const Filter& filter, const Action& action) {
  return (!filter.type || *filter.type == action.type) &&
         (!filter.tag || action.tags.Has(filter.tag));
}

/// An entry of `keywords`: effects with a name, which `use` runs.
struct KeywordDef : Entry {
  std::vector<Effect> effects;  ///< `effects`
};

}  // namespace tickclash
