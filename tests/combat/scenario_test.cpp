#include <gtest/gtest.h>

#include "io/scenario/runner.hpp"
#include "support/packs.hpp"

namespace tickclash::test {
namespace {

void ExpectAllPass(const Game& game, std::size_t at_least) {
  EXPECT_GE(game.content.scenarios.size(), at_least);
  for (const ScenarioDef& scenario : game.content.scenarios) {
    // Without a seed of its own, a scenario must not depend on luck.
    for (Seed seed = 1; seed <= (scenario.seed ? 1 : 10); ++seed) {
      for (const io::StepFailure& failure :
           io::RunScenario(game.content, scenario, nullptr, scenario.seed.value_or(seed))) {
        ADD_FAILURE() << "seed " << seed << ": " << io::Render(scenario, failure);
      }
    }
  }
}

TEST(Scenarios, TheWorkedExamplesPass) {
  ExpectAllPass(*LoadTestPack("tests/scenarios/examples"), 29);
}

TEST(Scenarios, TheExamplesOfTheLanguagePass) {
  ExpectAllPass(*LoadTestPack("tests/scenarios/language"), 62);
}

TEST(Scenarios, DesignsFromOtherGamesCanBeWritten) {
  ExpectAllPass(*LoadTestPack("tests/scenarios/designs"), 160);
}

TEST(Scenarios, TheRulesHoldAtTheirEdges) {
  ExpectAllPass(*LoadTestPack("tests/scenarios/rules"), 60);
}

}  // namespace
}  // namespace tickclash::test
