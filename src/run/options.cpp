#include "run/options.hpp"

#include "run/flow/actions.hpp"
#include "run/flow/choices.hpp"
#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"

namespace tickclash {
namespace {

int FloorLevel(const Game& game, const RunState& run) {
  const IntRange levels = game.run.acts[run.act].levels;
  return LevelOfFloor(levels, std::max(0, run.floor() - 1), run.map);
}

OutcomeView ViewOutcome(const Game& game, const RunState& run, const OptionDef& option,
                        const Branch* branch, Decimal chance) {
  OutcomeView view{.chance = chance, .branch = branch, .page = option.then.page};
  const Consequence* fight = &option.then;
  if (branch != nullptr) {
    view.effects = ViewEffects(game, run, branch->then.effects);
    if (branch->then.page != kNoPage) view.page = branch->then.page;
    if (branch->then.fight) fight = &branch->then;
  }
  if (view.page != kNoPage) view.page_def = &game.run.events[run.room.event].pages[view.page];
  if (fight->fight) {
    const int level = std::max(1, FloorLevel(game, run) + fight->fight_levels);
    view.battle = {fight->fight, level, fight->rewards};
  }
  return view;
}

std::vector<OutcomeView> ViewOutcomes(const Game& game, const RunState& run,
                                      const OptionDef& option) {
  const auto read = [&](const Variable& variable) { return ReadRunVariable(game, run, variable); };
  std::vector<OutcomeView> views;
  int left = Decimal::kScale;
  int sharing = 0;
  for (const Branch& branch : option.outcomes) {
    if (!ConditionHolds(game, run, branch.condition)) continue;
    const std::int64_t written = branch.chance ? ExactValue(*branch.chance, read) : 0;
    const Decimal chance{
        static_cast<int>(std::clamp<std::int64_t>(written / Decimal::kScale, 0, left))};
    left -= chance.hundredths;
    sharing += branch.chance ? 0 : 1;
    views.push_back(ViewOutcome(game, run, option, &branch, chance));
  }
  for (OutcomeView& view : views) {
    if (view.branch->chance) continue;
    view.chance = {left / sharing--};
    left -= view.chance.hundredths;
  }
  views.push_back(ViewOutcome(game, run, option, nullptr, {left}));
  std::erase_if(views, [](const OutcomeView& view) { return view.chance == Decimal{}; });
  return views;
}

bool IsChosenPick(const RunEffect& effect) {
  return ChangesDeckCard(effect.verb) &&
         (effect.pick == DeckPickMode::kChosen || effect.pick == DeckPickMode::kAsked);
}

/// Why a choice would be a sham: the card, relic or recruit that it is about is not there.
RunRefusal CheckSubstance(const Game& game, const RunState& run, const OptionView& option) {
  for (const EffectView& view : option.effects) {
    const RunEffect* effect = view.def;
    if (view.amount > 0 || view.as_written || effect->chance || effect->optional) continue;
    const bool alone = option.effects.size() == 1 && option.def->outcomes.empty() &&
                       !option.def->then.fight && option.def->then.page == kNoPage;
    if (IsChosenPick(*effect) || (alone && ChangesDeckCard(effect->verb))) {
      return RunRefusal::kNoSuitableCard;
    }
    if (effect->verb == RunVerb::kLoseRelic) return RunRefusal::kNoSuitableRelic;
    if (effect->verb == RunVerb::kLoseItem) return RunRefusal::kNoSuitableItem;
    if (effect->verb == RunVerb::kRecruit) {
      return IsRosterFull(game, run) ? RunRefusal::kRosterFull : RunRefusal::kNothingToGain;
    }
    if (alone && (effect->verb == RunVerb::kGainRelic || effect->verb == RunVerb::kOfferRelics)) {
      return RunRefusal::kNothingToGain;
    }
  }
  return RunRefusal::kNone;
}

RunRefusal CheckTerms(const Game& game, const RunState& run, const OptionView& option) {
  if (!ConditionHolds(game, run, option.def->requirement)) return RunRefusal::kRequirementUnmet;
  if (option.gold_cost > run.gold) return RunRefusal::kNotEnoughGold;
  const bool too_frail = option.hp_cost >= run.hp ||
                         run.max_hp - option.max_hp_cost < MaxHpRange(game, run, nullptr).low;
  return too_frail ? RunRefusal::kNotEnoughHealth : RunRefusal::kNone;
}

bool CanBackOut(const OptionView& option) {
  const OptionDef& def = *option.def;
  return def.then.effects.size() == 1 && option.effects.size() == 1 && def.outcomes.empty() &&
         IsChosenPick(def.then.effects.front()) && !def.then.effects.front().chance &&
         option.effects.front().amount == 1 && !option.effects.front().as_written &&
         !def.then.effects.front().among && !def.then.effects.front().optional && !def.then.fight &&
         def.then.page == kNoPage && def.hint.empty();
}

OptionView ViewOption(const Game& game, const RunState& run, const OptionDef& def, int index) {
  OptionView view{.index = index, .def = &def};
  view.gold_cost = std::max(0, ValueOf(game, run, def.cost.gold));
  view.hp_cost = std::max(0, ValueOf(game, run, def.cost.hp));
  view.max_hp_cost = std::max(0, ValueOf(game, run, def.cost.max_hp));
  view.refusal = CheckTerms(game, run, view);

  // Effects see the run as it is once the cost is paid.
  std::optional<RunState> paid;
  if (view.refusal == RunRefusal::kNone && view.gold_cost + view.hp_cost + view.max_hp_cost > 0) {
    RunContext context{game, paid.emplace(run)};
    PayFor(context, view);
  }
  view.effects = ViewEffects(game, paid ? *paid : run, def.then.effects);
  view.outcomes = ViewOutcomes(game, paid ? *paid : run, def);
  if (view.refusal == RunRefusal::kNone) view.refusal = CheckSubstance(game, run, view);
  view.can_back_out = CanBackOut(view);
  return view;
}

bool IsUnsettled(const Variable& variable) { return variable.subject != Subject::kRun; }

bool HasUnknownAmount(const RunEffect& effect) {
  const auto is_unsettled = [](const std::optional<Expression>& written) {
    return written && AnyVariable(*written, IsUnsettled);
  };
  return AnyVariable(effect.value, IsUnsettled) || AnyVariable(effect.count, IsUnsettled) ||
         is_unsettled(effect.min) || is_unsettled(effect.max) ||
         is_unsettled(effect.chance_formula) || effect.flow.repeat ||
         effect.verb > RunVerb::kGroup ||
         (effect.chance && (effect.verb == RunVerb::kGroup || !effect.flow.otherwise.empty())) ||
         (effect.verb == RunVerb::kGroup && effect.flow.as);
}

void AddEffectViews(const RunReading& reading, const std::vector<RunEffect>& effects,
                    std::vector<EffectView>& views) {
  for (const RunEffect& effect : effects) {
    const bool unjudged = AnyVariable(effect.condition, IsUnsettled);
    std::optional<int> amount;
    ForEachTarget(reading.run, effect, [&](const Companion* who) {
      const RunReading aimed{reading.game, reading.run, reading.script, who};
      if (unjudged || aimed.Holds(effect.condition))
        amount = amount.value_or(0) + AmountOf(aimed, effect);
    });
    const bool as_written = unjudged || HasUnknownAmount(effect);
    if (!amount) {
      AddEffectViews(reading, effect.flow.otherwise, views);
    } else if (effect.verb == RunVerb::kGroup && !as_written) {
      AddEffectViews(reading, effect.flow.effects, views);
    } else {
      views.push_back({&effect, *amount, as_written, ChanceOf(reading, effect)});
    }
  }
}

/// Adds the options that are shown. `index` counts the hidden ones too.
void AddViews(const Game& game, const RunState& run, const std::vector<OptionDef>& options,
              int& index, std::vector<OptionView>& views) {
  for (const OptionDef& option : options) {
    if (ConditionHolds(game, run, option.condition)) {
      views.push_back(ViewOption(game, run, option, index));
    }
    ++index;
  }
}

}  // namespace

std::vector<EffectView> ViewEffects(const Game& game, const RunState& run,
                                    const std::vector<RunEffect>& effects) {
  std::vector<EffectView> views;
  AddEffectViews({game, run}, effects, views);
  return views;
}

std::vector<ChoiceView> ViewChoice(const Game& game, const RunState& run) {
  if (run.choices.empty()) return {};
  const OpenChoice& choice = run.choices.front();
  const RunReading reading{game, run, &choice.rest};
  std::vector<ChoiceView> views;
  for (const int index : OpenOptions(reading, *choice.effect, choice.left_out)) {
    ChoiceView& view = views.emplace_back(ChoiceView{index, &choice.effect->flow.options[index]});
    AddEffectViews(reading, view.def->effects, view.effects);
  }
  return views;
}

std::vector<OptionView> ViewOptions(const Game& game, const RunState& run) {
  std::vector<OptionView> views;
  int index = 0;
  if (const EventPage* page = OpenPage(game, run)) {
    AddViews(game, run, page->choices, index, views);
    std::erase_if(views,
                  [&](const OptionView& view) { return Contains(run.room.left_out, view.index); });
  } else if (run.room.kind == RoomKind::kRest && run.room.stage == Stage::kOpen) {
    AddViews(game, run, game.run.rules.rest_options, index, views);
    ForEachPerk(game, run, [&](const Perk& perk, RelicId /*relic*/) {
      AddViews(game, run, perk.rest_options, index, views);
    });
  }
  return views;
}

PageView ViewPage(const Game& game, const RunState& run, int page) {
  const EventPage& def = game.run.events[run.room.event].pages[page];
  PageView view{.effects = ViewEffects(game, run, def.effects)};
  int index = 0;
  AddViews(game, run, def.choices, index, view.options);
  return view;
}

}  // namespace tickclash
