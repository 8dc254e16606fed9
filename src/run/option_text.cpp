#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "run/text.hpp"
#include "run/wording.hpp"
#include "text/run_words.hpp"

namespace tickclash {
namespace {

using wording::AsSentence;

/// Why an effect whose amount has come to 0 does nothing; empty if that needs no words.
std::string WhyIdle(const RunEffect& effect) {
  switch (effect.verb) {
    case RunVerb::kHeal:
      return effect.aim == RunAim::kCompanions ? "your companions need no healing"
                                               : "nothing to heal: you are at full health";
    case RunVerb::kGainMaxHp: return "your max health can rise no further";
    case RunVerb::kLoseMaxHp: return "your max health can fall no further";
    case RunVerb::kLoseGold: return "no gold to lose";
    case RunVerb::kAddCard: return "no room in your deck";
    case RunVerb::kGainRelic:
    case RunVerb::kOfferRelics:
      return effect.relic ? "you have that relic already" : "no such relic is left to find";
    case RunVerb::kLoseRelic: return "no such relic to lose";
    case RunVerb::kGainItem:
    case RunVerb::kOfferItems: return "no such item is to be found";
    case RunVerb::kLoseItem: return "no such item to lose";
    case RunVerb::kRecruit: return "nobody can join you";
    default: break;
  }
  if (MarksDeckCard(effect.verb)) return "no card that this would change";
  return ChangesDeckCard(effect.verb)
             ? fmt::format("no such card to {}", text::DeckVerbWord(effect.verb))
             : "";
}

/// For a list of which nothing would happen, since no condition in it holds.
void AddUnmetNeed(const Game& game, const std::vector<RunEffect>& effects,
                  std::vector<Phrase>& out) {
  if (effects.empty()) return;
  const RunEffect& first = effects.front();
  if (!first.condition.IsAlways()) {
    out.push_back({"does nothing now: it needs " + wording::ConditionWords(game, first.condition)});
  } else if (first.aim == RunAim::kCompanions) {
    out.push_back({"does nothing now: you have no companion"});
  } else {
    AddUnmetNeed(game, first.flow.effects, out);
  }
}

/// What is written, to one who has not got there yet: "gain 60 gold", "a fight".
std::string ConsequenceWords(const Game& game, const Consequence& then) {
  const std::string words = wording::EffectListWords(game, then.effects);
  return then.fight ? words + (words.empty() ? "fight" : " and fight") : words;
}

/// What a choice of a later page holds out; empty for one that keeps it secret or has nothing.
std::string PrizeOfChoice(const Game& game, const OptionDef& choice) {
  if (!choice.hint.empty() || !choice.condition.IsAlways()) return {};
  std::string words = ConsequenceWords(game, choice.then);
  for (const Branch& branch : choice.outcomes) {
    if (!words.empty()) break;
    words = ConsequenceWords(game, branch.then);
    if (!words.empty()) words.insert(0, "try to ");
  }
  return words;
}

/// "gain 60 gold or try to gain a random relic".
std::string PrizeOfPage(const Game& game, const EventPage& page) {
  std::string choices;
  for (const OptionDef& choice : page.choices) {
    const std::string prize = PrizeOfChoice(game, choice);
    if (!prize.empty()) choices += (choices.empty() ? "" : ", or ") + prize;
  }
  std::string first = wording::EffectListWords(game, page.effects);
  if (choices.empty()) return first;
  return first + (first.empty() ? "you may " : ", and you may ") + choices;
}

/// Adds a phrase for each effect that is worth telling.
void AddEffects(const Game& game, const std::vector<EffectView>& effects,
                std::vector<Phrase>& out) {
  bool healing_told = std::any_of(effects.begin(), effects.end(), [](const EffectView& effect) {
    return effect.def->verb == RunVerb::kHeal && effect.amount > 0;
  });
  text::RunEffectText text(game.content, *game.run.names);
  for (const auto& [def, amount, as_written, chance] : effects) {
    if (const std::string why = amount == 0 && !as_written ? WhyIdle(*def) : ""; !why.empty()) {
      if (def->verb != RunVerb::kHeal || !std::exchange(healing_told, true)) out.push_back({why});
      continue;
    }
    std::string words = as_written ? text.Of(*def) : text.Doing(*def, amount);
    if (words.empty()) continue;
    if (def->chance && !as_written) words += fmt::format(" ({} chance)", ToPercent(chance));
    out.push_back({words, wording::ToneOf(game, *def, as_written ? std::max(amount, 1) : amount),
                   def->cards.card, def->relic, def->item, def->status, std::max(amount, 1)});
    if (def->upgraded && def->cards.card && game.content.cards[def->cards.card].upgrade) {
      out.back().card = game.content.cards[def->cards.card].upgrade;
    }
  }
}

std::vector<Phrase> OutcomeParts(const Game& game, const OutcomeView& outcome) {
  std::vector<Phrase> parts;
  AddEffects(game, outcome.effects, parts);
  if (outcome.battle) {
    parts.push_back(
        {fmt::format("fight {} (level {})", game.content.encounters[outcome.battle->encounter].name,
                     outcome.battle->level),
         Tone::kBad});
  }
  return parts;
}

/// "30%: gain 100 gold, add Doubt to your deck".
Phrase JoinOutcome(const Game& game, const OutcomeView& outcome, std::vector<Phrase> parts) {
  // A gamble's prize often lies on the page that it leads to.
  if (parts.empty() && outcome.page_def != nullptr) {
    const std::string prize = PrizeOfPage(game, *outcome.page_def);
    if (!prize.empty()) parts.push_back({prize});
  }
  const std::string odds = ToPercent(outcome.chance) + ": ";
  if (parts.empty()) return {odds + (outcome.page == kNoPage ? "nothing" : "go on")};
  Phrase whole{"", parts.front().tone};
  for (const Phrase& part : parts) {
    whole.text += (whole.text.empty() ? odds : ", ") + part.text;
    if (part.tone != whole.tone) whole.tone = Tone::kNeutral;
    if (part.card) whole.card = part.card;
    if (part.relic) whole.relic = part.relic;
    if (part.item) whole.item = part.item;
    if (part.status) std::tie(whole.status, whole.stacks) = std::tie(part.status, part.stacks);
  }
  return whole;
}

}  // namespace

std::vector<Phrase> DescribeOption(const Game& game, const OptionView& option) {
  std::vector<Phrase> phrases;
  for (const auto& [cost, what] :
       {std::pair{option.gold_cost, "gold"}, std::pair{option.hp_cost, "health"},
        std::pair{option.max_hp_cost, "max health"}}) {
    if (cost > 0) phrases.push_back({fmt::format("pay {} {}", cost, what), Tone::kBad});
  }
  const std::string& hint = option.def->hint;
  if (hint.empty()) {
    AddEffects(game, option.effects, phrases);
    const Consequence& then = option.def->then;
    if (option.effects.empty() && option.def->outcomes.empty() && !then.fight &&
        then.page == kNoPage)
      AddUnmetNeed(game, then.effects, phrases);
    for (const OutcomeView& outcome : option.outcomes) {
      const std::vector<Phrase> parts = OutcomeParts(game, outcome);
      if (option.outcomes.size() > 1) {
        phrases.push_back(JoinOutcome(game, outcome, parts));
      } else {
        phrases.insert(phrases.end(), parts.begin(), parts.end());
      }
    }
  }
  for (Phrase& phrase : phrases) phrase.text = AsSentence(phrase.text);
  if (!hint.empty()) phrases.push_back({hint});
  return phrases;
}

std::vector<Phrase> DescribeChoice(const Game& game, const ChoiceView& option) {
  std::vector<Phrase> phrases;
  AddEffects(game, option.effects, phrases);
  if (option.effects.empty()) AddUnmetNeed(game, option.def->effects, phrases);
  for (Phrase& phrase : phrases) phrase.text = AsSentence(phrase.text);
  return phrases;
}

std::string DescribeRefusal(const Game& game, const OptionView& option) {
  if (option.refusal != RunRefusal::kRequirementUnmet)
    return AsSentence(std::string(Explain(option.refusal)));
  return AsSentence("requires " + wording::ConditionWords(game, option.def->requirement));
}

}  // namespace tickclash
