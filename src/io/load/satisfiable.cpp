#include "io/load/satisfiable.hpp"

#include <algorithm>
#include <cstdlib>

#include "combat/variables.hpp"

namespace tickclash::io {
namespace {

/// The values that a variable can have, in hundredths.
struct Interval {
  Variable variable;
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::int64_t step = Decimal::kScale;
};

Interval NaturalRange(const Variable& variable) {
  // Beyond any value, yet small enough that 128 products with a factor cannot overflow.
  constexpr std::int64_t kFar = std::int64_t{2} * kMaxValue * Decimal::kScale;
  const auto up_to = [&](std::int64_t whole) {
    return Interval{variable, 0, whole * Decimal::kScale};
  };
  if (variable.subject == Subject::kRun) return {variable, -kFar, kFar, 1};
  const bool of_player = variable.subject == Subject::kPlayer;
  switch (variable.field) {
    case Field::kStat: return {variable, -kFar, kFar, 1};
    case Field::kDistance:
    case Field::kReach: return {variable, 0, kFar, 1};
    case Field::kPoise:
    case Field::kTurn: return up_to(of_player ? 0 : kMaxValue);
    case Field::kStaggered: return up_to(of_player ? 0 : 1);
    case Field::kRoll:
    case Field::kComputed:
      return {variable, std::int64_t{variable.low} * Decimal::kScale,
              std::int64_t{variable.high} * Decimal::kScale};
    case Field::kHand: return up_to(kMaxHand);
    case Field::kMinions:
    case Field::kAllies:
    case Field::kEnemies: return up_to(kMaxActors - 1);
    default: break;
  }
  const Range range = InfoOf(variable.field).range;
  return range == Range::kFlag ? up_to(1)
                               : Interval{variable, range == Range::kCount ? 0 : -kFar, kFar};
}

/// The left side minus the right, which the relation compares with 0.
Expression Difference(Comparison comparison) {
  // Each roll and each `mod` or `div` is a variable of its own, told from the others by its place.
  std::uint16_t place = 0;
  for (Expression* side : {&comparison.left, &comparison.right}) {
    for (Term& term : side->terms) {
      if (term.variable.field == Field::kRoll || !term.operand.empty())
        term.variable.argument = ++place;
      if (term.operand.empty()) continue;
      term.variable.low = term.operation == Operation::kMod ? 0 : -kMaxValue;
      term.variable.high = term.operation == Operation::kMod ? term.divisor - 1 : kMaxValue;
    }
  }
  Expression difference = comparison.left;
  difference.constant = difference.constant - comparison.right.constant;
  for (const Term& term : comparison.right.terms) {
    const auto same = std::find_if(difference.terms.begin(), difference.terms.end(),
                                   [&](const Term& own) { return own.variable == term.variable; });
    if (same == difference.terms.end()) {
      difference.terms.push_back({term.variable, -term.factor});
    } else {
      same->factor = same->factor - term.factor;
    }
  }
  std::erase_if(difference.terms, [](const Term& term) { return term.factor == Decimal{}; });
  return difference;
}

/// Writes `max_hp` as `hp` plus the health that is missing, which is never negative either.
void UseMissingHealth(Expression& difference) {
  for (Term& health : difference.terms) {
    if (health.variable.field != Field::kHp) continue;
    Variable most = health.variable;
    most.field = Field::kMaxHp;
    for (const Term& term : difference.terms) {
      if (term.variable == most) health.factor = health.factor + term.factor;
    }
  }
}

class Ranges {
 public:
  /// Narrows a variable by a comparison that must hold and that has no other variable.
  void Require(const Comparison& comparison) {
    const Expression difference = Difference(comparison);
    if (difference.terms.size() != 1 || ranges_.size() > kMaxTerms) return;
    const Variable& variable = difference.terms[0].variable;
    if (variable.field == Field::kRoll || variable.field == Field::kComputed) return;
    Interval range = RangeOf(variable);
    const std::int64_t factor = difference.terms[0].factor.hundredths;
    const std::int64_t constant = std::int64_t{difference.constant.hundredths} * Decimal::kScale;
    const auto holds = [&](std::int64_t value) {
      return Related(factor * value + constant, comparison.relation, 0);
    };
    // An end that fails moves to the step at or just beyond where the two sides are equal.
    const std::int64_t root =
        FloorDiv(factor > 0 ? -constant : constant, std::abs(factor) * range.step) * range.step;
    if (!holds(range.low)) range.low = std::max(range.low, holds(root) ? root : root + range.step);
    if (!holds(range.high))
      range.high = std::min(range.high, holds(root) ? root : root - range.step);
    empty_ = empty_ || range.low > range.high || !holds(range.low);
    std::erase_if(ranges_, [&](const Interval& known) { return known.variable == variable; });
    if (!empty_) ranges_.push_back(range);
  }

  bool Allow(const Comparison& comparison) const {
    Expression difference = Difference(comparison);
    if (empty_ || !Allow(difference, comparison.relation)) return false;
    UseMissingHealth(difference);
    return Ranges().Allow(difference, comparison.relation);
  }

 private:
  Interval RangeOf(const Variable& variable) const {
    for (const Interval& range : ranges_) {
      if (range.variable == variable) return range;
    }
    return NaturalRange(variable);
  }

  bool Allow(const Expression& difference, Relation relation) const {
    std::int64_t low = std::int64_t{difference.constant.hundredths} * Decimal::kScale;
    std::int64_t high = low;
    for (const Term& term : difference.terms) {
      const Interval range = RangeOf(term.variable);
      const std::int64_t factor = term.factor.hundredths;
      low += factor * (factor > 0 ? range.low : range.high);
      high += factor * (factor > 0 ? range.high : range.low);
    }
    if (relation == Relation::kEqual) return low <= 0 && high >= 0;
    return Related(low, relation, 0) || Related(high, relation, 0);
  }

  std::vector<Interval> ranges_;
  bool empty_ = false;
};

}  // namespace

bool MayHold(const Condition& condition) {
  Ranges ranges;
  for (const Clause& clause : condition.all) {
    if (clause.any.size() == 1) ranges.Require(clause.any[0]);
  }
  return std::all_of(condition.all.begin(), condition.all.end(), [&](const Clause& clause) {
    return std::any_of(clause.any.begin(), clause.any.end(),
                       [&](const Comparison& comparison) { return ranges.Allow(comparison); });
  });
}

}  // namespace tickclash::io
