#include <gmock/gmock.h>

#include "combat/bout.hpp"

namespace tickclash::test {
namespace {

using testing::ElementsAre;

std::vector<int> EntriesOf(const std::vector<Event>& events) {
  std::vector<int> entries;
  entries.reserve(events.size());
  for (const Event& event : events) entries.push_back(event.actor.entry());
  return entries;
}

TEST(Tick, TheFightOpensPausedWithEveryEnemyUnderWay) {
  Bout bout("player: {hp: 50, deck: [blow]}, lineup: [goblin, dummy]");
  bout.Tick();
  EXPECT_TRUE(bout.fight.paused());
  EXPECT_EQ(bout.state().tick, 0);
  EXPECT_EQ(bout.lineup(0).due, 10);
  EXPECT_EQ(bout.lineup(1).due, 100);
}

TEST(Tick, AdvancesEveryActorByOne) {
  Bout bout("player: {hp: 50, deck: [blow]}, lineup: [dummy]");
  bout.Begin(bout.Use("blow"));
  bout.Tick(3);
  EXPECT_EQ(TicksLeft(bout.state(), bout.player()), 7);
  EXPECT_EQ(TicksLeft(bout.state(), bout.lineup(0)), 97);
  EXPECT_EQ(bout.fight.Begin(Command::Skip()), Refusal::kNotPaused);
}

TEST(Tick, DecidesEveryClashBeforeApplyingAny) {
  // The first Clash arms the second goblin, too late to save its move.
  Bout bout("player: {hp: 50, deck: [sweep]}, lineup: [{id: goblin, statuses: {rally: 1}}, goblin]",
            "statuses: {rally: {triggers: [{when: clash, effects: "
            "[{action: apply, status: might, value: 50, target: all_allies}]}]}}");
  bout.Play(bout.Use("sweep"));
  EXPECT_THAT(EntriesOf(bout.Events(EventKind::kClash)), ElementsAre(1, 2));
  EXPECT_EQ(bout.lineup(1).stats[Stat::kStrength], 50);
  EXPECT_EQ(bout.state().tally.attacks_due, 2);
}

TEST(Tick, ResolvesFastestFirst) {
  Bout bout(
      "player: {hp: 50, deck: [blow]}, "
      "lineup: [dummy, {id: goblin, speed: 1}, {id: goblin, speed: 9}]");
  bout.Play(bout.Use("blow"));
  EXPECT_THAT(EntriesOf(bout.Events(EventKind::kActionResolving)), ElementsAre(3, 0, 2));
}

TEST(Tick, RunsIntervalTriggersAfterActionsAndBeforeExpiry) {
  Bout bout("player: {hp: 50, deck: [blow], statuses: {pulse: 2}}, lineup: [dummy]",
            "statuses: {pulse: {duration: 10, triggers: [{when: interval, every: 10, effects: "
            "[{action: lose_hp, value: stacks}]}]}}");
  bout.Begin(bout.Use("blow"));
  bout.Tick(9);
  bout.log.events.clear();
  bout.Tick();
  std::vector<EventKind> kinds;
  kinds.reserve(bout.log.events.size());
  for (const Event& event : bout.log.events) kinds.push_back(event.kind);
  EXPECT_THAT(kinds,
              ElementsAre(EventKind::kActionResolving, EventKind::kHit, EventKind::kCardDiscarded,
                          EventKind::kReshuffled, EventKind::kCardDrawn, EventKind::kTriggered,
                          EventKind::kHealthLost, EventKind::kStatusExpired));
}

TEST(Tick, ClosesRanksUnlessTheRulesSayNot) {
  const std::string setup =
      "player: {hp: 50, deck: [hit]}, lineup: [{id: dummy, distance: 6}, {id: dummy, distance: 9}]";
  EXPECT_EQ(Bout(setup).lineup(1).distance, Decimal::Whole(5));
  EXPECT_EQ(Bout(setup, "rules: {close_ranks: false}").lineup(1).distance, Decimal::Whole(9));
}

TEST(Tick, RecoversAndBeginsMovesInEntryOrder) {
  Bout bout(
      "player: {hp: 50, deck: [trip, blow]}, lineup: [goblin, dummy, {id: goblin, speed: 9}]");
  bout.Play(bout.Use("trip"));
  bout.Begin(Command::Play(bout.Use("blow").card, ActorId::InLineup(1)));
  bout.log.events.clear();
  bout.Tick(10);
  EXPECT_THAT(EntriesOf(bout.Events(EventKind::kRecovered)), ElementsAre(1));
  EXPECT_THAT(EntriesOf(bout.Events(EventKind::kActionBegun)), ElementsAre(1, 3));
}

TEST(Tick, PausesOnlyOnceThePlayersActionHasResolved) {
  Bout bout("player: {hp: 50, deck: [hit]}, lineup: [dummy]");
  bout.Begin(Command::Skip());
  bout.Tick(4);
  EXPECT_FALSE(bout.fight.paused());
  bout.Tick(3);
  EXPECT_TRUE(bout.fight.paused());
  EXPECT_EQ(bout.state().tick, 5);
}

TEST(Tick, TimesOutAfterTheLimitsOwnTick) {
  const std::string limit = "rules: {tick_limit: 10}";
  Bout won("player: {hp: 50, deck: [blow]}, lineup: [{id: dummy, hp: 10}]", limit);
  won.Play(won.Use("blow"));
  EXPECT_EQ(won.fight.outcome(), Outcome::kWon);
  Bout late("player: {hp: 50, deck: [blow]}, lineup: [dummy]", limit);
  late.Play(Command::Skip());
  late.Play(late.Use("blow"));
  EXPECT_EQ(late.fight.outcome(), Outcome::kTimeout);
  EXPECT_EQ(late.state().tick, 10);
}

TEST(Tick, NothingHappensAfterTheLastEnemyDies) {
  Bout bout("player: {hp: 50, deck: [blow]}, lineup: [{id: dummy, hp: 10}]");
  bout.Play(bout.Use("blow"));
  EXPECT_EQ(bout.log.events.back().kind, EventKind::kFightEnded);
  EXPECT_EQ(bout.fight.Play(Command::Skip()), Refusal::kFightOver);
}

TEST(Instants, AreLimitedUntilTimeMoves) {
  Bout bout("player: {hp: 50, deck: [loop, loop]}, lineup: [dummy]",
            "cards: {loop: {ticks: 0, effects: [{action: draw}]}}");
  for (int count = 0; count < 20; ++count) bout.Play(Command::Play(0));
  EXPECT_EQ(CheckCommand(bout.state(), Command::Play(0)), Refusal::kTooManyInstants);
  bout.Play(Command::Skip());
  EXPECT_EQ(CheckCommand(bout.state(), Command::Play(0)), Refusal::kNone);
}

TEST(Triggers, TheHighestLimitFitsTheStackAndIsReportedOnce) {
  Bout bout(
      "player: {hp: 9000, deck: [hit], statuses: {barbs: 1}}, "
      "lineup: [{id: dummy, hp: 9000, statuses: {barbs: 1}}]",
      "statuses: {barbs: {triggers: [{when: damaged, effects: "
      "[{action: damage, target: enemy}]}]}}",
      {"rules.trigger_limit=" + std::to_string(kMaxTriggerLimit)});
  bout.Play(bout.Use("hit"));
  EXPECT_EQ(bout.player().hp, 9000 - (kMaxTriggerLimit / 2));
  EXPECT_EQ(bout.Events(EventKind::kTriggersDropped).size(), 1U);
}

TEST(Statuses, ThePlayerHolds160InTheOrderGained) {
  std::string defs = "statuses:\n";
  std::string held;
  for (int index = 0; index < kMaxPlayerStatuses; ++index) {
    const std::string id = "s" + std::to_string(index);
    defs += "  " + id + ": {modifiers: {power: 1}" + (index % 2 == 0 ? ", duration: 3}\n" : "}\n");
    held += id + ": 1, ";
  }
  Bout bout("player: {hp: 50, deck: [hit], statuses: {" + held + "}}, lineup: [dummy]", defs);
  EXPECT_EQ(bout.player().stats[Stat::kPower], 160);
  bout.Play(Command::Skip());
  const StatusList left = StatusesOf(bout.state(), bout.player());
  ASSERT_EQ(left.size(), 80);
  EXPECT_EQ(bout.game->content.statuses[left[79].id()].id, "s159");
  EXPECT_EQ(bout.player().stats[Stat::kPower], 80);
}

}  // namespace
}  // namespace tickclash::test
