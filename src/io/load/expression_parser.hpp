#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "defs/expression.hpp"

namespace tickclash::io {

struct ExpressionError {
  /// The byte of the text at which it goes wrong.
  std::size_t offset = 0;
  std::string message;
  std::string remedy;
};

/// Finds a variable by its whole name, such as `self.status.venom`. If there is none and `error`
/// is not null, it fills in the message and the remedy.
using VariableFinder =
    std::function<std::optional<Variable>(std::string_view name, ExpressionError* error)>;

/// The name by which the finder is asked whether anything can be rolled here.
inline constexpr std::string_view kRollName = "roll()";

/// Sums of numbers, variables and rolls, with `*`, `/`, `mod` and `div` by numbers and with
/// parentheses, worked out exactly into one linear form.
std::optional<Expression> ParseExpression(std::string_view text, const VariableFinder& find,
                                          ExpressionError& error);

/// Two expressions and a relation between them.
std::optional<Comparison> ParseComparison(std::string_view text, const VariableFinder& find,
                                          ExpressionError& error);

/// Whether an id can be part of a variable's name, which one with a space or a `+` cannot.
bool FitsInExpression(std::string_view id);

}  // namespace tickclash::io
