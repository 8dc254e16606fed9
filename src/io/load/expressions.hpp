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
  enum class Where : std::uint8_t { kCard, kActor, kTrigger, kScenario, kOutsideFight };

  Where where = Where::kOutsideFight;
  std::vector<ExtraVariable> extra;
  /// What the reference calls `extra`, as in "run variable".
  std::string extra_noun;
};

/// A number or a linear expression.
Type<Expression> ExpressionType(const Scope& scope);

/// A comparison, `{any: [...]}`, or a list of these that must all hold.
Type<Condition> ConditionType(const Scope& scope);

}  // namespace tickclash::io
