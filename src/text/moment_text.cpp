#include "text/moment_text.hpp"

#include <algorithm>

#include "combat/variables.hpp"
#include "defs/moments.hpp"
#include "text/condition_text.hpp"
#include "text/effect_text.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"
#include "text/status_text.hpp"

namespace tickclash::text {
namespace {

Words Ordinal(int number) {
  const int last = number % 10;
  const bool is_teen = number % 100 / 10 == 1;
  const char* ending = is_teen || last == 0 || last > 3 ? "th"
                       : last == 1                      ? "st"
                       : last == 2                      ? "nd"
                                                        : "rd";
  return Number(number).Add(ending, TextStyle::kNumber);
}

Words Times(int count) {
  if (count > 2) return Number(count) << " times";
  return Words(count == 1 ? "once" : "twice");
}

bool IsEventAmount(const Variable& variable) {
  return variable.field == Field::kAmount || InfoOf(variable.field).name == "event.amount";
}

/// To whom the moment must happen.
Person SubjectOf(const Voice& voice, const Trigger& trigger) {
  switch (trigger.of) {
    case Whose::kSelf: break;
    case Whose::kEnemies: return Named("an enemy", false);
    case Whose::kAllies: return Named("an ally", false);
    case Whose::kAnyone: return Named("anyone", false);
  }
  return voice.self;
}

class TriggerWriter {
 public:
  TriggerWriter(const Voice& owner, const Trigger& trigger)
      : voice_(VoiceOfTrigger(owner, trigger)),
        page_(*owner.page),
        trigger_(trigger),
        templates_(InfoOf(trigger.when).words),
        only_(trigger.only),
        limit_(IsItem() ? std::max(trigger.limit, 1) : trigger.limit) {
    const std::string_view own = owner.card != nullptr ? Part(templates_, "own") : "";
    hears_own_copy_ = !own.empty() || InfoOf(trigger.when).audience == Audience::kOwnCard;
    lead_ = own.empty() ? Part(templates_) : own;
    SplitCondition();
  }

  Words Write() {
    page_.vars.clear();
    page_.previous = nullptr;
    Words out = Place() << Fill(voice_, lead_, [this](std::string_view gap, Grammar& grammar) {
                  return LeadGap(gap, grammar);
                });
    if (told_limit_ && !IsItem()) out << " in" << Span();
    std::vector<Words> remarks;
    if (!only_.IsAny() && !told_filter_) remarks.push_back(FilterPlural(voice_, only_) << " only");
    if (trigger_.nth > 1 && !told_nth_)
      remarks.push_back(Words("every ") << Ordinal(trigger_.nth) << " time");
    if (limit_ > 0 && !told_limit_) remarks.push_back(Times(limit_) << Span());
    if (!remarks.empty()) out << " (" << Joined(remarks, ", ") << ")";
    if (!condition_.IsAlways()) {
      // Only the times when the condition holds are counted.
      const bool counts = told_nth_ || told_limit_ || told_spend_;
      out << (counts ? " and " : ", if ") << ConditionWords(voice_, condition_);
    }
    page_.EndLeadIn();
    const Words body = Body();
    page_.vars.clear();
    return body.empty() ? body : out << ", " << body;
  }

 private:
  bool IsItem() const { return voice_.card != nullptr && voice_.card->item; }

  std::string_view Span() const {
    if (IsItem()) return "";
    return trigger_.lasts == Lasting::kRun ? " a run" : " a fight";
  }

  /// What the condition asks of the card joins the filter: "an attack costing at most 4".
  void SplitCondition() {
    const bool names_card = lead_.find("{card}") != std::string_view::npos;
    for (const Clause& clause : trigger_.condition.all) {
      const auto flag = FlagAsked(clause);
      const Field field = flag && flag->second ? flag->first.field : Field::kTick;
      const auto is_cost = [](const Variable& variable) {
        return variable.field == Field::kCardTicks;
      };
      if (names_card && field == Field::kCardType && !only_.type) {
        only_.type = static_cast<ActionType>(flag->first.argument);
      } else if (names_card && field == Field::kCardTag && !only_.tag) {
        only_.tag = TagId{flag->first.argument};
      } else if (names_card && AnyVariable(Condition{{clause}}, is_cost) &&
                 !WhichWords(voice_, clause).empty()) {
        only_.condition.all.push_back(clause);
      } else {
        condition_.all.push_back(clause);
      }
    }
  }

  /// "while in your hand: ".
  Words Place() const {
    if (voice_.card == nullptr || IsItem() || hears_own_copy_ ||
        std::ranges::count(trigger_.zones, Zone::kAny) > 0) {
      return {};
    }
    std::vector<Words> zones;
    zones.reserve(trigger_.zones.size());
    for (const Zone zone : trigger_.zones) zones.emplace_back(ZoneWords(zone));
    return Words("while in ") << Listed(zones, " or ") << ": ";
  }

  /// How often it can run before its status is spent; nothing if the times are not all alike.
  std::optional<int> TimesLeft() const {
    if (trigger_.spend == 0 || !voice_.status || !voice_.stacks || trigger_.IsCounted())
      return std::nullopt;
    const StatusDef& status = page_.content.statuses[voice_.status];
    const bool does_nothing = trigger_.action.effects.empty() && !trigger_.cancel &&
                              !trigger_.set && !trigger_.min && !trigger_.max;
    // Its end must be told if anything else goes with it.
    if (does_nothing || status.triggers.size() > 1 || HasStandingRules(status)) return std::nullopt;
    const int times = (*voice_.stacks + trigger_.spend - 1) / trigger_.spend;
    const auto is_stacks = [](const Variable& variable) {
      return variable.field == Field::kStacks;
    };
    if (AnyVariable(trigger_.condition, is_stacks)) return std::nullopt;
    bool reads_stacks =
        trigger_.set && AnyVariable(Folded(voice_, *trigger_.set, false), is_stacks);
    ForEachWritten(trigger_.action.effects,
                   [&](const Effect& effect) { reads_stacks |= Reads(effect, is_stacks); });
    return times > 1 && reads_stacks ? std::nullopt : std::optional(times);
  }

  Words When(std::string_view plainly) {
    const auto so_many = [](std::string_view which, int count) {
      return Words(which) << (count == 1 ? Words("time") : Number(count) << " times");
    };
    if (const std::optional<int> left = TimesLeft()) {
      told_spend_ = true;
      return so_many("the next ", *left);
    }
    if (trigger_.nth > 1) {
      told_nth_ = true;
      return Words("every ") << Ordinal(trigger_.nth) << " time";
    }
    if (limit_ == 0) return Words(plainly);
    told_limit_ = true;
    if (IsItem()) return so_many("the next ", limit_);
    return so_many("the first ", limit_);
  }

  std::optional<Words> LeadGap(std::string_view gap, Grammar& grammar) {
    if (gap == "when") return When("whenever");
    if (gap == "after") return When("after");
    if (gap == "once") return When(trigger_.of == Whose::kSelf ? "when" : "whenever");
    if (gap == "every")
      return trigger_.every == 1 ? Words("tick") : Number(trigger_.every) << " ticks";
    const Person subject = SubjectOf(voice_, trigger_);
    if (gap == "another") {
      const bool is_anyone = trigger_.of == Whose::kSelf || trigger_.of == Whose::kAnyone;
      return Words(is_anyone ? "anyone else" : subject.subject);
    }
    if (auto words = FilterGap(voice_, only_, gap, grammar)) {
      told_filter_ = true;
      return words;
    }
    return PersonGap(voice_, subject, gap, grammar);
  }

  /// "2 more", "half as much": the new amount against the old.
  Words NewAmount(Words& tail) const {
    Expression rest = Folded(voice_, *trigger_.set);
    Decimal factor;
    std::erase_if(rest.terms, [&](const Term& term) {
      const bool is_old = term.operation == Operation::kNone && IsEventAmount(term.variable);
      if (is_old) factor = factor + term.factor;
      return is_old;
    });
    const bool only_scales = rest.IsConstant() && rest.constant == Decimal{};
    if (only_scales && factor == Decimal{}) return Words("none");
    if (only_scales && factor == Decimal::Percent(50)) return Words("half as much");
    if (only_scales && factor == Decimal::Whole(2)) return Words("twice as much");
    if (only_scales) {
      return Words(ToPercent(factor > kOne ? factor - kOne : kOne - factor), TextStyle::kNumber)
             << (factor > kOne ? " more" : " less");
    }
    const bool lessens = IsNegative(rest);
    if (factor == kOne && lessens) rest = Negated(rest);
    Quantity quantity = QuantityOf(
        voice_, {.value = factor == kOne ? rest : *trigger_.set, .letter = page_.Letter()});
    tail = quantity.tail;
    return quantity.number << (factor != kOne ? " instead" : lessens ? " less" : " more");
  }

  Words Change() const {
    std::vector<Words> bounds;
    if (trigger_.min)
      bounds.push_back(Words("at least ")
                       << ExpressionWords(voice_, Folded(voice_, *trigger_.min)));
    if (trigger_.max)
      bounds.push_back(Words("at most ") << ExpressionWords(voice_, Folded(voice_, *trigger_.max)));
    if (!trigger_.set && bounds.empty()) return {};
    Words tail;
    const Words amount = trigger_.set ? NewAmount(tail) : Listed(bounds);
    if (trigger_.set && !bounds.empty()) tail << ", but " << Listed(bounds);
    return SayOfSubject(PartOr(templates_, "set", "make it {n}"), amount) << tail;
  }

  /// In which {user} is the one to whom the moment happens.
  Words SayOfSubject(std::string_view pattern, const Words& amount) const {
    return Fill(voice_, pattern,
                [&](std::string_view gap, Grammar& grammar) -> std::optional<Words> {
                  if (gap == "n") return amount;
                  if (gap == "enemy" || (gap == "user" && trigger_.of != Whose::kSelf)) {
                    grammar.singular = true;
                    return voice_.Doer(gap == "enemy" ? voice_.enemy : voice_.target);
                  }
                  return UserGap(voice_, gap, grammar);
                });
  }

  Words Body() const {
    std::vector<Words> clauses;
    if (Words change = Change(); !change.empty()) clauses.push_back(std::move(change));
    if (trigger_.cancel) {
      const bool is_command = voice_.IsPlayer() && trigger_.of == Whose::kSelf;
      const std::string_view plainly = is_command ? "{you} prevent it" : "that is prevented";
      clauses.push_back(SayOfSubject(PartOr(templates_, "cancel", plainly), {}));
      if (page_.last_subject.empty()) page_.last_subject = "?";
    }
    Words body = EffectsWords(voice_, trigger_.action.effects, std::move(clauses));
    if (trigger_.spend == 0 || told_spend_ || !voice_.status) return body;
    const StatusDef& status = page_.content.statuses[voice_.status];
    const auto is_plain = [](const Effect& effect) {
      return effect.condition.IsAlways() && effect.verb != Verb::kGroup &&
             effect.verb != Verb::kChoose;
    };
    const bool is_list = std::ranges::all_of(trigger_.action.effects, is_plain);
    body << (body.empty() ? ""
             : is_list    ? ", then "
                          : "; in any case, ")
         << ShownName(status) << " ";
    if (trigger_.spend >= status.max_stacks) return body << "ends";
    return body << "loses " << Number(trigger_.spend)
                << (trigger_.spend == 1 ? " stack" : " stacks");
  }

  Voice voice_;
  Page& page_;
  const Trigger& trigger_;
  std::string_view templates_;
  std::string_view lead_;
  Filter only_;
  Condition condition_;
  int limit_;
  bool hears_own_copy_ = false;
  bool told_filter_ = false;
  bool told_nth_ = false;
  bool told_limit_ = false;
  bool told_spend_ = false;
};

}  // namespace

Voice VoiceOfTrigger(const Voice& owner, const Trigger& trigger) {
  const MomentInfo& moment = InfoOf(trigger.when);
  Voice voice = owner;
  voice.trigger = &trigger;
  voice.enemy_goes_unsaid = false;
  voice.ally = NeediestOf(voice.self);
  const Person nearest = Named("the nearest enemy");
  voice.enemy = Named(PartOr(moment.words, "other", nearest.subject));
  // For anyone else, the other party to the player's deeds is the player.
  if (moment.audience == Audience::kPlayersDeed && !voice.IsPlayer())
    voice.enemy = Named("the enemy");
  voice.target = voice.enemy;
  if (trigger.of != Whose::kSelf || trigger.when == Moment::kAnyDeath) {
    voice.target = Named(trigger.of == Whose::kEnemies  ? "that enemy"
                         : trigger.of == Whose::kAllies ? "that ally"
                                                        : "that character");
    const bool lives = trigger.when != Moment::kDeath && trigger.when != Moment::kAnyDeath;
    voice.enemy = lives && trigger.of != Whose::kAllies ? voice.target : nearest;
    if (lives && trigger.of == Whose::kAllies) voice.ally = voice.target;
  }
  const std::optional<Decimal> reach = trigger.action.reach;
  if (!reach) voice.reach = " within reach";
  if (reach && *reach < voice.content().rules.reach.ranged)
    voice.reach = " within " + ToString(*reach) + " m";
  return voice;
}

Words TriggerWords(const Voice& voice, const Trigger& trigger) {
  return TriggerWriter(voice, trigger).Write();
}

}  // namespace tickclash::text
