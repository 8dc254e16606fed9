#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/decimal.hpp"
#include "defs/ids.hpp"

namespace tickclash {

/// Whose variable it is.
enum class Subject : std::uint8_t {
  kFight,
  kSelf,
  kTarget,
  kPlayer,
  kNamed,  ///< `goblin_2.hp`, in a scenario's `expect`.
  kRun,    ///< Outside fights. `Variable::run_field` says which.
};

/// A row of the table in `combat/variables.cpp`. The table goes on past these, which are the rows
/// that other code has to name.
enum class Field : std::uint8_t {
  // Of the fight.
  kTick,
  kHand,
  kDrawPile,
  kDiscardPile,
  kExhaustPile,
  kClashes,
  kClashed,
  kWon,
  kLost,
  kDealt,
  kKilled,
  kStacks,
  kAmount,
  kCardTicks,
  kCardType,
  kCardTag,
  // Of an actor.
  kAlive,
  kHp,
  kMaxHp,
  kBlock,
  kShields,
  kPoise,
  kStaggered,
  kAttacking,
  kTicksLeft,
  kTurn,
  kDistance,
  kMinions,
  kAllies,
  kEnemies,
  kStatus,
  kState,
  kReach,
  kStat,
  // Added since.
  kComputed,  ///< Stands in a term that has an `Operation`.
  kRoll,
  kVar,
  kCounter,
  kCount,
  kTotal,
};

struct Variable {
  Subject subject = Subject::kFight;
  Field field = Field::kTick;
  std::uint8_t run_field = 0;  ///< With `Subject::kRun`, a value of the run's own enum.
  /// The index of what it names: a status, tag, `Var`, `CountDef`, `Stat` and so on.
  std::uint16_t argument = 0;
  ActorName actor;  ///< With `Subject::kNamed`.
  int low = 0;      ///< Of a roll.
  int high = 0;

  friend bool operator==(const Variable&, const Variable&) = default;
};

struct Expression;

enum class Operation : std::uint8_t { kNone, kMod, kDiv };

/// A variable times a factor; or, with an operation, `operand mod divisor` times a factor.
struct Term {
  Variable variable;
  Decimal factor = kOne;
  Operation operation = Operation::kNone;
  int divisor = 1;
  std::vector<Expression> operand;  ///< One, with an operation. It is floored first.
};

/// A linear expression: the sum of its terms and a constant. Factors and the constant lie within
/// `kMaxValue` either way.
struct Expression {
  Decimal constant;
  std::vector<Term> terms;

  static Expression Of(int value) { return {Decimal::Whole(value), {}}; }
  bool IsConstant() const { return terms.empty(); }
};

enum class Relation : std::uint8_t { kLess, kAtMost, kEqual, kNotEqual, kAtLeast, kGreater };

struct Comparison {
  Expression left;
  Relation relation = Relation::kEqual;
  Expression right;
  std::string source;  ///< As written, for messages.
};

/// Holds when any of its comparisons does. Written as one comparison, or `{any: [a, b]}`.
struct Clause {
  std::vector<Comparison> any;
};

/// Holds when all of its clauses do, so an empty one always holds.
struct Condition {
  std::vector<Clause> all;

  bool IsAlways() const { return all.empty(); }
};

/// A variable times a factor has four decimal places, so exact values count in ten-thousandths.
inline constexpr std::int64_t kExactScale = std::int64_t{Decimal::kScale} * Decimal::kScale;

template <class Read>
int FlooredValue(const Expression& expression, const Read& read);

/// A term without its factor.
template <class Read>
Decimal ValueOfTerm(const Term& term, const Read& read) {
  if (term.operation == Operation::kNone) return read(term.variable);
  const int whole = FlooredValue(term.operand.front(), read);
  const auto quotient = static_cast<int>(FloorDiv(whole, term.divisor));
  return Decimal::Whole(term.operation == Operation::kDiv ? quotient
                                                          : whole - (quotient * term.divisor));
}

/// The unfloored value in ten-thousandths. `read` maps a Variable to its Decimal value.
template <class Read>
std::int64_t ExactValue(const Expression& expression, const Read& read) {
  std::int64_t sum = std::int64_t{expression.constant.hundredths} * Decimal::kScale;
  for (const Term& term : expression.terms) {
    sum += std::int64_t{ValueOfTerm(term, read).hundredths} * term.factor.hundredths;
  }
  return sum;
}

/// The value as effects use it: floored, and within `kMaxValue` either way.
template <class Read>
int FlooredValue(const Expression& expression, const Read& read) {
  if (expression.IsConstant()) return expression.constant.Floor();
  const std::int64_t floored = FloorDiv(ExactValue(expression, read), kExactScale);
  return static_cast<int>(std::clamp<std::int64_t>(floored, -kMaxValue, kMaxValue));
}

/// The value to two decimal places, as chances, shares and distances use it.
template <class Read>
Decimal DecimalValue(const Expression& expression, const Read& read) {
  constexpr std::int64_t kMost = Decimal::Whole(kMaxValue).hundredths;
  const std::int64_t hundredths = FloorDiv(ExactValue(expression, read), Decimal::kScale);
  return {static_cast<std::int32_t>(std::clamp(hundredths, -kMost, kMost))};
}

/// Whether `test` is true of any variable in it, those under `mod` and `div` included.
template <class Test>
bool AnyVariable(const Expression& expression, const Test& test) {
  return std::any_of(expression.terms.begin(), expression.terms.end(), [&](const Term& term) {
    return term.operand.empty() ? test(term.variable) : AnyVariable(term.operand.front(), test);
  });
}

template <class Test>
bool AnyVariable(const Condition& condition, const Test& test) {
  for (const Clause& clause : condition.all) {
    for (const Comparison& comparison : clause.any) {
      if (AnyVariable(comparison.left, test) || AnyVariable(comparison.right, test)) return true;
    }
  }
  return false;
}

constexpr bool Related(std::int64_t left, Relation relation, std::int64_t right) {
  switch (relation) {
    case Relation::kLess: return left < right;
    case Relation::kAtMost: return left <= right;
    case Relation::kEqual: return left == right;
    case Relation::kNotEqual: return left != right;
    case Relation::kAtLeast: return left >= right;
    case Relation::kGreater: return left > right;
  }
  return false;
}

template <class Read>
bool Holds(const Comparison& comparison, const Read& read) {
  return Related(ExactValue(comparison.left, read), comparison.relation,
                 ExactValue(comparison.right, read));
}

template <class Read>
bool Holds(const Condition& condition, const Read& read) {
  for (const Clause& clause : condition.all) {
    bool held = false;
    for (const Comparison& comparison : clause.any) held = held || Holds(comparison, read);
    if (!held) return false;
  }
  return true;
}

}  // namespace tickclash
