// Any text is either refused with a message, or is an expression that is safe to evaluate.
#include "io/load/expression_parser.hpp"
#include "target.hpp"

namespace tickclash::test {
namespace {

/// Knows rolls, and every name that has a dot.
std::optional<Variable> FindDotted(std::string_view name, io::ExpressionError* error) {
  if (name == io::kRollName || name.find('.') != std::string_view::npos) {
    return Variable{.argument = static_cast<std::uint16_t>(name.size())};
  }
  if (error != nullptr) error->message = "unknown variable";
  return std::nullopt;
}

void CheckExpression(const Expression& expression) {
  const auto in_range = [](Decimal number) {
    return number >= Decimal::Whole(-kMaxValue) && number <= Decimal::Whole(kMaxValue);
  };
  Require(in_range(expression.constant), "the constant is within range");
  for (const Term& term : expression.terms) Require(in_range(term.factor), "factors are in range");
  const int value = FlooredValue(expression, [](Variable) { return Decimal::Whole(kMaxValue); });
  Require(std::abs(value) <= kMaxValue, "values stop at the limit");
}

void CheckRefusal(const io::ExpressionError& error, std::string_view text) {
  Require(!error.message.empty(), "a refusal says why");
  Require(error.offset <= text.size(), "a refusal points into the text");
}

void FuzzExpression(std::string_view text) {
  if (io::ExpressionError error; const auto value = io::ParseExpression(text, FindDotted, error)) {
    CheckExpression(*value);
  } else {
    CheckRefusal(error, text);
  }
  if (io::ExpressionError error; const auto test = io::ParseComparison(text, FindDotted, error)) {
    CheckExpression(test->left);
    CheckExpression(test->right);
  } else {
    CheckRefusal(error, text);
  }
}

}  // namespace
}  // namespace tickclash::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tickclash::test::FuzzExpression({reinterpret_cast<const char*>(data), size});
  return 0;
}
