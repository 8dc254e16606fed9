#include "text/card_text.hpp"

#include <algorithm>

#include "text/condition_text.hpp"
#include "text/effect_text.hpp"
#include "text/formula.hpp"
#include "text/moment_text.hpp"
#include "text/own_text.hpp"
#include "text/status_text.hpp"
#include "text/variable_text.hpp"

namespace tickclash::text {
namespace {

Words CostWords(const Voice& voice, const Action& action) {
  if (action.spare_ticks > 0) {
    return Words("costs ") << Number(action.ticks) << " to "
                           << Number(action.ticks + action.spare_ticks) << " ticks, as you choose";
  }
  if (!action.ticks_formula || KnownValue(voice, *action.ticks_formula)) return {};
  Amount ticks{.value = *action.ticks_formula, .can_be_left_out = true};
  const auto lowers = [](const Term& term) { return term.factor < Decimal{}; };
  if (std::ranges::any_of(ticks.value.terms, lowers)) ticks.min = Expression::Of(1);
  const Quantity cost = QuantityOf(voice, ticks);
  return Words("costs ") << cost.number << (cost.number.empty() ? "" : " ")
                         << (cost.is_one ? "tick" : "ticks") << cost.tail;
}

/// Whether it said anything.
bool SayPhase(const Voice& voice, const Words& lead, const std::vector<Effect>& effects) {
  voice.page->EndLeadIn();
  voice.page->previous = nullptr;
  const Words body = EffectsWords(voice, effects);
  voice.page->previous = nullptr;
  voice.page->Say(body.empty() ? body : Words(lead) << body);
  return !body.empty();
}

/// "this Clashes", if any of what the one term counts takes the whole of the constant.
Words CancellerWords(const Voice& voice, const Expression& value) {
  if (value.terms.size() != 1 || value.constant < kOne) return {};
  const Term& term = value.terms.front();
  if (term.operation != Operation::kNone || -term.factor < value.constant) return {};
  const VariableWords words(voice, term.variable);
  return words.Has("if") ? words.Whether(true) : Words();
}

Words RecoveryWords(const Voice& voice, const Action& action) {
  if (!action.recovery || KnownValue(voice, *action.recovery).value_or(1) < 1) return {};
  const Expression value = Folded(voice, *action.recovery);
  if (const Words unless = CancellerWords(voice, value); !unless.empty()) {
    return voice.page->Term("recovery")
           << " " << Number(value.constant.Floor()) << ", unless " << unless;
  }
  const Quantity ticks = QuantityOf(voice, {.value = *action.recovery, .can_be_left_out = true});
  return voice.page->Term("recovery")
         << (ticks.number.empty() ? "" : " ") << ticks.number << ticks.tail;
}

void SayRules(const Voice& voice, const CardDef& card, bool is_unplayable) {
  Page& page = *voice.page;
  if (!card.requirement.IsAlways())
    page.Say(Words("only if ") << ConditionWords(voice, card.requirement));
  if (card.unplayable && is_unplayable) {
    SayPhase(voice, Words("if an effect plays it, "), card.action.effects);
  } else {
    SayAction(voice, card.action);
  }
  if (card.forbids) page.Say(Words("while in your hand: ") << ForbidsWords(voice, *card.forbids));
  for (const Trigger& trigger : card.triggers) page.Say(TriggerWords(voice, trigger));
}

}  // namespace

RulesText CardText(const Content& content, const CardDef& card, const CardCopy& copy,
                   const ActionPreview* live) {
  Page page(content, live);
  page.counters = copy.counters;
  const Voice voice = VoiceOfCard(page, &card);
  // Being an instant, or working by itself, goes without saying for an item.
  const auto has = [&](Trait trait) { return !card.item && (copy.traits & Bit(trait)) != 0; };
  SayRules(voice, card, has(Trait::kUnplayable));
  if (!card.rules_text.empty()) ReplaceLines(voice, card.rules_text);

  const std::string said = card.rules_text.empty() ? "" : PlainText(page.text);
  const auto say = [&](Trait trait) {
    const Words name = page.Name(trait);
    if (said.find(name.Plain() + ".") == std::string::npos) page.Say(name);
  };
  const std::vector<TextLine> rules = std::exchange(page.text.lines, {});
  if (has(Trait::kUnplayable) || has(Trait::kInstant)) {
    say(has(Trait::kUnplayable) ? Trait::kUnplayable : Trait::kInstant);
  }
  page.text.lines.insert(page.text.lines.end(), rules.begin(), rules.end());
  for (const Trait trait : {Trait::kInnate, Trait::kRetain, Trait::kFleeting, Trait::kExhaust}) {
    if (has(trait)) say(trait);
  }
  if (page.text.lines.empty())
    page.Say(Words(card.action.effects.empty() ? "does nothing" : "no visible effect"));
  return std::move(page.text);
}

void SayAction(const Voice& voice, const Action& action) {
  Page& page = *voice.page;
  page.Say(CostWords(voice, action));
  bool has_phases =
      !action.on_start.empty() && SayPhase(voice, page.Term("wind-up") << ": ", action.on_start);
  if (const int every = action.during.every; every > 0) {
    const Words beat = every == 1 ? Words("tick") : Number(every) << " ticks";
    has_phases |=
        SayPhase(voice, Words("every ") << beat << " until it lands, ", action.during.effects);
  }
  SayEffects(voice, action.effects, Words(has_phases ? "on landing: " : ""));
  page.Say(RecoveryWords(voice, action));
  const bool is_stray = !HasAimedDamage(action) && voice.IsPlayer() && action.ticks > 0;
  if (action.is_attack && (!action.clashable || is_stray)) page.Say(page.Term("cannot Clash"));
}

}  // namespace tickclash::text
