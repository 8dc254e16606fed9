#include "io/load/expressions.hpp"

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
          return true;
        }
        // No message means a name from a file whose own error has been reported.
        if (error.message.empty() || ReportSplitDecimal(node, reader.diagnostics())) return false;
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
