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
    {Moment::kDamaged, "damaged", "A hit took health and left the bearer alive.", "when hurt",
     kSubject, "the health taken"},
    {Moment::kFightStart, "fight_start", "After the first hand is drawn, before any move begins.",
     "at the start of a fight", kEveryone},
    {Moment::kCardPlayed, "card_played", "After the effects of any card that the player plays.",
     "after you play {card}", kDeed, "the health that it took"},
    {Moment::kClash, "clash", "The bearer was on either side of a Clash.", "on a Clash"},
    {Moment::kStaggered, "staggered", "The bearer was staggered or dazed.", "when staggered"},
    {Moment::kKill, "kill", "The bearer killed another actor.", "on a kill", kSubject,
     "the health taken"},
    {Moment::kDeath, "death", "The bearer died.", "on death", kSubject, "the health taken"},
    {Moment::kAttacked, "attacked", "A hit landed on the bearer, even if it was stopped.",
     "when hit", kSubject, "the health taken"},
    {Moment::kHit, "hit", "A hit of the bearer's landed, even if it was stopped.",
     "on landing a hit", kSubject, "the health taken"},
    {Moment::kCrit, "crit", "A hit of the bearer's was a crit.", "on a crit", kSubject,
     "the health taken"},
    {Moment::kStaggerDealt, "stagger_dealt", "The bearer staggered or dazed another actor.",
     "on staggering an enemy"},
    {Moment::kSkip, "skip", "The player finished a Skip.", "after a Skip", kDeed},
    {Moment::kCardDrawn, "card_drawn", "The player drew a card after the first hand.",
     "when you draw {card}", kDeed},
    {Moment::kCardExhausted, "card_exhausted", "A card was exhausted.", "when {card} is exhausted",
     kDeed},
    {Moment::kExpire, "expire", "This timed status is about to run out.", "when it runs out",
     kEveryone},
    {Moment::kActionBegun, "action_begun", "The bearer began a card, an item, a move or a Skip.",
     "on beginning {action}", kSubject, "its ticks"},
    {Moment::kClashLost, "clash_lost",
     "The player's attack met an enemy's on its tick, with too little power.",
     "when too weak to Clash", kSubject, "the power lacking"},
    {Moment::kCardDiscarded, "card_discarded", "An effect discarded a card.",
     "when you discard {card}", kDeed},
    {Moment::kCardCreated, "card_created", "An effect made a card or a copy.",
     "when {card} is created", kDeed},
    {Moment::kShuffle, "shuffle", "The discard pile was shuffled into the draw pile.",
     "when you shuffle", kDeed},
    {Moment::kBlockGained, "block_gained", "The bearer gained block.", "on gaining block", kSubject,
     "the block"},
    {Moment::kStatusGained, "status_gained", "An effect gave the bearer stacks of a status.",
     "on gaining {status}", kSubject, "the stacks"},
    {Moment::kStatusGiven, "status_given", "The bearer gave another actor stacks of a status.",
     "on applying {status}", kSubject, "the stacks"},
    {Moment::kHpLost, "hp_lost", "The bearer lost health, by any means, and lives.",
     "on losing health", kSubject, "the health lost"},
    {Moment::kHealed, "healed", "The bearer regained health.", "when healed", kSubject,
     "the health regained"},
    {Moment::kAnyDeath, "any_death", "Another character died.", "when anyone else dies", kEveryone},
    {Moment::kFightEnd, "fight_end", "The fight is decided; `won` tells how.",
     "at the end of a fight", kEveryone},
    {Moment::kItemUsed, "item_used", "After the effects of an item.", "after you use an item",
     kDeed},
    {Moment::kInterrupted, "interrupted", "The bearer's action was interrupted.",
     "when interrupted"},
    {Moment::kDrawn, "drawn", "This very copy was drawn, into the first hand too.", "when drawn",
     kOwnCard},
    {Moment::kDiscarded, "discarded", "An effect discarded this very copy.", "when discarded",
     kOwnCard},
    {Moment::kExhausted, "exhausted", "This very copy was exhausted.", "when exhausted", kOwnCard},
    {Moment::kBeforeDamageDealt, "damage_dealt",
     "Each hit of the bearer's, after the formula and before block.", "when dealing damage",
     kSubject, "the damage", kBefore},
    {Moment::kBeforeDamageTaken, "damage_taken",
     "Each hit on the bearer, after `damage_dealt` and before block.", "when taking damage",
     kSubject, "the damage", kBefore},
    {Moment::kBeforeHpTaken, "hp_taken", "The bearer takes another's health, after block.",
     "when taking another's health", kSubject, "the health taken", kBefore},
    {Moment::kBeforeHpLost, "hp_lost", "The bearer loses health, by any means, after block.",
     "when losing health", kSubject, "the health lost", kBefore},
    {Moment::kBeforeBlockGained, "block_gained", "The bearer gains block.", "when gaining block",
     kSubject, "the block", kBefore},
    {Moment::kBeforeBlockExpires, "block_expires",
     "The bearer's block runs out. What is spared lasts `rules.block_ticks` more.",
     "when block runs out", kSubject, "the block lost", kBefore},
    {Moment::kBeforeStatusGained, "status_gained", "An effect gives the bearer stacks of a status.",
     "when gaining {status}", kSubject, "the stacks", kBefore},
    {Moment::kBeforeStatusGiven, "status_given", "The bearer gives another stacks of a status.",
     "when applying {status}", kSubject, "the stacks", kBefore},
    {Moment::kBeforeHeal, "heal", "The bearer is healed.", "when healing", kSubject, "the healing",
     kBefore},
    {Moment::kBeforeDraw, "draw", "The player draws cards after the first hand.",
     "when you would draw", kDeed, "the cards drawn", kBefore},
    {Moment::kBeforeDeath, "death", "The bearer dies. Cancelled, it is left 1 health.",
     "when about to die", kSubject, "", kBefore},
    {Moment::kBeforeCardLeaves, "card_leaves",
     "A played card is put away. Cancelled, it returns to the hand and draws no replacement. On a "
     "card: this very copy.",
     "when {card} leaves play", kDeed, "", kBefore},
    {Moment::kBeforeSkipDiscard, "skip_discard",
     "Skip discards a card. Cancelled, it stays in the hand. On a card: this very copy.",
     "when Skip would discard {card}", kDeed, "", kBefore},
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
