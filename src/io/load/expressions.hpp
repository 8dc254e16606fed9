#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "defs/expression.hpp"
#include "io/declare/types.hpp"

namespace tickclash::io {

/// A variable beyond those of a fight. It is read as a Variable with `Subject::kRun`.
struct ExtraVariable {
  /// May hold dots: "player.hp".
  std::string name;
  std::string help;
  std::uint8_t run_field = 0;
  /// If not empty, a dot and an id of this noun follow the name, and its position is the argument.
  std::string noun;
};

/// Where an expression is written, which decides the variables that it may use.
struct Scope {
  enum class Where : std::uint8_t {
    kCard,
    kActor,
    kTrigger,
    kCardTrigger,
    kKeyword,
    kModifier,
    kScenario,
    kOutsideFight,
  };

  Where where = Where::kOutsideFight;
  std::vector<ExtraVariable> extra;
  /// What the reference calls `extra`, as in "run variable".
  std::string extra_noun;
  bool has_card = false;  ///< `card.` can be read, wherever this is.
};

/// What `make` gives for each place in a fight where effects are written, by `Scope::Where`.
template <class Make>
auto ForEachWhere(const Make& make) {
  std::vector<decltype(make(Scope::Where::kCard))> made;
  for (int where = 0; where < static_cast<int>(Scope::Where::kScenario); ++where) {
    made.push_back(make(static_cast<Scope::Where>(where)));
  }
  return made;
}

/// A number or a linear expression.
Type<Expression> ExpressionType(const Scope& scope);

/// A comparison, `{any: [...]}`, or a list of these that must all hold.
Type<Condition> ConditionType(const Scope& scope);

}  // namespace tickclash::io
