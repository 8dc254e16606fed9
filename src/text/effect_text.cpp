#include "text/effect_text.hpp"

#include <algorithm>

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "text/action_text.hpp"
#include "text/condition_text.hpp"
#include "text/formula.hpp"
#include "text/status_text.hpp"

namespace tickclash::text {
namespace {

/// Effects that one lead-in governs: one, or several with the same condition.
using Passage = std::vector<const Effect*>;

bool IsGroup(const Effect& effect) { return effect.verb == Verb::kGroup; }

/// Hidden statuses are bookkeeping that the player is not shown.
bool IsShown(const Content& content, const Effect& effect) {
  const auto any_shown = [&](const std::vector<Effect>& effects) {
    return std::ranges::any_of(effects,
                               [&](const Effect& inner) { return IsShown(content, inner); });
  };
  if (any_shown(effect.flow.otherwise)) return true;
  if (IsGroup(effect)) return any_shown(effect.flow.effects);
  return effect.verb != Verb::kApply || content.statuses[effect.status].kind != StatusKind::kHidden;
}

bool HasElse(const Effect& effect) { return !effect.flow.otherwise.empty(); }

/// Whether the aim takes someone who is not known until the effect runs.
bool IsOpen(Aim aim) {
  return IsCrowd(aim) || aim == Aim::kRandomEnemy || aim == Aim::kWeakestEnemy ||
         aim == Aim::kAskedEnemy;
}

/// Whether naming the group's target in each effect says all: "deal 3 damage to a random enemy and
/// apply Weak to it".
bool CanHandDownTarget(const Effect& group) {
  return !group.flow.repeat && !group.after &&
         std::ranges::all_of(group.flow.effects, [](const Effect& inner) {
           return (inner.aim == Aim::kEnemy || inner.aim == Aim::kAlly) && !inner.chance &&
                  inner.condition.IsAlways() && DefOf(inner.verb).object < Object::kFight &&
                  !Reads(inner, IsOfTarget);
         });
}

/// Whether it takes a lead-in of its own to say whom the effect is about: "for each enemy, ...".
bool NeedsTargetFirst(const Effect& effect) {
  if (!IsOpen(effect.aim)) return false;
  if (HasElse(effect) || AnyVariable(effect.condition, IsOfTarget)) return true;
  if (effect.chance && IsCrowd(effect.aim)) return true;
  if (IsGroup(effect)) return !CanHandDownTarget(effect);
  if (effect.verb == Verb::kChoose) return true;
  return IsCrowd(effect.aim) && DefOf(effect.verb).object >= Object::kFight &&
         effect.verb != Verb::kUse;
}

Words TargetLead(const Voice& voice, Aim aim) {
  const std::string all = voice.At(aim).object;
  if (aim == Aim::kAskedEnemy) return Words("choose another enemy") << voice.reach << ": ";
  if (!IsCrowd(aim)) return Words("for ") << all << ", ";
  if (aim == Aim::kAllEnemies) return Words("for each enemy") << voice.reach << ", ";
  if (aim == Aim::kOtherEnemies) return Words("for each other enemy") << voice.reach << ", ";
  return Words("for each of ") << all << ", ";
}

Words ChanceWords(const Voice& voice, const Effect& effect) {
  Expression chance = Folded(voice, effect.chance_formula.value_or(Expression{*effect.chance, {}}));
  if (chance.IsConstant()) {
    return Words(ToPercent(std::clamp(chance.constant, Decimal{}, kOne)), TextStyle::kNumber)
           << " chance";
  }
  const auto in_percent = [](Decimal share) {
    return Decimal::Whole(std::clamp(share.hundredths, -kMaxValue, kMaxValue));
  };
  chance.constant = in_percent(chance.constant);
  for (Term& term : chance.terms) term.factor = in_percent(term.factor);
  Quantity percent = QuantityOf(voice, {.value = chance, .letter = voice.page->Letter()});
  return percent.number.Add("%", TextStyle::kNumber) << " chance" << percent.tail;
}

/// "in 10 ticks, ".
Words AfterLead(const Voice& voice, const Expression& ticks) {
  const Quantity wait = QuantityOf(voice, {.value = ticks, .letter = voice.page->Letter()});
  if (KnownValue(voice, ticks).value_or(2) <= 1) return Words("next tick, ");
  return Words("in ") << wait.number << (wait.is_one ? " tick" : " ticks") << wait.tail << ", ";
}

/// "3 times: ", "for each card discarded, ".
Words RepeatLead(const Voice& voice, const Effect& group) {
  if (Words each = ForEachWords(voice, *group.flow.repeat); !each.empty()) return each << ", ";
  Amount amount{.value = *group.flow.repeat, .letter = voice.page->Letter()};
  const std::optional<int> known = KnownValue(voice, amount.value);
  if (known)
    return known == 1 ? Words() : known == 2 ? Words("twice: ") : Number(*known) << " times: ";
  if (const LiveValue* live = LiveValueOf(voice, group)) amount.now = live->hits;
  if (const Words again = AgainWords(voice, amount); !again.empty())
    return Words("once") << again << ": ";
  const Quantity times = QuantityOf(voice, amount);
  return (times.is_one ? Words("once") : Words(times.number) << " times") << times.tail << ": ";
}

/// Whether it is one clause that can stand in a list.
bool IsSimple(const Voice& voice, const Effect& effect) {
  return !HasElse(effect) && !IsGroup(effect) && effect.verb != Verb::kChoose &&
         effect.verb != Verb::kLet && !NeedsTargetFirst(effect) && !IsSpelledOut(voice, effect);
}

/// A group that adds nothing to its effects.
bool IsBare(const Effect& effect) {
  return IsGroup(effect) && effect.aim == Aim::kSelf && effect.condition.IsAlways() &&
         !effect.chance && !effect.after && !effect.flow.repeat && !effect.flow.as;
}

/// Each effect judges its condition anew, so one "if" is true only while none can change the
/// answer.
bool CanJoin(const Voice& voice, const Passage& passage, const Effect& next) {
  const Effect& first = *passage.front();
  if (!AreAlike(first.condition, next.condition) || !IsSimple(voice, first) ||
      !IsSimple(voice, next)) {
    return false;
  }
  if (first.condition.IsAlways()) return CanShareVerb(voice, first, next);
  const auto chosen = [](Aim aim) { return aim == Aim::kSelf ? Aim::kEnemy : aim; };
  if (AnyVariable(next.condition, IsOfTarget) && chosen(first.aim) != chosen(next.aim))
    return false;
  return !MayChange(*passage.back(), next.condition);
}

void AddPassages(const Voice& voice, const std::vector<Effect>& effects,
                 std::vector<Passage>& out) {
  for (const Effect& effect : effects) {
    if (!IsShown(voice.content(), effect)) continue;
    if (IsBare(effect)) {
      AddPassages(voice, effect.flow.effects, out);
    } else if (!out.empty() && CanJoin(voice, out.back(), effect)) {
      out.back().push_back(&effect);
    } else {
      out.push_back({&effect});
    }
  }
}

std::vector<Passage> PassagesOf(const Voice& voice, const std::vector<Effect>& effects) {
  std::vector<Passage> passages;
  AddPassages(voice, effects, passages);
  return passages;
}

/// Puts one passage into words: its lead-ins, its effects, and its `else`.
class PassageWriter {
 public:
  PassageWriter(const Voice& voice, const Passage& passage)
      : voice_(voice),
        page_(*voice.page),
        passage_(passage),
        first_(*passage.front()),
        target_(voice.At(first_.aim)),
        inside_(voice) {
    if (NeedsTargetFirst(first_)) {
      target_ = voice.IsPlayer() ? It() : Thereof(first_.aim);
      if (voice.is_move) target_.has_pronoun = false;
    } else if (IsGroup(first_) && IsOpen(first_.aim)) {
      target_.has_pronoun = true;
      page_.Distract();
    }
    if (first_.aim != Aim::kSelf && first_.aim != Aim::kEnemy) inside_ = voice.BoundTo(target_);
  }

  Words Main() {
    Words out = NeedsTargetFirst(first_) ? TargetLead(voice_, first_.aim) : Words();
    if (!first_.condition.IsAlways())
      out << "if " << ConditionWords(inside_, first_.condition) << ", ";
    if (first_.chance && !IsSimple(voice_, first_)) out << ChanceWords(inside_, first_) << ": ";
    if (first_.after) out << AfterLead(inside_, *first_.after);
    if (first_.flow.repeat) out << RepeatLead(inside_, first_);
    if (!out.empty()) page_.EndLeadIn();
    std::vector<Words> clauses;
    for (std::span<const Effect* const> rest = passage_; !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && CanShareVerb(voice_, *rest.front(), *rest[count])) ++count;
      clauses.push_back(Clause(*rest.front(), rest.subspan(1, count - 1)));
      rest = rest.subspan(count);
    }
    const Words body = Listed(clauses);
    if (body.empty() && !HasElse(first_)) return {};
    return out << (body.empty() ? Words("do nothing") : body);
  }

  /// Empty without an `else`.
  Words Otherwise() {
    if (!HasElse(first_)) return {};
    page_.EndLeadIn();
    page_.previous = nullptr;
    const Words body = EffectsWords(inside_, first_.flow.otherwise);
    page_.previous = nullptr;
    return body.empty() ? body : Words("otherwise, ") << body;
  }

  /// Whether its condition holds, if that is known beforehand.
  std::optional<bool> Verdict() const {
    const LiveValue* live = LiveValueOf(voice_, first_);
    if (live == nullptr || first_.condition.IsAlways()) return std::nullopt;
    const auto is_open = [&](const Variable& variable) {
      return !IsForeseen(voice_, variable, live->against_target && !IsOpen(first_.aim));
    };
    return AnyVariable(first_.condition, is_open) ? std::nullopt
                                                  : std::optional(live->condition_holds);
  }

  /// Whether its `else` is a sentence of its own, and not said for each target.
  bool CanPart() const { return !NeedsTargetFirst(first_); }

 private:
  Words Clause(const Effect& effect, std::span<const Effect* const> sharers) {
    const bool is_first = &effect == &first_;
    const bool has_inside = IsGroup(effect) || effect.verb == Verb::kChoose;
    Words words;
    if (IsSpelledOut(voice_, effect)) {
      words = SpelledOutWords(voice_, effect);
    } else if (effect.verb != Verb::kApply ||
               page_.content.statuses[effect.status].kind != StatusKind::kHidden) {
      words = ActionWords(has_inside ? inside_ : voice_, effect,
                          is_first ? target_ : voice_.At(effect.aim), sharers);
    }
    if (effect.chance && IsSimple(voice_, effect) && !words.empty()) {
      words << " (" << ChanceWords(voice_, effect) << ")";
    }
    if (effect.flow.as) page_.vars[effect.flow.as] = {.done = &DoerOf(effect)};
    if (has_inside) page_.previous = nullptr;
    return words;
  }

  /// What a group did is what its effects did, which has a name if they are all of one action.
  static const Effect& DoerOf(const Effect& effect) {
    const std::vector<Effect>& inner = effect.flow.effects;
    const bool is_uniform = !inner.empty() && std::ranges::all_of(inner, [&](const Effect& one) {
      return one.verb == inner.front().verb && one.status == inner.front().status;
    });
    return is_uniform ? DoerOf(inner.front()) : effect;
  }

  const Voice& voice_;
  Page& page_;
  const Passage& passage_;
  const Effect& first_;
  Person target_;
  Voice inside_;
};

Words WholePassage(PassageWriter& writer) {
  const Words main = writer.Main();
  return Joined({main, writer.Otherwise()}, "; ");
}

}  // namespace

void SayEffects(const Voice& voice, const std::vector<Effect>& effects, Words lead) {
  Page& page = *voice.page;
  for (const Passage& passage : PassagesOf(voice, effects)) {
    if (!lead.empty()) page.EndLeadIn();
    PassageWriter writer(voice, passage);
    const std::optional<bool> holds = writer.Verdict();
    const Words main = writer.CanPart() ? writer.Main() : WholePassage(writer);
    page.Say(main.empty() ? main : std::exchange(lead, {}) << main, holds == false);
    if (writer.CanPart() && HasElse(*passage.front())) {
      page.Say(writer.Otherwise(), holds == true && !passage.front()->chance);
    }
  }
}

void SayLater(const Voice& voice, const Effect& group) {
  const bool is_bound = group.aim != Aim::kSelf && group.aim != Aim::kEnemy;
  const Voice inside = is_bound ? voice.BoundTo(Named("its target")) : voice;
  if (!group.flow.repeat) return SayEffects(inside, group.flow.effects);
  Words lead = RepeatLead(inside, group);
  voice.page->EndLeadIn();
  const Words body = EffectsWords(inside, group.flow.effects);
  voice.page->Say(body.empty() ? body : lead << body);
}

Words EffectsWords(const Voice& voice, const std::vector<Effect>& effects,
                   std::vector<Words> before) {
  std::vector<Words> list = std::move(before);
  Words out;
  const auto add = [&out](const Words& words, std::string_view joiner) {
    if (!words.empty()) out << (out.empty() ? "" : joiner) << words;
  };
  bool is_after_lead = false;
  for (const Passage& passage : PassagesOf(voice, effects)) {
    const Effect& first = *passage.front();
    const bool is_clause = first.condition.IsAlways() && IsSimple(voice, first);
    if (!is_clause) add(Listed(std::exchange(list, {})), "; then ");
    if ((!is_clause || list.empty()) && !out.empty()) voice.page->EndLeadIn();
    PassageWriter writer(voice, passage);
    const Words words = WholePassage(writer);
    if (words.empty()) continue;
    if (is_clause) {
      list.push_back(words);
    } else {
      add(words, is_after_lead ? "; then " : ", then ");
      is_after_lead = true;
    }
  }
  add(Listed(list), "; then ");
  return out;
}

Words OptionsWords(const Voice& voice, const Effect& choice) {
  std::vector<Words> options;
  for (const Option<Effect>& option : choice.flow.options) {
    voice.page->EndLeadIn();
    voice.page->Distract();
    voice.page->previous = nullptr;
    Words words = EffectsWords(voice, option.effects);
    if (words.empty()) words << (option.effects.empty() ? "do nothing" : option.label);
    if (!option.condition.IsAlways())
      words << " (if " << ConditionWords(voice, option.condition) << ")";
    options.push_back(std::move(words));
  }
  return Joined(options, "; or ");
}

Words LetWords(const Voice& voice, const Effect& let) {
  Page& page = *voice.page;
  std::vector<Words> clauses;
  for (const NamedValue& named : let.flow.lets) {
    const Expression value = Folded(voice, named.value);
    const Variable* lone = LoneVariable(value);
    if (lone != nullptr && InfoOf(lone->field).range == Range::kFlag && let.condition.IsAlways() &&
        voice.enemy_goes_unsaid && !page.vars.contains(named.var)) {
      page.vars[named.var].flag = *lone;
      continue;
    }
    const Words words = ExpressionWords(voice, value);
    const bool is_foreseen = !AnyVariable(
        value, [&](const Variable& variable) { return !IsForeseen(voice, variable, false); });
    VarMeaning& meaning = page.vars[named.var];
    const bool is_new = meaning.letter.empty();
    meaning = {.letter = is_new ? page.Letter() : meaning.letter, .is_foreseen = is_foreseen};
    page.letters_taken += is_new ? 1 : 0;
    const Words letter(meaning.letter, TextStyle::kNumber);
    const bool is_reading =
        is_new && voice.IsPlayer() && lone != nullptr && lone->field != Field::kRoll;
    clauses.push_back(is_reading ? Words("note ") << words << " as " << letter
                                 : Words(letter) << (is_new ? " is " : " becomes ") << words);
  }
  return Listed(clauses);
}

bool Reads(const Effect& effect, const std::function<bool(const Variable&)>& test) {
  bool reads = AnyVariable(effect.condition, test) || AnyVariable(effect.value, test) ||
               AnyVariable(effect.hits, test) || AnyVariable(effect.only.condition, test);
  for (const auto* formula :
       {&effect.min, &effect.max, &effect.after, &effect.flow.repeat, &effect.among, &effect.cards,
        &effect.chance_formula, &effect.duration_formula, &effect.summon_hp}) {
    reads |= *formula && AnyVariable(**formula, test);
  }
  for (const NamedValue& let : effect.flow.lets) reads |= AnyVariable(let.value, test);
  for (const OwnValue& own : effect.own_values) reads |= AnyVariable(own.value, test);
  return reads;
}

}  // namespace tickclash::text
