#include <gtest/gtest.h>

#include <algorithm>

#include "content/base_pack.hpp"
#include "io/scenario/run_runner.hpp"
#include "io/scenario/runner.hpp"

namespace tickclash::test {
namespace {

/// The scenario of this id, if there is one and it expects something.
const ScenarioDef* PinningScenario(const std::string& id) {
  const Table<ScenarioDef>& scenarios = BasePack().content.scenarios;
  const ScenarioId found = scenarios.Find(id);
  if (!found) return nullptr;
  const std::vector<Step>& steps = scenarios[found].steps;
  const bool checks = std::any_of(steps.begin(), steps.end(), [](const Step& step) {
    return step.kind == StepKind::kExpect || step.kind == StepKind::kRefuse;
  });
  return checks ? &scenarios[found] : nullptr;
}

/// Likewise among the run scenarios.
const RunScenarioDef* PinningRunScenario(const std::string& id) {
  const Table<RunScenarioDef>& scenarios = BasePack().run.scenarios;
  const auto found = scenarios.Find(id);
  const bool checks =
      found && std::ranges::any_of(scenarios[found].steps, [](const RunStep& step) {
        return step.kind == RunStepKind::kExpect || step.in_fight.kind == StepKind::kExpect;
      });
  return checks ? &scenarios[found] : nullptr;
}

RunScenarioDef Without(RunScenarioDef scenario, RelicId relic) {
  if (scenario.relics) std::erase(*scenario.relics, relic);
  for (RunStep& step : scenario.steps)
    std::erase_if(step.effects, [&](const RunEffect& effect) { return effect.relic == relic; });
  return scenario;
}

std::string ScenarioPrefix(Role role) {
  if (role == Role::kEnemy) return "enemy_";
  return role == Role::kProp ? "prop_" : "companion_";
}

TEST(BasePackScenarios, ThePackLoadsWithoutAWarning) {
  EXPECT_EQ(io::Render(BasePackResult().diagnostics), "");
}

TEST(BasePackScenarios, AllPass) {
  const Content& content = BasePack().content;
  ASSERT_FALSE(content.scenarios.empty());
  for (const ScenarioDef& scenario : content.scenarios) {
    for (const io::StepFailure& failure : io::RunScenario(content, scenario)) {
      ADD_FAILURE() << io::Render(scenario, failure);
    }
  }
}

TEST(BasePackScenarios, AllOfRunsPass) {
  ASSERT_FALSE(BasePack().run.scenarios.empty());
  for (const RunScenarioDef& scenario : BasePack().run.scenarios) {
    for (const io::StepFailure& failure : io::RunScenario(BasePack(), scenario)) {
      ADD_FAILURE() << io::Render(scenario, failure);
    }
  }
}

TEST(BasePackScenarios, EachItemHasOneThatFailsWithoutIt) {
  const Content& content = BasePack().content;
  for (const ItemId id : content.items.ids()) {
    const std::string name = "item_" + content.items[id].id;
    const ScenarioDef* scenario = PinningScenario(name);
    ASSERT_NE(scenario, nullptr) << "no scenario " << name << " expects something";
    ScenarioDef without = *scenario;
    std::erase(without.setup.player.items, id);
    std::erase_if(without.steps, [&](const Step& step) {
      return step.kind == StepKind::kPlay && step.card.card == content.items[id].card;
    });
    EXPECT_FALSE(io::RunScenario(content, without).empty()) << name;
  }
}

TEST(BasePackScenarios, EachEventHasOneThatEntersIt) {
  const Table<EventDef>& events = BasePack().run.events;
  for (const EventId id : events.ids()) {
    const std::string name = "event_" + events[id].id;
    const RunScenarioDef* scenario = PinningRunScenario(name);
    EXPECT_TRUE(scenario && std::ranges::count(scenario->steps, id, &RunStep::event) > 0)
        << "no run scenario " << name << " enters the event and expects something";
  }
}

TEST(BasePackScenarios, EachCardHasOneThatTriesIt) {
  const Content& content = BasePack().content;
  for (const CardId id : content.cards.ids()) {
    if (content.cards[id].upgrade_of) continue;
    const std::string name =
        IsTutorials(content.cards[id]) ? "tutorial" : "card_" + content.cards[id].id;
    const ScenarioDef* scenario = PinningScenario(name);
    const auto tries = [&](const Step& step) { return step.card.card == id; };
    EXPECT_TRUE(scenario && std::any_of(scenario->steps.begin(), scenario->steps.end(), tries))
        << "no scenario " << name << " plays or refuses the card and expects something";
  }
}

TEST(BasePackScenarios, EachActorHasOneThatItStandsIn) {
  const Content& content = BasePack().content;
  for (const ActorDefId id : content.actors.ids()) {
    const ActorDef& actor = content.actors[id];
    const std::string name =
        IsTutorials(actor) ? "tutorial" : ScenarioPrefix(actor.role) + actor.id;
    const ScenarioDef* scenario = PinningScenario(name);
    const auto is_it = [&](const Placement& one) { return content.actors[one.actor].kind == id; };
    EXPECT_TRUE(scenario &&
                std::any_of(scenario->setup.lineup.begin(), scenario->setup.lineup.end(), is_it))
        << "no scenario " << name << " has it in the lineup and expects something";
  }
}

TEST(BasePackScenarios, EachRelicHasOneThatFailsWithoutIt) {
  const Game& game = BasePack();
  for (const RelicId id : game.run.relics.ids()) {
    const RelicDef& relic = game.run.relics[id];
    if (const RunScenarioDef* of_run = PinningRunScenario("relic_" + relic.id)) {
      EXPECT_FALSE(io::RunScenario(game, Without(*of_run, id)).empty()) << relic.id;
      continue;
    }
    const ScenarioDef* scenario = PinningScenario("relic_" + relic.id);
    ASSERT_NE(scenario, nullptr) << "no scenario relic_" << relic.id << " expects something";
    ScenarioDef without = *scenario;
    without.setup.player.traits.statuses.clear();
    EXPECT_FALSE(io::RunScenario(game.content, without).empty()) << relic.id;
  }
}

}  // namespace
}  // namespace tickclash::test
