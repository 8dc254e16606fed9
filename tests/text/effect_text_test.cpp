#include <gtest/gtest.h>

#include "text/texts.hpp"

namespace tickclash::test {
namespace {

class EffectWording : public testing::TestWithParam<Wording> {};

TEST_P(EffectWording, ReadsLikeACard) {
  const auto game =
      GameWith("c: {ticks: 3, counters: {heat: 0}, effects: [" + GetParam().yaml + "]}");
  EXPECT_EQ(PlainText(TextOfCard(game->content, "c")), GetParam().text);
}

INSTANTIATE_TEST_SUITE_P(
    Actions, EffectWording,
    testing::ValuesIn(std::vector<Wording>{
        {"{action: damage, value: 4, target: all_enemies, hits: 2, type: fire}",
         "Deal 4 fire damage to all enemies twice."},
        {"{action: damage, value: 9, target: random_enemy}",
         "Deal 9 damage to a random enemy. Cannot Clash."},
        {"{action: damage, value: 7, target: all_enemies}, {action: delay, value: 2, target: "
         "all_enemies}",
         "Deal 7 damage to all enemies. Delay them by 2 ticks."},
        {"{action: lose_hp, value: 2, target: enemy}", "The target loses 2 health."},
        {"{action: block, value: 4, duration: 8, target: all_allies}",
         "You and your allies gain 4 block for 8 ticks."},
        {"{action: daze, value: 6, chance: 50%, target: enemy}",
         "Daze the target for 6 ticks (50% chance)."},
        {"{action: apply, status: slow_burn, value: 2, target: enemy}", "Apply 2 Slow Burn."},
        {"{action: apply, status: slow_burn, value: -99, target: enemy}",
         "The target loses all Slow Burn."},
        {"{action: apply, status: might, value: -99, target: enemy}", "The target loses 99 Might."},
        {"{action: apply, status: might, value: -self.status.might}", "Lose all Might."},
        {"{action: discard, value: 2}, {action: apply, status: tally}", "Discard 2 random cards."},
        {"{action: lose_hp, value: target.hp, target: minions}",
         "Your minions lose all their health."},
        {"{action: draw, target: all_enemies}", "For each enemy, draw 1 card."},
        {"{action: summon, actor: clay_post, hp: 9}", "Summon a Clay Post with 9 health."},
        {"{action: redirect, onto: itself, target: enemy}",
         "Turn the target's attack back on the attacker."},
        {"{action: add_counter, counter: heat, value: 5}", "This card gains 5 Heat."},
        {"{action: block, value: 3}, {action: shield}, {action: apply, status: might}",
         "Gain 3 block, 1 armor shield and 1 Might."},
        {"{action: apply, status: exposed, target: all_enemies}, {action: apply, status: "
         "slow_burn, target: all_enemies}",
         "Apply Exposed and 1 Slow Burn to all enemies."},
        {"{action: damage, value: 5 + self.level * 0.5, target: enemy, penetration: 50%}",
         "Deal damage equal to 5 + half your level, with 50% penetration."},
        {"{use: brace, value: 7}, {use: dig_in}", "Brace 7. Dig In."},
        {"{run: {action: gain_gold, value: killed * 5, condition: gold < 50}}",
         "Gain 5 gold for each kill (if you have less than 50 gold)."},
        {"{run: {action: upgrade_card, pick: random, type: attack}}",
         "After the fight, upgrade a random attack in your deck."},
        {"{run: {action: gain_gold, value: 20}}", "Gain 20 gold."},
    }));

INSTANTIATE_TEST_SUITE_P(
    Selectors, EffectWording,
    testing::ValuesIn(std::vector<Wording>{
        {"{action: discard, pick: all}", "Discard your hand."},
        {"{action: exhaust, pick: all, only: {not: {type: attack}}}",
         "Exhaust all non-attack cards in your hand."},
        {"{action: discard, pick: asked, value: 2, optional: true}", "Discard up to 2 cards."},
        {"{action: discard, from: draw, among: 3, pick: asked, value: 3, optional: true}",
         "Discard any number of cards from the top 3 of your draw pile."},
        {"{action: move_card, from: discard, pick: asked, pile: draw_top}",
         "Move a chosen card from your discard pile to the top of your draw pile."},
        {"{action: play_card, from: draw, pick: top, target: enemy}",
         "Play the top card of your draw pile."},
        {"{action: reduce_cost, value: 2, pick: chosen, only: {type: attack}}",
         "A chosen attack costs 2 less this fight."},
        {"{action: create_card, card: old_wound, value: 2, pile: discard}",
         "Add 2 Old Wounds to your discard pile."},
        {"{action: create_card, from: pool, among: 3, pick: asked}, {action: set_cost, value: "
         "0, pick: same, lasts: until_played}",
         "Add your choice of 1 of 3 random cards to your hand. That card costs 0 until played."},
        {"{action: copy_card, pick: this, value: 2, pile: draw}",
         "Add 2 copies of this card to your draw pile."},
        {"{action: add_trait, trait: retain, pick: all, only: {any: [{type: skill}, {tag: "
         "short_blade}]}}",
         "All skills or short blade cards in your hand gain Retain this fight."},
        {"{action: discard, value: hand, pick: asked, optional: true}",
         "Discard any number of cards."},
        {"{action: move_card, from: discard, pick: all, only: {condition: card.ticks == 0}}",
         "Move all cards costing 0 in your discard pile to your hand."},
        {"{action: upgrade, only: {condition: card.ticks >= 5}}",
         "Upgrade a random card costing at least 5 in your hand."},
        {"{action: transform_card, value: 2, into: {rarity: rare}}",
         "Transform 2 random cards in your hand into random rare cards."},
    }));

INSTANTIATE_TEST_SUITE_P(
    Formulas, EffectWording,
    testing::ValuesIn(std::vector<Wording>{
        {"{action: damage, value: target.max_hp - target.hp, target: enemy, max: 25}",
         "Deal damage equal to the target's missing health (at most 25)."},
        {"{action: damage, value: 10 + clashes * 3, target: enemy}",
         "Deal 10 damage, plus 3 for each Clash this fight."},
        {"{action: damage, value: 8 + card.counter.heat, target: enemy}",
         "Deal damage equal to 8 + this card's Heat."},
        {"{action: damage, value: target.status.might, target: all_enemies}",
         "Deal damage to all enemies equal to their Might."},
        {"{action: damage, value: roll(3..8), target: enemy}", "Deal 3–8 damage."},
        {"{action: damage, value: 4, target: enemy, hits: hand.type.skill}",
         "Deal 4 damage once for each skill in your hand."},
        {"{action: damage, value: 5 + target.rank.elite * 4, target: enemy}",
         "Deal 5 damage, plus 4 if the target is an elite."},
        {"{action: draw, value: hand div 3}", "Draw 1 card for every 3 cards in your hand."},
        {"{action: delay, value: self.block, target: enemy}",
         "Delay the target by X ticks, where X is your block."},
        {"{action: block, value: count.card_played.type.attack.within.10 * 2}",
         "Gain 2 block for each attack played in the last 10 ticks."},
        {"{action: heal, value: total.hp_lost * 0.5}",
         "Regain health equal to half the health you have lost this fight."},
    }));

INSTANTIATE_TEST_SUITE_P(
    Flow, EffectWording,
    testing::ValuesIn(std::vector<Wording>{
        {"{action: damage, value: 8, target: enemy}, {condition: clashed > 0, action: draw, "
         "value: 2}, {condition: clashed > 0, action: block, value: 5}",
         "Deal 8 damage. If this Clashes, draw 2 cards and gain 5 block."},
        {"{condition: self.block == 0, action: block, value: 4}, {condition: self.block == 0, "
         "action: draw}",
         "If you have no block, gain 4 block. If you have no block, draw 1 card."},
        {"{action: damage, value: 3, target: all_enemies}, {action: damage, value: 2, target: "
         "all_enemies, condition: clashed > 0}",
         "Deal 3 damage to all enemies. If this Clashes, deal 2 more damage to them."},
        {"{condition: self.hp * 2 <= self.max_hp, effects: [{action: lose_hp, target: enemy}, "
         "{action: draw}], else: [{action: heal, value: 2}]}",
         "If you are at half health or less, the target loses 1 health and you draw 1 card. "
         "Otherwise, heal 2 health."},
        {"{condition: target.staggered == 0, action: apply, status: exposed, target: enemy}",
         "If the target is not staggered, apply Exposed."},
        {"{condition: [self.status.might >= 3, tick mod 4 == 0], action: apply, status: might, "
         "value: -3}",
         "If you have at least 3 Might and the tick is a multiple of 4, lose 3 Might."},
        {"{action: damage, value: 4, target: all_enemies, condition: target.attacking == 1}",
         "For each enemy, if it is attacking, deal 4 damage to it."},
        {"{target: random_enemy, effects: [{action: lose_hp, value: 3, target: enemy}, {action: "
         "delay, target: enemy}]}",
         "A random enemy loses 3 health and you delay it by 1 tick."},
        {"{let: {was: target.summoned}}, {action: damage, value: 9, target: enemy}, {condition: "
         "[killed > 0, var.was == 0], action: draw}",
         "Deal 9 damage. If this kills and the target is not a minion beforehand, draw 1 card."},
        {"{condition: hand == hand.type.attack, action: draw}",
         "If every card in your hand is an attack, draw 1 card."},
        {"{repeat: 3, effects: [{action: damage, value: 2, target: enemy}]}",
         "3 times: deal 2 damage."},
        {"{after: 10, effects: [{action: damage, value: 20, target: enemy}]}",
         "In 10 ticks, deal 20 damage."},
        {"{action: exhaust, pick: all, as: gone}, {action: block, value: var.gone * 5}",
         "Exhaust your hand. Gain 5 block for each card exhausted."},
        {"{let: {held: hand}}, {action: discard, pick: all}, {action: draw, value: var.held}",
         "Note the number of cards in your hand as X. Discard your hand. Draw X cards."},
        {"{action: play_card, from: draw, pick: top}, {action: play_card, pick: same}",
         "Play the top card of your draw pile. Play that card again."},
        {"{action: create_card, from: pool, among: 3, pick: asked, optional: true}",
         "Add one or none of 3 random cards to your hand."},
        {"{condition: [count.card_played.type.attack.within.9 > 0, "
         "count.card_played.type.skill.within.9 > 0], action: draw}",
         "If you have played an attack and a skill in the last 9 ticks, draw 1 card."},
        {"{choose: [{label: Hit, effects: [{action: damage, value: 6, target: enemy}]}, {label: "
         "Hide, effects: [{action: block, value: 6}]}]}",
         "Choose one: deal 6 damage; or gain 6 block."},
    }));

}  // namespace
}  // namespace tickclash::test
