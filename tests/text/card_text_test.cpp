#include <gtest/gtest.h>

#include "text/sentence.hpp"
#include "text/texts.hpp"

namespace tickclash::test {
namespace {

class CardWording : public testing::TestWithParam<Wording> {};

TEST_P(CardWording, ReadsLikeACard) {
  const auto game = GameWith("c: {" + GetParam().yaml + "}", R"(
  stone_skin: {modifiers: {defense: 20%, ticks: 1}}
  drill: {duration: 15, triggers: [{when: clash, effects: [{action: apply, status: might, value: stacks}]}]}
  keen: {max_stacks: 1, modifiers: {damage_dealt: 50%, ticks: -1}, only: {type: attack}, triggers: [{when: card_played, only: {type: attack}, spend: 1}]}
  vow: {duration: 9, rules_text: 'You wait {stacks} ticks.'}
  fuse: {duration: 15, triggers: [{when: expire, effects: [{action: lose_hp, value: stacks}]}]}
  )");
  EXPECT_EQ(PlainText(TextOfCard(game->content, "c")), GetParam().text);
}

INSTANTIATE_TEST_SUITE_P(
    Cards, CardWording,
    testing::ValuesIn(std::vector<Wording>{
        {"ticks: 12, on_start: [{action: block, value: 8}], effects: [{action: damage, value: "
         "5, target: enemy}]",
         "Wind-up: gain 8 block. On landing: deal 5 damage."},
        {"ticks: 9, during: {every: 3, effects: [{action: damage, value: 2, target: enemy}]}, "
         "effects: []",
         "Every 3 ticks until it lands, deal 2 damage."},
        {"ticks: 2, recovery: 9, effects: [{action: damage, value: 7, target: enemy}]",
         "Deal 7 damage. Recovery 9."},
        {"ticks: {min: 3, max: 12}, effects: [{action: damage, value: card.ticks * 2, target: "
         "enemy}]",
         "Costs 3 to 12 ticks, as you choose. Deal 2 damage for each tick this costs."},
        {"ticks: 8 - self.enemies, effects: [{action: block, value: 2}]",
         "Costs 8 ticks, minus 1 for each enemy (at least 1). Gain 2 block."},
        {"ticks: 0, exhaust: true, retain: true, requires: hand <= 1, effects: [{action: block, "
         "value: 2}]",
         "Instant. Only if you hold at most 1 card. Gain 2 block. Retain. Exhaust."},
        {"ticks: 1, numbers: {hurt: 8}, effects: [{action: damage, value: var.hurt, target: "
         "enemy}]",
         "Deal 8 damage."},
        {"ticks: 1, numbers: {hurt: 8}, counters: {heat: 2}, exhaust: true, effects: [{action: "
         "damage, value: var.hurt, target: enemy}], rules_text: 'Hit for {var.hurt} at "
         "{card.counter.heat} heat {sic}'",
         "Hit for 8 at 2 heat {sic}. Exhaust."},
        {"unplayable: true, forbids: {type: attack}",
         "Unplayable. While in your hand: you cannot play attacks."},
        {"unplayable: true, forbids: {condition: self.block > 0}",
         "Unplayable. While in your hand: you cannot play cards if you have block."},
        {"unplayable: true, effects: [{action: block, value: 2}]",
         "Unplayable. If an effect plays it, gain 2 block."},
        {"unplayable: true, triggers: [{when: interval, every: 4, in: draw, effects: [{action: "
         "block, value: 2}]}]",
         "Unplayable. While in your draw pile: every 4 ticks, gain 2 block."},
        {"unplayable: true, triggers: [{when: discarded, effects: [{action: block, value: 2}]}]",
         "Unplayable. When an effect discards this, gain 2 block."},
        {"ticks: 1, effects: [{action: apply, status: stone_skin}]",
         "You have +20% defense and your cards cost 1 tick more."},
        {"ticks: 1, effects: [{action: apply, status: drill, value: 2}]",
         "For 15 ticks: whenever you Clash, gain 2 Might."},
        {"ticks: 1, effects: [{action: apply, status: fuse, value: 20, target: enemy}]",
         "Apply Fuse for 15 ticks: when this runs out, the target loses 20 health."},
        {"ticks: 1, effects: [{action: apply, status: keen}]",
         "Your next attack deals 50% more damage and costs 1 tick less."},
        {"ticks: 1, effects: [{action: apply, status: vow}]", "For 9 ticks: you wait 1 tick."},
        {"ticks: 1, effects: [{action: cleanse, only: {status: might}}]", "Lose all Might."},
        {"ticks: 1, effects: [{action: break_block, value: self.block}]", "Lose all your block."},
        {"ticks: 1, recovery: 6 - clashed * 6, effects: [{action: damage, value: 7, target: "
         "enemy}]",
         "Deal 7 damage. Recovery 6, unless this Clashes."},
        {"ticks: 1, effects: [{action: damage, value: 2, hits: 1 + clashes, target: enemy}]",
         "Deal 2 damage, and again for each Clash this fight."},
        {"ticks: 1, effects: [{action: discard, pick: chosen}, {action: block, value: same.ticks}, "
         "{condition: same.type.attack > 0, action: draw}]",
         "Discard a chosen card. Gain block equal to that card's cost. If that card is an attack, "
         "draw 1 card."},
        {"ticks: 1, effects: [{condition: {any: [target.status.exposed > 0, target.attacking == 1, "
         "target.staggered == 1]}, action: damage, value: 2, target: enemy}]",
         "If the target has Exposed, is attacking or is staggered, deal 2 damage."},
        {"ticks: 1, effects: [{action: create_card, card: jab, value: 2}]",
         "Add 2 Jabs to your hand."},
    }));

class StatusWording : public testing::TestWithParam<Wording> {};

TEST_P(StatusWording, TellsWhatThreeStacksDo) {
  const auto game = GameWith("", "s: {" + GetParam().yaml + "}");
  const Content& content = game->content;
  EXPECT_EQ(PlainText(DescribeStatus(content, content.statuses[content.statuses.Find("s")], 3,
                                     Bearer::kPlayer)),
            GetParam().text);
}

INSTANTIATE_TEST_SUITE_P(
    Modifiers, StatusWording,
    testing::ValuesIn(std::vector<Wording>{
        {"modifiers: {strength: 1, arcane: 2}", "+3 strength and +6 arcane."},
        {"modifiers: {strength: -1}", "-3 strength (not below 0)."},
        {"modifiers: {strength: -1}, below_zero: true", "-3 strength."},
        {"modifiers: {damage_taken: 10%}, only: {damage_type: fire}",
         "You take 30% more fire damage."},
        {"modifiers: {ticks: -1}, only: {type: attack}", "Your attacks cost 3 ticks less."},
        {"modifiers: {damage_dealt: 10%}, condition: self.block > 0",
         "While you have block, you deal 30% more damage."},
        {"modifiers: {power: hand}", "+3 power for each card in your hand."},
        {"forbids: {type: skill}, immune: {statuses: [slow_burn], actions: [break_poise]}",
         "You cannot play skills. Immune to Slow Burn and losing poise."},
        {"text: 'Gives {stacks} luck.'", "Gives 3 luck."},
        {"text: Flavour., numbers: {luck: stacks * 2}, rules_text: 'Gives {var.luck} luck.'",
         "Gives 6 luck."},
    }));

INSTANTIATE_TEST_SUITE_P(
    Triggers, StatusWording,
    testing::ValuesIn(std::vector<Wording>{
        {"triggers: [{when: card_played, only: {type: attack}, nth: 3, effects: [{action: "
         "block, value: 2}]}]",
         "Every 3rd time you play an attack, gain 2 block."},
        {"triggers: [{when: card_played, condition: [card.type.attack == 1, card.ticks <= 4], "
         "effects: [{action: block, value: 2}]}]",
         "After you play an attack costing at most 4, gain 2 block."},
        {"triggers: [{when: clash, limit: 1, lasts: run, effects: [{action: block, value: 2}]}]",
         "The first time you Clash in a run, gain 2 block."},
        {"triggers: [{when: interval, every: 5, limit: 2, effects: [{action: block, value: 2}]}]",
         "Every 5 ticks (twice a fight), gain 2 block."},
        {"triggers: [{when: attacked, effects: [{action: lose_hp, value: stacks, target: "
         "enemy}]}]",
         "Whenever you are hit, the attacker loses 3 health."},
        {"triggers: [{when: staggered, of: enemies, effects: [{action: apply, status: exposed, "
         "target: enemy}]}]",
         "Whenever an enemy is staggered or dazed, apply Exposed to that enemy."},
        {"triggers: [{when: fight_start, effects: [{action: apply, status: exposed, target: "
         "all_enemies}]}]",
         "At the start of a fight, apply Exposed to all enemies within reach."},
        {"triggers: [{when: hp_lost, effects: [{action: block, value: event.amount}]}]",
         "Whenever you lose health, gain block equal to the health lost."},
        {"triggers: [{before: block_gained, set: event.amount + stacks}]",
         "Whenever you would gain block, gain 3 more."},
        {"triggers: [{before: damage_taken, only: {damage_type: fire}, set: event.amount * 0.5}]",
         "Whenever you would take fire damage, take half as much."},
        {"modifiers: {damage_dealt: 10%, damage_taken: 5%}, triggers: [{when: card_played, "
         "spend: 1}]",
         "You deal 30% more damage and take 15% more damage. After you play a card, S loses 1 "
         "stack."},
        {"triggers: [{when: skip, condition: stacks >= 3, spend: 3, effects: [{action: block, "
         "value: 2}]}]",
         "After you Skip, if you have at least 3 S, gain 2 block, then S loses 3 stacks."},
        {"triggers: [{when: card_played, nth: 4, only: {condition: [card.ticks >= 1, card.ticks <= "
         "4]}, effects: [{action: play_card, pick: event, target: enemy}]}]",
         "Every 4th time you play a card costing at least 1 and at most 4, play that card again."},
        {"triggers: [{when: kill, effects: [{action: block, value: 2}]}]",
         "Whenever you land a killing blow, gain 2 block."},
        {"triggers: [{before: hp_lost, max: 1}]",
         "Whenever you would lose health, lose at most 1."},
        {"triggers: [{before: status_gained, only: {kind: debuff}, cancel: true, spend: 1}]",
         "The next 3 times you would gain a debuff, prevent it."},
        {"triggers: [{before: death, cancel: true, limit: 1, effects: [{action: heal, value: "
         "9}]}]",
         "The first time you would die in a fight, survive with 1 health and heal 9 health."},
    }));

TEST(CardsOwnStatus, IsSaidAsWhatTheCardDoes) {
  const auto text = [](const std::string& status, const std::string& aim) {
    const auto game = GameWith(
        "c: {ticks: 3, effects: [{action: apply, status: own, value: 5, target: " + aim + "}]}",
        "own: {" + status + "}");
    return PlainText(TextOfCard(game->content, "c"));
  };
  EXPECT_EQ(text("modifiers: {strength: 1}", "self"), "Gain 5 strength.");
  EXPECT_EQ(text("modifiers: {strength: -1}, below_zero: true", "enemy"),
            "The target loses 5 strength.");
  EXPECT_EQ(text("modifiers: {ticks: -99}, max_stacks: 1, only: {type: skill}", "self"),
            "Your skills cost at most 1 tick.");
}

TEST(OwnText, HasTheColoursAndTooltipsOfMadeText) {
  const auto game = GameWith(
      "c: {ticks: 1, effects: [], rules_text: 'Jab twice. Brace, gain 2 Might and 1.5 block, and "
      "take 2 Jabs from the blockade.'}");
  const RulesText text = TextOfCard(game->content, "c");
  std::vector<std::string> styled;
  for (const TextRun& run : text.lines.at(0).runs) {
    if (run.style != TextStyle::kPlain) styled.push_back(run.text);
  }
  EXPECT_EQ(styled, (std::vector<std::string>{"Brace", "2", "Might", "1.5", "block", "2", "Jabs"}));
  std::vector<std::string> terms;
  for (const GlossaryItem& item : text.glossary) {
    terms.push_back(item.term);
    EXPECT_NE(item.meaning, "") << item.term;
  }
  EXPECT_EQ(terms, (std::vector<std::string>{"Brace X", "Might", "Block", "Jab"}));
}

TEST(Names, HaveAPluralOnlyWhereItIsPlain) {
  EXPECT_EQ(text::PluralName("Throwing Knife"), "Throwing Knives");
  EXPECT_EQ(text::PluralName("Levy"), "Levies");
  EXPECT_EQ(text::PluralName("Torch"), "Torches");
  for (const char* name : {"Jab+", "Bellows", "Rat of Ruin", "Wolf"})
    EXPECT_EQ(text::PluralName(name), "") << name;
}

TEST(RunEffects, NameTheRelicThatTheyAskAbout) {
  const auto game = GameWith(
      "c: {ticks: 1, effects: [{run: {action: gain_gold, value: 5, condition: relic.lucky_die > "
      "0}}]}",
      "", "relics: {lucky_die: {name: Lucky Die}}");
  EXPECT_EQ(PlainText(TextOfCard(game->content, "c")),
            "After the fight, gain 5 gold, with Lucky Die.");
  const auto other =
      GameWith("c: {ticks: 1, effects: [{action: block, condition: run.relic.die > 0}]}", "",
               "relics: {die: {name: Lucky Die, modifiers: {power: 1}}}");
  EXPECT_EQ(PlainText(TextOfCard(other->content, "c")), "If you have Lucky Die, gain 1 block.");
}

TEST(Voices, AStatusSpeaksOfItsBearer) {
  const auto game =
      GameWith("", "s: {triggers: [{when: attacked, effects: [{action: block}, {action: draw}]}]}");
  const Content& content = game->content;
  EXPECT_EQ(PlainText(DescribeStatus(content, content.statuses[content.statuses.Find("s")])),
            "Whenever the bearer is hit, it gains 1 block and you draw 1 card.");
}

TEST(Voices, AMoveTellsWhatItsUserDoes) {
  const auto game = GameWith("", "", R"(
companions:
  ox:
    hp: 9
    states: {angry: {sequence: [gore]}}
    moves:
      gore:
        ticks: 9
        effects:
          - {action: damage, value: 10, target: enemy}
          - {condition: dealt > 0, action: apply, status: might}
          - {action: discard}
)");
  const Content& content = game->content;
  EXPECT_EQ(
      PlainText(DescribeMove(content, content.actors[content.actors.Find("ox")].moves[0].action)),
      "Deals 10 damage. If this takes health, it gains 1 Might. You discard a random card.");
}

TEST(Voices, AnItemIsNeitherInstantNorUnplayable) {
  const auto game = GameWith("", "", R"(
items:
  flask: {effects: [{action: damage, value: 20, target: enemy}]}
  charm: {triggers: [{before: death, cancel: true}]}
)");
  const Content& content = game->content;
  const auto text = [&](std::string_view id) {
    return PlainText(
        DescribeCard(content, content.cards[content.items[content.items.Find(id)].card]));
  };
  EXPECT_EQ(text("flask"), "Deal 20 damage.");
  EXPECT_EQ(text("charm"), "The next time you would die, survive with 1 health.");
}

TEST(Glossary, ExplainsWhatIsSummoned) {
  const auto game = GameWith(
      "c: {ticks: 1, effects: [{action: summon, actor: gnat, value: 2}]}\n"
      "  own: {ticks: 1, effects: [{action: summon, actor: gnat}], rules_text: Call one Gnat.}",
      "",
      "companions: {gnat: {name: Gnat, text: Small., hp: 1, states: {s: {sequence: [bite, bite]}}, "
      "moves: {bite: {name: Bite, ticks: 4, effects: [{action: damage, value: 2, target: "
      "enemy}]}}}}");
  for (const char* card : {"c", "own"}) {
    const RulesText text = TextOfCard(game->content, card);
    const auto gnat = std::ranges::find(text.glossary, "Gnat", &GlossaryItem::term);
    ASSERT_NE(gnat, text.glossary.end()) << card;
    EXPECT_EQ(gnat->meaning, "Small.\nBite (4 ticks): Deals 2 damage.");
  }
}

TEST(Glossary, ExplainsStatusesAndKeywords) {
  const auto game = GameWith(
      "c: {ticks: 1, effects: [{action: apply, status: exposed, target: enemy}, {use: brace, "
      "value: 7}]}");
  const RulesText text = TextOfCard(game->content, "c");
  ASSERT_EQ(text.glossary.size(), 3U);
  EXPECT_EQ(text.glossary[0].meaning, "The bearer takes 50% more damage. Lasts 20 ticks.");
  EXPECT_EQ(text.glossary[1].term, "Brace 7");
  EXPECT_EQ(text.glossary[1].meaning, "Gain 7 block. Heal 1 health.");
  EXPECT_EQ(text.glossary[2].term, "Block");
  const Content& content = game->content;
  EXPECT_EQ(PlainText(DescribeKeyword(content, content.keywords[content.keywords.Find("brace")])),
            "Gain X block. Heal 1 health.");
}

}  // namespace
}  // namespace tickclash::test
