#include <set>

#include "arena/wager.hpp"
#include "io/scenario/runner.hpp"
#include "io/scenario/writer.hpp"
#include "run/corridor.hpp"

namespace tickclash::test {
namespace {

constexpr const char* kTwoCompanions =
    "events: {gift: {effects: [{action: recruit, companion: squire}, {action: recruit, companion: "
    "hound}]}}";

TEST(Fights, WoundsCarryAndSpoilsFollow) {
  Corridor run("1: fight, 2: fight");
  run.Enter();
  for (int skip = 0; skip < 4; ++skip) run.Do(RunCommand::Fight(Command::Skip()));
  run.Fight();
  const int hp = run.run.fight()->combat.state().player().hp;
  ASSERT_LT(hp, 70);
  EXPECT_EQ(run.state().hp, hp);
  EXPECT_THAT(run.state().gold - 60, testing::AllOf(testing::Ge(12), testing::Le(20)));
  const std::vector<CardId> cards = run.state().offers.at(0).cards;
  EXPECT_EQ(std::set(cards.begin(), cards.end()).size(), 3U);
  run.Do(RunCommand::Take(0, 2));
  EXPECT_EQ(run.state().deck.back(), cards[2]);
  EXPECT_EQ(run.run.Check(RunCommand::Take(0, 1)), RunRefusal::kNoSuchThing);
  run.Enter();
  EXPECT_EQ(run.run.fight()->combat.state().player().hp, hp);
  run.Fight();
  EXPECT_EQ(run.state().level, 2);
  EXPECT_EQ(run.state().max_hp, 72);
}

TEST(Fights, DeathAndTimeoutLoseTheRun) {
  for (const auto& [setting, ending] :
       {std::pair{"rules.tick_limit=20", "Ran out of time against A Rat"},
        std::pair{"enemies.rat.strength=100", "Slain by Rat"}}) {
    Corridor run("1: fight", "", {"acts.cellar.easy=[rat]", setting});
    run.Enter();
    while (!run.run.over()) run.Do(RunCommand::Fight(Command::Skip()));
    EXPECT_EQ(DescribeEnding(*run.game, run.state()), ending);
  }
}

TEST(Fights, EasyOnesComeFirstAndNoneRepeatsEarly) {
  Corridor run("1: fight, 2: fight, 3: fight, 4: fight, 5: fight, 6: fight, 7: fight, 8: fight", "",
               {"classes.strength.strength=100"});
  std::vector<std::string> met;
  for (int room = 0; room < 8; ++room) {
    run.Enter();
    met.push_back(run.game->content.encounters[run.state().room.battle->encounter].id);
    run.Fight();
  }
  EXPECT_THAT(std::vector(met.begin(), met.begin() + 2),
              testing::UnorderedElementsAre("rat", "rats"));
  for (const int from : {2, 5}) {
    EXPECT_THAT(std::vector(met.begin() + from, met.begin() + from + 3),
                testing::UnorderedElementsAre("thug", "gang", "thugs"));
  }
  EXPECT_NE(met[4], met[5]);
}

TEST(Fights, TheBossShownIsTheBossMetAndLeadsToTheNextAct) {
  Corridor run("1: rest", "", {"classes.strength.strength=100"});
  const EncounterId shown = run.state().map.boss;
  run.Enter();
  run.Enter();
  EXPECT_EQ(run.state().room.battle->encounter, shown);
  run.Fight();
  run.Edit([](RunState& state) { state.hp = 1; });
  run.Do(RunCommand::Continue());
  EXPECT_EQ(ActNumber(*run.game, run.state()), 2);
  EXPECT_EQ(run.state().floor(), 0);
  EXPECT_EQ(run.state().hp, 1 + (run.state().max_hp / 2));
}

TEST(Fights, DifficultiesAddUpAndTheMapShowsTheLevelGap) {
  Corridor run("1: elite", "",
               {"rules.run.over_levelled.chance=100%", "acts.cellar.elites=[ogre_and_rat]"}, 3);
  EXPECT_EQ(run.Copies("doubt"), 1);
  const Threat threat = ThreatAt(*run.game, run.state(), run.state().map.floors[0][0]);
  EXPECT_EQ(threat.level, 8);
  EXPECT_EQ(threat.gap, 1);
  run.Enter();
  const FightState& fight = run.run.fight()->combat.state();
  const Actor& ogre = *fight.Find(ActorId::InLineup(0));
  const Actor& rat = *fight.Find(ActorId::InLineup(1));
  EXPECT_EQ(ogre.hp, 32);
  EXPECT_EQ(ogre.stats[Stat::kLevel], 8);
  EXPECT_EQ(ogre.stats[Stat::kStrength], 1);
  EXPECT_EQ(rat.hp, 10);
  EXPECT_EQ(rat.stats[Stat::kLevel], 7);
  EXPECT_EQ(run.state().room.battle->rewards, RewardKind::kOverLevelled);
}

TEST(Fights, CanBeWrittenOutAsAScenarioThatPasses) {
  Corridor run("1: elite", kTwoCompanions, {}, 3);
  run.Give("buckler");
  run.Give("whetstone");
  run.Enter();
  run.Do(RunCommand::Deploy(0b10));
  run.Fight();
  const RunFight& fight = *run.run.fight();
  const auto game = LoadRunGame(
      io::WriteScenario(run.game->content, {"again", "", fight.setup, fight.seed, fight.commands}));
  EXPECT_TRUE(io::RunScenario(game->content, *game->content.scenarios.begin()).empty());
}

TEST(Companions, ThePlayerChoosesWhoFightsAndTheFallenNeverReturn) {
  Corridor run("1: elite, 2: rest, 3: fight", kTwoCompanions, {"companions.hound.hp=2"});
  run.Enter();
  EXPECT_THAT(run.run.LegalCommands(),
              testing::ElementsAre(RunCommand::Deploy(0), RunCommand::Deploy(0b01),
                                   RunCommand::Deploy(0b10)));
  EXPECT_EQ(run.run.Check(RunCommand::Deploy(0b11)), RunRefusal::kTooManyDeployed);
  run.Do(RunCommand::Deploy(0b10));
  for (int skip = 0; skip < 3; ++skip) run.Do(RunCommand::Fight(Command::Skip()));
  run.Fight();
  EXPECT_EQ(run.state().roster[0].hp, 14);
  EXPECT_TRUE(run.state().roster[1].IsFallen());

  run.Edit([](RunState& state) { state.roster[0].hp = 5; });
  run.Enter();
  EXPECT_EQ(run.Tooltip(2), "Your companions regain 9 health between them.");
  run.Do(RunCommand::Choose(2));
  EXPECT_EQ(run.state().roster[0].hp, 14);
  run.Enter();
  EXPECT_EQ(run.run.Check(RunCommand::Deploy(0b10)), RunRefusal::kFallen);
}

TEST(Companions, StayBehindWhenTheFightHasNoRoom) {
  Corridor run("1: fight", kTwoCompanions, {"rules.actor_limit=3", "acts.cellar.easy=[rats]"});
  run.Enter();
  ASSERT_EQ(run.run.phase(), Phase::kFight);
  run.Fight();
  EXPECT_EQ(LivingCompanions(run.state()), 2);
}

TEST(Rests, AllowOneChoiceWhichRelicsAndDifficultyChange) {
  Corridor run("1: rest", "", {}, 3);
  run.Give("shovel");
  run.Edit([](RunState& state) { state.hp = 10; });
  run.Enter();
  const std::vector<OptionView> options = ViewOptions(*run.game, run.state());
  ASSERT_EQ(options.size(), 3U);
  EXPECT_TRUE(options[1].can_back_out);
  EXPECT_EQ(options[2].def->label, "Dig");
  EXPECT_FALSE(options[2].can_back_out);
  EXPECT_EQ(run.Tooltip(0), "Heal 10.");
  run.Do(RunCommand::Choose(0));
  EXPECT_EQ(run.state().hp, 20);
  EXPECT_THAT(run.run.LegalCommands(), testing::ElementsAre(RunCommand::Continue()));
}

TEST(Shops, SellEachWareOnceAndRemoveOneCardAtARisingPrice) {
  Corridor run("1: shop, 2: shop");
  run.Edit([](RunState& state) { state.gold = 1'000; });
  run.Enter();
  const std::vector<Ware> wares = run.state().room.wares;
  ASSERT_EQ(wares.size(), 7U);
  EXPECT_EQ(
      std::count_if(wares.begin(), wares.end(), [](const Ware& ware) { return ware.on_sale; }), 1);
  run.Do(RunCommand::Buy(6));
  run.Do(RunCommand::BuyRemoval(0));
  EXPECT_EQ(run.state().roster.at(0).actor, wares[6].companion);
  EXPECT_EQ(run.state().gold, 1'000 - wares[6].list_price - 40);
  EXPECT_EQ(run.Copies("strike"), 2);
  EXPECT_EQ(run.run.Check(RunCommand::Buy(6)), RunRefusal::kSoldOut);
  EXPECT_EQ(run.run.Check(RunCommand::BuyRemoval(0)), RunRefusal::kSoldOut);
  run.Enter();
  EXPECT_EQ(RemovalPrice(*run.game, run.state()), 60);
  run.Give("signet");
  EXPECT_EQ(RemovalPrice(*run.game, run.state()), 30);
  run.Edit([](RunState& state) { state.gold = 0; });
  EXPECT_THAT(run.run.LegalCommands(), testing::ElementsAre(RunCommand::Continue()));
}

TEST(Rewards, RelicsActOnThem) {
  Corridor run("1: fight", "", {"rules.run.rewards.fight.gold=10"});
  for (const char* relic : {"purse", "crown", "bowl", "idol"}) run.Give(relic);
  run.Enter();
  run.Fight();
  EXPECT_EQ(run.state().gold, 60 + 5 + 15);
  EXPECT_EQ(run.state().offers.at(0).size(), 2);
  run.Do(RunCommand::Continue());
  EXPECT_EQ(run.state().max_hp, 72);
}

TEST(ArenaRooms, PayTheOddsOnTheOneWinnerThatTheSeedFixes) {
  Corridor run("1: arena");
  run.Enter();
  const arena::Bout bout = run.state().room.bout;
  arena::Match match(run.game->arena, bout);
  match.PlayToEnd();
  for (int bot = 0; bot < std::ssize(bout.lineup); ++bot) {
    RunManager bettor = run.run;
    ASSERT_EQ(bettor.Apply(RunCommand::Bet(bot, 1)), RunRefusal::kNone);
    const int winnings = arena::ComputeOdds(run.game->arena, bout)[bot].Winnings(30);
    EXPECT_EQ(bettor.state().gold, 30 + (match.winner() == bot ? winnings : 0));
    EXPECT_EQ(bettor.state().arena_results.standings().at(0).titles, 1);
    EXPECT_THAT(bettor.LegalCommands(), testing::ElementsAre(RunCommand::Continue()));
  }
  run.Edit([](RunState& state) { state.gold = 29; });
  EXPECT_EQ(run.run.Check(RunCommand::Bet(0, 1)), RunRefusal::kNotEnoughGold);
}

}  // namespace
}  // namespace tickclash::test
