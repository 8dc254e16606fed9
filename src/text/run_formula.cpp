#include "text/run_formula.hpp"

#include <fmt/format.h>

#include <array>

#include "defs/run/vocabulary.hpp"

namespace tickclash::text {

std::string RunFormulas::Unslugged(std::string id) {
  std::ranges::replace(id, '_', ' ');
  return id;
}

std::string RunFormulas::WithArticle(const std::string& noun) {
  return (noun.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + noun;
}

std::string RunFormulas::OfRun(const Variable& variable) const {
  const std::uint16_t id = variable.argument;
  const auto field = static_cast<RunField>(variable.run_field);
  switch (field) {
    case RunField::kCard: return content_.cards[{id}].name;
    case RunField::kRelic: return names_.relics.at(id);
    case RunField::kCompanion: return content_.actors[{id}].name;
    case RunField::kClass: return names_.classes.at(id);
    case RunField::kPrimary: return names_.classes.at(id) + " as primary class";
    case RunField::kSpecialization: return names_.specializations.at(id);
    case RunField::kFlag: return Unslugged(names_.flags.at(id));
    case RunField::kItem: return content_.items[{id}].name;
    case RunField::kCounter: return Unslugged(content_.counters[{id}].id) + " in your deck";
    case RunField::kTrait: return fmt::format("{} cards", NameOf(static_cast<Trait>(id)));
    default: return std::string(HelpOf(field));
  }
}

std::string RunFormulas::Of(const Variable& variable) const {
  const std::uint16_t id = variable.argument;
  if (variable.subject == Subject::kRun) return OfRun(variable);
  switch (variable.field) {
    case Field::kRoll: return fmt::format("{} to {}", variable.low, variable.high);
    case Field::kVar: {
      const auto known = vars_.find({id});
      return known != vars_.end() ? known->second : Unslugged(content_.vars[{id}].id);
    }
    case Field::kCardTicks: return "ticks";
    case Field::kCardType: return fmt::format("the type {}", NameOf(static_cast<ActionType>(id)));
    case Field::kCardTag: return "the tag " + Unslugged(content_.tags[{id}].id);
    case Field::kCounter: return Unslugged(content_.counters[{id}].id);
    default: return "an upgrade";
  }
}

std::string RunFormulas::Of(const Expression& expression) const {
  std::string words;
  const auto add = [&words](Decimal sign, const std::string& part) {
    if (sign < Decimal{}) words += words.empty() ? "-" : " - ";
    if (sign >= Decimal{} && !words.empty()) words += " + ";
    words += part;
  };
  for (const Term& term : expression.terms) {
    const Decimal size{std::abs(term.factor.hundredths)};
    if (term.operation == Operation::kDiv) {
      add(term.factor, fmt::format("{} for every {} {}", ToString(size), term.divisor,
                                   Of(term.operand.front())));
      continue;
    }
    const std::string times = size < kOne ? ToPercent(size) + " of " : ToString(size) + " × ";
    const std::string what =
        term.operation == Operation::kNone
            ? Of(term.variable)
            : fmt::format("the remainder of {} ÷ {}", Of(term.operand.front()), term.divisor);
    add(term.factor, (size == kOne ? "" : times) + what);
  }
  if (words.empty() || expression.constant != Decimal{}) {
    add(expression.constant, ToString(Decimal{std::abs(expression.constant.hundredths)}));
  }
  return words;
}

std::string RunFormulas::Of(const Comparison& comparison) const {
  // By `Relation`.
  constexpr std::array kRelations = {"less than",  "at most",  "exactly",
                                     "other than", "at least", "more than"};
  const char* relation = kRelations[static_cast<int>(comparison.relation)];
  const Expression& left = comparison.left;
  std::string what = Of(left);
  const std::string bound = Of(comparison.right);
  const bool plain = left.terms.size() == 1 && left.terms[0].factor == kOne &&
                     left.constant == Decimal{} && comparison.right.IsConstant();
  const auto holds_at = [&](int value) {
    return Related(Decimal::Whole(value).hundredths, comparison.relation,
                   comparison.right.constant.hundredths);
  };
  if (plain && left.terms[0].operation == Operation::kMod && holds_at(0) && !holds_at(1)) {
    return fmt::format("{} a multiple of {}", Of(left.terms[0].operand.front()),
                       left.terms[0].divisor);
  }
  if (!plain || left.terms[0].operation != Operation::kNone ||
      left.terms[0].variable.field == Field::kVar) {
    return fmt::format("{} {} {}", what, relation, bound);
  }
  const Variable& variable = left.terms[0].variable;
  const auto field = static_cast<RunField>(variable.run_field);
  if (field == RunField::kAmount) return fmt::format("an amount of {} {}", relation, bound);
  const bool of_card = variable.subject != Subject::kRun && variable.field != Field::kCardTicks &&
                       variable.field != Field::kCounter && variable.field != Field::kRoll;
  const bool is_name =
      (field >= RunField::kCard && field <= RunField::kFlag) || field == RunField::kItem || of_card;
  const bool is_count =
      (field >= RunField::kCurses && field <= RunField::kStaggers) || field >= RunField::kItems;
  if ((is_name || is_count) && holds_at(0) && !holds_at(1) && !holds_at(2)) return "no " + what;
  if (!holds_at(0) && holds_at(1) && (is_name || (is_count && holds_at(2)))) return what;
  const bool is_rank =
      field == RunField::kLevel || (field >= RunField::kAct && field <= RunField::kDifficulty);
  return is_rank ? fmt::format("{} {} {}", relation, what, bound)
                 : fmt::format("{} {} {}", relation, bound, what);
}

std::string RunFormulas::Of(const Condition& condition) const {
  std::string words;
  for (const Clause& clause : condition.all) {
    for (const Comparison& comparison : clause.any) {
      if (!words.empty()) words += &comparison == clause.any.data() ? " and " : " or ";
      words += Of(comparison);
    }
  }
  return words;
}

std::string RunFormulas::Noun(const Filter& filter, bool plural, const std::string& plain) const {
  std::string noun;
  if (filter.upgraded) noun += *filter.upgraded ? "upgraded " : "unupgraded ";
  if (filter.rarity && !filter.card) noun += fmt::format("{} ", NameOf(*filter.rarity));
  if (filter.trait) noun += fmt::format("{} ", NameOf(*filter.trait));
  if (!filter.class_id.empty()) noun += Unslugged(filter.class_id) + " ";
  if (filter.tag && !filter.card) noun += Unslugged(content_.tags[filter.tag].id) + " ";
  const std::string head = filter.type ? std::string(NameOf(*filter.type)) : plain;
  if (filter.any.empty() || filter.card) {
    noun += (filter.card ? content_.cards[filter.card].name : head) + (plural ? "s" : "");
  } else {
    for (const Filter& part : filter.any)
      noun += (&part == filter.any.data() ? "" : " or ") + Noun(part, plural, head);
  }
  if (!filter.condition.IsAlways()) noun += " with " + Of(filter.condition);
  for (const Filter& part : filter.none) {
    const std::string other = Noun(part, plural && !part.card, plain);
    noun += (&part == filter.none.data() ? " other than " : " or ") +
            (plural || part.card ? other : WithArticle(other));
  }
  return noun;
}

}  // namespace tickclash::text
