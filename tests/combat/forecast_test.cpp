#include "combat/forecast.hpp"

#include <gmock/gmock.h>

#include "combat/bout.hpp"
#include "combat/timeline.hpp"
#include "text/narrator.hpp"

namespace tickclash::test {
namespace {

constexpr ActorId kFirstEnemy = ActorId::InLineup(0);

Forecast ForecastOf(const Bout& bout, const std::vector<Command>& plan) {
  return ForecastPlan(bout.state(), plan);
}

Timeline TimelineOf(const Bout& bout, const std::vector<Command>& plan = {}) {
  return ProjectTimeline(bout.state(), plan, 35);
}

TEST(Forecast, IsCertainWithoutRolls) {
  const Bout bout("player: {hp: 50, deck: [blow]}, lineup: [goblin, goblin]");
  const Forecast forecast = ForecastOf(bout, {bout.Use("blow")});
  EXPECT_TRUE(forecast.exact);
  EXPECT_EQ(forecast.Of(kFirstEnemy)->clashed, 1);
  EXPECT_EQ(forecast.Of(kFirstEnemy)->staggered, 1);
  EXPECT_EQ(forecast.Of(kPlayerId)->hp.low, 44);
  EXPECT_TRUE(forecast.Of(kPlayerId)->hp.IsFixed());
}

TEST(Forecast, GivesExactOddsForRolls) {
  const Bout bout("player: {hp: 50, accuracy: 5, deck: [hit]}, lineup: [{id: dummy, hp: 15}]");
  const Forecast forecast = ForecastOf(bout, {bout.Use("hit")});
  EXPECT_TRUE(forecast.exact);
  EXPECT_NEAR(forecast.won, 0.85 * 0.04, 1e-9);
  EXPECT_EQ(forecast.Of(kFirstEnemy)->hp.low, 0);
  EXPECT_EQ(forecast.Of(kFirstEnemy)->hp.high, 15);
}

TEST(Forecast, ClaimsNoCertaintyWhenAHiddenCardDecides) {
  const Bout bout(
      "player: {hp: 50, deck: [hit, hit, hit, hit, hit, blow, wait], statuses: {tax: 1}}, "
      "shuffle: false, lineup: [dummy]",
      "statuses: {tax: {triggers: [{when: card_drawn, effects: "
      "[{action: lose_hp, value: card.ticks}]}]}}");
  const Forecast forecast = ForecastOf(bout, {bout.Use("hit")});
  EXPECT_FALSE(forecast.exact);
  EXPECT_EQ(forecast.Of(kPlayerId)->hp.low, 40);
  EXPECT_EQ(forecast.Of(kPlayerId)->hp.high, 49);
}

TEST(Forecast, SamplesWhenThereAreTooManyWays) {
  const Bout bout(
      "player: {hp: 50, accuracy: 1, deck: [storm]}, lineup: [dummy]",
      "cards: {storm: {ticks: 1, effects: [{action: damage, hits: 40, target: enemy}]}}");
  const Forecast forecast = ForecastOf(bout, {bout.Use("storm")});
  EXPECT_FALSE(forecast.exact);
  EXPECT_NEAR(forecast.Of(kFirstEnemy)->hp.mean, 1000 - (40 * 0.55), 1);
}

TEST(Timeline, ShowsAClashTheStaggerAndTheTurnAfter) {
  const Bout bout("player: {hp: 50, deck: [blow]}, lineup: [goblin]");
  const Timeline timeline = TimelineOf(bout, {bout.Use("blow")});
  const std::vector<Span>& spans = timeline.lanes[1].spans;
  ASSERT_GE(spans.size(), 3U);
  EXPECT_EQ(spans[0].fate, Fate::kClashed);
  EXPECT_EQ(spans[1].kind, SpanKind::kStagger);
  EXPECT_EQ(spans[1].end, 20);
  EXPECT_EQ(spans[2].end, 30);
  EXPECT_EQ(spans[2].preview.power, 6);
  ASSERT_EQ(timeline.notes.size(), 1U);
  EXPECT_TRUE(timeline.notes[0].staggers);
  EXPECT_EQ(timeline.notes[0].card_power, 10);
}

TEST(Timeline, SaysWhyAPlanMisses) {
  const Bout bout("player: {hp: 50, deck: [wait, blow]}, shuffle: false, lineup: [goblin]");
  const Timeline late = TimelineOf(bout, {bout.Use("wait"), bout.Use("blow")});
  EXPECT_EQ(late.steps, 2);
  ASSERT_EQ(late.notes.size(), 1U);
  EXPECT_EQ(late.notes[0].step, 1);
  EXPECT_EQ(late.notes[0].verdict, ClashVerdict::kLate);
  EXPECT_EQ(late.notes[0].ticks_off, 1);

  const Bout strong("player: {hp: 50, deck: [blow]}, lineup: [{id: goblin, strength: 10}]");
  const ClashNote weak = TimelineOf(strong, {strong.Use("blow")}).notes.at(0);
  EXPECT_EQ(weak.verdict, ClashVerdict::kTooWeak);
  EXPECT_EQ(weak.move_power - weak.card_power, 2);
}

TEST(Timeline, StopsAPlanThatNamesOneCardTwice) {
  const Bout bout("player: {hp: 50, deck: [hit]}, lineup: [dummy]");
  EXPECT_EQ(TimelineOf(bout, {bout.Use("hit"), bout.Use("hit")}).steps, 1);
}

TEST(Timeline, LeavesARolledTurnUndecidedAndOutlivesThePlayer) {
  const Bout bout("player: {hp: 1, deck: [hit]}, lineup: [fickle, goblin]",
                  "enemies: {fickle: {extends: goblin, states: {a: {sequence: [stab], next: "
                  "[{chance: 50%, state: b}]}, b: {sequence: [stab]}}}}");
  const Timeline timeline = TimelineOf(bout);
  ASSERT_EQ(timeline.lanes[1].spans.size(), 2U);
  EXPECT_EQ(timeline.lanes[1].spans[1].kind, SpanKind::kUndecided);
  EXPECT_EQ(timeline.lanes[2].spans.size(), 4U);
}

TEST(Timeline, EndsABandOfBlockWhereItIsUsedUp) {
  const Bout bout("player: {hp: 50, deck: [guard]}, lineup: [goblin]",
                  "cards: {guard: {ticks: 2, effects: [{action: block, value: 9, duration: 30}]}}");
  const std::vector<Band> bands = TimelineOf(bout, {bout.Use("guard")}).lanes[0].bands;
  ASSERT_EQ(bands.size(), 1U);
  EXPECT_EQ(bands[0].begin, 2);
  EXPECT_EQ(bands[0].end, 20);
  EXPECT_EQ(bands[0].amount, 9);
}

TEST(Preview, ShowsDamageAgainstItsTargetAndPowerWithoutIt) {
  const Bout bout(
      "player: {hp: 50, strength: 5, accuracy: 4, deck: [flurry]}, "
      "lineup: [{id: dummy, body: armored, shields: 1}]");
  const ActionPreview preview = PreviewCard(bout.state(), bout.state().hand[0], kFirstEnemy);
  EXPECT_EQ(preview.power, 18);
  EXPECT_EQ(preview.effects[0].live.value, 3);
  EXPECT_EQ(preview.effects[0].hit_chance, Decimal::Percent(78));
  EXPECT_TRUE(preview.effects[0].meets_shield);
}

TEST(Narrator, TellsAClashAndNamesTheDead) {
  Bout bout("player: {hp: 50, deck: [blow]}, lineup: [{id: goblin, hp: 10}]");
  Narrator narrator;
  bout.fight.Play(bout.Use("blow"), &narrator);
  std::vector<std::string> lines;
  for (const LogLine& line : narrator.lines()) lines.push_back(line.text);
  EXPECT_THAT(lines,
              testing::IsSupersetOf({"goblin: CLASH, stab negated by blow (power 10 against 6)",
                                     "goblin: killed by player", "The fight is won"}));
}

}  // namespace
}  // namespace tickclash::test
