#include "text/rules_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "combat/option_preview.hpp"
#include "combat/queries.hpp"
#include "text/action_text.hpp"
#include "text/card_text.hpp"
#include "text/condition_text.hpp"
#include "text/effect_text.hpp"
#include "text/filter_text.hpp"
#include "text/keyword_text.hpp"
#include "text/moment_text.hpp"
#include "text/own_text.hpp"
#include "text/status_text.hpp"

namespace tickclash {
namespace {

using text::CardCopy;
using text::Page;
using text::Voice;
using text::Words;

RulesText StatusText(const Content& content, const StatusDef& status, int stacks, Bearer bearer,
                     const ActionPreview* live) {
  Page page(content, live);
  const text::Person who = bearer == Bearer::kPlayer ? text::You() : text::Named("the bearer");
  text::SayStatus(text::VoiceOfStatus(page, status, stacks, who), status);
  return std::move(page.text);
}

std::string StatusMeaning(const Content& content, const StatusDef& status) {
  std::string meaning = PlainText(StatusText(content, status, 1, Bearer::kAnyone, nullptr));
  if (status.max_stacks > 1 && !meaning.empty()) meaning = "For 1 stack: " + meaning;
  if (meaning.empty()) meaning = "Does nothing by itself.";
  if (!status.duration) return meaning;
  Page page(content);
  const Voice voice = text::VoiceOfStatus(page, status, 1, text::Named("the bearer"));
  return meaning + " Lasts " +
         text::DurationWords(voice, *status.duration, status.duration_formula).Plain() + ".";
}

/// Its own text, and the moves that it begins with. Its health is the summoning effect's to set.
std::string ActorMeaning(const Content& content, const ActorDef& actor) {
  std::string meaning = actor.text;
  if (actor.states.empty())
    return meaning.empty() ? "It takes no side, and does not act." : meaning;
  std::set<int> told;
  for (const int place : actor.states[actor.start].sequence) {
    if (!told.insert(place).second) continue;
    const MoveDef& move = actor.moves[place];
    Page page(content);
    text::SayAction(text::VoiceOfMove(page, &move.action), move.action);
    if (page.text.lines.empty()) continue;
    meaning += fmt::format("{}{} ({}): {}", meaning.empty() ? "" : "\n", move.name,
                           text::TickWords(move.action.ticks), PlainText(page.text));
  }
  return meaning.empty() ? "Does nothing by itself." : meaning;
}

/// Done last and one level deep, because statuses and cards can name each other in a circle.
RulesText WithMeanings(const Content& content, RulesText rules) {
  for (GlossaryItem& item : rules.glossary) {
    if (item.status) item.meaning = StatusMeaning(content, content.statuses[item.status]);
    if (item.actor) item.meaning = ActorMeaning(content, content.actors[item.actor]);
    if (!item.card) continue;
    const CardDef& card = content.cards[item.card];
    item.meaning = PlainText(text::CardText(content, card, {card.traits, card.counters}, nullptr));
  }
  return rules;
}

RulesText DescribeCopy(const Content& content, const CardDef& card, const CardCopy& copy,
                       const ActionPreview* live) {
  return WithMeanings(content, text::CardText(content, card, copy, live));
}

/// A value that does not name its effect is for the effect in the same place.
ActionPreview PreviewOfValues(const Action& action, std::span<const LiveValue> values) {
  ActionPreview preview;
  for (LiveValue value : values) {
    if (const std::size_t place = preview.effects.size();
        value.effect == nullptr && place < action.effects.size()) {
      value.effect = &action.effects[place];
      value.written = value.value;
    }
    preview.effects.push_back({value});
  }
  return preview;
}

Voice VoiceOfSource(Page& page, const EffectSource& source) {
  const Content& content = page.content;
  Voice voice = source.is_player
                    ? text::VoiceOfCard(page, source.card ? &content.cards[source.card] : nullptr)
                    : text::VoiceOfMove(page, source.action);
  std::span<const Trigger> triggers;
  if (source.status) {
    const StatusDef& status = content.statuses[source.status];
    voice = text::VoiceOfStatus(page, status, source.stacks,
                                source.is_player ? text::You() : text::Named("the bearer"));
    triggers = status.triggers;
  } else if (source.card) {
    triggers = content.cards[source.card].triggers;
  }
  for (const Trigger& trigger : triggers) {
    if (&trigger.action == source.action) return text::VoiceOfTrigger(voice, trigger);
  }
  return voice;
}

/// Effects that are taken out of their action have the `var.` values of when they were.
RulesText DescribePart(const Content& content, const std::vector<Effect>& effects,
                       const EffectSource& source, const ActionPreview* live) {
  Page page(content, live);
  page.is_excerpt = true;
  text::SayEffects(VoiceOfSource(page, source), effects);
  return WithMeanings(content, std::move(page.text));
}

EffectSource SourceOfQuestion(const FightState& fight) {
  const Question& asked = fight.question;
  const Actor* asker = fight.Find(asked.asker);
  return {
      asked.asker == kPlayerId, asked.action, asked.card.def, asked.status,
      asked.status && asker != nullptr ? std::max(StacksOf(fight, *asker, asked.status), 1) : 1};
}

}  // namespace

RulesText DescribeCard(const Content& content, const CardDef& card,
                       std::span<const LiveValue> live) {
  return DescribeCard(content, card, PreviewOfValues(card.action, live));
}

RulesText DescribeCard(const Content& content, const CardDef& card, const ActionPreview& live) {
  return DescribeCopy(content, card, {card.traits, card.counters}, &live);
}

RulesText DescribeCard(const FightState& fight, Card copy, const ActionPreview& live) {
  const CardDef& card = fight.content->cards[copy.def];
  CardCopy state{TraitsOf(*fight.content, copy), card.counters};
  for (CounterStart& counter : state.counters)
    counter.value = CounterOf(fight, copy, counter.counter);
  return DescribeCopy(*fight.content, card, state, &live);
}

RulesText DescribeDeckCard(const Content& content, const CardDef& card,
                           std::span<const CardMark> marks) {
  CardCopy state{card.traits, card.counters};
  for (const CardMark& mark : marks) {
    state.traits = static_cast<TraitSet>((state.traits | mark.given) & ~mark.taken);
    for (CounterStart& counter : state.counters) {
      if (counter.counter == mark.counter) counter.value += mark.amount;
    }
  }
  return DescribeCopy(content, card, state, nullptr);
}

RulesText DescribeMove(const Content& content, const Action& move,
                       std::span<const LiveValue> live) {
  return DescribeMove(content, move, PreviewOfValues(move, live));
}

RulesText DescribeMove(const Content& content, const Action& move, const ActionPreview& live) {
  Page page(content, &live);
  text::SayAction(text::VoiceOfMove(page, &move), move);
  return WithMeanings(content, std::move(page.text));
}

RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks,
                         Bearer bearer) {
  return WithMeanings(content, StatusText(content, status, stacks, bearer, nullptr));
}

RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks, Bearer bearer,
                         const ActionPreview& live) {
  return WithMeanings(content, StatusText(content, status, stacks, bearer, &live));
}

RulesText text::OwnRules(const Content& content, std::string_view written) {
  Page page(content);
  ReplaceLines(VoiceOfCard(page, nullptr), written);
  return WithMeanings(content, std::move(page.text));
}

RulesText DescribeKeyword(const Content& content, const KeywordDef& keyword) {
  Page page(content);
  text::SayKeyword(text::VoiceOfCard(page, nullptr), keyword, std::nullopt);
  return WithMeanings(content, std::move(page.text));
}

RulesText DescribeEffects(const Content& content, const std::vector<Effect>& effects,
                          const EffectSource& source, const ActionPreview& live) {
  return DescribePart(content, effects, source, &live);
}

RulesText DescribeLater(const FightState& fight, const Later& later) {
  const Origin& origin = later.origin;
  const EffectSource source{origin.user == kPlayerId, origin.action, origin.own.def, origin.status,
                            later.stacks};
  const ActionPreview live = PreviewLater(fight, later);
  Page page(*fight.content, &live);
  page.is_excerpt = true;
  text::SayLater(VoiceOfSource(page, source), *later.effect);
  return WithMeanings(*fight.content, std::move(page.text));
}

std::string DescribeQuestion(const FightState& fight) {
  if (!fight.IsAsking()) return {};
  const Question& asked = fight.question;
  if (asked.kind == QuestionKind::kOption) return "Choose one.";
  if (asked.kind == QuestionKind::kActor) return "Choose an enemy.";
  Page page(*fight.content);
  const Voice voice = VoiceOfSource(page, SourceOfQuestion(fight));
  const bool is_one = asked.left == 1;
  const Words noun = Words(asked.picked > 0 ? "more " : "")
                     << text::FilterNoun(voice, asked.effect->only, is_one);
  Words prompt(asked.optional ? "Choose up to " : "Choose ");
  const bool is_counted = asked.optional || asked.picked > 0 || !is_one;
  prompt << (is_counted ? text::Number(asked.left) << " " << noun : text::WithArticle(noun));
  return (prompt << " " << text::AskWords(voice, *asked.effect)).Trim().Plain() + ".";
}

RulesText DescribeAnswer(const FightState& fight, int answer) {
  const Question& asked = fight.question;
  const Content& content = *fight.content;
  const EffectSource source = SourceOfQuestion(fight);
  const std::vector<Effect>& effects = asked.effect->flow.options[asked.options[answer]].effects;
  const ActionPreview live = PreviewOption(fight, answer);
  return DescribePart(content, effects, source, &live);
}

std::string DescribeCondition(const Content& content, const Condition& condition) {
  Page page(content);
  return text::ConditionWords(text::VoiceOfMove(page, nullptr), condition).Plain();
}

std::string PlainText(const RulesText& text) {
  std::string plain;
  for (const TextLine& line : text.lines) {
    if (!plain.empty()) plain += ' ';
    for (const TextRun& run : line.runs) plain += run.text;
  }
  return plain;
}

}  // namespace tickclash
