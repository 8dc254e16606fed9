#include <gtest/gtest.h>

#include "combat/bout.hpp"

namespace tickclash::test {
namespace {

/// Plays the card `loop` with these keys, and gives the fight after it.
Bout PlayLoop(const std::string& keys, const std::string& more = {}) {
  Bout bout("player: {hp: 50, deck: [loop, loop]}, lineup: [{id: dummy, hp: 999999}]",
            "cards: {loop: {ticks: 1, " + keys + "}}\n" + more);
  bout.Play(bout.Use("loop"));
  return bout;
}

void ExpectReported(const Bout& bout, Limit limit) {
  EXPECT_TRUE(bout.state().tally.Met(limit)) << Explain(limit);
  const std::vector<Event> told = bout.Events(EventKind::kLimitMet);
  EXPECT_EQ(std::ranges::count(told, static_cast<int>(limit), &Event::detail), 1) << Explain(limit);
}

TEST(Limits, ACardThatPlaysItselfStops) {
  const Bout bout = PlayLoop("effects: [{action: block}, {action: play_card, pick: this}]");
  ExpectReported(bout, Limit::kNestedPlays);
  EXPECT_EQ(TotalBlock(bout.player()), kMaxNestedPlays + 1);
}

TEST(Limits, RepeatsAndHitsStop) {
  const Bout bout = PlayLoop("effects: [{action: damage, target: enemy, hits: target.hp}]");
  ExpectReported(bout, Limit::kRepeats);
  EXPECT_EQ(bout.lineup(0).hp, kMaxValue - kMaxRepeats);
  ExpectReported(
      PlayLoop("effects: [{repeat: 1000, effects: [{repeat: 1000, effects: [{action: block}]}]}]"),
      Limit::kSteps);
}

TEST(Limits, LaterEffectsAndQuestionsStop) {
  const Bout laters =
      PlayLoop("effects: [{repeat: 500, effects: [{after: 50, effects: [{action: block}]}]}]");
  ExpectReported(laters, Limit::kLaters);
  EXPECT_EQ(laters.state().laters.size(), kMaxLaters);

  Bout asks = PlayLoop(
      "effects: [{repeat: 500, choose: [{label: A, effects: []}, {label: B, effects: [{action: "
      "block}]}]}]");
  while (asks.fight.asking()) asks.Play(Command::Answer(1));
  ExpectReported(asks, Limit::kQuestions);
  EXPECT_EQ(TotalBlock(asks.player()), kMaxQuestions);
}

TEST(Limits, ABeforeTriggerThatSetsItselfOffStops) {
  const Bout bout = PlayLoop(
      "effects: [{action: apply, status: echo}, {action: block}]",
      "statuses: {echo: {triggers: [{before: block_gained, effects: [{action: block}]}]}}");
  EXPECT_TRUE(bout.state().tally.Met(Limit::kTriggers));
  EXPECT_EQ(TotalBlock(bout.player()), bout.state().rules().trigger_limit + 1);
}

TEST(Limits, CreatedCardsStop) {
  ExpectReported(PlayLoop("effects: [{action: create_card, card: loop, value: 9999}]"),
                 Limit::kCards);
}

TEST(Limits, AnActorHoldsFarMoreStatusesThanPlayBrings) {
  std::string statuses;
  std::string effects;
  for (int index = 0; index <= kMaxActorStatuses; ++index) {
    statuses += "n" + std::to_string(index) + ": {}, ";
    effects += "{action: apply, target: enemy, status: n" + std::to_string(index) + "}, ";
  }
  const Bout bout = PlayLoop("effects: [" + effects + "]", "statuses: {" + statuses + "}");
  ExpectReported(bout, Limit::kStatuses);
  EXPECT_EQ(bout.lineup(0).statuses.size(), kMaxActorStatuses);
}

TEST(Limits, InstantsStopWhateverTheRulesSay) {
  Bout bout("player: {hp: 50, deck: [loop, loop]}, lineup: [dummy]",
            "cards: {loop: {ticks: 0, effects: [{action: draw}]}}",
            {"rules.instants_per_tick=999999"});
  while (CheckCard(bout.state(), 0) == Refusal::kNone) bout.Play(Command::Play(0));
  ExpectReported(bout, Limit::kInstants);
  EXPECT_EQ(bout.state().tally.decisions, kMaxInstants);
}

TEST(Limits, TimeMovesThoughEveryActionIsInterruptedAsItBegins) {
  Bout bout("player: {hp: 50, deck: []}, lineup: [{id: dummy, statuses: {heckle: 1}}]",
            "statuses: {heckle: {triggers: [{when: action_begun, of: enemies, effects: [{action: "
            "interrupt, target: enemy}]}]}}");
  for (int skips = 0; skips <= bout.state().rules().instants_per_tick; ++skips)
    bout.Play(Command::Skip());
  EXPECT_EQ(bout.state().tick, bout.state().rules().skip_ticks);
}

TEST(Names, NoTwoActorsShareOne) {
  const Bout bout(
      "player: {hp: 50, deck: []}, lineup: [imp, imp, imp_2], steps: [{expect: imp__2.hp == 17}]",
      "enemies: {imp: {extends: dummy, hp: 17}, imp_2: {extends: dummy, hp: 42}}");
  EXPECT_EQ(ScenarioName(bout.game->content, bout.lineup(1).name), "imp__2");
  EXPECT_EQ(ScenarioName(bout.game->content, bout.lineup(2).name), "imp_2");
}

}  // namespace
}  // namespace tickclash::test
