#include "io/scenario/run_runner.hpp"
#include "run/corridor.hpp"

#include "run/stage.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

std::string FailuresOf(const Game& game, std::optional<Seed> seed = {}) {
  std::string failures;
  for (const RunScenarioDef& scenario : game.run.scenarios) {
    for (const io::StepFailure& failure : io::RunScenario(game, scenario, nullptr, seed))
      failures += io::Render(scenario, failure);
  }
  return failures;
}

bool MetLimit(const RunLog& log, RunLimit limit) {
  return std::ranges::count(log, RunResult{.kind = RunResult::Kind::kLimit,
                                           .amount = static_cast<int>(limit)}) > 0;
}

std::string RelicWords(const std::string& triggers) {
  const auto game = LoadRunGame("relics: {thing: {run_triggers: [" + triggers + "]}}");
  return PlainText(DescribeRelic(*game, game->run.relics[game->run.relics.Find("thing")]));
}

std::string ProblemsOf(const std::string& triggers) {
  return io::Render(TryLoadRun("relics: {thing: {run_triggers: [" + triggers + "]}}").diagnostics);
}

TEST(RunScenarios, TheDesignsPassWhateverTheSeed) {
  const auto game = LoadTestPack("tests/scenarios/designs/run.yaml");
  EXPECT_GE(game->run.scenarios.size(), 9U);
  for (Seed seed = 1; seed <= 10; ++seed) EXPECT_EQ(FailuresOf(*game, seed), "");
}

TEST(RunScenarios, TheRulesHoldAtTheirEdges) {
  const auto game = GameOf(
      io::Load({.base_folder = SmallRunPack(), .packs = {SourcePath("tests/run/edges.yaml")}}));
  EXPECT_GE(game->run.scenarios.size(), 15U);
  for (Seed seed = 1; seed <= 5; ++seed) EXPECT_EQ(FailuresOf(*game, seed), "");
}

TEST(RunScenarios, AFailureNamesItsStepAndWhatWasSo) {
  const auto failure = [](const std::string& steps) {
    return FailuresOf(*LoadRunGame("run_scenarios: {s: {gold: 7, steps: [" + steps + "]}}"));
  };
  EXPECT_THAT(failure("{expect: gold == 7}, {expect: gold == 8}"),
              HasSubstr("s fails at step 2: expected gold == 8, but gold is 7"));
  EXPECT_THAT(failure("{enter: rest}, {choose: Dance}"), HasSubstr("it is not among [Rest"));
  EXPECT_THAT(failure("{play: strike}"),
              HasSubstr("expected a fight, but the player is on the map"));
  EXPECT_THAT(failure("{enter: rest, refused: true}"), HasSubstr("it is legal"));
}

TEST(RunLanguage, APickFromThePoolMustBeMadeUnlessItIsOptional) {
  EXPECT_NE(Corridor::After("{action: add_card, among: 2, pick: asked}")
                .run.Check(RunCommand::Continue()),
            RunRefusal::kNone);
  EXPECT_EQ(Corridor::After("{action: add_card, among: 2, pick: asked, optional: true}")
                .run.Check(RunCommand::Continue()),
            RunRefusal::kNone);
}

TEST(RunLanguage, SlipsAreExplained) {
  EXPECT_THAT(ProblemsOf("{when: card_gained, cancel: true}"), HasSubstr("need 'before'"));
  EXPECT_THAT(ProblemsOf("{before: card_gained, set: 2}"), HasSubstr("no amount to set"));
  EXPECT_THAT(ProblemsOf("{before: heal, only: {type: attack}, cancel: true}"),
              HasSubstr("concerns no card"));
  EXPECT_THAT(ProblemsOf("{when: room, effects: {action: add_card, pick: asked}}"),
              HasSubstr("needs 'among'"));
  EXPECT_THAT(ProblemsOf("{when: room, effects: {action: remove_card, from: pool}}"),
              HasSubstr("from the deck"));
  EXPECT_THAT(ProblemsOf("{when: room, effects: {action: heal, let: {n: 1}}}"),
              HasSubstr("only one of"));
}

TEST(RunLanguage, TextSaysWhatItDoes) {
  EXPECT_EQ(RelicWords("{before: card_gained, only: {type: curse}, limit: 2, cancel: true}"),
            "The first 2 times in a run that you would gain a curse: you do not.");
  EXPECT_EQ(RelicWords("{when: card_gained, only: {type: attack}, effects: {action: upgrade_card, "
                       "pick: event}}"),
            "When you gain an attack: upgrade it.");
  EXPECT_EQ(RelicWords("{when: pickup, effects: {action: add_trait, trait: innate, only: {not: "
                       "{type: curse}}}}"),
            "On pickup: give a card other than a curse Innate.");
  EXPECT_EQ(RelicWords("{when: rest, effects: {action: gain_gold, value: roll(3..8), chance: 50%, "
                       "else: [{action: heal, value: 2}]}}"),
            "On reaching a rest: gain 3 to 8 gold (50% chance), or else heal 2.");
}

TEST(RunLanguage, AChoiceShowsWhatTriggersWillMakeOfIt) {
  Corridor corridor(
      "1: fight",
      "events: {gift: {weight: 0, choices: [{label: Go, effects: {effects: [{action: gain_gold, "
      "value: 10}]}}]}}\n"
      "relics: {tithe: {run_triggers: [{before: gold_gained, set: event.amount * 2}]}}");
  corridor.Give("tithe");
  EXPECT_EQ(corridor.Tooltip(0), "Gain 20 gold.");
  corridor.Do(RunCommand::Choose(0));
  EXPECT_EQ(corridor.state().gold, 80);
}

TEST(RunLimits, ARelicThatOffersItselfAgainComesToAnEnd) {
  Corridor corridor("1: fight",
                    "events: {gift: {weight: 0, choices: [{label: Go, effects: {action: "
                    "offer_relics, relic: eel}}]}}\n"
                    "relics: {eel: {run_triggers: [{when: pickup, effects: [{action: lose_relic, "
                    "relic: eel}, {action: offer_relics, relic: eel}]}]}}");
  corridor.Do(RunCommand::Choose(0));
  for (int taken = 0; taken < kMaxRoomAnswers; ++taken) corridor.Do(RunCommand::Take(0, 0));
  EXPECT_EQ(corridor.run.phase(), Phase::kEvent);
  EXPECT_TRUE(MetLimit(corridor.log, RunLimit::kAnswers));
}

TEST(RunLimits, EachIsReportedWhenMet) {
  EXPECT_TRUE(MetLimit(Corridor::After("{action: add_card, card: strike, value: 500}").log,
                       RunLimit::kDeck));
  EXPECT_TRUE(MetLimit(Corridor::After("{action: offer_cards, value: 9}").log, RunLimit::kOffered));
  EXPECT_TRUE(
      MetLimit(Corridor::After("{action: gain_gold, repeat: 1001}").log, RunLimit::kRepeats));
  EXPECT_TRUE(
      MetLimit(Corridor::After("{repeat: 1000, effects: [{repeat: 1000, action: heal}]}").log,
               RunLimit::kSteps));
  EXPECT_FALSE(
      MetLimit(Corridor::After("{action: gain_gold, repeat: 1000}").log, RunLimit::kRepeats));
  Corridor echo(
      "1: treasure",
      "relics: {echo: {run_triggers: [{when: gold_gained, effects: {action: gain_gold}}]}}");
  echo.Do(echo.run.LegalCommands().front());
  echo.Give("echo");
  RunStage::Enter(echo.run, {.room = RoomKind::kTreasure}, &echo.log);
  EXPECT_TRUE(MetLimit(echo.log, RunLimit::kTriggers));
}

TEST(RunLimits, SeventyRelicsAllWork) {
  std::string relics;
  std::string held;
  for (int at = 0; at < 70; ++at) {
    const std::string id = "r" + std::to_string(at);
    relics += id +
              ": {modifiers: {arcane: 1}, run_triggers: [{when: card_gained, effects: {action: "
              "gain_gold}}]},";
    held += id + ",";
  }
  EXPECT_EQ(FailuresOf(*LoadRunGame(
                "relics: {" + relics + "}\nrun_scenarios: {s: {gold: 0, relics: [" + held +
                "], steps: [{effects: {action: add_card, value: 10}}, {expect: [gold == 700, "
                "arcane == 0]}, {fight: rat}, {expect_fight: player.arcane == 70}]}}")),
            "");
}

TEST(RunItems, AreFoundAndSoldOnlyWhereTheRulesSaySo) {
  const std::string items = "items: {dart: {rarity: common, effects: [{action: block}]}}";
  Corridor plain("1: treasure, 2: shop", items);
  Corridor rich("1: treasure, 2: shop", items,
                {"rules.run.rewards.treasure.item_chance=100%", "rules.run.shop.items=2"});
  for (Corridor* corridor : {&plain, &rich}) {
    corridor->Do(corridor->run.LegalCommands().front());
    corridor->Enter();
  }
  ASSERT_EQ(rich.state().offers.size(), plain.state().offers.size() + 1);
  EXPECT_EQ(rich.state().offers.front(), plain.state().offers.front());
  EXPECT_EQ(rich.state().offers.back().items.size(), 1U);
  plain.Enter();
  rich.Enter();
  ASSERT_EQ(rich.state().room.wares.size(), plain.state().room.wares.size() + 1);
  rich.Do(RunCommand::Buy(static_cast<int>(plain.state().room.wares.size())));
  EXPECT_EQ(rich.state().items.size(), 1U);
}

}  // namespace
}  // namespace tickclash::test
