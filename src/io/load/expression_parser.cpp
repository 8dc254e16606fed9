#include "io/load/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <exception>

#include "defs/limits.hpp"
#include "io/load/expression_scanner.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr int kMaxParentheses = 16;
constexpr int kMaxHyphensInId = 8;

/// Two rolls are two dice, and operands are not compared.
bool IsSameVariable(const Term& a, const Term& b) {
  return a.variable == b.variable && a.variable.field != Field::kRoll &&
         a.operation == Operation::kNone;
}

struct BadExpression : std::exception {};

class ExpressionParser : ExpressionScanner {
 public:
  ExpressionParser(std::string_view text, const VariableFinder& find, ExpressionError& error)
      : ExpressionScanner(text), find_(find), error_(error) {}

  Expression WholeExpression() {
    Expression value = Sum();
    if (IsRelationSign(Peek())) {
      Fail(at_, "a value cannot hold a comparison", "put the comparison under 'condition'");
    }
    ExpectEnd();
    return value;
  }

  Comparison WholeComparison() {
    Comparison comparison{.left = Sum(), .source = std::string(Trim(text_))};
    if (Peek() == kEnd) {
      Fail(0, fmt::format("the condition {} has no comparison", Quoted(Trim(text_))),
           fmt::format("compare it using < <= == != >= or >, as in {}",
                       Quoted(comparison.source + " > 0")));
    }
    if (!IsRelationSign(Peek())) ExpectEnd();
    comparison.relation = TakeRelation();
    comparison.right = Sum();
    if (IsRelationSign(Peek())) {
      Fail(at_, "a condition holds only one comparison", "write a list: [a < b, b < c]");
    }
    ExpectEnd();
    return comparison;
  }

 private:
  static bool IsRelationSign(int sign) {
    return sign == '<' || sign == '>' || sign == '=' || sign == '!';
  }

  [[noreturn]] void Fail(std::size_t offset, std::string message, std::string remedy) {
    error_ = {offset, std::move(message), std::move(remedy)};
    throw BadExpression();
  }

  void ExpectEnd() {
    if (Peek() == kEnd) return;
    const std::string rest = Fold(text_.substr(at_));
    std::string remedy = "join numbers and variables with + - or *, as in self.hp * 0.5 + 2";
    if (rest.starts_with("and") || rest.starts_with('&') || rest.starts_with(',')) {
      remedy = "for several conditions write a list: [a > 0, b > 0]";
    } else if (rest.starts_with('%')) {
      remedy = "for a remainder write mod, as in tick mod 4";
    } else if (rest.starts_with("or") || rest.starts_with('|')) {
      remedy = "for one of several conditions write {any: [a > 0, b > 0]}";
    }
    Fail(at_, fmt::format("unexpected {} in an expression", Quoted(text_.substr(at_))), remedy);
  }

  Relation TakeRelation() {
    const auto sign = static_cast<char>(Peek());
    const std::size_t start = at_;
    const bool typographic = IsTypographic(at_);
    Take(sign);
    const bool equals = typographic || Take('=');
    if (!IsRelationSign(Peek())) {
      if (sign == '<') return equals ? Relation::kAtMost : Relation::kLess;
      if (sign == '>') return equals ? Relation::kAtLeast : Relation::kGreater;
      if (equals) return sign == '=' ? Relation::kEqual : Relation::kNotEqual;
    }
    const std::size_t end = std::min(text_.find_first_not_of("<>=!", at_), text_.size());
    const std::string_view written = Trim(text_.substr(start, end - start));
    const char* meant = written == "=<" ? "<=" : written == "=>" ? ">=" : sign == '=' ? "==" : "!=";
    Fail(start, fmt::format("{} is not a comparison", Quoted(written)),
         fmt::format("did you mean '{}'?", meant));
  }

  Decimal Checked(std::int64_t hundredths, std::size_t offset) {
    if (std::abs(hundredths) > Decimal::Whole(kMaxValue).hundredths) {
      Fail(offset, "this number is too large", fmt::format("values stop at {}", kMaxValue));
    }
    return {static_cast<std::int32_t>(hundredths)};
  }

  /// Multiplies by `times / over`, exactly or not at all.
  void Scale(Expression& value, std::int64_t times, std::int64_t over, std::size_t offset) {
    const auto scale = [&](Decimal& number) {
      if (number.hundredths * times % over != 0) {
        Fail(offset, "this gives a number with more than two decimal places",
             "multiply by a rounded factor such as 0.33, or write div to round down; in a "
             "condition, multiply the other side");
      }
      number = Checked(number.hundredths * times / over, offset);
    };
    scale(value.constant);
    for (Term& term : value.terms) scale(term.factor);
  }

  void Add(Expression& sum, const Expression& part, std::size_t offset) {
    sum.constant = Checked((sum.constant + part.constant).hundredths, offset);
    for (const Term& term : part.terms) {
      const auto same = std::find_if(sum.terms.begin(), sum.terms.end(), [&](const Term& other) {
        return IsSameVariable(other, term);
      });
      if (same == sum.terms.end()) {
        sum.terms.push_back(term);
      } else {
        same->factor = Checked((same->factor + term.factor).hundredths, offset);
      }
    }
    if (sum.terms.size() > kMaxTerms) {
      Fail(offset, fmt::format("an expression holds at most {} variables", kMaxTerms),
           "split it into several effects");
    }
  }

  Expression Sum() {
    Expression sum = Product();
    // The sign is left for the next factor to take.
    while (Peek() == '+' || Peek() == '-') {
      const std::size_t offset = at_;
      Add(sum, Product(), offset);
    }
    std::erase_if(sum.terms, [](const Term& term) { return term.factor == Decimal{}; });
    return sum;
  }

  Expression Product() {
    Expression value = Signed();
    while (Peek() == '*' || Peek() == '/' || AtWord("mod") || AtWord("div")) {
      const std::size_t offset = at_;
      if (IsNameByte(at_)) {
        value = WholeDivision(std::move(value));
        continue;
      }
      const bool divide = !Take('*') && Take('/');
      Expression other = Signed();
      if (!divide && value.IsConstant()) std::swap(value, other);
      if (!other.IsConstant()) {
        Fail(offset,
             divide ? "dividing by a variable is not linear"
                    : "a product of two variables is not linear",
             "multiply variables only by numbers, as in self.hp * 2 <= self.max_hp");
      }
      const std::int64_t number = other.constant.hundredths;
      if (divide && number == 0) Fail(offset, "this divides by zero", "divide by another number");
      Scale(value, divide ? Decimal::kScale : number, divide ? number : Decimal::kScale, offset);
    }
    return value;
  }

  /// `mod N` or `div N`, after its left side.
  Expression WholeDivision(Expression left) {
    const std::size_t offset = at_;
    const Operation operation = AtWord("mod") ? Operation::kMod : Operation::kDiv;
    at_ += 3;
    const Expression right = Signed();
    if (!right.IsConstant() || !right.constant.IsWhole() || right.constant < kOne) {
      Fail(offset, "'mod' and 'div' need a whole number of 1 or more after them",
           "write it like tick mod 4");
    }
    if (++divisions_ > kMaxParentheses) {
      Fail(offset,
           fmt::format("an expression holds at most {} of 'mod' and 'div'", kMaxParentheses),
           "simplify it");
    }
    const bool is_constant = left.IsConstant();
    Expression result{{},
                      {{{.field = Field::kComputed},
                        kOne,
                        operation,
                        right.constant.Floor(),
                        {std::move(left)}}}};
    return is_constant
               ? Expression::Of(FlooredValue(result, [](const Variable&) { return Decimal{}; }))
               : result;
  }

  int RollBound() {
    const bool negative = Take('-');
    Peek();
    const std::size_t start = at_;
    while (at_ < text_.size() && IsDigit(text_[at_])) ++at_;
    const ParsedNumber number = ParseNumber(text_.substr(start, at_ - start));
    if (number.fault != NumberFault::kNone) FailInRoll(start);
    return Checked(number.hundredths, start).Floor() * (negative ? -1 : 1);
  }

  [[noreturn]] void FailInRoll(std::size_t offset) {
    Fail(offset, "a roll is written with two whole numbers, the lower first",
         "write it like roll(3..8)");
  }

  /// What follows `roll`, which began at `start`.
  Expression Roll(std::size_t start) {
    Variable roll{.field = Field::kRoll};
    roll.low = RollBound();
    if (!Take('.') || !Take('.')) FailInRoll(at_);
    roll.high = RollBound();
    if (!Take(')') || roll.low > roll.high) FailInRoll(start);
    error_ = {start};
    if (!find_(kRollName, &error_)) throw BadExpression();
    return {{}, {{roll, kOne}}};
  }

  Expression Signed() {
    bool negative = false;
    // Two signs, as in `a + -1`, are as many as make sense.
    for (int signs = 0; signs < 2; ++signs) {
      if (!Take('+') && Take('-')) negative = !negative;
    }
    Expression value = Factor();
    if (negative) Scale(value, -1, 1, at_);
    return value;
  }

  Expression Factor() {
    const int next = Peek();
    if (next == '(') return Parenthesised();
    if (next == '.' || (next >= '0' && next <= '9')) return NumberOrName();
    if (const std::size_t start = at_; AtWord("roll")) {
      at_ += 4;
      if (Take('(')) return Roll(start);
      at_ = start;
    }
    if ((AtWord("min") || AtWord("max")) && text_.substr(at_ + 3).starts_with('(')) {
      Fail(at_, "an expression has no functions",
           "bound an effect's value with its keys 'min' and 'max'");
    }
    if (IsNameByte(at_)) return Name();
    Fail(at_,
         next == kEnd
             ? "a number or a variable is missing at the end"
             : fmt::format("expected a number or a variable before {}", Quoted(text_.substr(at_))),
         "write values like self.hp * 0.5 + 2, and conditions with both sides: self.hp >= 5");
  }

  Expression Parenthesised() {
    const std::size_t open = at_++;
    if (++depth_ > kMaxParentheses) {
      Fail(open, fmt::format("parentheses nest at most {} deep", kMaxParentheses), "simplify it");
    }
    Expression value = Sum();
    if (!Take(')')) Fail(open, "this '(' is not closed", "add ')' before any comparison");
    --depth_;
    return value;
  }

  Expression NumberOrName() {
    const std::size_t start = at_;
    const auto in_number = [this](std::size_t at) {
      const char byte = text_[at];
      return IsDigit(byte) || byte == '.' || byte == '_' ||
             (byte == ',' && at + 1 < text_.size() && IsDigit(text_[at + 1]));
    };
    while (at_ < text_.size() && in_number(at_)) ++at_;
    if (IsNameByte(at_) && find_(ScanName(start).first, nullptr)) {
      at_ = start;
      return Name();
    }
    Take('%');
    const std::string_view written = Trim(text_.substr(start, at_ - start));
    const ParsedNumber number = ParseNumber(written);
    if (number.fault != NumberFault::kNone) {
      auto [message, remedy] = ExplainNumberFault(written, number.fault);
      Fail(start, std::move(message), std::move(remedy));
    }
    return {Checked(number.hundredths, start), {}};
  }

  /// A hyphen belongs to the name if that makes a known one, as in `self.status.on-fire`.
  Expression Name() {
    const std::size_t start = at_;
    std::vector<std::pair<std::string, std::size_t>> readings = {ScanName(start)};
    while (readings.size() <= kMaxHyphensInId) {
      const auto [name, end] = readings.back();
      if (!IsNameByte(end + 1) || text_[end] != '-') break;
      const auto [more, next_end] = ScanName(end + 1);
      readings.emplace_back(name + '-' + more, next_end);
    }
    for (auto reading = readings.rbegin(); reading != readings.rend(); ++reading) {
      if (const std::optional<Variable> variable = find_(reading->first, nullptr)) {
        at_ = reading->second;
        return {{}, {{*variable, kOne}}};
      }
    }
    error_ = {start};
    find_(readings.front().first, &error_);
    throw BadExpression();
  }

  const VariableFinder& find_;
  ExpressionError& error_;
  int depth_ = 0;
  int divisions_ = 0;
};

}  // namespace

std::optional<Expression> ParseExpression(std::string_view text, const VariableFinder& find,
                                          ExpressionError& error) {
  try {
    return ExpressionParser(text, find, error).WholeExpression();
  } catch (const BadExpression&) {
    return std::nullopt;
  }
}

std::optional<Comparison> ParseComparison(std::string_view text, const VariableFinder& find,
                                          ExpressionError& error) {
  try {
    return ExpressionParser(text, find, error).WholeComparison();
  } catch (const BadExpression&) {
    return std::nullopt;
  }
}

bool FitsInExpression(std::string_view id) {
  const std::string name = std::string(id) + ".hp";
  const auto find = [&name](std::string_view written, ExpressionError* /*error*/) {
    return written == name ? std::optional(Variable{}) : std::nullopt;
  };
  ExpressionError error;
  return id.find('.') == std::string_view::npos && ParseExpression(name, find, error).has_value();
}

}  // namespace tickclash::io
