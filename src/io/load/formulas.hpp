#pragma once

#include <optional>

#include "io/declare/record.hpp"
#include "io/load/expressions.hpp"

/// Keys that take a plain number, with its own range and messages, or else an expression.
namespace tickclash::io {

/// Reads `node` into `formula` if it is an expression with a variable, and empties `formula` if
/// not. Returns the plain number that is left to be read; nothing if there is none, or on failure.
std::optional<Node> ReadFormula(const Node& node, const Type<Expression>& expression,
                                std::optional<Expression>& formula, bool& sound, Reader& reader);

/// An expression that is more than a plain number.
ShapePtr FormulaShape();

/// `plain` and `formula` lead from the Owner to its two members. Beside a formula, the plain member
/// gets `stand_in(formula)`.
template <class Owner, class Number, class Plain, class Formula, class StandIn>
Type<Owner> NumberOrFormula(const Type<Number>& number, const Scope& scope, Plain plain,
                            Formula formula, StandIn stand_in) {
  const Type<Expression> expression = ExpressionType(scope);
  return {EitherShape({number.shape, FormulaShape()}),
          [=](const Node& node, Owner& owner, Reader& reader) {
            bool sound = true;
            std::optional<Expression>& written = std::invoke(formula, owner);
            Number value{};
            if (const std::optional<Node> rest =
                    ReadFormula(node, expression, written, sound, reader)) {
              sound = number.read(*rest, value, reader);
            } else if (sound) {
              value = stand_in(*written);
            }
            if (sound) std::invoke(plain, owner) = value;
            return sound;
          }};
}

/// The whole Owner, as the member of a key whose type reads into several.
inline constexpr auto kWhole = [](auto& owner) -> auto& { return owner; };

/// The `chance` of an effect or a transition.
template <class Owner>
Type<Owner> ChanceType(const Scope& scope) {
  return NumberOrFormula<Owner>(Percentage(), scope, &Owner::chance, &Owner::chance_formula,
                                [](const Expression&) { return Decimal::Percent(50); });
}

/// The `duration` of an effect or a status.
template <class Owner>
Type<Owner> DurationType(const Scope& scope) {
  return NumberOrFormula<Owner>(
      Integer(0), scope, &Owner::duration, &Owner::duration_formula,
      [](const Expression& formula) { return std::max(formula.constant.Floor(), 0); });
}

/// A share that may pass 100%, in hundredths. A large one without its `%` gets a warning.
Type<int> ShareType(int min, int max);

}  // namespace tickclash::io
