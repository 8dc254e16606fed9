#pragma once

#include <vector>

#include "run/run_command.hpp"
#include "run/run_state.hpp"

namespace tickclash {

// The choices of an event's page or a rest, with their numbers worked out. Each effect is judged
// alone, as the run stands, and nothing here gives a roll away.

/// An effect whose condition holds.
struct EffectView {
  const RunEffect* def = nullptr;
  /// With modifiers, and within what can happen: a heal counts only missing health. For companions,
  /// the sum over all of them.
  int amount = 0;
  /// What it will do is not known yet, as it rolls, repeats or asks; `amount` is then a guess.
  bool as_written = false;
  Decimal chance = kOne;
};

/// One way in which a choice can go.
struct OutcomeView {
  Decimal chance = kOne;
  const Branch* branch = nullptr;   ///< Null for a choice without `outcomes`.
  std::vector<EffectView> effects;  ///< Beyond the choice's own.
  std::optional<Battle> battle;
  int page = kNoPage;                   ///< `ViewPage` looks ahead to it.
  const EventPage* page_def = nullptr;  ///< That page.
};

struct OptionView {
  int index = 0;  ///< For `RunCommand::Choose`.
  const OptionDef* def = nullptr;
  RunRefusal refusal = RunRefusal::kNone;
  int gold_cost = 0;
  int hp_cost = 0;
  int max_hp_cost = 0;
  std::vector<EffectView> effects;    ///< Whatever the outcome.
  std::vector<OutcomeView> outcomes;  ///< At least one; their chances add up to 1.
  /// It rolls nothing and leads to picking a card. A screen may try it on a copy of the run and
  /// let the player back out, applying both commands only once the card is picked.
  bool can_back_out = false;
};

/// The choices to show now, legal or not; none unless a page or rest is open.
std::vector<OptionView> ViewOptions(const Game& game, const RunState& run);

/// An option of a `choose`.
struct ChoiceView {
  int index = 0;  ///< For `RunCommand::Choose`.
  const Option<RunEffect>* def = nullptr;
  std::vector<EffectView> effects;
};

/// The options of the first of `choices` that are on offer.
std::vector<ChoiceView> ViewChoice(const Game& game, const RunState& run);

/// A page of the present event, as it would be if it were open now, before its `among` is rolled.
struct PageView {
  std::vector<EffectView> effects;
  std::vector<OptionView> options;
};
PageView ViewPage(const Game& game, const RunState& run, int page);

std::vector<EffectView> ViewEffects(const Game& game, const RunState& run,
                                    const std::vector<RunEffect>& effects);

}  // namespace tickclash
