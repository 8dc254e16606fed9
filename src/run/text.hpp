#pragma once

#include <string>
#include <vector>

#include "run/options.hpp"
#include "run/run_result.hpp"
#include "text/rules_text.hpp"

namespace tickclash {

// Words for the run's screens, made from the data so that they cannot disagree with it.

enum class Tone : std::uint8_t { kNeutral, kGood, kBad };

/// One sentence, with the card or relic that it names, for a tooltip.
struct Phrase {
  std::string text;
  Tone tone = Tone::kNeutral;
  CardId card;
  RelicId relic;
  ItemId item;
  StatusId status;
  int stacks = 0;
};

/// Its cost, then its `hint` or else what it does: "Pay 30 gold." "50%: Heal 12." "50%: Fight."
std::vector<Phrase> DescribeOption(const Game& game, const OptionView& option);

/// What an option of a `choose` does.
std::vector<Phrase> DescribeChoice(const Game& game, const ChoiceView& option);

/// Why it is not legal: "Requires at least 50 gold."; empty if it is.
std::string DescribeRefusal(const Game& game, const OptionView& option);

/// "Gained 25 gold."; the text is empty for a result that needs no words.
Phrase DescribeResult(const Game& game, const RunResult& result);

/// "Choose a card to upgrade."
std::string DescribePick(const DeckPick& pick);

/// What the card at that place in the deck has gained or lost for the run: "Innate.", "Edge: 6."
std::vector<std::string> DescribeMarks(const Game& game, const RunState& run, int place);

/// How far a held relic's counted triggers have come: "1 of 2 uses left."
std::vector<std::string> DescribeProgress(const Game& game, const RunState& run, RelicId relic);

/// What it does, in fights and outside them. Its own `text` is flavour, to show beside this.
RulesText DescribeRelic(const Game& game, const RelicDef& relic);

/// What this level adds to those below it.
std::vector<std::string> DescribeDifficulty(const Game& game, const DifficultyDef& difficulty);

/// What it changes. Its own `text` is flavour, to show beside this.
std::vector<std::string> DescribeModifier(const Game& game, const CustomModifierDef& modifier);

/// What becomes of a living companion who is deployed now and drops.
Phrase DescribeRisk(const Game& game, const Companion& companion);

/// "Steps 2 ticks sooner."
std::string DescribeTamper(const arena::TamperDef& tamper);

}  // namespace tickclash
