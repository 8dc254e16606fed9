#include "run/stage.hpp"

#include <stdexcept>

#include "run/build.hpp"
#include "run/custom.hpp"
#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/rooms.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {

RunManager RunStage::Begin(const Game& game, const RunScenarioDef& scenario, Seed seed) {
  if (!game.run.CanPlayRuns())
    throw std::invalid_argument("a run needs a class, a specialization and an act");
  if (scenario.difficulty > game.run.TopDifficulty()) {
    throw std::invalid_argument("the highest difficulty is " +
                                std::to_string(game.run.TopDifficulty()));
  }
  const Build build =
      scenario.build.empty() ? game.run.builds.front() : ParseBuild(game, scenario.build);
  CheckModifiers(game, scenario.modifiers);
  RunState run = StartingState(game, {build, seed, scenario.difficulty, {}, scenario.modifiers});
  const IntRange range = MaxHpRange(game, run, nullptr);
  if (scenario.max_hp) run.hp = run.max_hp = *scenario.max_hp;
  run.hp = scenario.hp.value_or(run.hp);
  if (run.max_hp < range.low || run.max_hp > range.high) {
    throw std::invalid_argument("this class's maximum health is from " + std::to_string(range.low) +
                                " to " + std::to_string(range.high));
  }
  if (run.hp > run.max_hp)
    throw std::invalid_argument("'hp' is above the maximum health of " +
                                std::to_string(run.max_hp));
  run.gold = scenario.gold.value_or(run.gold);
  run.deck = scenario.deck.value_or(run.deck);
  if (scenario.relics) {
    run.relics.clear();
    for (const RelicId relic : *scenario.relics) {
      if (!HasRelic(run, relic)) run.relics.push_back(relic);
    }
  }
  run.items = scenario.items;
  for (const auto& [flag, value] : scenario.flags) run.flags[flag.index] = value;
  RunContext context{game, run};
  BeginAct(context, 1);
  FireModifierPickups(context);
  return {&game, std::move(run)};
}

void RunStage::Enter(RunManager& run, const RunStep& step, RunLog* log) {
  RunState& state = run.state_;
  state.offers.clear();
  // The rolls go on, so that a second room is not the first one again.
  state.room = {.kind = step.room, .rolls = state.room.rolls, .event = step.event};
  state.path.clear();
  while (step.room == RoomKind::kBoss && state.path.size() < state.map.floors.size())
    state.path.push_back(NextPlaces(state).front());
  RunContext context{run.game(), state, log};
  if (step.encounter) state.room.battle = {step.encounter, context.act().levels.low, step.rewards};
  EnterRoom(context);
  run.MoveOn(log);
}

void RunStage::ShowEveryOption(RunManager& run) {
  RunState& state = run.state_;
  (state.choices.empty() ? state.room.left_out : state.choices.front().left_out).clear();
}

void RunStage::Perform(RunManager& run, const std::vector<RunEffect>& effects, RunLog* log) {
  RunContext context{run.game(), run.state_, log};
  RunEffects(context, effects);
  run.MoveOn(log);
}

}  // namespace tickclash
