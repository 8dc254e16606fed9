#include <gtest/gtest.h>

#include <algorithm>

#include "content/base_pack.hpp"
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
  for (const RelicDef& relic : game.run.relics) {
    const ScenarioDef* scenario = PinningScenario("relic_" + relic.id);
    ASSERT_NE(scenario, nullptr) << "no scenario relic_" << relic.id << " expects something";
    ScenarioDef without = *scenario;
    without.setup.player.traits.statuses.clear();
    EXPECT_FALSE(io::RunScenario(game.content, without).empty()) << relic.id;
  }
}

}  // namespace
}  // namespace tickclash::test
