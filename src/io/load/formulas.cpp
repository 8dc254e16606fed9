#include "io/load/formulas.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "combat/variables.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {

std::optional<Node> ReadFormula(const Node& node, const Type<Expression>& expression,
                                std::optional<Expression>& formula, bool& sound, Reader& reader) {
  formula.reset();
  if (!node.IsScalar() || Trim(node.text()).empty() ||
      ParseNumber(node.text()).fault != NumberFault::kNotANumber) {
    return node;
  }
  Expression value;
  sound = expression.read(node, value, reader);
  if (!sound) return std::nullopt;
  if (value.IsConstant()) return Node::Plain(ToString(value.constant), node.mark());
  formula = std::move(value);
  return std::nullopt;
}

ShapePtr FormulaShape() {
  // A sign between two things, a dotted name, a roll, or a variable of one word.
  std::string pattern = R"(\S\s*[-+*/(]|[a-z]\.|\b(mod|div)";
  for (const VariableInfo& info : Variables()) {
    if (!info.of_actor && info.argument == Argument::kNone && !info.name.empty() &&
        info.name.find('.') == std::string_view::npos) {
      pattern += "|" + std::string(info.name);
    }
  }
  return Share({.name = "expression", .pattern = pattern + R"()\b)"});
}

Type<int> ShareType(int min, int max) {
  const Type<Decimal> share = Percentage(min, max);
  return {
      share.shape, [read = share.read](const Node& node, int& out, Reader& reader) {
        Decimal value;
        if (!read(node, value, reader)) return false;
        out = value.hundredths;
        if (!ParseNumber(node.text()).percent && value.IsWhole() && std::abs(value.Floor()) > 1) {
          reader.Warning(node, fmt::format("{} here means {}", Describe(node), ToPercent(value)),
                         fmt::format("did you mean '{}%'? If not, write '{}'", ToString(value),
                                     ToPercent(value)));
        }
        return true;
      }};
}

}  // namespace tickclash::io
