#pragma once

#include <optional>

#include "text/voice.hpp"

namespace tickclash::text {

/// With `numbers`, a keyword's value and, if `with_stacks`, the stacks written into it.
Expression Folded(const Voice& voice, const Expression& expression, bool with_stacks = true);
/// The value, if nothing else is in it.
std::optional<int> KnownValue(const Voice& voice, const Expression& expression);

/// Whether it is written as a loss: nothing in it adds.
bool IsNegative(const Expression& expression);
Expression Negated(Expression expression);
/// Null unless the expression is just one variable.
const Variable* LoneVariable(const Expression& expression);

bool IsOfTarget(const Variable& variable);
/// Whether a preview's value for it is the one that will count, and not a roll or an outcome.
bool IsForeseen(const Voice& voice, const Variable& variable, bool has_target);

/// "4 + 3 × the target's poise".
Words ExpressionWords(const Voice& voice, const Expression& expression);

/// A number as an effect writes it.
struct Amount {
  Expression value;
  std::optional<Expression> min;
  std::optional<Expression> max;
  std::optional<int> now;        ///< From a preview.
  std::optional<int> written;    ///< The same, before what modifies it.
  bool has_target = false;       ///< In the preview.
  bool can_be_left_out = false;  ///< "Deal damage equal to ..." is a sentence.
  std::string letter = "X";      ///< Stands for it otherwise.
};

/// "10", and then at the end of the clause ", plus 3 for each Clash this fight (now 16)".
struct Quantity {
  Words number;
  Words tail;
  bool is_one = false;
  bool uses_letter = false;
};

Quantity QuantityOf(const Voice& voice, const Amount& amount);

/// "for each card in your hand". Empty unless the expression is just such a count.
Words ForEachWords(const Voice& voice, const Expression& expression);

/// ", and again for each card in your hand (now 3 times)". Empty unless it is 1 more than such a
/// count.
Words AgainWords(const Voice& voice, const Amount& times);

/// A number that stands out if it is not the written one.
Words LiveWords(int now, int written);

}  // namespace tickclash::text
