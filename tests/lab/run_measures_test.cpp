#include "lab/lab_support.hpp"
#include "lab/report/report.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/shapes.hpp"
#include "lab/stats/clusters.hpp"

namespace tickclash::lab {
namespace {

/// Nobody is hurt or healed, but for what the test adds.
constexpr const char* kHarmlessGame = R"(
enemies:
  rat: {extends: rat, moves: {bite: {ticks: 50, effects: [{action: damage, value: 0, target: enemy, chance: 0%}]}}}
  thug: {extends: rat}
  ogre: {extends: rat, rank: elite}
  warden: {extends: rat, rank: boss}
  reaper:
    hp: 9999
    moves: {reap: {ticks: 1, effects: [{action: lose_hp, value: 999, target: player}]}}
    states: {only: {sequence: [reap]}}
encounters:
  reaper: {lineup: [reaper]}
)";

/// Every run dies at the second act's boss.
std::shared_ptr<const Game> DeadlyGame(const std::string& more = {}) {
  return test::LoadLabGame(kHarmlessGame + more, {"acts.foundry.bosses=[reaper]"});
}

RunsTally GreedyRuns(const Game& game) {
  return test::Sim<RunsTally>(game, {.bot = test::kGreedyBot}, {36});
}

/// The estimates of a target's rows, by subject.
std::map<std::string, double> RowsOf(const std::string& keys, const std::string& bot = "greedy") {
  const auto game = DeadlyGame("targets: {it: {min: 0, bot: " + bot + ", " + keys + "}}");
  test::LocalRunner local;
  Evidence evidence(local.runner, *game, 1);
  std::map<std::string, double> rows;
  const TargetDef& target = game->targets[game->targets.Find("it")];
  for (const TargetRow& row : JudgeTarget(evidence, target, {.runs = 36}).rows) {
    rows[row.subject] = row.estimate.mean;
  }
  return rows;
}

TEST(Danger, ShowsWhereRunsDieAndWhatCostsNothing) {
  const auto game = DeadlyGame();
  const DangerCurve curve = GreedyRuns(*game).danger;
  EXPECT_EQ(curve.acts[0].all.defeats, 0);
  EXPECT_EQ(curve.acts[0].all.free.Rate().mean, 1);
  EXPECT_EQ(curve.acts[0].floors[1].hp_lost.count(), 36);
  EXPECT_EQ(curve.acts[0].floors[1].entry_health.Mean().mean, 1);
  const Danger& boss = curve.acts[1].floors.back();
  EXPECT_EQ(boss.reached, 36);
  EXPECT_EQ(boss.defeats, 36);
  EXPECT_EQ(boss.free.Rate().mean, 0);
  EXPECT_EQ(boss.ordinary_free.samples(), 0);
  EXPECT_EQ(curve.acts[2].all.reached, 0);
}

TEST(Danger, HealthOnEnteringIsAShareOfTheMaximum) {
  const auto game = test::LoadLabGame(
      "acts: {cellar: {remove: [opening], set: {on_start: [{action: lose_hp, value: 35}]}}}");
  const auto tally = test::Sim<RunsTally>(
      *game, {.build = "strength/juggernaut/dexterity", .bot = test::kRandomBot}, {4});
  EXPECT_EQ(tally.danger.acts[0].floors[1].entry_health.Mean().mean, 0.5);
}

TEST(Danger, IsATargetByActEncounterAndFloor) {
  using Rows = std::map<std::string, double>;
  EXPECT_EQ(RowsOf("measure: defeat_share, each: act"),
            (Rows{{"cellar", 0}, {"foundry", 1}, {"belfry", 0}}));
  const Rows encounters = RowsOf("measure: defeat_share, each: encounter");
  EXPECT_EQ(encounters.at("reaper"), 1);
  EXPECT_EQ(encounters.at("rats"), 0);
  const Rows floors = RowsOf("measure: free_rate, each: floor");
  EXPECT_EQ(floors.at("cellar 1"), 1);
  EXPECT_EQ(floors.at("foundry boss"), 0);
  EXPECT_EQ(RowsOf("measure: free_rate, room: fight").at(""), 1);
  EXPECT_EQ(RowsOf("measure: free_rate, from_floor: 12").at(""), 0);
  const Rows overlap = RowsOf("measure: overlap_rate, each: encounter");
  EXPECT_EQ(overlap.at("rat"), 0);
  EXPECT_EQ(overlap.at("rats"), 1);
}

TEST(Danger, TheReportFlagsAnEncounterThatDecidesTheRun) {
  const auto game = DeadlyGame();
  test::LocalRunner local;
  Evidence evidence(local.runner, *game, 1);
  const Report report = GatherReport(evidence, {.runs = 18}, {}, "");
  std::vector<std::string> deciding;
  for (const Outlier& outlier : report.outliers) {
    if (outlier.finding.starts_with("decides")) deciding.push_back(outlier.id);
  }
  EXPECT_THAT(deciding, testing::ElementsAre("reaper"));
}

TEST(Danger, AndBossesThatDoSoBetweenThem) {
  const auto game = test::LoadLabGame(
      std::string(kHarmlessGame) + "  second: {extends: reaper}\n  third: {extends: reaper}",
      {"acts.foundry.bosses=[reaper, second, third]"});
  test::LocalRunner local;
  Evidence evidence(local.runner, *game, 1);
  EXPECT_THAT(GatherReport(evidence, {.runs = 18}, {}, "").outliers,
              testing::Contains(testing::Field(&Outlier::name, "The boss room of The Foundry")));
}

TEST(Damage, GoesToTheCardStatusRelicOrCharacterThatDidIt) {
  const auto game = test::LoadLabGame(R"(
statuses: {rot: {triggers: [{when: interval, every: 3, effects: [{action: lose_hp}]}]}}
cards: {strike: {add: {effects: {action: apply, status: rot, target: enemy}}}}
relics:
  thick_skin: {extends: thick_skin, triggers: [{when: fight_start, effects: [{action: lose_hp, value: 2}]}]})");
  const Trials trials(*game, {.build = "strength/juggernaut/dexterity", .bot = test::kGreedyBot});
  const RunRecord run = trials.PlayRun(0);
  std::map<std::string, Harm> harms;
  for (const Harm& harm : run.harms) {
    const SourceWords words = WordsFor(*game, harm.source);
    harms[std::string(words.kind) + " " + words.id] = harm;
  }
  EXPECT_EQ(harms.at("relic thick_skin").taken, 2 * std::ssize(run.fights));
  EXPECT_GT(harms.at("status rot").dealt, 0);
  EXPECT_GT(harms.at("card strike").dealt, 0);
  EXPECT_GT(harms.at("enemy warden").taken, 0);
  EXPECT_EQ(harms.at("enemy warden").dealt, 0);
  EXPECT_EQ(harms["other outside_fights"].dealt, 0);
}

TEST(Damage, SharesAddUpAndCountRunsWithoutTheSource) {
  DamageTally tally;
  const Source rare{Source::Kind::kCard, 1};
  tally.Add(std::vector<Harm>{{{}, 10}, {rare, 10}}, &Harm::taken);
  tally.Add(std::vector<Harm>{{{}, 20}}, &Harm::taken);
  Ratio by_hand;
  by_hand.Add({10, 20});
  by_hand.Add({0, 20});
  EXPECT_EQ(tally.ShareOf(rare).Mean().mean, 0.25);
  EXPECT_EQ(tally.ShareOf(rare).Variance(), by_hand.Variance());
  EXPECT_EQ(tally.PerRun(rare), 5);
  EXPECT_GT(RowsOf("measure: damage_taken_share, each: source").at("reaper"), 0.8);
}

TEST(Choices, AreCountedAsTheyAreMade) {
  const auto game = test::LoadLabGame(R"(
events: {gift: {extends: gift, choices: [{label: Tidy, effects: [{action: remove_card, value: 2}, {action: upgrade_card, pick: random}]},
                                         {label: Never, requires: gold > 9999}]}}
acts: {cellar: {set: {map: {rooms: {fight: 1, event: 0, elite: 0, rest: 0, shop: 0, arena: 0}, at_least: {shop: 0, elite: 0}}, bosses: [reaper]}}}
rules: {run: {rest_options: [{label: Sit}]}})" +
                                      std::string(kHarmlessGame));
  const RunsTally tally = GreedyRuns(*game);
  EXPECT_EQ(tally.PerRun(Measure::kRemovals).Mean().mean, 2);
  EXPECT_EQ(tally.PerRun(Measure::kUpgrades).Mean().mean, 1);
  EXPECT_EQ(tally.PerRun(Measure::kRests).Mean().mean, 1);
  EXPECT_EQ(tally.PerRun(Measure::kEvents).Mean().mean, 0);
  std::map<std::string, std::int64_t> offered;
  for (const auto& [key, taken] : tally.options) {
    offered[PlaceOf(*game, key) + " " + key.label] = taken.count();
  }
  EXPECT_EQ(offered, (std::map<std::string, std::int64_t>{{"gift Tidy", 36}, {"rest Sit", 36}}));
}

TEST(Picks, AreTargetsForTheRaritiesNamed) {
  const auto game = DeadlyGame();
  const auto tally = test::Sim<RunsTally>(*game, {.bot = test::kRandomBot}, {36});
  const auto rows = RowsOf("measure: pick_rate, each: card, rarity: rare", "random");
  EXPECT_THAT(rows, testing::ElementsAre(testing::Key("bomb"), testing::Key("quake")));
  EXPECT_EQ(rows.at("bomb"), tally.cards[game->content.cards.Find("bomb").index].picks.Rate().mean);
}

TEST(Picks, TheBestBuildIsTheSurestAndNotTheLuckiest) {
  const auto game = test::LoadLabGame();
  RunsTally tally(Trials(*game, {}));
  const CardId card = game->content.cards.Find("bomb");
  const auto offer = [&](int build, int times, int picked) {
    for (int at = 0; at < times; ++at) {
      tally.Add({.build = build,
                 .act = game->run.act_order[0],
                 .cards = {{card.index, 1, at < picked ? 1 : 0}}});
    }
  };
  offer(0, 1, 1);
  offer(1, 100, 40);
  offer(2, 100, 0);
  EXPECT_EQ(tally.BestFor(card).build, &tally.builds[1]);
  EXPECT_EQ(tally.BestFor(card).rate.mean, 0.4);
}

/// Sets of about 12 draws from 60, three quarters of them from the set's own part of so many.
std::vector<Members> DrawnSets(int count, int parts, Seed seed) {
  Random random(seed);
  std::vector<Members> sets(count);
  for (int at = 0; at < count; ++at) {
    for (int draws = random.Between(6, 18); draws > 0; --draws) {
      // The lower ones are far commoner.
      int member = std::min(random.Below(60), random.Below(60));
      if (random.Below(4) > 0) member += (at % parts) - (member % parts);
      if (std::ranges::count(sets[at], member) == 0) sets[at].push_back(member);
    }
  }
  return sets;
}

TEST(Shapes, AreFoundWhereTheyAreAndSeldomElsewhere) {
  int invented = 0;
  for (Seed seed = 0; seed < 40; ++seed) invented += GroupSets(DrawnSets(50, 1, seed)).size() > 1;
  EXPECT_LE(invented, 3);
  EXPECT_EQ(GroupSets(DrawnSets(800, 1, 1)).size(), 1);
  EXPECT_EQ(GroupSets(DrawnSets(150, 3, 1)).size(), 3);
  EXPECT_TRUE(GroupSets({}).empty());

  const std::vector<Group> two = GroupSets(DrawnSets(50, 2, 1));
  ASSERT_EQ(two.size(), 2);
  const int part = two[0].marks[0] % 2;
  EXPECT_GE(std::ranges::count_if(two[0].sets, [&](int set) { return set % 2 == part; }), 23);
}

TEST(Shapes, ASecondaryClassIsNone) {
  const auto game = test::LoadLabGame(R"(
cards:
  a: {extends: bomb}
  b: {extends: bomb}
  c: {extends: bomb}
  d: {extends: bomb})");
  const auto shapes = [&](const std::vector<std::vector<std::string>>& decks) {
    RunsTally tally(Trials(*game, {}));
    for (int at = 0; at < 40; ++at) {
      RunRecord run{.build = at % 2, .outcome = RunOutcome::kWon, .act = game->run.act_order[0]};
      for (const std::string& id : decks[at % 2]) {
        run.winning_deck.push_back(game->content.cards.Find(id));
      }
      tally.Add(run);
    }
    return FindShapes(tally)[0].shapes.size();
  };
  EXPECT_EQ(shapes({{"stab", "sleight", "a"}, {"bolt", "stall", "a"}}), 1);
  EXPECT_EQ(shapes({{"a", "b+", "bomb"}, {"c", "d", "bomb"}}), 2);
}

}  // namespace
}  // namespace tickclash::lab
