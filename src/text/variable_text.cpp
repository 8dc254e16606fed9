#include "text/variable_text.hpp"

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "defs/moments.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"
#include "text/run_effect_text.hpp"

namespace tickclash::text {
namespace {

Person PersonOf(const Voice& voice, Subject subject) {
  if (subject == Subject::kTarget) return voice.target;
  return subject == Subject::kPlayer ? You() : voice.self;
}

bool IsCount(const Variable& variable) {
  return variable.field == Field::kCount || variable.field == Field::kTotal;
}

/// A variable's templates, made from those of the moment that it counts.
std::string WordsOfCount(const CountDef& count) {
  const MomentInfo& moment = InfoOf(count.moment);
  std::string span = " this fight";
  if (count.within == 1) span = " this tick";
  if (count.within > 1) span = " in the last " + std::to_string(count.within) + " ticks";
  const auto part = [&](std::string_view label, const std::string& otherwise) {
    const std::string words(PartOr(moment.words, label, otherwise));
    const bool names_kind =
        words.find("{card") != std::string::npos || words.find("{action}") != std::string::npos;
    return words + (names_kind || (!count.type && !count.tag) ? "" : " with {card}") + span;
  };
  if (count.amounts) {
    return part("total", moment.amount.empty() ? "nothing" : std::string(moment.amount));
  }
  const std::string done(Part(moment.words, "done"));
  if (done.empty()) return "each: " + part("each", "[time|times] it has happened");
  return "each: " + part("each", "[time|times] " + done) +
         "; test: " + part("test", done + " {n} [time|times]") + "; if: " + part("done", done);
}

}  // namespace

VariableWords::VariableWords(const Voice& voice, const Variable& variable)
    : voice_(voice),
      variable_(variable),
      person_(PersonOf(voice, variable.subject)),
      words_(InfoOf(variable.field).words) {
  if (variable.subject == Subject::kRun) words_ = RunVariableWords(variable);
  if (IsCount(variable)) words_ = WordsOfCount(voice.content().counts[variable.argument]);
  if (variable.field == Field::kVar) {
    const auto set = voice.page->vars.find(VarId{variable.argument});
    is_past_ = set != voice.page->vars.end() && set->second.flag;
    if (is_past_) variable_ = *set->second.flag;
    person_ = PersonOf(voice, variable_.subject);
    words_ = is_past_ ? std::string(InfoOf(variable_.field).words) : WordsOfVar();
  }
  if (variable.field == Field::kRoll) {
    words_ = "a roll of " + std::to_string(variable.low) + "–" + std::to_string(variable.high);
  }
}

std::string VariableWords::WordsOfVar() const {
  const auto found = voice_.page->vars.find(VarId{variable_.argument});
  if (found == voice_.page->vars.end()) return "the amount from before";
  const VarMeaning& meaning = found->second;
  if (meaning.done == nullptr) return meaning.letter;
  const VerbDef& verb = DefOf(meaning.done->verb);
  const std::string_view sentence = verb.sentence(*meaning.done);
  std::string words(Part(sentence, "noun"));
  const std::string_view each =
      PartOr(sentence, "each", verb.PicksCards() ? "such [card|cards]" : "");
  if (words.empty() && each.empty()) words = "that amount";
  if (!each.empty()) words += (words.empty() ? "each: " : "; each: ") + std::string(each);
  return words + "; if: " + std::string(PartOr(sentence, "if", "that (works|does nothing)"));
}

bool VariableWords::IsFlag() const { return InfoOf(variable_.field).range == Range::kFlag; }

Words VariableWords::Noun() const {
  if (Has()) return Say(Part(words_), {});
  if (Has("each")) return Words("the number of ") << Each(false);
  return Words("(1 if ") << Whether(true) << ")";
}

Words VariableWords::Each(bool singular) const {
  Grammar grammar{.singular = singular};
  if (variable_.field == Field::kVar) {
    const auto found = voice_.page->vars.find(VarId{variable_.argument});
    const Effect* done = found != voice_.page->vars.end() ? found->second.done : nullptr;
    grammar.positive = done == nullptr || !IsNegative(done->value);
  }
  return Say(Part(words_, "each"), grammar);
}

Words VariableWords::Test(const Bound& bound) const {
  if (Has("test")) return Say(Part(words_, "test"), {}, bound);
  if (!Has("each") || Has()) return {};
  return Words(bound.is_one ? "there is " : "there are ")
         << bound.words << " " << Each(bound.is_one);
}

Words VariableWords::Whether(bool is) const {
  return Say(Part(words_, "if"), {.positive = is}) << (is_past_ ? " beforehand" : "");
}

Words VariableWords::Which(const Bound& bound) const {
  return Say(Part(words_, "which"), {}, bound);
}

Words VariableWords::Say(std::string_view pattern, Grammar start, const Bound& bound) const {
  const auto gaps = [&](std::string_view gap, Grammar& grammar) -> std::optional<Words> {
    if (gap != "n") return Gap(gap, grammar);
    grammar.singular = bound.is_one;
    // "No" needs a noun after it.
    return bound.words.Plain() == "no" && pattern.ends_with("{n}") ? Number(0) : bound.words;
  };
  return Fill(voice_, pattern, gaps, start);
}

std::optional<Words> VariableWords::Gap(std::string_view gap, Grammar& grammar) const {
  if (gap == "id") return Argument(grammar.singular);
  if (gap == "a id") return WithArticle(Argument(true));
  if (gap == "run thing") return Words(RunThingName(voice_.content(), variable_));
  const bool is_one_card = voice_.page->took_one_card;
  if (gap == "cost of same")
    return Words(is_one_card ? "that card's cost" : "the cost of those cards");
  if (gap == "same hold" && is_one_card) {
    return Words(grammar.positive ? "that card is " : "that card is not ")
           << WithArticle(Argument(true));
  }
  if (gap == "same hold")
    return Words(grammar.positive ? "any" : "none")
           << " of them is " << WithArticle(Argument(true));
  if (gap == "of whose") {
    if (person_.subject == "you") return Words();
    return Words("of ") << voice_.page->Mention(person_).object;
  }
  if (gap == "own status") {
    return Words(voice_.status ? ShownName(voice_.content().statuses[voice_.status]) : "stacks");
  }
  if (gap == "event amount") {
    const Trigger* trigger = voice_.trigger;
    const std::string_view amount = trigger != nullptr ? InfoOf(trigger->when).amount : "";
    return Words(amount.empty() ? "the amount" : amount);
  }
  if (gap == "status" && variable_.field == Field::kVar) {
    return voice_.page->Name(voice_.page->vars.at(VarId{variable_.argument}).done->status);
  }
  if (IsCount(variable_)) {
    const CountDef& count = voice_.content().counts[variable_.argument];
    const Filter only{.type = count.type, .tag = count.tag};
    if (auto words = FilterGap(voice_, only, gap, grammar)) return words;
  }
  if (auto words = CardGap(gap)) return words;
  return PersonGap(voice_, person_, gap, grammar);
}

std::optional<Words> VariableWords::CardGap(std::string_view gap) const {
  const bool is_counter = gap.starts_with("owner");
  if (!is_counter && gap != "the card" && gap != "card's") return std::nullopt;
  const CardDef* card = voice_.is_about_candidate ? nullptr : voice_.card;
  const bool is_own =
      card != nullptr && (is_counter ? card->FindCounter(CounterId{variable_.argument}) != nullptr
                                     : voice_.trigger == nullptr);
  if (gap.ends_with("'s")) {
    return Words(is_own ? "this card's" : voice_.is_about_candidate ? "its" : "that card's");
  }
  return Words(is_own ? "this" : voice_.is_about_candidate ? "it" : "that card");
}

Words VariableWords::Argument(bool singular) const {
  using Kind = tickclash::Argument;
  const Content& content = voice_.content();
  const std::uint16_t index = variable_.argument;
  if (variable_.field == Field::kStat) return Words(Spaced(NameOf(static_cast<Stat>(index))));
  switch (InfoOf(variable_.field).argument) {
    case Kind::kStatus: return voice_.page->Name(StatusId{index});
    case Kind::kState: return Words(Titled(content.state_names[StateNameId{index}].id));
    case Kind::kCounter: return CounterName(voice_, CounterId{index});
    case Kind::kTag: return FilterNoun(voice_, {.tag = TagId{index}}, singular);
    case Kind::kCard: return FilterNoun(voice_, {.card = CardId{index}}, singular);
    case Kind::kActionType:
      return FilterNoun(voice_, {.type = static_cast<ActionType>(index)}, singular);
    case Kind::kStatusKind:
      return FilterNoun(voice_, {.kind = static_cast<StatusKind>(index)}, singular, "status");
    case Kind::kRank: {
      const auto rank = static_cast<Rank>(index);
      return Words(rank == Rank::kStandard ? "ordinary enemy" : NameOf(rank));
    }
    default: return {};
  }
}

Words CounterName(const Voice& voice, CounterId counter) {
  const std::string name = Titled(voice.content().counters[counter].id);
  std::string meaning = "A count that each copy of a card keeps for itself.";
  for (const CounterStart& own : voice.page->counters) {
    if (own.counter == counter) meaning += " This one has " + std::to_string(own.value) + ".";
  }
  return voice.page->Keyword(name, name, meaning);
}

}  // namespace tickclash::text
