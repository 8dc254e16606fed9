#include "text/rules_text.hpp"

#include <gtest/gtest.h>

#include "support/packs.hpp"

namespace tickclash::test {
namespace {

constexpr std::string_view kWords = R"(
statuses:
  might: {name: Might, modifiers: {strength: 1}}
  exposed: {name: Exposed, duration: 20, max_stacks: 1, modifiers: {damage_taken: 50%}}
  venom: {triggers: [{when: interval, every: 5, effects: [{action: lose_hp, value: stacks * 2}]}]}
  count: {kind: hidden}
  odd: {text: "Gives {stacks} luck."}
)";

RulesText TextOfCard(const std::string& effects, std::span<const LiveValue> live = {}) {
  const auto game =
      LoadGame(std::string(kWords) + "cards: {c: {ticks: 3, effects: [" + effects + "]}}");
  return DescribeCard(game->content, game->content.cards[game->content.cards.Find("c")], live);
}

struct Wording {
  std::string effects;
  std::string text;
};

class CardWording : public testing::TestWithParam<Wording> {};

TEST_P(CardWording, ReadsAsASentence) {
  EXPECT_EQ(PlainText(TextOfCard(GetParam().effects)), GetParam().text);
}

INSTANTIATE_TEST_SUITE_P(
    Effects, CardWording,
    testing::ValuesIn(std::vector<Wording>{
        {"{action: damage, value: 4, hits: 2, type: fire, target: all_enemies}",
         "Deal 4 fire damage 2 times to all enemies."},
        {"{condition: self.hp * 2 <= self.max_hp, action: block, value: 4, duration: 8}",
         "If you are at most half health, gain 4 block for 8 ticks."},
        {"{action: damage, value: target.max_hp - target.hp, max: 25, target: enemy}",
         "Deal damage equal to the target's missing health, at most 25."},
        {"{action: daze, value: 6, chance: 50%, target: enemy}",
         "50% chance to daze the target for 6 ticks."},
        {"{action: apply, status: venom, value: 2}", "Every 5 ticks: lose 4 health."},
        {"{action: damage, value: 3, target: all_enemies}, {condition: clashed > 0, action: "
         "damage, value: 2, target: all_enemies}",
         "Deal 3 damage to all enemies. If this Clashes, deal 2 more damage to them."},
        {"{action: damage, value: 9, target: random_enemy}",
         "Deal 9 damage to a random enemy. Cannot Clash."},
        {"{condition: clashed > 0, action: draw, value: 2}", "If this Clashes, draw 2 cards."},
        {"{condition: target.staggered == 0, action: apply, status: exposed, target: enemy}",
         "If the target is not staggered, apply Exposed."},
        {"{condition: self.status.might >= 3, action: apply, status: might, value: -3}",
         "If you have at least 3 Might, lose 3 Might."},
        {"{action: discard, value: 2}, {action: apply, status: count}", "Discard 2 random cards."},
        {"{action: reduce_cost, value: 2, pick: chosen, only: {type: attack}}",
         "Make a chosen attack cost 2 less this fight."},
    }));

TEST(CardText, ShowsLiveNumbersAndDimsWhatWillNotApply) {
  const std::vector<LiveValue> live{{.value = 9}, {.value = 12, .condition_holds = false}};
  const RulesText text = TextOfCard(
      "{action: damage, value: 6, target: enemy}, {condition: hand > 3, action: block, value: hand "
      "* 3}",
      live);
  EXPECT_EQ(text.lines[0].runs[1].text, "9");
  EXPECT_EQ(text.lines[0].runs[1].style, TextStyle::kRaised);
  EXPECT_TRUE(text.lines[1].inactive);
  EXPECT_TRUE(PlainText(text).ends_with("equal to 3 × cards in hand (12)."));
}

TEST(CardText, ExplainsTheStatusesThatItNames) {
  const RulesText text = TextOfCard("{action: apply, status: exposed, target: enemy}");
  ASSERT_EQ(text.glossary.size(), 1U);
  EXPECT_EQ(text.glossary[0].meaning, "+50% damage taken. Lasts 20 ticks.");
}

TEST(StatusText, CountsStacks) {
  const auto game = LoadGame(std::string(kWords));
  const auto text = [&](std::string_view id) {
    const Content& content = game->content;
    return PlainText(DescribeStatus(content, content.statuses[content.statuses.Find(id)], 3));
  };
  EXPECT_EQ(text("might"), "+3 strength.");
  EXPECT_EQ(text("venom"), "Every 5 ticks: lose 6 health.");
  EXPECT_EQ(text("odd"), "Gives 3 luck.");
}

}  // namespace
}  // namespace tickclash::test
