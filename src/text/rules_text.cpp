#include "text/rules_text.hpp"

#include "combat/verbs.hpp"
#include "defs/moments.hpp"
#include "text/effect_text.hpp"

namespace tickclash {
namespace {

using text::Sentence;
using text::Voice;

/// Bookkeeping that the player is not shown.
bool IsHidden(const Content& content, const Effect& effect) {
  return effect.verb == Verb::kApply && content.statuses[effect.status].kind == StatusKind::kHidden;
}

/// A condition on the target, or on what the action will do, cannot be judged beforehand.
bool IsKnownToFail(const Effect& effect, const LiveValue& live) {
  if (live.condition_holds || (text::ReadsTarget(effect.condition) && !live.against_target))
    return false;
  for (const Clause& clause : effect.condition.all) {
    for (const Comparison& comparison : clause.any) {
      if (text::ReadsOutcome(comparison.left) || text::ReadsOutcome(comparison.right)) return false;
    }
  }
  return true;
}

void WriteStatus(Sentence& out, const StatusDef& status, const Voice& voice);

/// The stacks, if this effect gives a status that the card had better spell out than name.
std::optional<int> SpelledOutStacks(const Content& content, const Effect& effect,
                                    const Voice& voice) {
  if (effect.verb != Verb::kApply || effect.fixed_value == 0 ||
      voice.owner != text::Owner::kPlayer) {
    return std::nullopt;
  }
  const StatusDef& status = content.statuses[effect.status];
  if (!status.is_one_cards_own || status.triggers.empty()) return std::nullopt;
  return std::min(effect.fixed_value, status.max_stacks);
}

void SpellOutStatus(Sentence& out, const Effect& effect, int stacks) {
  const StatusDef& status = out.content().statuses[effect.status];
  const bool is_mine = effect.aim == Aim::kSelf;
  if (!is_mine) out << "apply ";
  if (!is_mine || status.duration) out.Status(effect.status);
  if (status.duration) (out << " for ").Count(effect.duration.value_or(*status.duration), "tick");
  if (!is_mine || status.duration) out << ": ";
  WriteStatus(out, status,
              {is_mine ? text::Owner::kPlayer : text::Owner::kBearer, effect.status, stacks});
}

void WriteAction(Sentence& out, const Action& action, const Voice& voice,
                 std::span<const LiveValue> live) {
  const Effect* previous = nullptr;
  for (std::size_t index = 0; index < action.effects.size(); ++index) {
    const Effect& effect = action.effects[index];
    if (IsHidden(out.content(), effect)) continue;
    const LiveValue* now = index < live.size() ? &live[index] : nullptr;
    const std::optional<int> stacks = SpelledOutStacks(out.content(), effect, voice);
    if (stacks && (effect.aim == Aim::kSelf || effect.aim == Aim::kEnemy)) {
      SpellOutStatus(out, effect, *stacks);
    } else {
      text::WriteEffect(out, effect, voice, now, previous);
    }
    out.End(now != nullptr && IsKnownToFail(effect, *now));
    previous = &effect;
  }
  const bool is_stray =
      !HasAimedDamage(action) && voice.owner == text::Owner::kPlayer && action.ticks > 0;
  if (action.is_attack && (!action.clashable || is_stray)) {
    out.Keyword("Cannot Clash", "Cannot Clash", "Takes no part in a Clash, whatever its tick.")
        .End();
  }
}

void WriteCardKeywords(Sentence& out, const CardDef& card) {
  if (card.innate) out.Keyword("Innate", "Innate", "Starts each fight in your hand.").End();
  if (card.retain) out.Keyword("Retain", "Retain", "Skip leaves it in your hand.").End();
  if (card.exhaust) out.Keyword("Exhaust", "Exhaust", "Once played, it leaves this fight.").End();
}

RulesText CardText(const Content& content, const CardDef& card, std::span<const LiveValue> live) {
  RulesText rules;
  Sentence out(content, rules);
  if (card.unplayable) {
    out.Keyword("Unplayable", "Unplayable", "It takes up a place in your hand.").End();
  } else if (card.action.ticks == 0) {
    out.Keyword("Instant", "Instant", "Takes no time, draws no replacement and cannot Clash.")
        .End();
  }
  if (!card.requirement.IsAlways()) {
    text::WriteCondition(out << "only if ", card.requirement, {});
    out.End();
  }
  WriteAction(out, card.action, {}, live);
  WriteCardKeywords(out, card);
  return rules;
}

void WriteModifiers(Sentence& out, const StatusDef& status, int stacks) {
  for (const Stat stat : status.modified) {
    const std::int64_t change = std::int64_t{status.modifiers[stat]} * stacks;
    if (stat != status.modified.front()) out << ", ";
    out.Add((change > 0 ? "+" : "") + std::to_string(change) + (IsShare(stat) ? "%" : ""),
            TextStyle::kNumber);
    out << " " << (stat == Stat::kTicks ? "tick cost" : text::Spaced(NameOf(stat)));
  }
  if (status.modified.empty()) return;
  if (!status.only.IsAny()) text::WriteFilter(out << " for ", status.only);
  out.End();
}

void WriteImmunity(Sentence& out, const Immunity& immune) {
  if (immune.IsNone()) return;
  std::string_view joiner = "immune to ";
  for (const StatusId status : immune.statuses) (out << std::exchange(joiner, ", ")).Status(status);
  for (const Verb verb : immune.verbs)
    out << std::exchange(joiner, ", ") << text::Spaced(NameOf(verb));
  out.End();
}

void WriteTrigger(Sentence& out, const Trigger& trigger, const Voice& voice) {
  bool first = true;
  for (const Effect& effect : trigger.action.effects) {
    if (IsHidden(out.content(), effect)) continue;
    if (first) {
      const std::string_view words = InfoOf(trigger.when).words;
      out << (trigger.when == Moment::kInterval ? "every " : words);
      if (trigger.when == Moment::kInterval) out.Count(trigger.every, "tick");
      if (!trigger.condition.IsAlways())
        text::WriteCondition(out << ", if ", trigger.condition, voice);
    }
    text::WriteEffect(out << (first ? ": " : "; "), effect, voice, nullptr, nullptr);
    first = false;
  }
  out.End();
}

std::string WithStacks(std::string words, int stacks) {
  constexpr std::string_view kMark = "{stacks}";
  for (std::size_t at = words.find(kMark); at != std::string::npos; at = words.find(kMark, at)) {
    words.replace(at, kMark.size(), std::to_string(stacks));
  }
  return words;
}

void WriteStatus(Sentence& out, const StatusDef& status, const Voice& voice) {
  if (!status.text.empty()) {
    (out << WithStacks(status.text, voice.stacks)).End();
    return;
  }
  WriteModifiers(out, status, voice.stacks);
  WriteImmunity(out, status.immune);
  for (const Trigger& trigger : status.triggers) WriteTrigger(out, trigger, voice);
}

RulesText StatusText(const Content& content, const StatusDef& status, int stacks) {
  RulesText rules;
  Sentence out(content, rules);
  WriteStatus(out, status, {text::Owner::kBearer, content.statuses.Find(status.id), stacks});
  return rules;
}

std::string StatusMeaning(const Content& content, const StatusDef& status) {
  std::string meaning = PlainText(StatusText(content, status, 1));
  if (status.max_stacks > 1 && !meaning.empty()) meaning = "For 1 stack: " + meaning;
  if (status.duration) meaning += " Lasts " + std::to_string(*status.duration) + " ticks.";
  return meaning;
}

/// Done last and one level deep, because statuses and cards can name each other in a circle.
RulesText WithMeanings(const Content& content, RulesText rules) {
  for (GlossaryItem& item : rules.glossary) {
    if (item.status) item.meaning = StatusMeaning(content, content.statuses[item.status]);
    if (item.card) item.meaning = PlainText(CardText(content, content.cards[item.card], {}));
  }
  return rules;
}

CardDef Marked(CardDef card, std::span<const CardMark> marks) {
  for (const CardMark& mark : marks) card.traits = (card.traits | mark.given) & ~mark.taken;
  card.exhaust = (card.traits & Bit(Trait::kExhaust)) != 0;
  card.retain = (card.traits & Bit(Trait::kRetain)) != 0;
  card.innate = (card.traits & Bit(Trait::kInnate)) != 0;
  card.unplayable = (card.traits & Bit(Trait::kUnplayable)) != 0;
  return card;
}

}  // namespace

RulesText DescribeCard(const Content& content, const CardDef& card,
                       std::span<const LiveValue> live) {
  return WithMeanings(content, CardText(content, card, live));
}

RulesText DescribeMove(const Content& content, const Action& move,
                       std::span<const LiveValue> live) {
  RulesText rules;
  Sentence out(content, rules);
  WriteAction(out, move, {.owner = text::Owner::kOther}, live);
  return WithMeanings(content, std::move(rules));
}

RulesText DescribeCard(const Content& content, const CardDef& card, const ActionPreview& live) {
  return DescribeCard(content, card, live.LiveValues());
}

RulesText DescribeCard(const FightState& fight, Card copy, const ActionPreview& live) {
  const CardMark mark{.given = copy.given(), .taken = copy.taken()};
  return DescribeCard(*fight.content, Marked(fight.content->cards[copy.def], {&mark, 1}), live);
}

RulesText DescribeDeckCard(const Content& content, const CardDef& card,
                           std::span<const CardMark> marks) {
  return DescribeCard(content, Marked(card, marks));
}

RulesText DescribeMove(const Content& content, const Action& move, const ActionPreview& live) {
  return DescribeMove(content, move, live.LiveValues());
}

RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks,
                         Bearer /*bearer*/) {
  return WithMeanings(content, StatusText(content, status, stacks));
}

RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks, Bearer bearer,
                         const ActionPreview& /*live*/) {
  return DescribeStatus(content, status, stacks, bearer);
}

RulesText DescribeKeyword(const Content& content, const KeywordDef& keyword) {
  return DescribeEffects(content, keyword.effects, {});
}

RulesText DescribeEffects(const Content& content, const std::vector<Effect>& effects,
                          const EffectSource& source, const ActionPreview& live) {
  RulesText rules;
  Sentence out(content, rules);
  const Voice voice{source.is_player ? text::Owner::kPlayer : text::Owner::kOther, source.status,
                    source.stacks};
  for (const Effect& effect : effects) {
    const EffectPreview* now = live.Of(effect);
    text::WriteEffect(out, effect, voice, now != nullptr ? &now->live : nullptr, nullptr);
    out.End();
  }
  return WithMeanings(content, std::move(rules));
}

RulesText DescribeLater(const FightState& fight, const Later& later) {
  const Origin& origin = later.origin;
  return DescribeEffects(
      *fight.content, later.effect->flow.effects,
      {origin.user == kPlayerId, origin.action, origin.own.def, origin.status, later.stacks},
      PreviewLater(fight, later));
}

std::string DescribeQuestion(const FightState& fight) {
  if (!fight.IsAsking()) return {};
  if (fight.question.kind == QuestionKind::kCards) return "Choose a card.";
  return fight.question.kind == QuestionKind::kActor ? "Choose an enemy." : "Choose one.";
}

RulesText DescribeAnswer(const FightState& fight, int answer) {
  const Question& asked = fight.question;
  return DescribeEffects(*fight.content, asked.effect->flow.options[asked.options[answer]].effects,
                         {asked.asker == kPlayerId, asked.action, asked.card.def, asked.status});
}

std::string DescribeCondition(const Content& content, const Condition& condition) {
  RulesText rules;
  Sentence out(content, rules);
  text::WriteCondition(out, condition, {.owner = text::Owner::kOther});
  return out.Words();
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
