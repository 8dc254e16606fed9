#include "text/action_text.hpp"

#include <algorithm>

#include "combat/verbs.hpp"
#include "text/effect_text.hpp"
#include "text/extent.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"
#include "text/keyword_text.hpp"
#include "text/run_effect_text.hpp"
#include "text/variable_text.hpp"

namespace tickclash::text {
namespace {

/// Fills the gaps of one effect's sentence. What a formula adds to its number is held back until
/// the clause ends: "deal 10 damage to all enemies, plus 3 for each Clash".
class ActionWriter {
 public:
  ActionWriter(const Voice& voice, const Effect& effect, Person target)
      : voice_(voice),
        page_(*voice.page),
        effect_(effect),
        target_(std::move(target)),
        live_(LiveValueOf(voice, effect)),
        previous_(page_.previous),
        templates_(DefOf(effect.verb).sentence(effect)),
        is_negative_(!Part(templates_, "negative").empty() &&
                     IsNegative(Folded(voice, effect.value))) {
    // A value is worked out for each of the effect's own targets.
    if (effect.aim != Aim::kSelf) voice_.target = IsUnsaid() ? voice.target : ValuesTarget();
  }

  Words Write(std::span<const Effect* const> sharers) {
    sharers_ = sharers;
    const Words words = Say(Pattern());
    return Words(words) << tail_;
  }

  /// The subject and the verb; empty unless the sentence has an {and}.
  std::string_view Head() const {
    const std::string_view pattern = Pattern();
    return pattern.find(kAnd) == std::string_view::npos ? ""
                                                        : pattern.substr(0, pattern.find(']') + 1);
  }

  Words Say(std::string_view pattern) {
    return Fill(voice_, pattern, [this](std::string_view gap, Grammar& grammar) {
      std::optional<Words> words = PeopleGap(gap, grammar);
      if (!words) words = NumberGap(gap, grammar);
      if (!words) words = CardsGap(gap, grammar);
      if (!words) words = NameGap(gap, grammar);
      return words ? words : InnerGap(gap);
    });
  }

 private:
  static constexpr std::string_view kAnd = "{and}";

  /// What stands between the verb and the {and}.
  Words Object() {
    const std::string_view pattern = Pattern();
    const Words words = Say(pattern.substr(0, pattern.find(kAnd)).substr(Head().size()));
    return Words(words) << tail_;
  }

  Words Sharers() const {
    Words out;
    for (const Effect* sharer : sharers_) {
      out << (sharer != sharers_.back() ? ", " : " and ")
          << ActionWriter(voice_, *sharer, target_).Object();
    }
    return out;
  }

  bool IsUnsaid() const { return effect_.aim == Aim::kEnemy && voice_.enemy_goes_unsaid; }

  Person ValuesTarget() const {
    if (target_.subject == "you") return target_;
    if (!target_.singular) return They();
    return target_.has_pronoun || target_.subject == "it" ? target_ : Thereof(effect_.aim);
  }

  std::string_view Pattern() const {
    const bool is_friend = !IsEnemyAim(effect_.aim) && effect_.aim != Aim::kNearby &&
                           (effect_.aim != Aim::kPlayer || voice_.IsPlayer());
    std::string_view pattern = Part(templates_);
    if (is_friend) pattern = PartOr(templates_, "friend", pattern);
    if (!KnownValue(voice_, effect_.value)) pattern = PartOr(templates_, "formula", pattern);
    return is_negative_ ? Part(templates_, "negative") : pattern;
  }

  std::optional<Words> PeopleGap(std::string_view gap, Grammar& grammar) {
    const bool is_self = target_.subject == voice_.self.subject;
    if (gap == "who") {
      grammar.singular = target_.singular;
      return voice_.Doer(target_);
    }
    if (gap == "whom" && is_self) return UserGap(voice_, "oneself", grammar);
    if (gap == "to whom" || gap == "at whom" || gap == "on whom") {
      if (IsUnsaid() || (effect_.aim == Aim::kSelf && gap != "to whom")) return Words();
      if (Replays() && effect_.aim == Aim::kEnemy && voice_.IsPlayer()) return Words();
      return Words(gap.substr(0, 3)) << *PeopleGap("whom", grammar);
    }
    if (gap == "whose" && page_.last_subject.empty()) page_.last_subject = "?";
    if (auto words = PersonGap(voice_, target_, gap, grammar)) return words;
    return UserGap(voice_, gap, grammar);
  }

  Words Take(Amount amount, Grammar& grammar) {
    amount.letter = page_.Letter(letters_);
    amount.has_target = live_ != nullptr && live_->against_target && !IsCrowd(effect_.aim);
    Quantity quantity = QuantityOf(voice_, amount);
    letters_ += quantity.uses_letter ? 1 : 0;
    tail_ << quantity.tail;
    grammar.singular = quantity.is_one;
    return quantity.number;
  }

  Words Value(Grammar& grammar, bool can_be_left_out) {
    Amount amount{effect_.value, effect_.min, effect_.max};
    amount.can_be_left_out = can_be_left_out;
    if (live_ != nullptr) {
      amount.now = live_->value;
      amount.written = live_->written;
    }
    if (!is_negative_) return Take(std::move(amount), grammar);
    amount.value = Negated(amount.value);
    std::swap(amount.min, amount.max);
    for (auto* bound : {&amount.min, &amount.max}) {
      if (*bound) *bound = Negated(**bound);
    }
    if (amount.now) amount.written = amount.now = std::abs(*amount.now);
    return Take(std::move(amount), grammar);
  }

  /// Whether it counts whole statuses, and admits only one.
  bool TakesOneStatus() const {
    return effect_.only.status && Pattern().ends_with("{value} {statuses}") &&
           KnownValue(voice_, effect_.value) >= 1;
  }

  /// Whether it plays the card whose playing it hears of.
  bool Replays() const {
    return effect_.verb == Verb::kPlayCard && effect_.pick == Pick::kEvent &&
           effect_.only.IsAny() && voice_.trigger != nullptr &&
           voice_.trigger->when == Moment::kCardPlayed;
  }

  /// Whether it plays the cards that the effect before it has played.
  bool PlaysAgain() const {
    return effect_.verb == Verb::kPlayCard && effect_.pick == Pick::kSame && previous_ != nullptr &&
           previous_->verb == Verb::kPlayCard;
  }

  std::optional<Words> NumberGap(std::string_view gap, Grammar& grammar) {
    if (gap == "value" && TakesOneStatus()) {
      return Words(page_.content.statuses[effect_.only.status].max_stacks > 1 ? "all" : "");
    }
    if (gap == "amount" && TakesAll(effect_)) {
      return Words(target_.subject == "you" ? "all your"
                   : target_.singular       ? "all its"
                                            : "all their");
    }
    if (gap == "value" || gap == "amount") return Value(grammar, gap == "amount");
    if (gap == "a value") {
      const Words number = Value(grammar, false);
      return grammar.singular ? Words("a") : number;
    }
    if (gap == "hits") return Hits();
    if (gap == "penetration") {
      if (effect_.penetration <= Decimal{}) return Words();
      tail_ << (tail_.empty() ? " with " : ", with ");
      tail_.Add(ToPercent(effect_.penetration), TextStyle::kNumber)
          << " " << page_.Term("penetration");
      return Words();
    }
    if (gap == "for duration") {
      if (!effect_.duration) return Words();
      const Words before = std::exchange(tail_, {});
      return Words(before) << (before.empty() ? "for " : ", for ")
                           << DurationWords(voice_, *effect_.duration, effect_.duration_formula);
    }
    const Expression* own = effect_.Own(gap);
    return own != nullptr ? std::optional(Take({*own}, grammar)) : std::nullopt;
  }

  Words Hits() {
    const std::optional<int> known = KnownValue(voice_, effect_.hits);
    if (known == 1) return {};
    Amount hits{effect_.hits};
    if (live_ != nullptr && !known) hits.now = live_->hits;
    // The value's own formula comes first, or the two would run together.
    Words out = std::exchange(tail_, {});
    if (!out.empty()) out << ",";
    if (const Words again = AgainWords(voice_, hits); !again.empty()) {
      tail_ << again;
      return out.empty() ? out : out << " once";
    }
    Grammar grammar;
    const Words number = Take(std::move(hits), grammar);
    if (grammar.singular) return out << " once";
    return out << " "
               << (known == 2 ? Words("twice", TextStyle::kNumber) : Words(number) << " times");
  }

  Selection Select(bool names_hand) {
    Grammar grammar;
    CardCount count{Number(1)};
    const bool value_counts = DefOf(effect_.verb).object == Object::kCards;
    const bool is_counted =
        !IsReference(effect_.pick) && effect_.pick != Pick::kAll && effect_.pick != Pick::kChosen;
    if (is_counted && (value_counts || effect_.cards)) {
      count.is_unlimited =
          effect_.optional &&
          CoversAllCards(voice_, effect_, value_counts ? effect_.value : *effect_.cards);
      if (count.is_unlimited) {
        grammar.singular = false;
      } else {
        count.number = value_counts ? Value(grammar, false) : Take({*effect_.cards}, grammar);
      }
      count.is_one = grammar.singular;
    }
    const Words among = effect_.among ? Take({*effect_.among}, grammar) : Words();
    Selection selection = SelectionOf(voice_, effect_, count, among, names_hand);
    page_.took_one_card = selection.singular;
    page_.Distract();
    return selection;
  }

  /// "a Wound", "2 Wounds", "2 × Wound+".
  Words Copies(const Words& name, Grammar& grammar) {
    const Words number = Value(grammar, false);
    const bool is_changed = live_ != nullptr && live_->value != live_->written;
    if (grammar.singular) return is_changed ? Words(number) << " " << name : WithArticle(name);
    const std::string plural = PluralName(name.Plain());
    if (plural.empty()) return Words(number) << " × " << name;
    return Words(number) << " " << Words(plural, name.runs().front().style);
  }

  std::optional<Words> CardsGap(std::string_view gap, Grammar& grammar) {
    if (gap == "new cards" && effect_.card) {
      Words copies = Copies(page_.Name(effect_.card), grammar);
      page_.took_one_card = grammar.singular && tail_.empty();
      return copies;
    }
    if (gap == "cards" && (Replays() || PlaysAgain())) return Select(false).words << " again";
    if (gap == "cards" || gap == "held cards" || gap == "new cards" || gap == "each of cards") {
      const Selection selection = Select(gap != "cards" && gap != "new cards");
      grammar.singular = selection.singular;
      // The cards are the subject, so the next clause needs its own.
      if (templates_.starts_with("{held cards}")) page_.last_subject = "?";
      return Words(gap == "each of cards" && !selection.singular ? "each of " : "")
             << selection.words;
    }
    if (gap == "becomes") {
      if (effect_.card) return page_.Name(effect_.card);
      const Words noun = Words("random ") << FilterNoun(voice_, effect_.into, grammar.singular);
      return grammar.singular ? WithArticle(noun) : noun;
    }
    if (gap == "pile") return Words(PileWords(effect_.pile));
    if (gap != "lasts" && gap != "if lasting") return std::nullopt;
    if (effect_.lasts == Lasting::kRun) return Words("for the rest of the run");
    if (effect_.lasts == Lasting::kUntilPlayed) return Words("until played");
    return Words(gap == "lasts" ? "this fight" : "");
  }

  std::optional<Words> NameGap(std::string_view gap, Grammar& grammar) {
    const Content& content = page_.content;
    if (gap == "damage") return Damage();
    if (gap == "status") return page_.Name(effect_.status);
    if (gap == "statuses") return FilterNoun(voice_, effect_.only, grammar.singular, "status");
    if (gap == "stacks") return Stacks(grammar);
    if (gap == "actors") return Actors(grammar);
    if (gap == "counter") return CounterName(voice_, effect_.counter);
    if (gap == "trait") return page_.Name(effect_.trait);
    if (gap == "state") return Words(Titled(content.state_names[effect_.state].id));
    if (gap != "faction") return std::nullopt;
    return page_.Keyword(Spaced(content.factions[effect_.faction].id), "faction",
                         "Characters that share a faction are allies. Any other two are hostile.");
  }

  std::optional<Words> InnerGap(std::string_view gap) {
    if (gap == "and") return Sharers();
    if (gap == "effects") return EffectsWords(voice_, effect_.flow.effects);
    if (gap == "options") return OptionsWords(voice_, effect_);
    if (gap == "lets") return LetWords(voice_, effect_);
    if (gap == "run") return RunEffectWords(voice_, effect_);
    if (gap != "keyword") return std::nullopt;
    Grammar grammar;
    const bool has_value = effect_.keyword && TakesValue(page_.content, effect_.keyword);
    const Words value = has_value ? Value(grammar, false) : Words();
    return KeywordWords(voice_, effect_, value);
  }

  Words Damage() {
    const bool adds = previous_ != nullptr && previous_->verb == Verb::kDamage &&
                      previous_->aim == effect_.aim && previous_->condition.IsAlways() &&
                      !effect_.condition.IsAlways() && effect_.aim != Aim::kRandomEnemy;
    Words out(adds ? "more " : "");
    const DamageType& type = page_.content.rules.damage_types[effect_.damage_type];
    const std::string name = Spaced(type.id);
    if (type.magic) {
      out << page_.Keyword(name, name, "Magic: scales with arcane and passes armor shields.")
          << " ";
    } else if (type.id != "physical") {
      out << name << " ";
    }
    return out << "damage";
  }

  Words Stacks(Grammar& grammar) {
    const bool stacks_up = page_.content.statuses[effect_.status].max_stacks > 1;
    Words out;
    if (stacks_up)
      out = is_negative_ && RemovesAllStacks(voice_, effect_) ? Words("all") : Value(grammar, true);
    if (!out.empty()) out << " ";
    return out << page_.Name(effect_.status);
  }

  Words Actors(Grammar& grammar) {
    Words out = Copies(page_.Name(effect_.actor), grammar);
    if (!effect_.summon_hp) return out;
    out << std::exchange(tail_, {}) << " with ";
    Grammar of_health;
    const Words health = Take({.value = *effect_.summon_hp, .can_be_left_out = true}, of_health);
    return out << health << (health.empty() ? "health" : " health");
  }

  Voice voice_;
  Page& page_;
  const Effect& effect_;
  Person target_;
  const LiveValue* live_;
  const Effect* previous_;
  std::string_view templates_;
  bool is_negative_;
  std::span<const Effect* const> sharers_;
  Words tail_;
  int letters_ = 0;
};

}  // namespace

Words ActionWords(const Voice& voice, const Effect& effect, const Person& target,
                  std::span<const Effect* const> sharers) {
  Words words = ActionWriter(voice, effect, target).Write(sharers);
  voice.page->previous = sharers.empty() ? &effect : sharers.back();
  voice.page->is_opening = false;
  return words;
}

bool CanShareVerb(const Voice& voice, const Effect& first, const Effect& second) {
  const auto head = [&](const Effect& effect) {
    const bool is_bare = !effect.chance && !effect.duration && !effect.flow.as && !effect.min &&
                         !effect.max && KnownValue(voice, effect.value);
    return is_bare ? ActionWriter(voice, effect, voice.self).Head() : "";
  };
  const bool picks_afresh = first.aim == Aim::kRandomEnemy || first.aim == Aim::kAskedEnemy ||
                            first.aim == Aim::kWeakestEnemy;
  return first.aim == second.aim && !picks_afresh && !head(first).empty() &&
         head(first) == head(second);
}

Words AskWords(const Voice& voice, const Effect& effect) {
  return ActionWriter(voice, effect, voice.self)
      .Say(Part(DefOf(effect.verb).sentence(effect), "ask"));
}

std::string VerbNoun(Verb verb) {
  return std::string(PartOr(DefOf(verb).sentence({.verb = verb}), "name", Spaced(NameOf(verb))));
}

const LiveValue* LiveValueOf(const Voice& voice, const Effect& effect) {
  const EffectPreview* known = voice.page->live != nullptr ? voice.page->live->Of(effect) : nullptr;
  return known != nullptr ? &known->live : nullptr;
}

Words DurationWords(const Voice& voice, int ticks, const std::optional<Expression>& formula) {
  const Quantity quantity = QuantityOf(
      voice, {.value = formula.value_or(Expression::Of(ticks)), .letter = voice.page->Letter(1)});
  return Words(quantity.number) << (quantity.is_one ? " tick" : " ticks") << quantity.tail;
}

}  // namespace tickclash::text
