#include "run/wording.hpp"

#include <fmt/format.h>

#include "text/run_words.hpp"
#include "text/sentence.hpp"

namespace tickclash::wording {

std::string AsSentence(const std::string& words) {
  return words.empty() ? words : text::Capitalized(words) + ".";
}

std::string Counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, std::abs(count) == 1 ? "" : "s");
}

std::string Signed(int value) { return fmt::format("{:+}", value); }

std::string ConditionWords(const Game& game, const Condition& condition) {
  return text::RunFormulas(game.content, *game.run.names).Of(condition);
}

std::string EffectListWords(const Game& game, const std::vector<RunEffect>& effects) {
  return text::RunEffectText(game.content, *game.run.names).Of(effects);
}

Tone ToneOf(const Game& game, const RunEffect& effect, int amount) {
  if (amount == 0) return Tone::kNeutral;
  const Filter cards = FilterOf(effect.cards, effect.only);
  switch (effect.verb) {
    case RunVerb::kLoseHp:
    case RunVerb::kLoseMaxHp:
    case RunVerb::kLoseGold:
    case RunVerb::kLoseItem:
    case RunVerb::kLoseRelic: return Tone::kBad;
    case RunVerb::kAddTrait:
    case RunVerb::kRemoveTrait:
    case RunVerb::kAddCounter:
    case RunVerb::kSetCounter:
    case RunVerb::kGroup:
    case RunVerb::kChoose:
    case RunVerb::kTransformCard: return Tone::kNeutral;
    case RunVerb::kApply:
      return game.content.statuses[effect.status].kind == StatusKind::kDebuff ? Tone::kBad
                                                                              : Tone::kGood;
    case RunVerb::kAddCard: {
      const std::optional<ActionType> type =
          cards.card ? game.content.cards[cards.card].action.type : cards.type;
      return type && IsAffliction(*type) ? Tone::kBad : Tone::kGood;
    }
    default: return amount > 0 ? Tone::kGood : Tone::kBad;
  }
}

}  // namespace tickclash::wording
