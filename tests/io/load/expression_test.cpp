#include <fmt/format.h>

#include "core/random.hpp"
#include "io/load/expression_parser.hpp"
#include "io/load/satisfiable.hpp"
#include "io/problems.hpp"

namespace tickclash::io {
namespace {

/// Knows `a`, `b` and `on-fire`, which are counts, and `flag`, which is 0 or 1.
std::optional<Variable> FindToyVariable(std::string_view name, ExpressionError* error) {
  if (name == "a") return Variable{.field = Field::kTick};
  if (name == "b" || name == "on-fire") return Variable{.field = Field::kClashes};
  if (name == "flag") return Variable{.field = Field::kWon};
  if (error != nullptr) error->message = "unknown";
  return std::nullopt;
}

/// In hundredths, with a = 10 and b = 3.
std::int64_t ToyValue(std::string_view text) {
  ExpressionError error;
  const std::optional<Expression> parsed = ParseExpression(text, FindToyVariable, error);
  EXPECT_TRUE(parsed) << text << ": " << error.message;
  return ExactValue(parsed.value_or(Expression{}),
                    [](const Variable& variable) {
                      return Decimal::Whole(variable.field == Field::kTick ? 10 : 3);
                    }) /
         Decimal::kScale;
}

Condition ToyCondition(const std::vector<std::string>& texts) {
  Condition condition;
  for (const std::string& text : texts) {
    ExpressionError error;
    condition.all.push_back({{ParseComparison(text, FindToyVariable, error).value()}});
  }
  return condition;
}

TEST(Expressions, EveryLinearSpellingWorksOut) {
  const std::vector<std::pair<const char*, int>> values = {
      {"7", 700},         {"a", 1000},          {"-a", -1000},        {"a * 2 + 1", 2100},
      {"2*a-1", 1900},    {"1 + a*2", 2100},    {"a × 50% − 1", 400}, {"a * -1 + -2", -1200},
      {"a - b", 700},     {"a-b-1", 600},       {"a - -b", 1300},     {"(a - b) * 2", 1400},
      {"a / 4", 250},     {"a ÷ -2", -500},     {"2 * a * .5", 1000}, {"a + a - 010", 1000},
      {"on-fire-1", 200}, {"\ta\n*\t2 ", 2000}, {"a * 0 + 5", 500},   {"2 * -(a - 1)", -1800}};
  for (const auto& [text, hundredths] : values) EXPECT_EQ(ToyValue(text), hundredths) << text;
}

TEST(Expressions, EachRelationHasItsSpellings) {
  const std::vector<std::pair<const char*, Relation>> relations = {
      {"a<1", Relation::kLess},        {"a <= 1", Relation::kAtMost},
      {"a≤1", Relation::kAtMost},      {"a==-1", Relation::kEqual},
      {"a!=1", Relation::kNotEqual},   {"a ≠ 1", Relation::kNotEqual},
      {"a > = 1", Relation::kAtLeast}, {"a ≥ 1", Relation::kAtLeast},
      {"a>1", Relation::kGreater}};
  for (const auto& [text, relation] : relations) {
    EXPECT_EQ(ToyCondition({text}).all[0].any[0].relation, relation) << text;
  }
}

TEST(Expressions, MistakesArePointedAtInsideTheText) {
  const auto value = [](const std::string& text) {
    return "cards: {c: {ticks: 1, effects: [{action: block, value:\n \"" + text + "\"}]}}";
  };
  const auto condition = [](const std::string& text) {
    return "cards: {c: {ticks: 1, effects: [{action: block, condition:\n " + text + "}]}}";
  };
  test::ExpectErrors({
      {value("self.hp * tick"), "2:11", "product of two variables"},
      {value("4 / tick"), "2:5", "dividing by a variable"},
      {value("tick / 0"), "2:8", "zero"},
      {value("tick / 3"), "2:8", "two decimal places"},
      {value("tick * 0,5"), "2:10", "decimal comma"},
      {value("tick * 0.125"), "2:10", "two decimal places"},
      {value("1000000"), "2:3", "too large"},
      {value("tick +"), "2:9", "missing at the end"},
      {value("2 tick"), "2:5", "unexpected 'tick'"},
      {value("(tick"), "2:3", "not closed"},
      {value(std::string(100, '(')), "2:19", "nest"},
      {value("tick > 2"), "2:8", "cannot hold a comparison"},
      {value("1 + hp"), "2:7", "did you mean 'self.hp'?"},
      {value("self.helth"), "2:3", "did you mean 'self.hp'?"},
      {value("enemy.poise"), "2:3", "did you mean 'target.poise'?"},
      {value("clashs"), "2:3", "did you mean 'clashes'?"},
      {value("self.status.nope"), "2:3", "unknown status 'nope'"},
      {value("self.status"), "2:3", "needs a dot and a status"},
      {value("stacks"), "2:3", "only in a status's trigger"},
      {condition("self.alive"), "2:2", "no comparison"},
      {condition("tick = 3"), "2:7", "did you mean '=='?"},
      {condition("tick => 3"), "2:7", "did you mean '>='?"},
      {condition("tick <> 3"), "2:7", "did you mean '!='?"},
      {condition("1 < tick < 3"), "2:11", "only one comparison"},
      {condition("tick > 1 and hand > 1"), "2:11", "write a list"},
      {condition("tick > 1 or hand > 1"), "2:11", "any:"},
      {condition("[tick > 0,5]"), "2:12", "decimal comma"},
  });
}

TEST(Conditions, ThoseThatCannotHoldAreFound) {
  using Texts = std::vector<std::string>;
  for (const Texts& never :
       {Texts{"1 > 2"}, Texts{"a < 0"}, Texts{"a > a"}, Texts{"flag > 1"}, Texts{"a == 0.5"},
        Texts{"a > 3", "a < 4"}, Texts{"a + b < 0"}, Texts{"flag != 0", "flag != 1"},
        Texts{"a > 5", "b > 5", "a + b < 12"}}) {
    EXPECT_FALSE(MayHold(ToyCondition(never))) << never[0];
  }
}

TEST(Conditions, NoneThatCanHoldIsDoubted) {
  Random random(1);
  const std::vector<std::string> relations = {"<", "<=", "==", "!=", ">=", ">"};
  for (int round = 0; round < 1000; ++round) {
    std::vector<std::string> texts(random.Between(1, 3));
    for (std::string& text : texts) {
      const int of_a = random.Between(-3, 3);
      const int of_flag = random.Between(-1, 1);
      const std::string& relation = relations[random.Below(6)];
      text = fmt::format("a * {} + flag * {} {} {} / 2", of_a, of_flag, relation,
                         random.Between(-12, 12));
    }
    const Condition condition = ToyCondition(texts);
    bool holds = false;
    for (int both = 0; both < 24; ++both) {
      holds = holds || Holds(condition, [both](const Variable& variable) {
                return Decimal::Whole(variable.field == Field::kTick ? both / 2 : both % 2);
              });
    }
    EXPECT_TRUE(!holds || MayHold(condition)) << testing::PrintToString(texts);
  }
}

}  // namespace
}  // namespace tickclash::io
