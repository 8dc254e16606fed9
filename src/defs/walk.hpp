#pragma once

#include <functional>
#include <vector>

#include "defs/content.hpp"

namespace tickclash {

// Ways through content, for those who look for something in it.

using EffectVisitor = std::function<void(const Effect&)>;

/// Each effect that the list can run: those inside others, and those of the keywords used.
void ForEachEffect(const Content& content, const std::vector<Effect>& effects,
                   const EffectVisitor& visit);

/// The same for `on_start`, `during` and `effects`.
void ForEachEffect(const Content& content, const Action& action, const EffectVisitor& visit);

/// The effects of every card, item, status, move, state and keyword.
void ForEachEffect(const Content& content, const EffectVisitor& visit);

/// The effect with the action's first `pick: chosen`; null if there is none.
const Effect* ChoosingEffect(const Content& content, const Action& action);

}  // namespace tickclash
