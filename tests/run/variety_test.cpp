#include <set>

#include "arena/wager.hpp"
#include "io/scenario/run_runner.hpp"
#include "run/corridor.hpp"
#include "run/stage.hpp"

namespace tickclash::test {
namespace {

using testing::ElementsAre;

std::string LabelsOf(const auto& views) {
  std::string labels;
  for (const auto& view : views) labels += view.def->label + " ";
  return labels;
}

TEST(DrawnOptions, APageShowsSoManyOfThoseThatHoldBesideItsConstantOnes) {
  const auto game = LoadVariedGame();
  std::set<std::string> seen;
  for (Seed seed = 0; seed < 100; ++seed) {
    const RunManager run(*game, {game->run.builds[0], seed});
    seen.insert(LabelsOf(ViewOptions(*game, run.state())));
    for (const int index : run.state().room.left_out)
      ASSERT_EQ(run.Check(RunCommand::Choose(index)), RunRefusal::kNoSuchThing);
  }
  EXPECT_THAT(seen, testing::UnorderedElementsAre("One Two Leave ", "One Three Leave ",
                                                  "One Four Leave ", "Two Three Leave ",
                                                  "Two Four Leave ", "Three Four Leave "));
}

TEST(DrawnOptions, ALevelOffersSoManyOfThoseThatHold) {
  const auto game = LoadVariedGame({"acts.cellar.on_start=[{action: gain_xp, value: 20}]"});
  std::set<std::string> seen;
  for (Seed seed = 0; seed < 50; ++seed) {
    const RunManager run(*game, {game->run.builds[0], seed});
    ASSERT_EQ(run.phase(), Phase::kChoose);
    ASSERT_EQ(run.LegalCommands().size(), 2U);
    seen.insert(LabelsOf(ViewChoice(*game, run.state())));
  }
  EXPECT_THAT(seen, ElementsAre("Hardier Richer ", "Hardier Sharper ", "Richer Sharper "));
}

/// In how many of 40 runs two offers in a row are of the same thing.
int RepeatedOffers(const std::string& effect, std::vector<std::string> settings) {
  const auto game = LoadRunGame("acts: {cellar: {extends: cellar, on_start: [" + effect + "]}}",
                                std::move(settings));
  int repeats = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    RunManager run(*game, {game->run.builds[0], seed});
    const Offer first = run.state().offers.at(0);
    RunState again = run.state();
    again.offers.clear();
    run = RunManager::Resume(*game, again);
    RunStage::Perform(run, game->run.acts[again.act].on_start);
    repeats += run.state().offers.at(0) == first ? 1 : 0;
  }
  return repeats;
}

TEST(OfferedAgain, WhatHasBeenOfferedGivesWayToWhatHasNot) {
  // The build has two rare cards, and there are two boss relics.
  const std::string card = "{action: offer_cards, rarity: rare}";
  const std::string relic = "{action: offer_relics, rarity: boss}";
  EXPECT_GT(RepeatedOffers(card, {}), 10);
  EXPECT_GT(RepeatedOffers(relic, {}), 10);
  EXPECT_EQ(RepeatedOffers(card, {"rules.run.offered_again={rare: 0%}"}), 0);
  EXPECT_EQ(RepeatedOffers(relic, {"rules.run.offered_again={relic: 0%}"}), 0);
  EXPECT_GT(RepeatedOffers(card, {"rules.run.offered_again={common: 0%, relic: 0%}"}), 10);
}

TEST(OfferedAgain, NeverEmptiesAnOffer) {
  Corridor run("1: fight",
               "events: {gift: {weight: 0, effects: [{action: offer_cards, rarity: rare, value: 2, "
               "repeat: 9}]}}",
               {"rules.run.offered_again={rare: 0%}"});
  ASSERT_EQ(run.state().offers.size(), 9U);
  EXPECT_EQ(run.state().offers.back().size(), 2);
}

TEST(OfferedLess, ThinsTheCardsThatItAdmitsWhileItsConditionHolds) {
  const auto attacks_offered = [](const std::string& rule) {
    const auto game = LoadRunGame(
        "acts: {cellar: {extends: cellar, on_start: [{action: offer_cards, rarity: common}]}}",
        {"rules.run.offered_less=[" + rule + "]"});
    int attacks = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
      const CardId card =
          RunManager(*game, {game->run.builds[0], seed}).state().offers.at(0).cards.at(0);
      attacks += game->content.cards[card].action.type == ActionType::kAttack ? 1 : 0;
    }
    return attacks;
  };
  const int usual = attacks_offered("{condition: level > 1, only: {type: attack}, keeps: 0%}");
  const int thinned = attacks_offered("{only: {type: attack}, keeps: 20%}");
  EXPECT_GT(usual, thinned + 30);
  EXPECT_GT(thinned, 0);
  EXPECT_EQ(attacks_offered("{condition: level == 1, only: {type: attack}, keeps: 0%}"), 0);
}

TEST(Companions, GrowWithThePlayerWheneverTheyJoin) {
  const Corridor run("1: fight", R"(
events:
  gift:
    weight: 0
    effects:
      - {action: recruit, companion: squire}
      - {action: gain_xp, value: 40}
      - {action: recruit, companion: hound}
)",
                     {"rules.run.companion_hp_per_level=3"});
  EXPECT_EQ(run.state().roster.at(0).max_hp, 14 + 6);
  EXPECT_EQ(run.state().roster.at(0).hp, 14 + 6);
  EXPECT_EQ(run.state().roster.at(1).max_hp, 9 + 6);
}

/// The squire, of 14 health at most, after a won fight in which he dropped.
Companion AfterDropping(int hp, std::vector<std::string> settings) {
  settings.emplace_back("cards.strike.effects=[{action: lose_hp, value: 99, target: all_enemies}]");
  Corridor run("1: fight", R"(
events: {gift: {weight: 0, effects: {action: recruit, companion: squire}}}
companions:
  squire:
    extends: squire
    moves: {jab: {ticks: 1, effects: [{action: lose_hp, value: 99}]}}
)",
               std::move(settings));
  run.Edit([&](RunState& state) { state.roster[0].hp = hp; });
  run.Enter();
  run.Do(RunCommand::Deploy(1));
  run.Fight();
  return run.state().roster[0];
}

TEST(Companions, OneWhoWentInFitIsCarriedOutAndOneWhoWentInHurtFalls) {
  const std::string rule = "rules.run.companion_safe_from=50%";
  const Companion carried = AfterDropping(7, {rule});
  EXPECT_EQ(carried.hp, 1);
  EXPECT_FALSE(carried.deployed);
  EXPECT_TRUE(AfterDropping(6, {rule}).IsFallen());
  EXPECT_TRUE(AfterDropping(14, {}).IsFallen());

  const auto game = LoadRunGame({}, {rule});
  EXPECT_EQ(DescribeRisk(*game, {{}, 8, 15}).tone, Tone::kGood);
  EXPECT_EQ(DescribeRisk(*game, {{}, 7, 15}).text, "Below 8 health: lost for good on dropping.");
}

bool IsForcedInto(const ActMap& map, RoomKind kind) {
  const auto is_it = [&](const MapNode& node) { return node.kind == kind; };
  bool forced = std::ranges::all_of(map.floors[0], is_it);
  for (std::size_t floor = 0; floor + 1 < map.floors.size(); ++floor) {
    for (const MapNode& node : map.floors[floor])
      forced = forced || std::ranges::all_of(node.next, [&](int place) {
                 return is_it(map.floors[floor + 1][place]);
               });
  }
  return forced;
}

TEST(AvoidableRooms, NoPathOfTheBasePackIsForcedIntoAnArena) {
  const auto game = GameOf(io::Load({.base_folder = SourcePath("")}));
  for (const ActDef& act : game->run.acts) {
    ActDef careless = act;
    careless.map.avoidable.clear();
    int with_arena = 0;
    int forced_without_the_key = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
      const ActMap map = GenerateMap(*game, act, seed);
      ASSERT_FALSE(IsForcedInto(map, RoomKind::kArena)) << act.id << ", seed " << seed;
      with_arena += std::ranges::any_of(map.floors, [](const std::vector<MapNode>& floor) {
        return std::ranges::count(floor, RoomKind::kArena, &MapNode::kind) > 0;
      });
      forced_without_the_key += IsForcedInto(GenerateMap(*game, careless, seed), RoomKind::kArena);
    }
    EXPECT_GT(with_arena, 200) << act.id;
    EXPECT_GT(forced_without_the_key, 0) << act.id;
  }
}

TEST(Tampering, IsPaidForOnceAndChangesTheMatchButNotThePayout) {
  Corridor run("1: arena", R"(
arena:
  wager: {tampers: [{name: Rewire, cost: 10, operator: or}, {name: Gild, cost: 99, speed: 1}]}
  bots:
    - {name: Dud, operator: nor, value: 1, speed: 1}
    - {name: Champion, operator: or, value: 1, speed: 2}
  reroll_ticks: 1000
  width: 2
  height: 2
)");
  run.Enter();
  const arena::Odds before = arena::ComputeOdds(run.game->arena, run.state().room.bout)[0];
  EXPECT_EQ(run.run.Check(RunCommand::Tamper(1, 0)), RunRefusal::kNoChange);
  EXPECT_EQ(run.run.Check(RunCommand::Tamper(0, 1)), RunRefusal::kNotEnoughGold);
  EXPECT_EQ(run.run.Check(RunCommand::Tamper(2, 0)), RunRefusal::kNoSuchThing);
  EXPECT_EQ(DescribeTamper(run.game->arena.wager.tampers[0]), "OR wins 3 of 4 sums.");
  run.Do(RunCommand::Tamper(0, 0));
  EXPECT_EQ(run.state().gold, 50);
  EXPECT_EQ(run.run.Check(RunCommand::Tamper(0, 0)), RunRefusal::kTamperedAlready);
  EXPECT_EQ(run.run.Check(RunCommand::Continue()), RunRefusal::kNone);

  const arena::Odds after = arena::ComputeOdds(run.game->arena, run.state().room.bout)[0];
  EXPECT_LT(before.titles, 10);
  EXPECT_GT(after.titles, 30);
  EXPECT_EQ(after.payout, before.payout);
  run.Do(RunCommand::Bet(0, 0));
  EXPECT_EQ(run.state().gold, 50 - 15 + before.Winnings(15));
}

TEST(Tampering, InTheBasePackSomethingFreeAlwaysMakesABetWorthMaking) {
  const auto game = GameOf(io::Load({.base_folder = SourcePath("")}));
  const arena::WagerDef& terms = game->arena.wager;
  ASSERT_EQ(terms.tampers.at(0).cost, 0);
  for (Seed seed = 0; seed < 6; ++seed) {
    arena::Bout bout = arena::DrawBout(game->arena, seed);
    int best = 0;
    for (int bot = 0; bot < std::ssize(bout.lineup) && best <= 110; ++bot) {
      bout.tampering = {bot, 0};
      for (const arena::Odds& odds : arena::ComputeOdds(game->arena, bout))
        best = std::max(best, odds.Winnings(100) * odds.titles / odds.trials);
    }
    EXPECT_GT(best, 110) << "seed " << seed;
  }
}

TEST(RunsInFights, ACardReadsTheRunAndPicksItself) {
  const auto game = LoadRunGame(R"(
cards:
  bribe: {ticks: 1, effects: [{action: block, value: run.gold + run.relics}]}
  husk: {ticks: 1, exhaust: true, effects: [{run: {action: remove_card, pick: this}}]}
  bud:
    ticks: 1
    counters: {petals: 0}
    effects:
      - {action: damage, value: 99, target: enemy}
      - {run: {action: add_counter, counter: petals, value: 2, pick: this}}
run_scenarios:
  only:
    gold: 33
    deck: [husk, husk, bud, bribe]
    steps:
      - fight: rat
      - play: bribe
      - expect_fight: player.block == 34
      - play: husk
      - play: bud
      - expect: [card.husk == 1, deck == 3, counter.petals == 2]
)");
  const RunScenarioDef& scenario = *game->run.scenarios.begin();
  for (const io::StepFailure& failure : io::RunScenario(*game, scenario))
    ADD_FAILURE() << io::Render(scenario, failure);
}

std::string TooltipOf(const std::string& choice, const std::string& more = {}) {
  return Corridor::AtEvent("choices: [{label: A, " + choice + "}]" + more).Tooltip(0);
}

TEST(OptionText, WhatWouldDoNothingSaysWhy) {
  EXPECT_EQ(TooltipOf("effects: {action: heal, value: 5}"),
            "Nothing to heal: you are at full health.");
  EXPECT_EQ(TooltipOf("effects: {action: remove_card, type: curse, pick: all}"),
            "No such card to remove.");
  EXPECT_EQ(TooltipOf("effects: {action: gain_relic, relic: thick_skin}"),
            "You have that relic already.");
  EXPECT_EQ(TooltipOf("effects: {action: heal, value: 5, target: companions}"),
            "Does nothing now: you have no companion.");
  EXPECT_EQ(TooltipOf("effects: {condition: gold >= 100, action: gain_max_hp}"),
            "Does nothing now: it needs at least 100 gold.");
}

TEST(OptionText, AGambleNamesThePrizeOnThePageThatItLeadsTo) {
  EXPECT_EQ(TooltipOf("outcomes: [{chance: 55%, goto: won}, {text: No.}]",
                      R"(, pages: {won: {text: Yes., choices: [
      {label: Take, effects: {action: gain_gold, value: 60}},
      {label: Secret, hint: Who knows., effects: {action: gain_xp}},
      {label: Again, outcomes: [{chance: 50%, effects: {action: gain_relic}}]}]}})"),
            "55%: you may gain 60 gold, or try to gain a random relic. 45%: nothing.");
}

}  // namespace
}  // namespace tickclash::test
