#include "combat/preview.hpp"

#include <gtest/gtest.h>

#include <map>

#include "combat/bout.hpp"
#include "combat/timeline.hpp"

namespace tickclash::test {
namespace {

constexpr const char* kShown = R"(
statuses:
  open: {modifiers: {damage_taken: 50%}}
  brawn: {modifiers: {strength: 5}}
  nib: {triggers: [{before: damage_dealt, set: event.amount * 2}]}
cards:
  lay_open: {ticks: 3, effects: [{action: apply, status: open, target: enemy}, {action: damage, value: 10, target: enemy}]}
  shove_off: {ticks: 3, effects: [{action: block, value: 10}, {action: damage, value: self.block, target: enemy}]}
  crack: {ticks: 3, effects: [{action: break_shield, target: enemy}, {action: damage, value: 4, target: enemy}]}
  ritual:
    ticks: 6
    recovery: 2
    on_start: [{action: block, value: 3}]
    during: {every: 2, effects: [{action: damage, value: self.block, target: enemy}]}
    effects: [{after: 5, effects: [{action: damage, value: 9, target: enemy}]}]
enemies:
  ox:
    hp: 200
    moves: {gore: {ticks: 9, effects: [{action: apply, status: brawn}, {action: damage, value: 10, target: enemy}]}}
    states: {angry: {sequence: [gore]}}
)";

EffectPreview SecondEffect(const Bout& bout) {
  return PreviewCard(bout.state(), bout.state().hand[0], bout.lineup(0).id).effects[1];
}

TEST(Preview, EachEffectSeesWhatTheEarlierOnesDid) {
  EXPECT_EQ(
      SecondEffect(Bout("player: {hp: 50, deck: [lay_open]}, lineup: [ox]", kShown)).live.value,
      15);
  const Bout bout("player: {hp: 50, deck: [shove_off]}, lineup: [ox]", kShown);
  EXPECT_EQ(SecondEffect(bout).live.value, 10);
  EXPECT_EQ(PreviewMove(bout.state(), bout.lineup(0), *bout.lineup(0).action).effects[1].live.value,
            15);
  EXPECT_FALSE(
      SecondEffect(Bout("player: {hp: 50, deck: [crack]}, lineup: [{id: ox, shields: 1}]", kShown))
          .meets_shield);
}

TEST(Preview, BeforeTriggersCount) {
  EXPECT_EQ(
      SecondEffect(
          Bout("player: {hp: 50, statuses: {nib: 1}, deck: [lay_open]}, lineup: [ox]", kShown))
          .live.value,
      30);
}

TEST(Preview, TheTimescaleShowsEveryPartOfAnAction) {
  const Bout bout("player: {hp: 50, deck: [ritual]}, lineup: [ox]", kShown);
  const Command command = bout.Use("ritual");
  const Lane lane = ProjectTimeline(bout.state(), {&command, 1}, 20).lanes[0];
  std::vector<std::tuple<MarkKind, int, int>> marks;
  for (const Mark& mark : lane.marks)
    marks.emplace_back(mark.kind, mark.tick, mark.preview.effects[0].live.value);
  EXPECT_EQ(marks, (decltype(marks){{MarkKind::kWindUp, 0, 3},
                                    {MarkKind::kPulse, 2, 3},
                                    {MarkKind::kPulse, 4, 3},
                                    {MarkKind::kLater, 11, 9}}));
  ASSERT_EQ(lane.spans.size(), 2);
  EXPECT_EQ(lane.spans[1].kind, SpanKind::kRecovery);
  EXPECT_EQ(lane.spans[1].end, 8);
}

TEST(Preview, ACardAtAllCountsAgainstTheOnlyEnemy) {
  const auto shown = [](const std::string& lineup) {
    const Bout bout("player: {hp: 99, deck: [sweep]}, lineup: " + lineup, R"(
statuses: {open: {modifiers: {damage_taken: 50%}}}
cards: {sweep: {ticks: 5, effects: [{action: damage, value: 10, target: all_enemies}]}})");
    return PreviewCard(bout.state(), bout.state().hand[0]).effects[0].live.value;
  };
  EXPECT_EQ(shown("[{id: dummy, statuses: {open: 1}}]"), 15);
  EXPECT_EQ(shown("[{id: dummy, statuses: {open: 1}}, dummy]"), 10);
}

TEST(Preview, EveryPartOfAMoveAtAllCountsThePlayersSide) {
  Bout bout("player: {hp: 99, statuses: {open: 1}, deck: [wait]}, lineup: [kettle]", R"(
statuses: {open: {modifiers: {damage_taken: 50%}}}
cards: {wait: {ticks: 5, effects: []}}
enemies:
  kettle:
    hp: 20
    moves:
      warm: {ticks: 1, effects: []}
      scald:
        ticks: 4
        on_start: [{action: damage, value: 2, target: all_enemies}]
        during: {every: 3, effects: [{action: damage, value: 4, target: all_enemies}]}
        effects: [{after: 1, action: damage, value: 6, target: all_enemies}]
    states: {only: {sequence: [warm, scald]}})");
  const Command command = bout.Use("wait");
  const Timeline timeline = ProjectTimeline(bout.state(), {&command, 1}, 6);
  std::map<MarkKind, int> shown;
  for (const Mark& mark : timeline.lanes[1].marks)
    shown[mark.kind] = mark.preview.effects[0].live.value;
  EXPECT_EQ(shown, (decltype(shown){
                       {MarkKind::kWindUp, 3}, {MarkKind::kPulse, 6}, {MarkKind::kLater, 9}}));

  bout.Play(command);
  ASSERT_EQ(bout.state().laters.size(), 1U);
  EXPECT_EQ(PreviewLater(bout.state(), bout.state().laters[0]).effects[0].live.value, 9);
}

}  // namespace
}  // namespace tickclash::test
