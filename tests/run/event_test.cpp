#include <map>
#include <set>

#include "run/corridor.hpp"

namespace tickclash::test {
namespace {

TEST(RunEffects, HealthStaysWithinTheClassRange) {
  const Corridor grown =
      Corridor::After("{action: lose_hp, value: 10}, {action: gain_max_hp, value: 50}");
  EXPECT_EQ(grown.state().max_hp, 90);
  EXPECT_EQ(grown.state().hp, 80);
  const Corridor shrunk =
      Corridor::After("{action: lose_max_hp, value: 50}, {action: heal, value: 9}");
  EXPECT_EQ(shrunk.state().max_hp, 40);
  EXPECT_EQ(shrunk.state().hp, 40);
}

TEST(RunEffects, DeathDropsTheRest) {
  const Corridor dead = Corridor::After(
      "{action: remove_card}, {action: lose_hp, value: player.hp}, {action: heal, value: 9}");
  EXPECT_EQ(dead.run.phase(), Phase::kOver);
  EXPECT_EQ(dead.state().hp, 0);
  EXPECT_EQ(DescribeEnding(*dead.game, dead.state()), "Perished at gift");
  EXPECT_TRUE(dead.run.LegalCommands().empty());
}

TEST(RunEffects, EachSeesWhatCameBefore) {
  const Corridor run = Corridor::After(
      "{action: set_flag, flag: n, value: card.strike}, {action: add_flag, flag: n, value: -1},"
      "{condition: flag.n == 2, action: gain_gold, value: gold * 50% + flag.n},"
      "{condition: class.intelligence == 1, action: lose_gold, value: 999}");
  EXPECT_EQ(run.state().gold, 92);
}

TEST(RunEffects, PicksComeOneAtATimeAndOnlyFittingCardsAnswer) {
  Corridor run = Corridor::After("{action: upgrade_card, value: 5, card: guard}");
  EXPECT_EQ(DescribePick(run.state().picks.at(0)), "Choose 3 cards to upgrade.");
  EXPECT_EQ(run.run.Check(RunCommand::PickCard(0)), RunRefusal::kNoSuitableCard);
  EXPECT_EQ(run.run.Check(RunCommand::Continue()), RunRefusal::kWrongPhase);
  for (int pick = 0; pick < 3; ++pick) {
    ASSERT_EQ(run.run.LegalCommands().size(), 1U);
    run.Do(run.run.LegalCommands()[0]);
  }
  EXPECT_EQ(run.Copies("guard+"), 3);
  EXPECT_EQ(run.run.phase(), Phase::kEvent);
}

TEST(RunEffects, TheDeckNeitherEmptiesNorOverflows) {
  EXPECT_EQ(Corridor::After("{action: remove_card, pick: all}").state().deck.size(), 1U);
  Corridor full =
      Corridor::After("{action: add_card, card: stab, value: 999}, {action: offer_cards}");
  EXPECT_EQ(std::ssize(full.state().deck), kMaxDeck);
  EXPECT_EQ(full.run.Check(RunCommand::Take(0, 0)), RunRefusal::kDeckFull);
}

TEST(RunEffects, CursesComeOnlyWhenAskedFor) {
  const Corridor run =
      Corridor::After("{action: add_card, type: curse}, {action: add_card, value: 100}");
  EXPECT_EQ(run.Copies("doubt"), 1);
  EXPECT_EQ(run.state().deck.size(), 109U);
  EXPECT_EQ(run.Copies("bolt"), 0) << "no Intelligence in this build";
  EXPECT_GT(run.Copies("quake"), 0);
}

TEST(RunEffects, ATransformedCardBecomesAnother) {
  const Corridor run = Corridor::After("{action: transform_card, pick: all, card: slam}");
  EXPECT_EQ(run.Copies("slam"), 0);
  EXPECT_EQ(run.state().deck.size(), 8U);
}

TEST(RunEffects, ThePassiveIsNeverLost) {
  const Corridor run = Corridor::After(
      "{action: gain_relic, relic: heart}, {action: lose_relic, condition: hp > 0, value: 9, "
      "chance: 100%}");
  EXPECT_THAT(run.state().relics, testing::ElementsAre(run.game->run.relics.Find("thick_skin")));
  EXPECT_EQ(run.state().max_hp, 90) << "its pickup ran";
}

TEST(RunEffects, AChoiceNamesTheStatusThatItGives) {
  const Corridor run = Corridor::AtEvent(
      "choices: [{label: Go, effects: [{action: apply, status: might, value: 3, fights: 1}]}]");
  const Phrase phrase = DescribeOption(*run.game, ViewOptions(*run.game, run.state()).at(0)).at(0);
  EXPECT_EQ(phrase.status, run.game->content.statuses.Find("might"));
  EXPECT_EQ(phrase.stacks, 3);
}

TEST(RunEffects, ABlessingLastsItsFights) {
  Corridor run("1: fight, 2: fight",
               "events: {gift: {effects: [{action: apply, status: might, value: 3, fights: 1}]}}");
  const StatusStacks might{run.game->content.statuses.Find("might"), 3};
  run.Enter();
  EXPECT_THAT(run.run.fight()->setup.player.traits.statuses, testing::Contains(might));
  run.Fight();
  run.Enter();
  EXPECT_THAT(run.run.fight()->setup.player.traits.statuses,
              testing::Not(testing::Contains(might)));
}

TEST(Events, ChoicesAreHiddenOrBarredWithAReason) {
  const Corridor run = Corridor::AtEvent(R"(choices: [
      {label: A, condition: relic.idol == 1}, {label: B, cost: {gold: 61}}, {label: C, cost: {hp: 70}},
      {label: D, cost: {max_hp: 31}}, {label: E, requires: [gold >= 100, relic.idol == 1]},
      {label: F, effects: [{action: remove_card, type: curse}]}, {label: G, effects: [{action: lose_relic}]},
      {label: H, cost: {gold: 60, hp: 69, max_hp: 30}}])");
  std::vector<std::string> reasons;
  for (const OptionView& option : ViewOptions(*run.game, run.state())) {
    reasons.push_back(DescribeRefusal(*run.game, option));
  }
  EXPECT_THAT(reasons,
              testing::ElementsAre("Not enough gold.", "Not enough health.", "Not enough health.",
                                   "Requires at least 100 gold and Idol.", "No suitable card.",
                                   "No suitable relic.", ""));
  EXPECT_THAT(run.run.LegalCommands(), testing::ElementsAre(RunCommand::Choose(7)));
  EXPECT_EQ(run.run.Check(RunCommand::Choose(0)), RunRefusal::kNoSuchThing);
}

TEST(Events, WithNoLegalChoiceThePlayerMayLeave) {
  const Corridor run = Corridor::AtEvent("choices: [{label: A, cost: {gold: 999}}]");
  EXPECT_THAT(run.run.LegalCommands(), testing::ElementsAre(RunCommand::Continue()));
}

TEST(Events, TooltipsGiveTheNumbersAsTheyWillBe) {
  Corridor run = Corridor::AtEvent(R"(choices: [
      {label: A, cost: {gold: 20}, effects: [{action: gain_gold, value: gold}]},
      {label: B, cost: {hp: 5}, effects: [{action: heal, value: 50}, {action: add_card, card: doubt, chance: 25%}]},
      {label: C, outcomes: [{chance: 20% + level * 10%, effects: [{action: gain_relic, rarity: rare}]},
                            {fight: ogre, levels: 2}, {}]},
      {label: D, hint: Who knows, cost: {gold: 1}, effects: [{action: lose_hp, value: 9}]}])");
  EXPECT_EQ(run.Tooltip(0), "Pay 20 gold. Gain 40 gold.");
  EXPECT_EQ(run.Tooltip(1), "Pay 5 health. Heal 5. Add Doubt to your deck (25% chance).");
  EXPECT_EQ(run.Tooltip(2),
            "30%: gain a random rare relic. 35%: fight The Ogre (level 3). 35%: nothing.");
  EXPECT_EQ(run.Tooltip(3), "Pay 1 gold. Who knows");
  run.Do(RunCommand::Choose(0));
  EXPECT_EQ(run.state().gold, 80);
}

TEST(Events, OutcomesFallAtTheOddsShown) {
  const Corridor start = Corridor::AtEvent(R"(choices: [{label: A, outcomes: [
      {chance: 10%, text: a}, {condition: gold > 99, text: never}, {chance: 60%, text: b}]}])");
  std::map<std::string, int> counts;
  for (Seed seed = 0; seed < 4'000; ++seed) {
    RunManager run(*start.game, {start.game->run.builds[0], seed});
    run.Apply(RunCommand::Choose(0));
    ++counts[run.state().room.story];
  }
  EXPECT_EQ(counts.size(), 3U);
  EXPECT_NEAR(counts["a"], 400, 70);
  EXPECT_NEAR(counts["b"], 2'400, 110);
}

TEST(Events, AFightLeadsOnToItsPageAfterTheSpoils) {
  Corridor run = Corridor::AtEvent(
      R"(choices: [{label: A, text: It wakes., fight: rat, rewards: elite, goto: after}],
      pages: {after: {text: Done., effects: [{action: lose_gold, value: 999}]}})");
  run.Do(RunCommand::Choose(0));
  EXPECT_EQ(run.state().room.story, "It wakes.");
  run.Do(RunCommand::Continue());
  run.Fight();
  EXPECT_EQ(run.state().offers.size(), 2U);
  run.Do(RunCommand::Continue());
  EXPECT_EQ(OpenPage(*run.game, run.state())->text, "Done.");
  EXPECT_EQ(run.state().gold, 0);
}

TEST(Events, ACircleOfPagesEnds) {
  Corridor run = Corridor::AtEvent("choices: [{label: Again, goto: start}]");
  int choices = 0;
  for (; run.run.phase() == Phase::kEvent && choices < 1'000; ++choices)
    run.Do(RunCommand::Choose(0));
  EXPECT_EQ(choices, 100);
}

TEST(Events, NoneIsMetTwiceAndThenTheRoomHoldsAFight) {
  Corridor run("1: event, 2: event, 3: event",
               "events: {well: {}, prisoner: {}, mirror: {acts: [belfry]}}");
  std::set<std::string> met;
  for (int room = 0; room < 2; ++room) {
    run.Enter();
    met.insert(run.game->run.events[run.state().room.event].id);
  }
  EXPECT_THAT(met, testing::ElementsAre("prisoner", "well"));
  run.Enter();
  EXPECT_EQ(run.run.phase(), Phase::kFight);
}

}  // namespace
}  // namespace tickclash::test
