#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "combat/bout.hpp"

namespace tickclash::test {
namespace {

/// Within four standard deviations, which for a certain outcome means exactly.
void ExpectRate(int count, int trials, double expected) {
  EXPECT_NEAR(count, trials * expected, 4 * std::sqrt(trials * expected * (1 - expected)));
}

double RateOf(Decimal chance) { return chance.hundredths / 100.0; }

class EachGrade : public testing::TestWithParam<int> {};

TEST_P(EachGrade, HitsAndCritsFollowTheAccuracyTable) {
  constexpr int kHits = 20'000;
  Bout bout("player: {hp: 1, deck: [storm], accuracy: " + std::to_string(GetParam()) +
                "}, lineup: [{id: dummy, hp: 999999}]",
            "cards: {storm: {ticks: 1, effects: [{action: damage, hits: 20000, target: enemy}]}}");
  bout.Play(bout.Use("storm"));
  const auto landed = static_cast<int>(bout.Events(EventKind::kHit).size());
  const AccuracyRow row = bout.state().rules().accuracy[GetParam() - 1];
  ExpectRate(landed, kHits, RateOf(row.hit));
  const int crits = kMaxValue - bout.lineup(0).hp - landed;
  ExpectRate(crits, landed, RateOf(row.crit));
}

TEST_P(EachGrade, NerveFollowsTheMoraleTable) {
  Bout bout("player: {hp: 999999, deck: [hit]}, lineup: [{id: goblin, morale: " +
                std::to_string(GetParam()) + "}]",
            "rules: {tick_limit: 60000, skip_ticks: 1000}");
  while (!bout.fight.over()) bout.Play(Command::Skip());
  const auto checks = static_cast<int>(bout.Events(EventKind::kHit).size());
  const auto failures = static_cast<int>(bout.Events(EventKind::kMoraleFailed).size());
  ASSERT_GE(checks, 5000);
  ExpectRate(checks - failures, checks, RateOf(bout.state().rules().morale.pass[GetParam() - 1]));
}

INSTANTIATE_TEST_SUITE_P(OneToTen, EachGrade, testing::Range(1, kTopGrade + 1));

TEST(Initiative, TiesFallEvenlyAndTheSameWayEveryTurn) {
  constexpr int kFights = 3000;
  const auto game = LoadBout("player: {hp: 500, deck: [hit]}, lineup: [goblin, goblin, goblin]");
  std::map<std::string, int> orders;
  for (Seed seed = 0; seed < kFights; ++seed) {
    CombatManager fight(game->content, SetupOf(*game), seed);
    EventLog log;
    for (int skip = 0; skip < 4; ++skip) fight.Play(Command::Skip(), &log);
    std::string order;
    for (const Event& event : log.events) {
      if (event.kind == EventKind::kHit) order += std::to_string(event.other.entry());
    }
    ASSERT_EQ(order.substr(0, 3), order.substr(3));
    ++orders[order];
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const auto& [order, count] : orders) ExpectRate(count, kFights, 1.0 / 6);
}

TEST(Shuffle, PutsEveryCardInEveryPlaceEvenly) {
  constexpr int kCards = 13;
  constexpr int kShuffles = 13'000;
  std::map<std::pair<int, int>, int> counts;
  Random random(1);
  for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
    Piles piles;
    for (int card = 0; card < kCards; ++card) piles.PutOnTop({CardId::At(card)});
    piles.ShuffleDraw(random);
    for (int place = 0; place < kCards; ++place) ++counts[{piles.TakeTop().def.index, place}];
  }
  EXPECT_EQ(counts.size(), std::size_t{kCards} * kCards);
  for (const auto& [where, count] : counts) ExpectRate(count, kShuffles, 1.0 / kCards);
}

TEST(RandomCommand, IsEvenAmongDistinctPairsOfCardAndTarget) {
  constexpr int kPicks = 6000;
  // `shot` has a reach of its own, which takes the hand off the quick path.
  for (const std::string other : {"blow", "shot"}) {
    const Bout bout("player: {hp: 50, deck: [hit, hit, hit, wait, " + other +
                    "]}, lineup: [dummy, crate]");
    std::map<std::pair<int, ActorId>, int> counts;
    Random random(1);
    for (int pick = 0; pick < kPicks; ++pick) {
      const Command command = RandomCommand(bout.state(), random);
      ASSERT_EQ(CheckCommand(bout.state(), command), Refusal::kNone);
      ++counts[{command.card, command.target}];
    }
    EXPECT_EQ(counts.size(), 6U);
    for (const auto& [pair, count] : counts) ExpectRate(count, kPicks, 1.0 / 6);
  }
}

TEST(Streams, RollsToHitDoNotMoveTheDeck) {
  const std::string rest =
      "deck: [hit, hit, shot, shot, wait, blow, flurry, sweep]}, lineup: [dummy]";
  Bout sure("player: {hp: 50, " + rest);
  Bout shaky("player: {hp: 50, accuracy: 3, " + rest);
  for (int turn = 0; turn < 30; ++turn) {
    sure.Play(DefaultCommand(sure.state(), 0));
    shaky.Play(DefaultCommand(shaky.state(), 0));
  }
  EXPECT_NE(sure.lineup(0).hp, shaky.lineup(0).hp);
  EXPECT_EQ(sure.state().piles, shaky.state().piles);
}

}  // namespace
}  // namespace tickclash::test
