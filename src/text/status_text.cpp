#include "text/status_text.hpp"

#include <algorithm>
#include <set>

#include "combat/variables.hpp"
#include "defs/walk.hpp"
#include "text/action_text.hpp"
#include "text/condition_text.hpp"
#include "text/effect_text.hpp"
#include "text/extent.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"
#include "text/moment_text.hpp"
#include "text/own_text.hpp"
#include "text/terms.hpp"

namespace tickclash::text {
namespace {

/// Stats whose modifiers need more than "+2 strength". {with} and {from} hold the status's `only`.
std::string_view ModifierTemplate(Stat stat) {
  switch (stat) {
    case Stat::kDamageDealt: return "{who} [deals|deal] {n} (more|less) {damage with}";
    case Stat::kDamageTaken: return "{who} [takes|take] {n} (more|less) {damage}";
    case Stat::kTicks: return "{actions} cost {n} [tick|ticks] (more|less)";
    case Stat::kRecovery: return "{actions} have {n} (more|less) <recovery>";
    case Stat::kClashWindow:
      return "{actions} can Clash when up to {n} [tick|ticks] (early|less early)";
    case Stat::kPoiseDealt: return "{who} [breaks|break] {n} (more|less) <poise> {with}";
    case Stat::kPoiseTaken: return "{who} [loses|lose] {n} (more|less) <poise> at a time {from}";
    case Stat::kStaggerDealt:
      return "staggers that {who} [causes|cause] {with} last {n} [tick|ticks] (longer|less)";
    case Stat::kStaggerTaken: return "{whose} staggers {from} last {n} [tick|ticks] (longer|less)";
    default: return {};
  }
}

/// All that the stacks add to one stat, with shares in percent.
Expression ModifierOf(const Voice& voice, const StatusDef& status, Stat stat) {
  const auto formula = std::ranges::find(status.formulas, stat, &ModifierFormula::stat);
  const bool is_plain = formula == status.formulas.end();
  Expression each = is_plain ? Expression{} : Folded(voice, formula->value);
  const auto scaled = [&](std::int64_t hundredths) {
    constexpr std::int64_t kMost = Decimal::Whole(kMaxValue).hundredths;
    const std::int64_t one = std::clamp(hundredths, -kMost, kMost);
    return Decimal{
        static_cast<std::int32_t>(std::clamp(one * voice.stacks.value_or(1), -kMost, kMost))};
  };
  if (is_plain) return {scaled(std::int64_t{status.modifiers[stat]} * Decimal::kScale), {}};
  const std::int64_t unit = IsShare(stat) ? Decimal::kScale : 1;
  each.constant = scaled(each.constant.hundredths * unit);
  for (Term& term : each.terms) term.factor = scaled(term.factor.hundredths * unit);
  return each;
}

struct Modifier {
  Stat stat;
  bool raises = true;
  Quantity size;
  bool is_total = false;  ///< It takes off all the ticks that can be taken off.
};

Modifier SizeOfModifier(Voice voice, const StatusDef& status, Stat stat) {
  voice.is_about_candidate = true;
  const Expression change = ModifierOf(voice, status, stat);
  const bool raises = !IsNegative(change);
  Quantity size = QuantityOf(
      voice, {.value = raises ? change : Negated(change), .letter = voice.page->Letter()});
  if (IsShare(stat)) size.number.Add("%", TextStyle::kNumber);
  if (stat == Stat::kTicks && change.IsConstant() &&
      CoversAnyCost(voice.content(), -change.constant.Floor())) {
    return {stat, raises, std::move(size), true};
  }
  constexpr Decimal kMoreThanCardsCost = Decimal::Whole(-20);
  if (stat == Stat::kTicks && change.constant <= kMoreThanCardsCost)
    size.tail << " (but at least 1)";
  return {stat, raises, std::move(size)};
}

Words ModifierClause(const Voice& voice, const Filter& only, const Modifier& modifier,
                     bool has_subject) {
  const auto gaps = [&](std::string_view gap, Grammar& grammar) -> std::optional<Words> {
    if (gap == "who" && has_subject) {
      grammar.singular = voice.self.singular;
      return Words();
    }
    if (gap == "n") {
      grammar.singular = modifier.size.is_one;
      return modifier.size.number;
    }
    if (gap == "with" || gap == "from") {
      return only.IsAny() ? Words() : Words(gap) << " " << FilterPlural(voice, only);
    }
    if (gap == "actions") {
      return Words(voice.page->Mention(voice.self).possessive) << " " << FilterPlural(voice, only);
    }
    if (auto words = FilterGap(voice, only, gap, grammar)) return words;
    return PersonGap(voice, voice.self, gap, grammar);
  };
  if (modifier.is_total) return Fill(voice, "{actions} cost at most 1 tick", gaps);
  return Fill(voice, ModifierTemplate(modifier.stat), gaps, {.positive = modifier.raises})
         << modifier.size.tail;
}

/// "2 strength".
Words StatAmount(const StatusDef& status, const Modifier& modifier) {
  Words out = modifier.size.number;
  out << " " << Spaced(NameOf(modifier.stat)) << modifier.size.tail;
  const bool has_floor = modifier.stat == Stat::kStrength || modifier.stat == Stat::kArcane;
  return out << (has_floor && !modifier.raises && !status.below_zero ? " (not below 0)" : "");
}

/// "gain 2 strength"; empty unless all that stands is one stat, changed once and for the fight.
Words GainWords(const Voice& voice, const StatusDef& status) {
  if (status.modified.size() != 1 || !ModifierTemplate(status.modified.front()).empty() ||
      !status.formulas.empty() || !status.condition.IsAlways() || !status.only.IsAny() ||
      status.duration || !status.triggers.empty() || status.allows || status.forbids) {
    return {};
  }
  const Modifier modifier = SizeOfModifier(voice, status, status.modified.front());
  Words out;
  if (!voice.IsPlayer()) out << voice.page->Mention(voice.self).subject << " ";
  return out << (modifier.raises ? "gain" : "lose") << (voice.self.singular ? "s " : " ")
             << StatAmount(status, modifier);
}

/// What holds for as long as the status does, and its `condition`.
Words StandingWords(const Voice& voice, const StatusDef& status, bool is_on_card) {
  if (Words gain = is_on_card ? GainWords(voice, status) : Words(); !gain.empty()) return gain;
  Words lead;
  if (!status.condition.IsAlways())
    lead << "while " << ConditionWords(voice, status.condition) << ", ";
  std::vector<Words> plain;
  std::vector<Modifier> others;
  for (const auto& [stat, name, help] : Keywords<Stat>()) {
    if (status.modifiers[stat] == 0 &&
        std::ranges::count(status.formulas, stat, &ModifierFormula::stat) == 0)
      continue;
    Modifier modifier = SizeOfModifier(voice, status, stat);
    if (ModifierTemplate(stat).empty()) {
      plain.push_back(Words(modifier.raises ? "+" : "-", TextStyle::kNumber)
                      << StatAmount(status, modifier));
    } else {
      others.push_back(std::move(modifier));
    }
  }
  std::vector<Words> clauses;
  if (!plain.empty()) {
    Words stats;
    if (is_on_card || !lead.empty() || !others.empty()) {
      const Person who = voice.page->Mention(voice.self);
      stats << who.subject << (who.singular ? " has " : " have ");
    }
    stats << Listed(plain);
    if (!status.only.IsAny()) stats << " for " << FilterPlural(voice, status.only);
    clauses.push_back(stats);
  }
  bool has_subject = !plain.empty();
  for (const Modifier& modifier : others) {
    const bool is_of_bearer = ModifierTemplate(modifier.stat).starts_with("{who}");
    clauses.push_back(ModifierClause(voice, status.only, modifier, has_subject && is_of_bearer));
    has_subject = is_of_bearer;
  }
  if (status.allows) {
    clauses.push_back(Words("you can play unplayable ")
                      << FilterNoun(voice, *status.allows, false));
  }
  if (status.forbids) clauses.push_back(ForbidsWords(voice, *status.forbids));
  return clauses.empty() ? Words() : lead << Listed(clauses);
}

Words ImmunityWords(const Voice& voice, const Immunity& immune, bool is_on_card) {
  std::vector<Words> all;
  all.reserve(immune.statuses.size() + immune.verbs.size());
  for (const StatusId status : immune.statuses) all.push_back(voice.page->Name(status));
  for (const Verb verb : immune.verbs) all.emplace_back(VerbNoun(verb));
  if (all.empty()) return {};
  const std::string subject =
      is_on_card ? voice.self.subject + (voice.self.singular ? " is " : " are ") : "";
  return Words(subject) << "immune to " << Listed(all);
}

/// What a modifier does to one card, after "your next attack"; empty if there are no such words.
std::string_view NextCardTemplate(Stat stat) {
  switch (stat) {
    case Stat::kDamageDealt: return "deals {n} (more|less) damage";
    case Stat::kTicks: return "costs {n} [tick|ticks] (more|less)";
    case Stat::kRecovery: return "has {n} (more|less) <recovery>";
    case Stat::kPower: return "has {n} (more|less) power";
    case Stat::kPoiseDealt: return "breaks {n} (more|less) <poise>";
    default: return {};
  }
}

bool IsOnlyOfType(Filter only, ActionType type) {
  return std::exchange(only.type, {}) == type && only.IsAny();
}

/// Whether all that it does is to change cards of one type, until the first of them is played.
bool LastsOneCard(const Voice& voice, const StatusDef& status) {
  if (!voice.IsPlayer() || status.triggers.size() != 1 || !status.only.type || status.forbids ||
      status.allows || !status.condition.IsAlways() || !status.immune.IsNone()) {
    return false;
  }
  const Trigger& end = status.triggers.front();
  return end.when == Moment::kCardPlayed && end.of == Whose::kSelf && !end.IsCounted() &&
         end.condition.IsAlways() && end.action.effects.empty() &&
         end.spend >= voice.stacks.value_or(status.max_stacks) &&
         IsOnlyOfType(status.only, *status.only.type) && IsOnlyOfType(end.only, *status.only.type);
}

/// "your next attack deals 50% more damage"; empty unless that is all of the status.
Words NextCardWords(const Voice& voice, const StatusDef& status) {
  if (!LastsOneCard(voice, status) || !status.formulas.empty()) return {};
  const auto has_no_words = [](Stat stat) { return NextCardTemplate(stat).empty(); };
  if (status.modified.empty() || std::ranges::any_of(status.modified, has_no_words)) return {};
  std::vector<Words> clauses;
  for (const Stat stat : status.modified) {
    const Modifier modifier = SizeOfModifier(voice, status, stat);
    if (modifier.is_total) {
      clauses.emplace_back("costs at most 1 tick");
      continue;
    }
    const auto size = [&](std::string_view /*gap*/, Grammar& grammar) {
      grammar.singular = modifier.size.is_one;
      return std::optional(modifier.size.number);
    };
    clauses.push_back(Fill(voice, NextCardTemplate(stat), size, {.positive = modifier.raises})
                      << modifier.size.tail);
  }
  return Words("your next ") << FilterNoun(voice, status.only, true) << " " << Listed(clauses);
}

/// Calls `take` with each sentence, which is then over.
void ForEachSentence(const Voice& voice, const StatusDef& status, bool is_on_card,
                     const std::function<void(const Words&)>& take) {
  if (const Words next = NextCardWords(voice, status); !next.empty()) return take(next);
  take(StandingWords(voice, status, is_on_card));
  take(ImmunityWords(voice, status.immune, is_on_card));
  for (const Trigger& trigger : status.triggers) take(TriggerWords(voice, trigger));
  if (status.credits_giver && !is_on_card) take(Words("its kills count for whoever applied it"));
}

std::string_view OwnTextOf(const StatusDef& status) {
  return status.rules_text.empty() ? status.text : status.rules_text;
}

/// For a sentence that follows a lead-in. A name keeps its capital, and so does "I" or "X".
Words Uncapitalized(const Words& words) {
  if (words.empty() || words.runs().front().style != TextStyle::kPlain) return words;
  const std::string& first = words.runs().front().text;
  if (first.size() < 2 || first[0] < 'A' || first[0] > 'Z' || first[1] < 'a' || first[1] > 'z')
    return words;
  return Words(std::string(1, static_cast<char>(first[0] - 'A' + 'a'))) << Without(words, 1);
}

/// Whether its stacks are a resource, which it counts or adds to.
bool IsCounted(const StatusDef& status, StatusId id) {
  const auto is_stacks = [&](const Variable& variable) {
    return variable.field == Field::kStacks ||
           (variable.field == Field::kStatus && variable.argument == id.index);
  };
  bool counted = AnyVariable(status.condition, is_stacks);
  for (const Trigger& trigger : status.triggers) {
    counted |= AnyVariable(trigger.condition, is_stacks);
    ForEachWritten(trigger.action.effects, [&](const Effect& effect) {
      const bool is_partial = status.max_stacks > 1 && effect.value.IsConstant() &&
                              effect.value.constant.Floor() > -status.max_stacks;
      counted |= AnyVariable(effect.condition, is_stacks) || (effect.status == id && is_partial);
    });
  }
  return counted && OwnTextOf(status).empty();
}

/// Whether an effect reads it, or anything but this card gives it, so that its name must be
/// learned.
bool IsNamedElsewhere(const Voice& voice, StatusId id) {
  const auto [known, is_new] = voice.page->named_elsewhere.try_emplace(id, false);
  bool& is_named = known->second;
  if (!is_new) return is_named;
  const Content& content = voice.content();
  const auto is_it = [&](const Variable& variable) {
    return variable.field == Field::kStatus && variable.argument == id.index;
  };
  std::set<const Effect*> own;
  const auto note = [&](const Effect& effect) { own.insert(&effect); };
  for (const CardId card : {voice.card->action.card, voice.card->upgrade, voice.card->upgrade_of}) {
    if (card) ForEachEffect(content, content.cards[card].action, note);
  }
  for (const Trigger& trigger : content.statuses[id].triggers)
    ForEachEffect(content, trigger.action, note);

  ForEachEffect(content, [&](const Effect& effect) {
    is_named |= (effect.status == id && !own.contains(&effect)) ||
                AnyVariable(effect.condition, is_it) ||
                (effect.status != id && AnyVariable(effect.value, is_it));
  });
  return is_named;
}

}  // namespace

void SayStatus(const Voice& voice, const StatusDef& status) {
  ForEachSentence(voice, status, false, [&](const Words& words) { voice.page->Say(words); });
  if (!OwnTextOf(status).empty()) ReplaceLines(voice, OwnTextOf(status));
}

bool HasStandingRules(const StatusDef& status) {
  return !status.modified.empty() || !status.formulas.empty() || status.forbids || status.allows ||
         !status.immune.IsNone();
}

Words ForbidsWords(const Voice& voice, const Filter& forbids) {
  const auto is_of_card = [](const Variable& variable) {
    return InfoOf(variable.field).name.starts_with("card.");
  };
  Filter cards = forbids;
  Words when;
  if (!cards.condition.IsAlways() && !AnyVariable(cards.condition, is_of_card)) {
    when << " if " << ConditionWords(voice, std::exchange(cards.condition, {}));
  }
  return Words("you cannot play ") << FilterNoun(voice, cards, false) << when;
}

bool IsSpelledOut(const Voice& voice, const Effect& effect) {
  if (effect.verb != Verb::kApply || voice.card == nullptr || voice.trigger != nullptr ||
      effect.min || effect.max || KnownValue(voice, effect.value).value_or(0) < 1) {
    return false;
  }
  const StatusDef& status = voice.content().statuses[effect.status];
  const bool does_something =
      !status.triggers.empty() || HasStandingRules(status) || !OwnTextOf(status).empty();
  return status.is_one_cards_own && does_something && status.kind != StatusKind::kHidden &&
         (effect.aim == Aim::kSelf || effect.aim == Aim::kEnemy) &&
         !IsCounted(status, effect.status) && !IsNamedElsewhere(voice, effect.status);
}

Words SpelledOutWords(const Voice& voice, const Effect& effect) {
  Page& page = *voice.page;
  const StatusDef& status = page.content.statuses[effect.status];
  const int stacks = std::min(*KnownValue(voice, effect.value), status.max_stacks);
  const bool is_mine = effect.aim == Aim::kSelf;
  const bool expires = (status.moments & Bit(Moment::kExpire)) != 0;
  const std::string_view own = OwnTextOf(status);

  Words lead;
  if (!is_mine && (expires || !own.empty() || !status.triggers.empty())) {
    lead << "apply " << Words(ShownName(status), TextStyle::kKeyword);
    if (!voice.enemy_goes_unsaid) lead << " to " << page.Mention(voice.enemy).object;
  } else if (expires) {
    lead << "gain " << Words(ShownName(status), TextStyle::kKeyword);
  }
  if (status.duration) lead << (lead.empty() ? "for " : " for ");
  if (status.duration && effect.duration) {
    lead << DurationWords(voice, *effect.duration, effect.duration_formula);
  } else if (status.duration) {
    lead << DurationWords(voice, *status.duration, status.duration_formula);
  }

  // The status has `var.` values of its own.
  const auto vars = std::exchange(page.vars, {});
  const Voice inside = VoiceOfStatus(page, status, stacks, is_mine ? You() : voice.enemy);
  std::vector<Words> sentences;
  if (own.empty()) {
    ForEachSentence(inside, status, true, [&](const Words& words) { sentences.push_back(words); });
  } else {
    const Words words = WithTerms(inside, OwnWords(inside, own));
    sentences.push_back(lead.empty() ? words : Uncapitalized(words));
  }
  page.vars = vars;
  page.previous = nullptr;
  page.last_subject = "?";
  const Words body = Joined(sentences, "; ");
  if (lead.empty()) return body.empty() ? Words("gain ") << page.Name(effect.status) : body;
  return lead << (body.empty() ? "" : status.triggers.empty() && own.empty() ? ", " : ": ") << body;
}

}  // namespace tickclash::text
