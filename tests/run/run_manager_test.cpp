#include <set>

#include "run/corridor.hpp"
#include "run/profile.hpp"
#include "run/seed.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

RunManager PlayedOut(const Game& game, RunSetup setup) {
  Random random(setup.seed);
  RunManager run(game, std::move(setup));
  while (!run.over()) run.Apply(RandomCommand(run, random));
  return run;
}

TEST(Builds, AreNamedAndParsed) {
  const auto game = LoadRunGame();
  for (const Build build : game->run.builds)
    EXPECT_EQ(ParseBuild(*game, BuildId(*game, build)), build);
  EXPECT_EQ(BuildName(*game, ParseBuild(*game, "Dexterity/RANGER/strength")),
            "Ranger (Dexterity and Strength)");
  for (const auto& [text, message] :
       {std::pair{"strength", "such as strength/juggernaut/dexterity"},
        std::pair{"might/juggernaut/dexterity",
                  "'might' is not a class; choose from strength, dex"},
        std::pair{"strength/ranger/dexterity", "choose from juggernaut, berserker, warlord"},
        std::pair{"strength/warlord/strength", "choose from dexterity, intelligence"}}) {
    const char* written = text;
    EXPECT_THAT([&] { ParseBuild(*game, written); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(message)));
  }
}

TEST(Builds, AllThreeChoicesShapeThePlayer) {
  const auto game = LoadRunGame();
  const PlayerSetup player = StartingPlayer(*game, ParseBuild(*game, "dexterity/duelist/strength"));
  EXPECT_EQ(player.traits.hp, 60);
  EXPECT_EQ(player.traits.stats[Stat::kAccuracy], 8);
  EXPECT_EQ(player.traits.stats[Stat::kStrength], 1);
  EXPECT_EQ(player.deck.size(), 8U);
  EXPECT_THAT(player.deck, testing::Contains(game->content.cards.Find("slam")));
  EXPECT_EQ(player.traits.statuses.at(0).status, game->content.statuses.Find("thick_skin"));
}

TEST(Seeds, CanBeTypedAsNumbersOrWords) {
  EXPECT_EQ(SeedFromText(" 123-456 789"), 123'456'789U);
  EXPECT_EQ(SeedFromText("18446744073709551615"), ~Seed{0});
  EXPECT_EQ(SeedFromText("Big Ben"), SeedFromText("bigben"));
  EXPECT_NE(SeedFromText("Big Ben"), SeedFromText("Big Len"));
  EXPECT_LT(SeedFromText("18446744073709551616"), 1'000'000'000U);
}

TEST(Runs, RepeatExactlyFromTheirSeed) {
  const auto game = LoadRunGame();
  const Build build = game->run.builds[4];
  EXPECT_TRUE(PlayedOut(*game, {build, 3}).state() == PlayedOut(*game, {build, 3}).state());
  EXPECT_FALSE(RunManager(*game, {build, 3}).state().map ==
               RunManager(*game, {build, 4}).state().map);
  EXPECT_TRUE(RunManager(*game, {build, 3}).state().map ==
              RunManager(*game, {game->run.builds[0], 3}).state().map);
}

TEST(Runs, RefuseAnImpossibleSetup) {
  const auto game = LoadRunGame();
  EXPECT_THROW(RunManager(*game, {game->run.builds[0], 1, 4}), std::invalid_argument);
  EXPECT_THROW(RunManager(*game, {}), std::invalid_argument);
  EXPECT_THROW(RunManager(*LoadGame(""), {}), std::invalid_argument);
}

TEST(Runs, ExtraRollsInOneRoomMoveNothingInTheNext) {
  Corridor plain("1: shop");
  Corridor busy("1: shop",
                "events: {gift: {effects: [{action: add_card, value: 5, chance: 99%}]}}");
  plain.Enter();
  busy.Enter();
  EXPECT_TRUE(plain.state().room.wares == busy.state().room.wares);
}

TEST(Runs, ACommandIsAcceptedOnlyIfListedAndARefusalChangesNothing) {
  const auto game = LoadRunGame();
  Random random(1);
  for (Seed seed = 0; seed < 20; ++seed) {
    for (RunManager run(*game, {game->run.builds[seed % 18], seed}); !run.over();
         run.Apply(RandomCommand(run, random))) {
      if (run.phase() == Phase::kFight && random.Below(8) > 0) continue;
      const RunCommand wild{static_cast<RunCommand::Kind>(random.Below(11)), random.Between(-1, 3),
                            random.Between(-1, 3), Command::Play(kMaxHand)};
      RunManager copy = run;
      const RunRefusal refusal = copy.Apply(wild);
      ASSERT_EQ(refusal, run.Check(wild));
      const std::vector<RunCommand> legal = run.LegalCommands();
      const bool listed = std::any_of(legal.begin(), legal.end(),
                                      [&](RunCommand one) { return one.kind == wild.kind; });
      ASSERT_TRUE(refusal == RunRefusal::kNone ? listed : copy.state() == run.state());
    }
  }
}

TEST(Runs, ResamplingHidesTheRealRolls) {
  Corridor first("1: shop");
  Corridor second("1: shop");
  second.Edit([](RunState& state) { state.setup.seed = 99; });
  for (Corridor* run : {&first, &second}) {
    run->run.ResampleHidden(5);
    run->Enter();
  }
  EXPECT_TRUE(first.state() == second.state());
}

TEST(Profiles, LockedContentStaysOutOfRuns) {
  const auto game = LoadRunGame();
  const Access fresh = AccessOf(*game, {}, false);
  EXPECT_EQ(fresh.top_difficulty, 1);
  EXPECT_TRUE(LockOn(*game, fresh.locked, game->run.specializations.Find("summoner")));
  const auto kinds_seen = [&](const std::vector<UnlockId>& locked) {
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 60; ++seed) {
      const RunState end = PlayedOut(*game, {game->run.builds[0], seed, 1, locked}).state();
      for (const CardId card : end.deck) seen.insert(game->content.cards[card].id);
      for (const RelicId relic : end.relics) seen.insert(game->run.relics[relic].id);
      for (const EventId event : end.events_met) seen.insert(game->run.events[event].id);
    }
    return seen.count("bomb") + seen.count("bomb+") + seen.count("purse") + seen.count("mirror");
  };
  EXPECT_EQ(kinds_seen(fresh.locked), 0U);
  EXPECT_EQ(kinds_seen(AccessOf(*game, {}, true).locked), 4U);
}

TEST(Profiles, RecordEachRunOnceWithWhatItEarned) {
  const auto game = LoadRunGame();
  const auto ended = [&](RunOutcome outcome) {
    return FindRun(*game,
                   [outcome](const RunManager& run) { return run.state().outcome == outcome; })
        .state();
  };
  Profile profile;
  const RunState lost = ended(RunOutcome::kDied);
  Earnings earned = RecordRun(profile, *game, lost, 1, "2000-01-01");
  EXPECT_THAT(earned.unlocks, testing::ElementsAre(game->run.unlocks.Find("first_run")));
  EXPECT_EQ(earned.difficulty, 0);
  EXPECT_THAT(profile.history.at(0).cause, HasSubstr("Slain by "));
  EXPECT_EQ(profile.history.at(0).deck.size(), lost.deck.size());

  const Profile before = profile;
  RecordRun(profile, *game, lost, 1, "2000-01-02");
  EXPECT_TRUE(profile == before);

  earned = RecordRun(profile, *game, ended(RunOutcome::kWon), 2, "2000-01-03");
  EXPECT_THAT(earned.unlocks, testing::ElementsAre(game->run.unlocks.Find("first_win")));
  EXPECT_EQ(earned.difficulty, 2);
  EXPECT_TRUE(AccessOf(*game, profile, false).locked.empty());

  for (int key = 3; key <= kHistoryLength + 2; ++key) RecordRun(profile, *game, lost, key, "");
  EXPECT_EQ(profile.history.front().key, 3U);
  EXPECT_EQ(profile.totals.runs, kHistoryLength + 2);
  EXPECT_EQ(profile.totals.wins, 1);
}

TEST(RunText, ModifiersAreSentences) {
  const auto game = LoadRunGame(
      "relics: {odd: {run_modifiers: {shop_prices: -25%, gold: 30%, elites: -10%, deploy_limit: "
      "2}}}");
  EXPECT_EQ(PlainText(DescribeRelic(*game, game->run.relics[game->run.relics.Find("odd")])),
            "Shops charge 25% less. Fights and treasure give 30% more gold. Maps hold 10% fewer "
            "elites. You can deploy 2 more companions.");
}

TEST(RunText, HealingThatWouldDoNothingIsSaidOnce) {
  Corridor run = Corridor::AtEvent(
      "choices: [{label: A, effects: [{action: heal, value: 0}, {action: heal, value: 5, target: "
      "party}]}]");
  EXPECT_EQ(run.Tooltip(0), "Nothing to heal: you are at full health.");
  run.Edit([](RunState& state) { state.hp -= 3; });
  EXPECT_EQ(run.Tooltip(0), "You and your companions regain 3 health between you.");
}

TEST(RunText, RelicsAndDifficultiesDescribeThemselves) {
  const auto game = LoadRunGame("relics: {odd: {rules_text: Works oddly., modifiers: {speed: 1}}}");
  const auto relic = [&](const char* id) {
    return PlainText(DescribeRelic(*game, game->run.relics[game->run.relics.Find(id)]));
  };
  EXPECT_EQ(relic("crown"), "You deal 25% more damage. Fights offer 1 fewer card to choose from.");
  EXPECT_EQ(relic("second_wind"), "After each fight: heal 3.");
  EXPECT_EQ(relic("shovel"), "At a rest you may Dig: gain a random relic.");
  EXPECT_EQ(relic("odd"), "Works oddly.");
  EXPECT_THAT(DescribeDifficulty(*game, game->run.difficulties[game->run.difficulty_order[1]]),
              testing::ElementsAre("Enemies have +25% health.", "Elites have +1 level, 1 might."));
  const Corridor run = Corridor::After("{action: lose_gold, value: 999}");
  EXPECT_EQ(DescribeResult(*run.game, run.log.back()).text, "Lost 60 gold.");
}

}  // namespace
}  // namespace tickclash::test
