#pragma once

#include <optional>
#include <string>
#include <vector>

#include "defs/expression.hpp"

namespace tickclash {

/// `var.value`, which is the first of `Content::vars`.
inline constexpr VarId kValueVar{0};

/// An item of `let` or of `numbers`.
struct NamedValue {
  VarId var;
  Expression value;
};

/// An item of `choose`.
template <class AnyEffect>
struct Option {
  std::string label;    ///< `label`
  Condition condition;  ///< `condition`: it is offered only while this holds
  std::vector<AnyEffect> effects;
};

/// The keys that shape a list of effects, in a fight and between fights alike.
template <class AnyEffect>
struct Flow {
  std::vector<AnyEffect> effects;          ///< `effects`: a group
  std::vector<AnyEffect> otherwise;        ///< `else`: run if the condition or the chance fails
  std::optional<Expression> repeat;        ///< `repeat`
  std::vector<NamedValue> lets;            ///< `let`
  std::vector<Option<AnyEffect>> options;  ///< `choose`
  VarId as;                                ///< `as`
};

/// Visits each effect of the list and each written inside one, outer ones first.
template <class List, class Visit>
void ForEachWritten(List& effects, const Visit& visit) {
  for (auto& effect : effects) {
    visit(effect);
    ForEachWritten(effect.flow.effects, visit);
    ForEachWritten(effect.flow.otherwise, visit);
    for (auto& option : effect.flow.options) ForEachWritten(option.effects, visit);
  }
}

}  // namespace tickclash
