#include "io/load/expressions.hpp"

#include <fmt/format.h>

#include "defs/vocabulary.hpp"
#include "io/declare/record.hpp"
#include "io/load/satisfiable.hpp"
#include "io/load/variables.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// The place of a byte of a scalar's text, if that is written as it reads; else of the scalar.
Mark MarkInside(const Node& scalar, std::size_t offset) {
  Mark mark = scalar.mark();
  if (!mark.source) return mark;
  const std::size_t start = mark.offset + (scalar.quoted() ? 1 : 0);
  const std::string_view source = mark.source->text();
  if (start <= source.size() && source.substr(start).starts_with(scalar.text())) {
    mark.offset = start + offset;
  }
  return mark;
}

/// A percentage that stands by itself in a sum, such as the one in `self.hp <= 50%`; else empty.
std::string_view LonePercentage(std::string_view text) {
  for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1)) {
    const std::size_t start = text.find_last_not_of("0123456789._ ", at - 1) + 1;
    const std::string_view before = Trim(text.substr(0, start));
    const std::string_view after = Trim(text.substr(at + 1));
    const bool opens = before.empty() ||
                       std::string_view("+-<>=").find(before.back()) != std::string_view::npos ||
                       before.ends_with("≤") || before.ends_with("≥");
    const bool closes =
        after.empty() || std::string_view("+-<>=!").find(after.front()) != std::string_view::npos;
    const bool is_negated_factor =
        before.ends_with('-') && Trim(before.substr(0, before.size() - 1)).ends_with('*');
    if (opens && closes && !is_negated_factor) return Trim(text.substr(start, at + 1 - start));
  }
  return {};
}

bool IsShareKey(std::string_view key) {
  const auto stats = Keywords<Stat>();
  return key == "chance" || std::ranges::any_of(stats, [&](const auto& stat) {
           return IsShare(stat.value) && stat.name == key;
         });
}

/// Among counts, a lone percentage is a fraction of one point, which nobody means.
void WarnOfLonePercentage(const Node& node, std::initializer_list<const Expression*> sides,
                          Reader& reader) {
  const std::string_view percentage = LonePercentage(node.text());
  if (percentage.empty() || IsShareKey(reader.key())) return;
  const auto is_share = [](const Variable& variable) {
    return variable.field == Field::kStat && IsShare(static_cast<Stat>(variable.argument));
  };
  bool has_counts = false;
  for (const Expression* side : sides) {
    if (AnyVariable(*side, is_share)) return;
    has_counts |=
        std::ranges::any_of(side->terms, [](const Term& term) { return term.factor.IsWhole(); });
  }
  if (!has_counts) return;
  const std::string_view text = node.text();
  const std::size_t health = text.find("hp");
  const std::size_t start =
      health == std::string_view::npos ? 0 : text.find_last_of(" <>=(+-*", health) + 1;
  const std::string whose = health == std::string_view::npos
                                ? "self."
                                : ReplaceAll(text.substr(start, health - start), "max_", "");
  reader.Warning(
      node,
      fmt::format("{} here is the number {}, not a share of anything", Quoted(percentage),
                  FormatHundredths(ParseNumber(percentage).hundredths)),
      fmt::format("multiply what it is a share of, as in '{}max_hp * {}'", whose, percentage));
}

void WarnOfSlips(const Node& node, const Expression& value, Reader& reader) {
  WarnOfLonePercentage(node, {&value}, reader);
}
void WarnOfSlips(const Node& node, const Comparison& value, Reader& reader) {
  WarnOfLonePercentage(node, {&value.left, &value.right}, reader);
}

template <class T>
using Parse = std::optional<T> (*)(std::string_view, const VariableFinder&, ExpressionError&);

template <class T>
Type<T> Parsed(const Scope& scope, Parse<T> parse, std::string name, const char* expected) {
  Shape shape{Shape::Kind::kText, std::move(name)};
  if (!scope.extra.empty()) {
    Shape variables{Shape::Kind::kKeyword, scope.extra_noun};
    for (const ExtraVariable& extra : scope.extra) {
      variables.choices.push_back({extra.name + (extra.noun.empty() ? "" : ".ID"), extra.help});
    }
    shape.parts = {Share(std::move(variables))};
  }
  return {
      Share(std::move(shape)), [=](const Node& node, T& out, Reader& reader) {
        if (!ExpectKind(node, Node::Kind::kScalar, reader.key(), expected, reader.diagnostics())) {
          return false;
        }
        ExpressionError error;
        const auto find = [&](std::string_view variable, ExpressionError* why) {
          return FindVariable(variable, scope, reader, why);
        };
        if (std::optional<T> value = parse(node.text(), find, error)) {
          out = std::move(*value);
          WarnOfSlips(node, out, reader);
          return true;
        }
        // No message means a name from a file whose own error has been reported.
        if (error.message.empty()) return false;
        if (!error.message.starts_with("a roll") && ReportSplitDecimal(node, reader.diagnostics()))
          return false;
        return reader.Error(Node::Empty(MarkInside(node, error.offset)), error.message,
                            error.remedy);
      }};
}

}  // namespace

Type<Expression> ExpressionType(const Scope& scope) {
  Type<Expression> type =
      Parsed<Expression>(scope, ParseExpression, "expression", "a number or an expression");
  type.spell = [](const Expression& value) { return ToString(value.constant); };
  return type;
}

Type<Condition> ConditionType(const Scope& scope) {
  const Type<Comparison> comparison =
      Parsed<Comparison>(scope, ParseComparison, "comparison", "a comparison");
  const auto any = Record<Clause>("any-of", "Holds when at least one of its comparisons does.")
                       .Key("any", &Clause::any, ListOf(comparison, 1), "The comparisons.")
                       .Required();
  const Type<std::vector<Clause>> clauses = OneOrMore(ScalarOr(
      Convert<Clause>(comparison, [](Comparison one) { return Clause{{std::move(one)}}; }), any));
  Shape shape = *clauses.shape;
  shape.name = "condition";
  const bool is_test = scope.where == Scope::Where::kScenario;
  return {Share(std::move(shape)),
          [read = clauses.read, is_test](const Node& node, Condition& out, Reader& reader) {
            if (!read(node, out.all, reader)) return false;
            if (!is_test && !MayHold(out)) {
              reader.Warning(node, "this condition can never hold",
                             "check the comparison's direction and the range of its variables");
            }
            return true;
          }};
}

}  // namespace tickclash::io
