#pragma once

#include <string>
#include <string_view>

#include "defs/arena.hpp"

namespace tickclash::arena {

constexpr bool Apply(Operator op, bool a, bool b) {
  switch (op) {
    case Operator::kAnd: return a && b;
    case Operator::kOr: return a || b;
    case Operator::kXor: return a != b;
    case Operator::kNand: return !(a && b);
    case Operator::kNor: return !(a || b);
  }
  return false;
}

/// "XOR".
std::string_view OperatorName(Operator op);

/// "1 XOR 0 = 1".
std::string SpellSum(Operator op, bool a, bool b);

}  // namespace tickclash::arena
