#include "text/formula.hpp"

#include <algorithm>

#include "combat/variables.hpp"
#include "text/variable_text.hpp"

namespace tickclash::text {
namespace {

Decimal SizeOf(Decimal value) { return value < Decimal{} ? -value : value; }
Words DecimalWords(Decimal value) { return Words(ToString(value), TextStyle::kNumber); }

Decimal Clamped(std::int64_t hundredths) {
  constexpr std::int64_t kMost = Decimal::Whole(kMaxValue).hundredths;
  return {static_cast<std::int32_t>(std::clamp(hundredths, -kMost, kMost))};
}

Decimal Product(Decimal a, Decimal b) {
  return Clamped(FloorDiv(std::int64_t{a.hundredths} * b.hundredths, Decimal::kScale));
}

/// What the voice knows a variable to be.
std::optional<Expression> Substitute(const Voice& voice, const Variable& variable,
                                     bool with_stacks) {
  if (variable.field == Field::kStacks && with_stacks && voice.stacks) {
    return Expression::Of(*voice.stacks);
  }
  if (variable.field != Field::kVar) return std::nullopt;
  const VarId var{variable.argument};
  if (const auto set = voice.page->vars.find(var); set != voice.page->vars.end()) {
    if (!set->second.known) return std::nullopt;
    return Expression{*set->second.known, {}};
  }
  const auto number = std::ranges::find(voice.numbers, var, &NamedValue::var);
  if (number == voice.numbers.end()) return std::nullopt;
  // One of the numbers cannot read another.
  Voice plain = voice;
  plain.numbers = {};
  Expression value = Folded(plain, number->value, with_stacks);
  return value.IsConstant() ? Expression::Of(value.constant.Floor()) : value;
}

/// The `hp` term that, with this `max_hp` term, makes "missing health".
const Term* MissingHealthPartner(const Expression& expression, const Term& term) {
  if (term.variable.field != Field::kMaxHp) return nullptr;
  for (const Term& other : expression.terms) {
    if (other.variable.field == Field::kHp && other.variable.subject == term.variable.subject &&
        other.factor == -term.factor) {
      return &other;
    }
  }
  return nullptr;
}

Words FactorWords(Decimal factor) {
  if (factor == kOne) return {};
  if (factor == Decimal::Percent(50)) return Words("half ");
  if (factor == Decimal::Whole(2)) return Words("twice ");
  if (factor < kOne) return Words(ToPercent(factor), TextStyle::kNumber) << " of ";
  return DecimalWords(factor) << " × ";
}

Words TermWords(const Voice& voice, const Expression& expression, const Term& term) {
  if (term.operation != Operation::kNone) {
    const Expression& operand = term.operand.front();
    const bool is_sum = LoneVariable(operand) == nullptr;
    const bool is_mod = term.operation == Operation::kMod;
    return Words(is_mod ? "the remainder of " : "")
           << (is_sum ? "(" : "") << ExpressionWords(voice, operand) << (is_sum ? ")" : "") << " ÷ "
           << Number(term.divisor);
  }
  const VariableWords words(voice, term.variable);
  if (MissingHealthPartner(expression, term) == nullptr) return words.Noun();
  return Words(voice.page->Mention(words.person()).possessive) << " missing health";
}

/// The variable that a term counts, by ones or by `div`; null if it is no such term.
const Variable* CountedBy(const Voice& voice, const Term& term) {
  if (term.operation == Operation::kMod || !term.factor.IsWhole()) return nullptr;
  const bool divides = term.operation == Operation::kDiv;
  const Variable* variable = divides ? LoneVariable(term.operand.front()) : &term.variable;
  if (variable == nullptr) return nullptr;
  const VariableWords words(voice, *variable);
  return words.Has("each") || (words.IsFlag() && !divides) ? variable : nullptr;
}

/// "for each Clash", "for every 3 cards in your hand", "if the target is staggered".
Words RateWords(const Voice& voice, const Term& term) {
  const VariableWords words(voice, *CountedBy(voice, term));
  if (words.IsFlag()) return Words("if ") << words.Whether(true);
  if (term.divisor == 1) return Words("for each ") << words.Each();
  return Words("for every ") << Number(term.divisor) << " " << words.Each(false);
}

/// Whether "10, plus 3 for each ..." says it, and better than "equal to" would.
bool ReadsAsRates(const Voice& voice, const Expression& value) {
  const Term& first = value.terms.front();
  const auto counts = [&](const Term& term) { return CountedBy(voice, term) != nullptr; };
  const auto has_short_noun = [&](const Term& term) {
    return term.factor == kOne && term.operation == Operation::kNone &&
           VariableWords(voice, term.variable).Has();
  };
  return value.constant.IsWhole() && value.constant >= Decimal{} &&
         (value.constant > Decimal{} || first.factor > Decimal{}) &&
         std::ranges::all_of(value.terms, counts) &&
         !std::ranges::all_of(value.terms, has_short_noun);
}

Quantity AsRates(const Voice& voice, const Expression& value) {
  std::span<const Term> terms = value.terms;
  const bool has_base = value.constant > Decimal{};
  const int base = (has_base ? value.constant : terms.front().factor).Floor();
  Quantity quantity{.number = Number(base), .is_one = base == 1};
  if (!has_base) {
    quantity.tail << " " << RateWords(voice, terms.front());
    terms = terms.subspan(1);
  }
  for (const Term& term : terms) {
    quantity.tail << (term.factor < Decimal{} ? ", minus " : ", plus ")
                  << DecimalWords(SizeOf(term.factor)) << " " << RateWords(voice, term);
  }
  return quantity;
}

/// "3–8", "X" for what a `let` has named, or nothing.
Words AsBareNumber(const Voice& voice, const Expression& value) {
  const Term& term = value.terms.front();
  if (value.terms.size() > 1 || term.operation != Operation::kNone) return {};
  if (term.variable.field == Field::kRoll && term.factor == kOne) {
    const int base = value.constant.Floor();
    return Number(base + term.variable.low).Add("–", TextStyle::kNumber)
           << Number(base + term.variable.high);
  }
  if (LoneVariable(value) == nullptr || term.variable.field != Field::kVar) return {};
  const auto set = voice.page->vars.find(VarId{term.variable.argument});
  return set == voice.page->vars.end() ? Words() : Words(set->second.letter, TextStyle::kNumber);
}

/// " (at most 36, now 16)".
Words Remarks(const Voice& voice, const Amount& amount, const Expression& value) {
  std::vector<Words> remarks;
  if (amount.min) remarks.push_back(Words("at least ") << ExpressionWords(voice, *amount.min));
  if (amount.max) remarks.push_back(Words("at most ") << ExpressionWords(voice, *amount.max));
  const auto is_open = [&](const Variable& variable) {
    return !IsForeseen(voice, variable, amount.has_target);
  };
  const auto reads_open = [&](const std::optional<Expression>& bound) {
    return bound && AnyVariable(Folded(voice, *bound), is_open);
  };
  if (amount.now && !AnyVariable(value, is_open) && !reads_open(amount.min) &&
      !reads_open(amount.max)) {
    const int now = std::max(*amount.now, 0);
    remarks.push_back(Words("now ") << LiveWords(now, std::max(amount.written.value_or(now), 0)));
  }
  return remarks.empty() ? Words() : Words(" (") << Joined(remarks, ", ") << ")";
}

std::optional<int> KnownAmount(const Voice& voice, const Amount& amount) {
  const std::optional<int> value = KnownValue(voice, amount.value);
  const std::optional<int> low = amount.min ? KnownValue(voice, *amount.min) : -kMaxValue;
  const std::optional<int> high = amount.max ? KnownValue(voice, *amount.max) : kMaxValue;
  if (!value || !low || !high) return std::nullopt;
  return std::min(std::max(*value, *low), *high);
}

}  // namespace

Expression Folded(const Voice& voice, const Expression& expression, bool with_stacks) {
  Expression folded{expression.constant, {}};
  for (Term term : expression.terms) {
    std::optional<Expression> value;
    if (term.operation == Operation::kNone) {
      value = Substitute(voice, term.variable, with_stacks);
    } else {
      term.operand.front() = Folded(voice, term.operand.front(), with_stacks);
      if (term.operand.front().IsConstant()) {
        value = Expression{ValueOfTerm(term, [](const Variable&) { return Decimal{}; }), {}};
      }
    }
    if (!value) {
      folded.terms.push_back(std::move(term));
      continue;
    }
    folded.constant = Clamped((folded.constant + Product(value->constant, term.factor)).hundredths);
    for (Term& inner : value->terms) {
      inner.factor = Product(inner.factor, term.factor);
      folded.terms.push_back(std::move(inner));
    }
  }
  return folded;
}

std::optional<int> KnownValue(const Voice& voice, const Expression& expression) {
  const Expression folded = Folded(voice, expression);
  return folded.IsConstant() ? std::optional(folded.constant.Floor()) : std::nullopt;
}

bool IsNegative(const Expression& expression) {
  return expression.constant <= Decimal{} &&
         (expression.constant < Decimal{} || !expression.IsConstant()) &&
         std::ranges::all_of(expression.terms,
                             [](const Term& term) { return term.factor < Decimal{}; });
}

Expression Negated(Expression expression) {
  expression.constant = -expression.constant;
  for (Term& term : expression.terms) term.factor = -term.factor;
  return expression;
}

const Variable* LoneVariable(const Expression& expression) {
  if (expression.terms.size() != 1 || expression.constant != Decimal{}) return nullptr;
  const Term& term = expression.terms.front();
  return term.factor == kOne && term.operation == Operation::kNone ? &term.variable : nullptr;
}

bool IsOfTarget(const Variable& variable) { return variable.subject == Subject::kTarget; }

bool IsForeseen(const Voice& voice, const Variable& variable, bool has_target) {
  const VariableInfo& info = InfoOf(variable.field);
  switch (variable.field) {
    case Field::kDealt:
    case Field::kKilled:
    case Field::kClashed:
    case Field::kRoll: return false;
    case Field::kStacks: return true;
    case Field::kCounter:
      return voice.card != nullptr &&
             voice.card->FindCounter(CounterId{variable.argument}) != nullptr;
    case Field::kVar: {
      const auto set = voice.page->vars.find(VarId{variable.argument});
      return set == voice.page->vars.end() || set->second.is_foreseen;
    }
    default: break;
  }
  if (info.availability == Availability::kCardOrTrigger) {
    return voice.trigger == nullptr && info.name.starts_with("card.");
  }
  return info.availability != Availability::kTrigger && (has_target || !IsOfTarget(variable));
}

Words ExpressionWords(const Voice& voice, const Expression& expression) {
  const Expression sum = Folded(voice, expression, false);
  Words out;
  const auto add = [&](Decimal sign, const Words& part) {
    const bool negative = sign < Decimal{};
    out << (out.empty() ? (negative ? "-" : "") : (negative ? " minus " : " + ")) << part;
  };
  const bool leads = sum.constant > Decimal{} || sum.IsConstant();
  if (leads) add(sum.constant, DecimalWords(SizeOf(sum.constant)));
  for (const Term& term : sum.terms) {
    const auto is_partner = [&](const Term& other) {
      return MissingHealthPartner(sum, other) == &term;
    };
    if (std::ranges::any_of(sum.terms, is_partner)) continue;
    const bool wraps = term.operation != Operation::kNone && SizeOf(term.factor) != kOne;
    add(term.factor, FactorWords(SizeOf(term.factor))
                         << (wraps ? "(" : "") << TermWords(voice, sum, term)
                         << (wraps ? ")" : ""));
  }
  if (!leads && sum.constant != Decimal{}) add(sum.constant, DecimalWords(SizeOf(sum.constant)));
  return out;
}

Quantity QuantityOf(const Voice& voice, const Amount& amount) {
  if (const std::optional<int> known = KnownAmount(voice, amount)) {
    const int shown = amount.now.value_or(*known);
    return {.number = LiveWords(shown, *known), .is_one = shown == 1};
  }
  const Expression value = Folded(voice, amount.value);
  const auto is_untold = [&](const Variable& variable) {
    return variable.field == Field::kVar && !voice.page->vars.contains(VarId{variable.argument});
  };
  if (voice.page->is_excerpt && amount.now && AnyVariable(value, is_untold)) {
    return {LiveWords(*amount.now, amount.written.value_or(*amount.now)), {}, amount.now == 1};
  }
  Quantity quantity;
  if (value.IsConstant()) {
    quantity.number = DecimalWords(value.constant);
  } else if (Words bare = AsBareNumber(voice, value); !bare.empty()) {
    quantity.number = std::move(bare);
  } else if (ReadsAsRates(voice, value)) {
    quantity = AsRates(voice, value);
  } else if (amount.can_be_left_out) {
    quantity.tail << " equal to " << ExpressionWords(voice, value);
  } else {
    quantity.number = Words(amount.letter, TextStyle::kNumber);
    quantity.tail << ", where " << amount.letter << " is " << ExpressionWords(voice, value);
    quantity.uses_letter = true;
  }
  quantity.tail << Remarks(voice, amount, value);
  return quantity;
}

Words ForEachWords(const Voice& voice, const Expression& expression) {
  const Expression value = Folded(voice, expression);
  if (value.terms.size() != 1 || value.constant != Decimal{}) return {};
  const Term& term = value.terms.front();
  return term.factor == kOne && CountedBy(voice, term) != nullptr ? RateWords(voice, term)
                                                                  : Words();
}

Words AgainWords(const Voice& voice, const Amount& times) {
  const Expression value = Folded(voice, times.value);
  if (value.constant != kOne) return {};
  const Words each = ForEachWords(voice, {{}, value.terms});
  if (each.empty()) return {};
  Words out = Words(", and again ") << each;
  const auto is_open = [&](const Variable& variable) {
    return !IsForeseen(voice, variable, times.has_target);
  };
  if (!times.now || AnyVariable(value, is_open)) return out;
  return out << " (now " << Number(*times.now) << (times.now == 1 ? " time)" : " times)");
}

Words LiveWords(int now, int written) {
  const TextStyle changed = now > written ? TextStyle::kRaised : TextStyle::kLowered;
  return Words(std::to_string(now), now == written ? TextStyle::kNumber : changed);
}

}  // namespace tickclash::text
