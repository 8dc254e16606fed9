#include "lab/targets/targets.hpp"

#include "lab/lab_support.hpp"
#include "lab/tune/tune.hpp"

namespace tickclash::lab {
namespace {

using testing::HasSubstr;

std::string TargetYaml(const std::string& keys) { return "targets: {it: {" + keys + "}}"; }

/// Its `target` dangles.
TargetResult Judged(const std::string& keys, int runs = 36) {
  const auto game = test::LoadLabGame(TargetYaml(keys));
  test::LocalRunner local;
  Evidence evidence(local.runner, *game, 1);
  return JudgeTarget(evidence, game->targets[game->targets.Find("it")], {.runs = runs});
}

TEST(Targets, TheEstimateDecidesAndTheIntervalSaysHowSurely) {
  const std::string duel = "measure: hp_lost, scenario: duel, bot: random, samples: 300, ";
  const double mean = Judged(duel + "min: 0").rows[0].estimate.mean;
  const auto at_most = [&](double above) {
    return Judged(duel + "max: " + FormatHundredths(std::llround((mean + above) * 100))).standing();
  };
  EXPECT_EQ(at_most(5), Standing::kMet);
  EXPECT_EQ(at_most(0.1), Standing::kProbablyMet);
  EXPECT_EQ(at_most(-0.1), Standing::kProbablyMissed);
  EXPECT_EQ(at_most(-5), Standing::kMissed);
}

TEST(Targets, AnIntervalTooWideToTellPassesNothing) {
  EXPECT_FALSE(IsMet(Judged("measure: timeout_rate, bot: random, max: 0", 4).standing()));
  EXPECT_EQ(Judged("measure: timeout_rate, bot: random, max: 0", 360).standing(),
            Standing::kProbablyMet);
  const TargetDef range{.min = Decimal{50}, .max = Decimal{70}};
  EXPECT_EQ(StandingOf(range, RateOf(6, 10), 1), Standing::kUnclear);
  EXPECT_EQ(StandingOf(range, RateOf(4, 10), 1), Standing::kUnclear);
  EXPECT_EQ(StandingOf(range, RateOf(0, 10), 1), Standing::kMissed);
  EXPECT_EQ(StandingOf(range, RateOf(520, 1000), 1), Standing::kProbablyMet);
  EXPECT_EQ(Word(Standing::kUnclear), "too wide to tell");
}

TEST(Targets, OneOfManyRowsMayStrayByChance) {
  const TargetDef range{.min = Decimal{50}, .max = Decimal{70}};
  const Estimate stray = RateOf(1900, 4000);
  EXPECT_EQ(StandingOf(range, stray, 1), Standing::kMissed);
  EXPECT_EQ(StandingOf(range, stray, 200), Standing::kWithinChance);
  EXPECT_EQ(StandingOf(range, RateOf(1700, 4000), 200), Standing::kMissed);
  EXPECT_EQ(StandingOf(range, RateOf(7, 20), 18), Standing::kUnclear);
  EXPECT_EQ(StandingOf({.measure = Measure::kTimeoutRate, .max = Decimal{}}, RateOf(1, 900), 80),
            Standing::kMissed);
  EXPECT_EQ(Judged("measure: win_rate, bot: random, each: build, min: 45%, max: 55%").Untold(),
            "17 more too wide to tell");
}

TEST(Targets, FromMeanTakesOffTheFigureOfAll) {
  const std::string ticks = "measure: ticks, bot: random, min: 0";
  const double all = Judged(ticks).rows[0].estimate.mean;
  const TargetResult own = Judged(ticks + ", each: specialization");
  const TargetResult apart = Judged(ticks + ", each: specialization, from_mean: true");
  ASSERT_EQ(apart.rows.size(), 9);
  for (const TargetRow& row : apart.rows) {
    EXPECT_NEAR(row.estimate.mean + all,
                std::ranges::find(own.rows, row.subject, &TargetRow::subject)->estimate.mean, 1e-9);
  }
}

TEST(Targets, MeasureWhatSimDoes) {
  const auto game = test::LoadLabGame();
  const auto tally = test::Sim<RunsTally>(*game, {.bot = test::kRandomBot}, {36});
  EXPECT_EQ(Judged("measure: win_rate, bot: random, min: 0").rows[0].estimate.mean,
            tally.wins.Rate().mean);
  EXPECT_EQ(Judged("measure: decisions, bot: random, act: cellar, room: boss, min: 0")
                .rows[0]
                .estimate.mean,
            tally.rooms.at({1, RoomKind::kBoss}).Of(Measure::kDecisions).mean);
}

TEST(Targets, EachGivesARowForEveryOneWithTheWorstFirst) {
  const TargetResult builds = Judged("measure: ticks, bot: random, each: build, max: 1");
  ASSERT_EQ(builds.rows.size(), 18);
  EXPECT_FALSE(IsMet(builds.standing()));
  const TargetResult bosses =
      Judged("measure: ticks, bot: greedy, each: encounter, room: boss, min: 1");
  ASSERT_EQ(bosses.rows.size(), 2);
  EXPECT_EQ(bosses.rows[0].subject, "warden");
}

TEST(Targets, MinusTakesAnotherBotOffOnTheSameSeeds) {
  EXPECT_EQ(
      Judged("measure: clash_rate, bot: greedy, minus: {bot: greedy, no_clash: true}, min: 1%")
          .standing(),
      Standing::kMet);
}

TEST(Targets, WhatWasNeverMetIsNotPassed) {
  EXPECT_EQ(Judged("measure: hp_lost, bot: random, encounter: rat, room: boss, min: 0").standing(),
            Standing::kUnmeasured);
}

TEST(Targets, MistakesAreErrors) {
  const auto errors = [](const std::string& keys) {
    return io::Render(io::Load(test::LabRequest(TargetYaml(keys))).diagnostics);
  };
  EXPECT_THAT(errors("measure: ticks"), HasSubstr("needs a `min`"));
  EXPECT_THAT(errors("measure: ticks, min: 3, max: 2"), HasSubstr("`min` is above `max`"));
  EXPECT_THAT(errors("measure: win_rate, min: 50"), HasSubstr("write a rate as 50%"));
  EXPECT_THAT(errors("measure: worth, min: 0"), HasSubstr("needs one of `card`"));
  EXPECT_THAT(errors("measure: ticks, scenario: duel, room: boss, min: 0"),
              HasSubstr("`room` does not go with"));
  EXPECT_THAT(errors("measure: defeat_share, min: 0"), HasSubstr("needs to be told where"));
  EXPECT_THAT(errors("measure: deck_shapes, min: 2"), HasSubstr("needs `each: specialization`"));
  const std::string synergies = "measure: synergies, each: specialization, min: 1, pairs: ";
  EXPECT_THAT(errors(synergies + "[[slam, slam+]]"), HasSubstr("two different cards"));
  EXPECT_THAT(errors(synergies + "[[slam, strike]]"), HasSubstr("no build is offered both"));
  io::LoadRequest under_a_mod = test::LabRequest(TargetYaml(synergies + "[[slam, stab]]"));
  under_a_mod.texts.push_back({"mod.yaml", "cards: {slam: {set: {rarity: starter}}}"});
  EXPECT_EQ(io::Render(io::Load(under_a_mod).diagnostics), "");
  EXPECT_THAT(errors(synergies + "[[slam]]"), HasSubstr("2 items"));
  EXPECT_THAT(errors("measure: ticks, min: 1, pairs: [[slam, stab]]"),
              HasSubstr("`pairs` does not go"));
  EXPECT_THAT(errors("measure: rests, each: act, min: 2"), HasSubstr("not go with `each: act`"));
  EXPECT_THAT(errors("measure: ticks, from_mean: true, min: 2"), HasSubstr("no mean"));
  EXPECT_THAT(errors("measure: ticks, rarity: rare, min: 2"), HasSubstr("`rarity` does not go"));
  EXPECT_THAT(errors("measure: ticks, build: a/b/c, min: 0"), HasSubstr("test.yaml:1:"));
}

TEST(Worth, IsCausalAndTheSameWhenAskedAlone) {
  const auto game = test::LoadLabGame(R"(
cards:
  doom: {rarity: uncommon, innate: true, ticks: 1, reach: ranged, effects: [{action: damage, value: 99, target: all_enemies}]}
  dud: {rarity: uncommon, ticks: 9, effects: [{action: lose_hp, value: 9}]}
relics:
  trinket: {rarity: common, modifiers: {morale: 1}}
)",
                                      {"enemies.rat.hp=20", "enemies.thug.hp=30"});
  test::LocalRunner local;
  std::map<std::string, Worth> worth;
  for (const Worth& item : MeasureWorth(local.runner, *game, {.runs = 36})) worth[item.id] = item;
  EXPECT_GT(worth.at("doom").Of(Measure::kWorthOverRarity).low, 0);
  EXPECT_EQ(worth.at("doom").Of(Measure::kPlayRate).mean, 1);
  EXPECT_LT(worth.at("dud").Of(Measure::kPlayRate).mean, 0.05);
  EXPECT_TRUE(worth.at("trinket").Of(Measure::kWorth).Covers(0));

  const std::vector<Worth> alone =
      MeasureWorth(local.runner, *game, {.runs = 36, .only = {"doom"}});
  ASSERT_EQ(alone.size(), 1);
  EXPECT_EQ(alone[0].Of(Measure::kWorthOverRarity).mean,
            worth.at("doom").Of(Measure::kWorthOverRarity).mean);
}

TuneResult Tuned(const std::string& target, const std::vector<std::string>& dials) {
  TuneSpec spec{.content = test::LabRequest(TargetYaml(target) + R"(
enemies:
  post:
    hp: 60
    moves: {sway: {ticks: 10, clashable: false, effects: [{action: damage, value: 1, target: enemy}]}}
    states: {only: {sequence: [sway]}}
scenarios:
  drill: {player: {hp: 99, deck: [strike, strike]}, lineup: [post]})"),
                .targets = {"it"},
                .effort = {.fights = 20}};
  const io::LoadResult loaded = io::Load(spec.content);
  for (const std::string& dial : dials) spec.dials.push_back(ReadDial(dial, *loaded.catalog));
  return Tune(test::LocalRunner(), spec);
}

// In the drill, greedy takes six ticks for every six health of the post.
constexpr const char* kLongDrill =
    "measure: ticks, scenario: drill, bot: greedy, min: 90, max: 120";

TEST(Tune, FindsTheSmallestChangeAndWritesItAsAPack) {
  const TuneResult result = Tuned(kLongDrill, {"enemies.post.hp=10..200"});
  EXPECT_TRUE(result.confirmed);
  EXPECT_EQ(result.values[0], 85 * Decimal::kScale);
  EXPECT_NE(result.seed, kDefaultSeed);
  EXPECT_THAT(result.pack, testing::AllOf(HasSubstr("set:"), HasSubstr("hp: 85")));
}

TEST(Tune, CombinesNumbersWhenNoneIsEnoughAlone) {
  const TuneResult result = Tuned(
      kLongDrill,
      {"enemies.post.hp=50..70", "cards.strike.effects.0.value=5..7", "rules.block_ticks=14..16"});
  EXPECT_FALSE(result.found);
  const TuneResult wider = Tuned(
      kLongDrill,
      {"enemies.post.hp=50..75", "cards.strike.effects.0.value=5..7", "rules.block_ticks=14..16"});
  EXPECT_TRUE(wider.confirmed);
  EXPECT_EQ(wider.values, (std::vector<std::int64_t>{7100, 500, 1500}));
}

TEST(Tune, ItsPackAddsUpWithOtherModsInEitherOrder) {
  const io::LoadResult loaded = io::Load(test::LabRequest());
  const std::vector dials{
      ReadDial("cards.strike.effects.0.value=1..9", *loaded.catalog),
      ReadDial("rules.run.rewards.fight.gold.1=12..90", *loaded.catalog),
      ReadDial("enemies.gambler.states.jab.next.0.chance=1%..99%", *loaded.catalog)};
  const std::string tuned =
      WriteTunedPack(*loaded.catalog, dials, std::array<std::int64_t, 3>{800, 3000, 25});
  const std::string other = "cards: {strike: {add: {effects: {action: draw}}}}";
  for (const auto& [first, second] : {std::pair(tuned, other), std::pair(other, tuned)}) {
    io::LoadRequest request = test::LabRequest(first);
    request.texts.push_back({"second.yaml", second});
    const io::LoadResult both = io::Load(request);
    ASSERT_EQ(io::Render(both.diagnostics), "") << tuned;
    const Table<CardDef>& cards = both.game->content.cards;
    EXPECT_EQ(cards[cards.Find("strike")].action.effects.size(), 2);
    for (const auto& [dial, value] : {std::pair(0, 800), std::pair(1, 3000), std::pair(2, 25)}) {
      EXPECT_EQ(ReadDial(dials[dial].key + "=0..999", *both.catalog).now, value);
    }
  }
}

TEST(Tune, LeavesAMetTargetAloneAndRefusesWhatIsNoDial) {
  const TuneResult result =
      Tuned("measure: ticks, scenario: drill, bot: greedy, max: 70", {"enemies.post.hp=10..200"});
  EXPECT_TRUE(result.confirmed);
  EXPECT_EQ(result.pack, "");
  for (const char* dial : {"enemies.post.hp", "enemies.post.hp=9..3", "enemies.nobody.hp=1..9",
                           "enemies.post.moves=1..9", "enemies.post.hp=0..2"}) {
    EXPECT_THROW(Tuned(kLongDrill, {dial}), std::invalid_argument) << dial;
  }
}

}  // namespace
}  // namespace tickclash::lab
