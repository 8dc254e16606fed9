#include "run/flow/choices.hpp"

#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"

namespace tickclash {
namespace {

const OutcomeView& RollOutcome(RunContext& context, const OptionView& option) {
  if (option.outcomes.size() == 1) return option.outcomes.front();
  std::vector<int> weights;
  weights.reserve(option.outcomes.size());
  for (const OutcomeView& outcome : option.outcomes) weights.push_back(outcome.chance.hundredths);
  Random random = context.NewStream(RunStream::kChances);
  const int picked = PickWeighted(weights, random);
  context.Tell({.kind = RunResult::Kind::kRolled, .amount = weights[picked]});
  return option.outcomes[picked];
}

void DrawChoices(RunContext& context, const EventPage& page) {
  std::vector<int> open;
  for (int place = 0; const OptionDef& choice : page.choices) {
    if (!choice.always && ConditionHolds(context.game, context.run, choice.condition))
      open.push_back(place);
    ++place;
  }
  std::vector<int> left_out = RollLeftOut(context, open, page.among, CountOf(page.choices));
  std::erase_if(left_out, [&](int place) { return page.choices[place].always; });
  context.run.room.left_out = std::move(left_out);
}

}  // namespace

void TurnToPage(RunContext& context, int page) {
  Room& room = context.run.room;
  room.page = page;
  room.stage = Stage::kOpen;
  room.left_out.clear();
  const EventPage& def = context.game.run.events[room.event].pages[page];
  RunEffects(context, def.effects);
  if (def.among > 0) DrawChoices(context, def);
}

void PayFor(RunContext& context, const OptionView& option) {
  ChangeGold(context, -option.gold_cost);
  ChangeHp(context, nullptr, -option.hp_cost);
  ChangeMaxHp(context, nullptr, -option.max_hp_cost);
}

void Choose(RunContext& context, const OptionView& option) {
  Room& room = context.run.room;
  const OptionDef& def = *option.def;
  ++room.choices_made;
  PayFor(context, option);
  const OutcomeView& outcome = RollOutcome(context, option);
  room.story = def.then.text;
  RunScript script;
  if (outcome.branch != nullptr) {
    if (!outcome.branch->then.text.empty()) room.story = outcome.branch->then.text;
    script.Push(outcome.branch->then.effects);
  }
  script.Push(def.then.effects);
  Perform(context, std::move(script));
  if (context.over()) return;

  room.battle = outcome.battle;
  room.page = room.choices_made < kMaxEventChoices ? outcome.page : kNoPage;
  if (room.page != outcome.page) context.Meet(RunLimit::kEventChoices);
  if (room.battle) {
    room.stage = room.story.empty() ? Stage::kMuster : Stage::kTold;
  } else if (room.page != kNoPage) {
    TurnToPage(context, room.page);
  } else {
    const bool paid = option.gold_cost + option.hp_cost + option.max_hp_cost > 0;
    const bool eventful =
        paid || !room.story.empty() || !def.then.effects.empty() || !def.outcomes.empty();
    room.stage = eventful ? Stage::kTold : Stage::kDone;
  }
}

}  // namespace tickclash
