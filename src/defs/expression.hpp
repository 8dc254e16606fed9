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

/// Spellings and meanings are in `defs/vocabulary.cpp`.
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
};

struct Variable {
  Subject subject = Subject::kFight;
  Field field = Field::kTick;
  std::uint8_t run_field = 0;  ///< With `Subject::kRun`, a value of the run's own enum.
  /// The index of the status, state name or tag; or the `ActionType` or `Stat`.
  std::uint16_t argument = 0;
  ActorName actor;  ///< With `Subject::kNamed`.

  friend bool operator==(const Variable&, const Variable&) = default;
};

struct Term {
  Variable variable;
  Decimal factor = kOne;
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

/// The unfloored value in ten-thousandths. `read` maps a Variable to its Decimal value.
template <class Read>
std::int64_t ExactValue(const Expression& expression, const Read& read) {
  std::int64_t sum = std::int64_t{expression.constant.hundredths} * Decimal::kScale;
  for (const Term& term : expression.terms) {
    sum += std::int64_t{read(term.variable).hundredths} * term.factor.hundredths;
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
