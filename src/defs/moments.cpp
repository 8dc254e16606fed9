#include "defs/moments.hpp"

#include <algorithm>
#include <array>

#include "defs/vocabulary.hpp"

namespace tickclash {
namespace {

constexpr Audience kSubject = Audience::kSubject;
constexpr Audience kEveryone = Audience::kEveryone;
constexpr Audience kDeed = Audience::kPlayersDeed;
constexpr Audience kOwnCard = Audience::kOwnCard;
constexpr bool kBefore = true;

constexpr auto kMoments = std::to_array<MomentInfo>({
    {Moment::kInterval, "interval",
     "Every so many ticks since the status appeared, or the card came to its pile.",
     "every {every}", kEveryone},
    {Moment::kDamaged, "damaged", "A hit took health and left the bearer alive.",
     "{when} a hit hurts {whom}; "
     "other: the attacker; "
     "done: {who} [has|have] (|not )been hurt by a hit; "
     "total: the health {who} [has|have] lost to hits",
     kSubject, "the health taken"},
    {Moment::kFightStart, "fight_start", "After the first hand is drawn, before any move begins.",
     "at the start of a fight", kEveryone},
    {Moment::kCardPlayed, "card_played", "After the effects of any card that the player plays.",
     "{after} you play {card}; "
     "other: its target; "
     "done: you have (|not )played {card}; "
     "each: {cards} played; "
     "test: you have played {n} {cards}; "
     "total: the health your cards have taken",
     kDeed, "the health that it took"},
    {Moment::kClash, "clash", "The bearer was on either side of a Clash.",
     "{when} {who} [Clashes|Clash]; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )Clashed"},
    {Moment::kStaggered, "staggered", "The bearer was staggered or dazed.",
     "{when} {who} [is|are] staggered or dazed; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )been staggered"},
    {Moment::kKill, "kill", "The bearer killed another actor.",
     "{when} {who} [lands|land] a killing blow; "
     "other: the victim; "
     "done: {who} [has|have] (|not )killed; "
     "each: [kill|kills] {who} [has|have] made",
     kSubject, "the health taken"},
    {Moment::kDeath, "death", "The bearer died.",
     "{once} {who} [dies|die]; other: the killer; done: {who} [has|have] (|not )died", kSubject,
     "the health taken"},
    {Moment::kAttacked, "attacked", "A hit landed on the bearer, even if it was stopped.",
     "{when} {who} [is|are] hit; "
     "other: the attacker; "
     "done: {who} [has|have] (|not )been hit; "
     "total: the health {who} [has|have] lost to hits",
     kSubject, "the health taken"},
    {Moment::kHit, "hit", "A hit of the bearer's landed, even if it was stopped.",
     "{when} {who} [lands|land] a hit; "
     "other: the target; "
     "done: {who} [has|have] (|not )landed a hit; "
     "each: [hit|hits] {who} [has|have] landed; "
     "total: the health {whose} hits have taken",
     kSubject, "the health taken"},
    {Moment::kCrit, "crit", "A hit of the bearer's was a crit.",
     "{when} {who} [crits|crit]; "
     "other: the target; "
     "done: {who} [has|have] (|not )landed a crit; "
     "each: [crit|crits] {who} [has|have] landed",
     kSubject, "the health taken"},
    {Moment::kStaggerDealt, "stagger_dealt", "The bearer staggered or dazed another actor.",
     "{when} {who} [staggers|stagger] or [dazes|daze] an enemy; "
     "other: that enemy; "
     "done: {who} [has|have] (|not )staggered an enemy"},
    {Moment::kSkip, "skip", "The player finished a Skip.",
     "{after} you Skip; done: you have (|not )Skipped; each: [Skip|Skips]", kDeed},
    {Moment::kCardDrawn, "card_drawn", "The player drew a card after the first hand.",
     "{when} you draw {card}; "
     "done: you have (|not )drawn {card}; "
     "each: {cards} drawn; "
     "test: you have drawn {n} {cards}",
     kDeed},
    {Moment::kCardExhausted, "card_exhausted", "A card was exhausted.",
     "{when} you exhaust {card}; "
     "done: you have (|not )exhausted {card}; "
     "each: {cards} exhausted; "
     "test: you have exhausted {n} {cards}",
     kDeed},
    {Moment::kExpire, "expire", "This timed status is about to run out.", "when this runs out",
     kEveryone},
    {Moment::kActionBegun, "action_begun", "The bearer began a card, an item, a move or a Skip.",
     "{when} {who} [begins|begin] {action}; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )begun {action}; "
     "total: the ticks {who} [has|have] spent",
     kSubject, "its ticks"},
    {Moment::kClashLost, "clash_lost",
     "The bearer's attack met another and lost: a card too weak on the tick, or a move negated.",
     "{when} {whose} attack loses a Clash; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )been too weak to Clash",
     kSubject, "the power lacking"},
    {Moment::kCardDiscarded, "card_discarded", "An effect discarded a card.",
     "{when} you discard {card}; "
     "done: you have (|not )discarded {card}; "
     "each: {cards} discarded; "
     "test: you have discarded {n} {cards}",
     kDeed},
    {Moment::kCardCreated, "card_created", "An effect made a card or a copy.",
     "{when} {card} is created; "
     "done: you have (|not )created {card}; "
     "each: {cards} created; "
     "test: you have created {n} {cards}",
     kDeed},
    {Moment::kShuffle, "shuffle", "The discard pile was shuffled into the draw pile.",
     "{when} you shuffle; done: you have (|not )shuffled", kDeed},
    {Moment::kBlockGained, "block_gained", "The bearer gained block.",
     "{when} {who} [gains|gain] block; "
     "done: {who} [has|have] (|not )gained block; "
     "total: the block {who} [has|have] gained",
     kSubject, "the block"},
    {Moment::kStatusGained, "status_gained", "An effect gave the bearer stacks of a status.",
     "{when} {who} [gains|gain] {status}; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )gained {status}; "
     "total: the stacks {who} [has|have] gained",
     kSubject, "the stacks"},
    {Moment::kStatusGiven, "status_given", "The bearer gave another actor stacks of a status.",
     "{when} {who} [applies|apply] {status}; "
     "other: the target; "
     "done: {who} [has|have] (|not )applied {status}; "
     "total: the stacks {who} [has|have] applied",
     kSubject, "the stacks"},
    {Moment::kHpLost, "hp_lost", "The bearer lost health, by any means, and lives.",
     "{when} {who} [loses|lose] health; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )lost health; "
     "total: the health {who} [has|have] lost",
     kSubject, "the health lost"},
    {Moment::kHealed, "healed", "The bearer regained health.",
     "{when} {who} [heals|heal]; "
     "done: {who} [has|have] (|not )healed; "
     "total: the health {who} [has|have] regained",
     kSubject, "the health regained"},
    {Moment::kAnyDeath, "any_death", "Another character died.",
     "{when} {another} dies; done: (someone|nobody) has died; each: [death|deaths]", kEveryone},
    {Moment::kFightEnd, "fight_end", "The fight is decided; `won` tells how.",
     "at the end of a fight", kEveryone},
    {Moment::kItemUsed, "item_used", "After the effects of an item.",
     "{after} you use {item}; "
     "other: its target; "
     "done: you have (|not )used {item}; "
     "each: [item|items] used",
     kDeed},
    {Moment::kInterrupted, "interrupted", "The bearer's action was interrupted.",
     "{when} {who} [is|are] interrupted; "
     "other: the enemy; "
     "done: {who} [has|have] (|not )been interrupted"},
    {Moment::kStatusLost, "status_lost",
     "The bearer has lost the last stack of a status, by any means. That status does not hear it.",
     "{when} {who} [loses|lose] the last of {status}; "
     "done: {who} [has|have] (|not )lost {status}"},
    {Moment::kBlockBroken, "block_broken", "A hit has taken the last of the bearer's block.",
     "{when} {whose} block is broken; "
     "other: the attacker; "
     "done: {whose} block has (|not )been broken"},
    {Moment::kDrawn, "drawn", "This very copy was drawn, into the first hand too.",
     "{once} you draw this", kOwnCard},
    {Moment::kDiscarded, "discarded", "An effect discarded this very copy.",
     "{once} an effect discards this", kOwnCard},
    {Moment::kExhausted, "exhausted", "This very copy was exhausted.", "{once} this is exhausted",
     kOwnCard},
    {Moment::kBeforeDamageDealt, "damage_dealt",
     "Each hit of the bearer's, after the formula and before block.",
     "{when} {who} would deal {damage with}; other: the target; set: {user} [deals|deal] {n}",
     kSubject, "the damage", kBefore},
    {Moment::kBeforeDamageTaken, "damage_taken",
     "Each hit on the bearer, after `damage_dealt` and before block.",
     "{when} {who} would take {damage}; other: the attacker; set: {user} [takes|take] {n}",
     kSubject, "the damage", kBefore},
    {Moment::kBeforeHpTaken, "hp_taken", "The bearer takes another's health, after block.",
     "{when} {who} would make another lose health; "
     "other: the target; "
     "set: {enemy} [loses|lose] {n}",
     kSubject, "the health taken", kBefore},
    {Moment::kBeforeHpLost, "hp_lost", "The bearer loses health, by any means, after block.",
     "{when} {who} would lose health; other: the enemy; set: {user} [loses|lose] {n}", kSubject,
     "the health lost", kBefore},
    {Moment::kBeforeBlockGained, "block_gained", "The bearer gains block.",
     "{when} {who} would gain block; set: {user} [gains|gain] {n}", kSubject, "the block", kBefore},
    {Moment::kBeforeBlockExpires, "block_expires",
     "The bearer's block runs out. What is spared lasts `rules.block_ticks` more.",
     "{when} {whose} block runs out; "
     "set: {user} [loses|lose] {n}; "
     "cancel: {user} [keeps|keep] it",
     kSubject, "the block lost", kBefore},
    {Moment::kBeforeStatusGained, "status_gained", "An effect gives the bearer stacks of a status.",
     "{when} {who} would gain {status}; other: the enemy; set: {user} [gains|gain] {n}", kSubject,
     "the stacks", kBefore},
    {Moment::kBeforeStatusGiven, "status_given", "The bearer gives another stacks of a status.",
     "{when} {who} would apply {status}; "
     "other: the target; "
     "set: {user} [applies|apply] {n}",
     kSubject, "the stacks", kBefore},
    {Moment::kBeforeHeal, "heal", "The bearer is healed.",
     "{when} {who} would heal; set: {user} [heals|heal] {n}", kSubject, "the healing", kBefore},
    {Moment::kBeforeDraw, "draw", "The player draws cards after the first hand.",
     "{when} you would draw; set: {you} draw {n}; cancel: {you} draw nothing", kDeed,
     "the cards drawn", kBefore},
    {Moment::kBeforeDeath, "death", "The bearer dies. Cancelled, it is left 1 health.",
     "{when} {who} would die; "
     "other: the attacker; "
     "cancel: {user} [survives|survive] with 1 health",
     kSubject, "", kBefore},
    {Moment::kBeforeCardLeaves, "card_leaves",
     "A played card is put away. Cancelled, it returns to the hand and draws no replacement. On a "
     "card: this very copy.",
     "{after} you play {card}; "
     "own: {after} you play this; "
     "cancel: it returns to your hand",
     kDeed, "", kBefore},
    {Moment::kBeforeSkipDiscard, "skip_discard",
     "Skip discards a card. Cancelled, it stays in the hand. On a card: this very copy.",
     "{when} Skip would discard {card}; "
     "own: {when} Skip would discard this; "
     "cancel: it stays in your hand",
     kDeed, "", kBefore},
});

static_assert(kMoments.size() <= 64, "a MomentSet has a bit for each");
static_assert(std::ranges::all_of(kMoments, [](const MomentInfo& info) {
  return &kMoments[static_cast<int>(info.moment)] == &info;
}));

constexpr auto kMomentWords = [] {
  std::array<Keyword<Moment>, kMoments.size()> words{};
  std::ranges::transform(kMoments, words.begin(), [](const MomentInfo& info) {
    return Keyword<Moment>{info.moment, info.name, info.help};
  });
  return words;
}();

}  // namespace

template <>
std::span<const Keyword<Moment>> Keywords() {
  return kMomentWords;
}

std::span<const MomentInfo> Moments() { return kMoments; }

}  // namespace tickclash
