#include "arena/logic.hpp"

#include <fmt/format.h>

#include <array>

namespace tickclash::arena {

std::string_view OperatorName(Operator op) {
  constexpr std::array<std::string_view, 5> kNames = {"AND", "OR", "XOR", "NAND", "NOR"};
  return kNames[static_cast<std::size_t>(op)];
}

std::string SpellSum(Operator op, bool a, bool b) {
  return fmt::format("{:d} {} {:d} = {:d}", a, OperatorName(op), b, Apply(op, a, b));
}

}  // namespace tickclash::arena
