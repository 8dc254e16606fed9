#include "text/condition_text.hpp"

#include <algorithm>
#include <array>

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "text/formula.hpp"
#include "text/variable_text.hpp"

namespace tickclash::text {
namespace {

Relation Mirrored(Relation relation) {
  const bool is_symmetric = relation == Relation::kEqual || relation == Relation::kNotEqual;
  constexpr int kLast = static_cast<int>(Relation::kGreater);
  return is_symmetric ? relation : static_cast<Relation>(kLast - static_cast<int>(relation));
}

/// With what is known written in, and a plain number on the right.
Comparison Tidied(const Voice& voice, const Comparison& written) {
  Comparison tidy{Folded(voice, written.left, false), written.relation,
                  Folded(voice, written.right, false)};
  if (!tidy.left.IsConstant()) return tidy;
  return {tidy.right, Mirrored(tidy.relation), tidy.left};
}

/// True for "above 0" and false for "0", if the comparison asks no more than that.
std::optional<bool> PresenceAsked(const Comparison& comparison, const Variable& variable) {
  const Range range = InfoOf(variable.field).range;
  const Decimal bound = comparison.right.constant;
  const auto holds_at = [&](int value) {
    return Related(Decimal::Whole(value).hundredths, comparison.relation, bound.hundredths);
  };
  const bool tells_counts_apart = holds_at(1) != holds_at(2) || holds_at(1) != holds_at(kMaxValue);
  if (range == Range::kDecimal || holds_at(0) == holds_at(1) ||
      (range != Range::kFlag && tells_counts_apart)) {
    return std::nullopt;
  }
  return holds_at(1);
}

Bound BoundOf(const Comparison& comparison, const VariableWords& words) {
  const Decimal bound = comparison.right.constant;
  if (comparison.relation == Relation::kEqual && bound == Decimal{} && words.Has("each")) {
    return {Words("no")};
  }
  std::string_view quantifier;
  switch (comparison.relation) {
    case Relation::kLess: quantifier = words.Has() ? "less than " : "fewer than "; break;
    case Relation::kAtMost: quantifier = "at most "; break;
    case Relation::kEqual: quantifier = "exactly "; break;
    case Relation::kNotEqual: quantifier = "other than "; break;
    case Relation::kAtLeast: quantifier = "at least "; break;
    case Relation::kGreater: quantifier = "more than "; break;
  }
  return {Words(quantifier).Add(ToString(bound), TextStyle::kNumber), bound == kOne};
}

/// "you have at least 3 Might".
Words CountWords(const Voice& voice, const Comparison& comparison) {
  const Variable* variable = LoneVariable(comparison.left);
  if (variable == nullptr || !comparison.right.IsConstant()) return {};
  const VariableWords words(voice, *variable);
  const std::optional<bool> presence = PresenceAsked(comparison, *variable);
  if (presence && words.Has("if")) return words.Whether(*presence);
  if (presence && words.Has("each")) {
    return words.Test(*presence ? Bound{Words("at least ") << Number(1), true}
                                : Bound{Words("no")});
  }
  return words.Test(BoundOf(comparison, words));
}

const Term* OnlyTerm(const Expression& expression) {
  const bool is_lone = expression.terms.size() == 1 && expression.constant == Decimal{};
  return is_lone ? expression.terms.data() : nullptr;
}

/// "you are below half health".
Words HealthShareWords(const Voice& voice, const Comparison& comparison) {
  const Term* health = OnlyTerm(comparison.left);
  const Term* most = OnlyTerm(comparison.right);
  if (health == nullptr || most == nullptr || health->variable.field != Field::kHp ||
      most->variable.field != Field::kMaxHp || health->variable.subject != most->variable.subject ||
      health->factor <= Decimal{} || most->factor <= Decimal{}) {
    return {};
  }
  const std::int64_t scaled = std::int64_t{most->factor.hundredths} * 100;
  const std::int64_t percent = scaled / health->factor.hundredths;
  Words share(percent == 50 ? "half" : "full");
  if (scaled % health->factor.hundredths != 0) {
    share = Words(ToString(most->factor) + "/" + ToString(health->factor), TextStyle::kNumber);
  } else if (percent != 50 && percent != 100) {
    share = Number(percent).Add("%", TextStyle::kNumber);
  }
  // By `Relation`.
  constexpr std::array kBefore = {"below ", "at ", "at ", "not at ", "at ", "above "};
  constexpr std::array kAfter = {"", " or less", "", "", " or more", ""};
  const auto relation = static_cast<std::size_t>(comparison.relation);
  const Person who = voice.page->Mention(VariableWords(voice, health->variable).person());
  return Words(who.subject) << (who.singular ? " is " : " are ") << kBefore.at(relation) << share
                            << " health" << (percent == 100 ? "" : kAfter.at(relation));
}

/// "the tick is a multiple of 4".
Words MultipleWords(const Voice& voice, const Comparison& comparison) {
  const Term* term = OnlyTerm(comparison.left);
  const bool is_equal = comparison.relation == Relation::kEqual;
  if (term == nullptr || term->operation != Operation::kMod || term->factor != kOne ||
      !comparison.right.IsConstant() || (!is_equal && comparison.relation != Relation::kNotEqual)) {
    return {};
  }
  const Decimal rest = comparison.right.constant;
  const bool is_parity = term->divisor == 2 && (rest == Decimal{} || rest == kOne);
  if (rest != Decimal{} && !is_parity) return {};
  const Variable* lone = LoneVariable(term->operand.front());
  const bool is_clock = lone != nullptr && lone->field == Field::kTick;
  Words out = is_clock ? Words("the tick") : ExpressionWords(voice, term->operand.front());
  if (is_parity) return out << (is_equal == (rest == kOne) ? " is odd" : " is even");
  return out << (is_equal ? " is" : " is not") << " a multiple of " << Number(term->divisor);
}

/// "every card in your hand is an attack".
Words EveryCardWords(const Voice& voice, const Comparison& comparison) {
  const Variable* all = LoneVariable(comparison.left);
  const Variable* some = LoneVariable(comparison.right);
  if (all == nullptr || some == nullptr || comparison.relation != Relation::kEqual) return {};
  if (InfoOf(all->field).argument != Argument::kNone) std::swap(all, some);
  if (!InfoOf(some->field).name.starts_with(std::string(InfoOf(all->field).name) + ".")) return {};
  return Words("every ") << VariableWords(voice, *all).Each() << " is "
                         << WithArticle(VariableWords(voice, *some).Argument(true));
}

Words ComparisonWords(const Voice& voice, const Comparison& written) {
  const Comparison comparison = Tidied(voice, written);
  for (const auto say : {CountWords, HealthShareWords, MultipleWords, EveryCardWords}) {
    if (Words words = say(voice, comparison); !words.empty()) return words;
  }
  return ExpressionWords(voice, comparison.left)
         << " " << HelpOf(comparison.relation) << " " << ExpressionWords(voice, comparison.right);
}

/// The pronoun for whom a statement is about, if it opens with them and their verb; else empty.
std::string_view PronounOfSubject(const Voice& voice, const std::string& statement) {
  const auto is_about = [&](const std::string& subject) {
    return std::ranges::any_of(
        std::array{" is ", " are ", " has ", " have "},
        [&](const char* verb) { return statement.starts_with(subject + verb); });
  };
  if (is_about("you")) return "you";
  const auto is_it = [&](const Person& person) {
    return person.singular && person.has_pronoun && is_about(person.subject);
  };
  return is_about("it") || is_it(voice.target) || is_it(voice.self) ? "it" : "";
}

/// "have played an attack and a skill in the last 10 ticks": the verb and the time are said once.
void ShareTime(std::vector<Words>& statements) {
  constexpr std::string_view kVerb = "have played ";
  const std::string last = statements.back().Plain();
  const std::size_t at = std::min(last.find(" in the last "), last.find(" this "));
  if (at == std::string::npos) return;
  const std::string_view time = std::string_view(last).substr(at);
  const auto is_alike = [&](const Words& words) {
    const std::string plain = words.Plain();
    return plain.ends_with(time) && plain.find(kVerb) <= std::string_view("you ").size();
  };
  if (!std::ranges::all_of(statements, is_alike)) return;
  for (Words& words : statements) {
    if (&words != &statements.back())
      words = FirstLetters(words, words.Plain().size() - time.size());
    if (&words != &statements.front()) words = Without(words, kVerb.size());
  }
}

/// "the target has Slow, is frozen or is staggered": a subject that all share is said once.
Words Chained(const Voice& voice, std::vector<Words> statements, std::string_view joiner) {
  if (statements.size() < 2) return Joined(statements, joiner);
  const std::string pronoun(PronounOfSubject(voice, statements.front().Plain()));
  const std::span<Words> rest = std::span(statements).subspan(1);
  const bool is_shared = !pronoun.empty() && std::ranges::all_of(rest, [&](const Words& words) {
    const std::string plain = words.Plain();
    return plain.starts_with(pronoun + " ") && PronounOfSubject(voice, plain) == pronoun;
  });
  if (!is_shared) return Joined(statements, joiner);
  for (Words& words : rest) words = Without(words, pronoun.size() + 1);
  ShareTime(statements);
  return Listed(statements, joiner);
}

bool IsSameSum(const Expression& a, const Expression& b) {
  return a.constant == b.constant &&
         std::ranges::equal(a.terms, b.terms, [](const Term& x, const Term& y) {
           return x.variable == y.variable && x.factor == y.factor && x.operation == y.operation &&
                  x.divisor == y.divisor &&
                  (x.operand.empty() || IsSameSum(x.operand.front(), y.operand.front()));
         });
}

bool ChangesHealth(const Effect& effect) {
  return effect.verb == Verb::kDamage || effect.verb == Verb::kLoseHp || effect.verb == Verb::kHeal;
}

/// What the effect does by itself; the triggers that it may set off are not its text's affair.
bool Disturbs(const Effect& effect, const Variable& variable) {
  const VariableInfo& info = InfoOf(variable.field);
  const VerbDef& verb = DefOf(effect.verb);
  if (variable.field == Field::kVar) return effect.flow.as == VarId{variable.argument};
  if (variable.field == Field::kRoll) return true;
  if (variable.field == Field::kCounter) return static_cast<bool>(effect.counter);
  if (variable.field == Field::kStacks)
    return effect.verb == Verb::kApply && effect.aim == Aim::kSelf;
  if (variable.field == Field::kTick || variable.field == Field::kClashed ||
      variable.field == Field::kClashes || info.name.starts_with("previous.") ||
      info.argument == Argument::kRank || info.availability == Availability::kTrigger ||
      info.availability == Availability::kCardOrTrigger) {
    return false;
  }
  if (verb.object == Object::kEffects || effect.verb == Verb::kPlayCard) return true;
  if (variable.field == Field::kDealt || variable.field == Field::kKilled) {
    return ChangesHealth(effect) && effect.aim != Aim::kSelf;
  }
  if (info.argument == Argument::kCount) return true;
  const bool is_on_cards = verb.PicksCards() || (verb.object == Object::kFight && !effect.actor);
  if (!info.of_actor || is_on_cards) return is_on_cards && !info.of_actor;
  const bool counts_actors = variable.field >= Field::kMinions && variable.field <= Field::kEnemies;
  if (counts_actors) return effect.verb != Verb::kApply && effect.verb != Verb::kBlock;
  const bool is_another = effect.aim == Aim::kSelf
                              ? IsOfTarget(variable)
                              : IsEnemyAim(effect.aim) && variable.subject == Subject::kSelf;
  if (is_another) return false;
  if (variable.field == Field::kStatus) return effect.status == StatusId{variable.argument};
  if (variable.field == Field::kHp || variable.field == Field::kMaxHp) return ChangesHealth(effect);
  if (effect.verb == Verb::kApply) {
    return variable.field == Field::kStat || info.argument == Argument::kStatusKind;
  }
  const bool is_of_timing = variable.field >= Field::kPoise && variable.field <= Field::kDistance;
  return !is_of_timing || (!ChangesHealth(effect) && effect.verb != Verb::kBlock);
}

}  // namespace

Words ConditionWords(const Voice& voice, const Condition& condition) {
  std::vector<Words> clauses;
  for (const Clause& clause : condition.all) {
    std::vector<Words> any;
    any.reserve(clause.any.size());
    for (const Comparison& comparison : clause.any)
      any.push_back(ComparisonWords(voice, comparison));
    const bool is_nested = any.size() > 1 && condition.all.size() > 1;
    clauses.push_back(Words(is_nested ? "either " : "") << Chained(voice, any, " or "));
  }
  return Chained(voice, clauses, " and ");
}

Words WhichWords(const Voice& voice, const Clause& clause) {
  if (clause.any.size() != 1) return {};
  const Comparison comparison = Tidied(voice, clause.any.front());
  const Variable* variable = LoneVariable(comparison.left);
  if (variable == nullptr || !comparison.right.IsConstant()) return {};
  const VariableWords words(voice, *variable);
  return words.Which(BoundOf(comparison, words));
}

std::optional<std::pair<Variable, bool>> FlagAsked(const Clause& clause) {
  if (clause.any.size() != 1) return std::nullopt;
  const Comparison& comparison = clause.any.front();
  const Variable* variable = LoneVariable(comparison.left);
  if (variable == nullptr || !comparison.right.IsConstant()) return std::nullopt;
  const std::optional<bool> presence = PresenceAsked(comparison, *variable);
  if (!presence) return std::nullopt;
  return std::pair(*variable, *presence);
}

bool AreAlike(const Condition& a, const Condition& b) {
  const auto same_comparison = [](const Comparison& x, const Comparison& y) {
    return x.relation == y.relation && IsSameSum(x.left, y.left) && IsSameSum(x.right, y.right);
  };
  return std::ranges::equal(a.all, b.all, [&](const Clause& x, const Clause& y) {
    return std::ranges::equal(x.any, y.any, same_comparison);
  });
}

bool MayChange(const Effect& effect, const Condition& condition) {
  return AnyVariable(condition,
                     [&](const Variable& variable) { return Disturbs(effect, variable); });
}

}  // namespace tickclash::text
