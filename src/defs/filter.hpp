#pragma once

#include <algorithm>

#include "defs/content.hpp"

namespace tickclash {

/// What a filter is asked about. A key that asks of a part that is absent does not match.
struct Concerned {
  const Action* action = nullptr;
  DamageTypeId damage_type;
  StatusId status;
  TraitSet traits = 0;  ///< Of the copy, if the action is a card's.
};

/// All keys but `condition`, `not` and `any`.
bool HasFacts(const Content& content, const Filter& filter, const Concerned& concerned);

/// Whether the filter lets it through. `holds` judges a Condition.
template <class Holds>
bool Admits(const Content& content, const Filter& filter, const Concerned& concerned,
            const Holds& holds) {
  const auto admits = [&](const Filter& part) { return Admits(content, part, concerned, holds); };
  return HasFacts(content, filter, concerned) &&
         (filter.condition.IsAlways() || holds(filter.condition)) &&
         std::none_of(filter.none.begin(), filter.none.end(), admits) &&
         (filter.any.empty() || std::any_of(filter.any.begin(), filter.any.end(), admits));
}

/// Whether the filter names cards that are never offered: curses, wounds, or one by id or rarity.
bool AsksBeyondOffers(const Filter& filter);

}  // namespace tickclash
