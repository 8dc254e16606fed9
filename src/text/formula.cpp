#include "text/formula.hpp"

#include <algorithm>

#include "combat/variables.hpp"
#include "defs/vocabulary.hpp"

namespace tickclash::text {
namespace {

/// The words for one actor.
struct Person {
  std::string_view name;
  std::string_view possessive;
  std::string_view is;
  std::string_view has;
};

Person PersonOf(Subject subject, const Voice& voice) {
  if (subject == Subject::kTarget) return {"the target", "the target's", "is", "has"};
  if (subject == Subject::kPlayer || voice.owner == Owner::kPlayer) {
    return {"you", "your", "are", "have"};
  }
  if (voice.owner == Owner::kBearer) return {"the bearer", "the bearer's", "is", "has"};
  return {"it", "its", "is", "has"};
}

std::string_view FightNoun(Field field) {
  switch (field) {
    case Field::kTick: return "the tick";
    case Field::kHand: return "cards in hand";
    case Field::kDrawPile: return "cards in the draw pile";
    case Field::kDiscardPile: return "cards in the discard pile";
    case Field::kExhaustPile: return "cards exhausted";
    case Field::kClashes: return "Clashes this fight";
    case Field::kClashed: return "enemies clashed";
    case Field::kDealt: return "the health taken";
    case Field::kKilled: return "kills";
    case Field::kStacks: return "stacks";
    case Field::kAmount: return "the damage";
    case Field::kCardTicks: return "the card's cost";
    case Field::kWon: return "victory";
    case Field::kLost: return "defeat";
    default: return "the card";
  }
}

std::string ActorNoun(const Content& content, const Variable& variable) {
  switch (variable.field) {
    case Field::kHp: return "health";
    case Field::kMaxHp: return "max health";
    case Field::kShields: return "armor shields";
    case Field::kTurn: return "turn count";
    case Field::kState: return Spaced(content.state_names[StateNameId{variable.argument}].id);
    case Field::kStat: return Spaced(NameOf(static_cast<Stat>(variable.argument)));
    default: break;
  }
  return Spaced(InfoOf(variable.field).name);
}

void WriteNoun(Sentence& out, const Variable& variable) {
  if (variable.field == Field::kStatus) {
    out.Status(StatusId{variable.argument});
  } else {
    out << ActorNoun(out.content(), variable);
  }
}

void WriteVariable(Sentence& out, const Variable& variable, const Voice& voice) {
  if (variable.subject == Subject::kFight) {
    out << FightNoun(variable.field);
    return;
  }
  out << PersonOf(variable.subject, voice).possessive << " ";
  WriteNoun(out, variable);
}

void WriteFactor(Sentence& out, Decimal factor) {
  if (factor == kOne) return;
  if (factor == Decimal::Percent(50)) {
    out << "half ";
  } else if (factor < kOne) {
    out.Add(ToPercent(factor), TextStyle::kNumber) << " of ";
  } else {
    out.Add(ToString(factor), TextStyle::kNumber) << " × ";
  }
}

Decimal SizeOf(Decimal value) { return value < Decimal{} ? -value : value; }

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

bool IsFlag(Field field) {
  return field == Field::kAlive || field == Field::kStaggered || field == Field::kAttacking ||
         field == Field::kState || field == Field::kCardType || field == Field::kCardTag;
}

void WriteCardFlag(Sentence& out, const Variable& variable, bool is) {
  const std::string kind = variable.field == Field::kCardTag
                               ? Spaced(out.content().tags[TagId{variable.argument}].id) + " card"
                               : std::string(NameOf(static_cast<ActionType>(variable.argument)));
  out << (is ? "it is " : "it is not ") << (kind.find_first_of("aeiou") == 0 ? "an " : "a ")
      << kind;
}

/// A comparison that only asks whether a variable is 0. False if it has no wording of its own.
bool WritePresence(Sentence& out, const Variable& variable, bool any, const Voice& voice) {
  const Person person = PersonOf(variable.subject, voice);
  switch (variable.field) {
    case Field::kCardType:
    case Field::kCardTag: WriteCardFlag(out, variable, any); return true;
    case Field::kClashed: out << (any ? "this Clashes" : "this does not Clash"); return true;
    case Field::kKilled: out << (any ? "this kills" : "this does not kill"); return true;
    case Field::kDealt: out << (any ? "this takes health" : "this takes no health"); return true;
    case Field::kHand: out << (any ? "you hold a card" : "your hand is empty"); return true;
    case Field::kAlive:
      out << person.name << " " << person.is << (any ? " alive" : " dead");
      return true;
    case Field::kStaggered:
    case Field::kAttacking:
    case Field::kState:
      out << person.name << " " << person.is << (any ? " " : " not ")
          << (variable.field == Field::kState ? "in " : "");
      break;
    case Field::kBlock:
    case Field::kShields:
    case Field::kMinions:
    case Field::kAllies:
    case Field::kStatus: out << person.name << " " << person.has << (any ? " " : " no "); break;
    default: return false;
  }
  WriteNoun(out, variable);
  return true;
}

std::string_view Quantifier(Relation relation) {
  switch (relation) {
    case Relation::kLess: return "fewer than ";
    case Relation::kAtMost: return "at most ";
    case Relation::kEqual: return "exactly ";
    case Relation::kNotEqual: return "other than ";
    case Relation::kAtLeast: return "at least ";
    case Relation::kGreater: return "more than ";
  }
  return {};
}

/// "you have at least 3 Might". False if the variable is not a count of things.
bool WriteCount(Sentence& out, const Comparison& comparison, const Voice& voice) {
  const Variable& variable = comparison.left.terms[0].variable;
  const Person person = PersonOf(variable.subject, voice);
  const auto amount = [&]() -> Sentence& {
    out << Quantifier(comparison.relation);
    return out.Add(ToString(comparison.right.constant), TextStyle::kNumber) << " ";
  };
  switch (variable.field) {
    case Field::kHand:
    case Field::kClashes:
    case Field::kStacks:
    case Field::kDiscardPile:
    case Field::kDrawPile:
    case Field::kExhaustPile:
      out << (variable.field == Field::kStacks ? "this has " : "you have ");
      amount() << FightNoun(variable.field);
      return true;
    case Field::kDistance:
      out << person.name << " " << person.is << " ";
      amount() << "m away";
      return true;
    case Field::kBlock:
    case Field::kShields:
    case Field::kMinions:
    case Field::kAllies:
    case Field::kEnemies:
    case Field::kTicksLeft:
    case Field::kStatus:
      out << person.name << " " << person.has << " ";
      WriteNoun(amount(), variable);
      return true;
    default: return false;
  }
}

bool IsLoneTerm(const Expression& expression) {
  return expression.terms.size() == 1 && expression.constant == Decimal{};
}

/// "you are below half health". False unless it compares health with the same actor's maximum.
bool WriteHealthShare(Sentence& out, const Comparison& comparison, const Voice& voice) {
  if (!IsLoneTerm(comparison.left) || !IsLoneTerm(comparison.right)) return false;
  const Term& health = comparison.left.terms[0];
  const Term& most = comparison.right.terms[0];
  if (health.variable.field != Field::kHp || most.variable.field != Field::kMaxHp ||
      health.variable.subject != most.variable.subject || health.factor <= Decimal{}) {
    return false;
  }
  const std::int64_t percent =
      std::int64_t{most.factor.hundredths} * 100 / health.factor.hundredths;
  const Person person = PersonOf(health.variable.subject, voice);
  const bool at = comparison.relation == Relation::kEqual;
  out << person.name << " " << person.is << (at ? " at" : HelpOf(comparison.relation).substr(2))
      << " ";
  if (percent == 50 || percent == 100) {
    out << (percent == 50 ? "half" : "full");
  } else {
    out.Add(std::to_string(percent) + "%", TextStyle::kNumber);
  }
  out << " health";
  return true;
}

void WriteComparison(Sentence& out, const Comparison& comparison, const Voice& voice) {
  const Expression& left = comparison.left;
  if (IsLoneTerm(left) && left.terms[0].factor == kOne && comparison.right.IsConstant()) {
    const Variable& variable = left.terms[0].variable;
    const auto holds_at = [&](int value) {
      return Related(Decimal::Whole(value).hundredths, comparison.relation,
                     comparison.right.constant.hundredths);
    };
    const bool asks_presence = holds_at(0) != holds_at(1) &&
                               (IsFlag(variable.field) || holds_at(1) == holds_at(kMaxValue));
    if (asks_presence && WritePresence(out, variable, holds_at(1), voice)) return;
    if (WriteCount(out, comparison, voice)) return;
  }
  if (WriteHealthShare(out, comparison, voice)) return;
  WriteExpression(out, left, voice);
  out << " " << HelpOf(comparison.relation) << " ";
  WriteExpression(out, comparison.right, voice);
}

}  // namespace

std::optional<int> KnownValue(const Expression& expression, const Voice& voice) {
  const auto is_stacks = [&](const Term& term) {
    return voice.status && term.variable.field == Field::kStacks;
  };
  if (!std::all_of(expression.terms.begin(), expression.terms.end(), is_stacks))
    return std::nullopt;
  return FlooredValue(expression, [&](const Variable&) { return Decimal::Whole(voice.stacks); });
}

bool ReadsTarget(const Expression& expression) {
  return std::any_of(expression.terms.begin(), expression.terms.end(),
                     [](const Term& term) { return term.variable.subject == Subject::kTarget; });
}

bool ReadsTarget(const Condition& condition) {
  for (const Clause& clause : condition.all) {
    for (const Comparison& comparison : clause.any) {
      if (ReadsTarget(comparison.left) || ReadsTarget(comparison.right)) return true;
    }
  }
  return false;
}

bool ReadsOutcome(const Expression& expression) {
  return std::any_of(expression.terms.begin(), expression.terms.end(), [](const Term& term) {
    const Field field = term.variable.field;
    return field == Field::kDealt || field == Field::kKilled || field == Field::kClashed;
  });
}

void WriteExpression(Sentence& out, const Expression& expression, const Voice& voice) {
  bool first = true;
  const auto sign = [&](Decimal value) {
    const bool negative = value < Decimal{};
    out << (first ? (negative ? "-" : "") : (negative ? " - " : " + "));
    first = false;
  };
  const auto constant = [&] {
    sign(expression.constant);
    out.Add(ToString(SizeOf(expression.constant)), TextStyle::kNumber);
  };
  if (expression.constant > Decimal{} || expression.IsConstant()) constant();
  for (const Term& term : expression.terms) {
    const auto is_partner = [&](const Term& other) {
      return MissingHealthPartner(expression, other) == &term;
    };
    if (std::any_of(expression.terms.begin(), expression.terms.end(), is_partner)) continue;
    sign(term.factor);
    WriteFactor(out, SizeOf(term.factor));
    if (MissingHealthPartner(expression, term) != nullptr) {
      out << PersonOf(term.variable.subject, voice).possessive << " missing health";
    } else {
      WriteVariable(out, term.variable, voice);
    }
  }
  if (expression.constant < Decimal{} && !expression.IsConstant()) constant();
}

void WriteCondition(Sentence& out, const Condition& condition, const Voice& voice) {
  for (const Clause& clause : condition.all) {
    if (&clause != condition.all.data()) out << " and ";
    if (clause.any.size() > 1 && condition.all.size() > 1) out << "either ";
    for (const Comparison& comparison : clause.any) {
      if (&comparison != clause.any.data()) out << " or ";
      WriteComparison(out, comparison, voice);
    }
  }
}

}  // namespace tickclash::text
