#include "defs/vocabulary.hpp"

#include <array>

namespace tickclash {
namespace {

constexpr auto kAims = std::to_array<Keyword<Aim>>({
    {Aim::kSelf, "self", "The user."},
    {Aim::kEnemy, "enemy",
     "A card's chosen enemy or prop; a move's nearest enemy in reach; a trigger's other party."},
    {Aim::kAllEnemies, "all_enemies", "Every hostile character in reach."},
    {Aim::kRandomEnemy, "random_enemy", "One random hostile character in reach."},
    {Aim::kAlly, "ally",
     "A card's chosen ally or the player; otherwise the user or ally that misses most health."},
    {Aim::kAllAllies, "all_allies", "The user and its allies."},
    {Aim::kMinions, "minions", "The living actors that the user summoned."},
    {Aim::kSummoner, "summoner", "Whoever summoned the user."},
    {Aim::kPlayer, "player", "The player, at any distance."},
    {Aim::kNearby, "nearby", "Every other actor in reach, of any side, props too."},
    {Aim::kOtherEnemies, "other_enemies", "Every hostile character in reach but `enemy`."},
    {Aim::kWeakestEnemy, "weakest_enemy", "The hostile character in reach with the least health."},
    {Aim::kAskedEnemy, "asked_enemy", "One of `other_enemies`, which the player picks now."},
    {Aim::kOtherAllies, "other_allies", "The user's allies, without itself."},
});

constexpr auto kActionTypes = std::to_array<Keyword<ActionType>>({
    {ActionType::kAttack, "attack", "The default for an action that deals damage."},
    {ActionType::kSkill, "skill", "The default for any other action."},
    {ActionType::kPower, "power", "Gives a lasting status."},
    {ActionType::kWound, "wound", "Clutter that a fight adds to the deck."},
    {ActionType::kCurse, "curse", "Clutter that stays in the deck between fights."},
});

constexpr auto kPiles = std::to_array<Keyword<Pile>>({
    {Pile::kHand, "hand", "The hand, or the discard pile if the hand is full."},
    {Pile::kDraw, "draw", "A random place in the draw pile; the top if the deck is not shuffled."},
    {Pile::kDiscard, "discard", "The discard pile."},
    {Pile::kDrawTop, "draw_top", "The top of the draw pile."},
    {Pile::kDrawBottom, "draw_bottom", "The bottom of the draw pile."},
    {Pile::kExhaust, "exhaust", "Out of the fight."},
});

constexpr auto kZones = std::to_array<Keyword<Zone>>({
    {Zone::kHand, "hand", "The hand."},
    {Zone::kDraw, "draw", "The draw pile."},
    {Zone::kDiscard, "discard", "The discard pile."},
    {Zone::kExhaust, "exhaust", "The exhausted cards."},
    {Zone::kAny, "any", "All four of those."},
    {Zone::kPool, "pool", "The cards that could be offered; what is picked is a new copy."},
});

constexpr auto kTraits = std::to_array<Keyword<Trait>>({
    {Trait::kExhaust, "exhaust", "Once played, it leaves this fight."},
    {Trait::kRetain, "retain", "Skip leaves it in your hand."},
    {Trait::kInnate, "innate", "Starts each fight in your hand."},
    {Trait::kUnplayable, "unplayable", "It takes up a place in your hand."},
    {Trait::kFleeting, "fleeting", "Skip exhausts it."},
    {Trait::kInstant, "instant", "Takes no time, draws no replacement and cannot Clash."},
});

constexpr auto kLastings = std::to_array<Keyword<Lasting>>({
    {Lasting::kFight, "fight", "For this fight."},
    {Lasting::kRun, "run", "For the rest of the run."},
    {Lasting::kUntilPlayed, "until_played", "For a cost: until the card is played."},
});

constexpr auto kWhose = std::to_array<Keyword<Whose>>({
    {Whose::kSelf, "self", "The bearer."},
    {Whose::kEnemies, "enemies", "A character hostile to the bearer, who is then `enemy`."},
    {Whose::kAllies, "allies", "An ally of the bearer's, who is then `ally`."},
    {Whose::kAnyone, "anyone", "The bearer or any other character."},
});

constexpr auto kPicks = std::to_array<Keyword<Pick>>({
    {Pick::kRandom, "random", "Random cards."},
    {Pick::kChosen, "chosen", "One card in the hand, chosen when this card is played."},
    {Pick::kOldest, "oldest", "The cards that have been there longest; a pile's bottom."},
    {Pick::kNewest, "newest", "The cards that came there last."},
    {Pick::kAll, "all", "Every card."},
    {Pick::kThis, "this", "The copy whose effect or trigger this is."},
    {Pick::kTop, "top", "The next to be drawn, or the last discarded or exhausted."},
    {Pick::kAsked, "asked", "The player picks now; with `optional`, up to that many."},
    {Pick::kEvent, "event", "The card that set the trigger off."},
    {Pick::kSame, "same", "The cards that this action's last effect on cards drew, took or made."},
    {Pick::kPrevious, "previous", "The card played before."},
});

constexpr auto kRarities = std::to_array<Keyword<Rarity>>({
    {Rarity::kSpecial, "special", "Never offered; comes from effects and events."},
    {Rarity::kStarter, "starter", "Part of a starter deck."},
    {Rarity::kCommon, "common", "Offered often."},
    {Rarity::kUncommon, "uncommon", "Offered sometimes."},
    {Rarity::kRare, "rare", "Offered seldom."},
});

constexpr auto kRanks = std::to_array<Keyword<Rank>>({
    {Rank::kStandard, "standard", "An ordinary enemy."},
    {Rank::kElite, "elite", "A harder enemy with more poise."},
    {Rank::kBoss, "boss", "The end of an act, with the most poise."},
});

constexpr auto kStats = std::to_array<Keyword<Stat>>({
    {Stat::kStrength, "strength", "Scales physical damage and its power."},
    {Stat::kArcane, "arcane", "Scales magic damage and its power."},
    {Stat::kDefense, "defense", "The share of damage that is ignored."},
    {Stat::kLevel, "level", "A wide gap in levels changes damage."},
    {Stat::kAccuracy, "accuracy", "Sets the chances to hit and to crit."},
    {Stat::kSpeed, "speed", "The faster actor goes first within one tick."},
    {Stat::kMorale, "morale", "Checked after each turn. A failure makes the next turn slow."},
    {Stat::kPower, "power", "Adds to the power of attacks, which decides a Clash."},
    {Stat::kDamageDealt, "damage_dealt", "A share added to the damage dealt, and its power."},
    {Stat::kDamageTaken, "damage_taken", "A share added to the damage taken."},
    {Stat::kTicks, "ticks", "Changes the cost of timed cards and moves, never below 1."},
    {Stat::kClashWindow, "clash_window",
     "An attack due up to so many ticks after the card lands can be Clashed too."},
    {Stat::kRecovery, "recovery", "Ticks that the bearer stays busy after a card or move lands."},
    {Stat::kPoiseDealt, "poise_dealt", "Added to the poise that the bearer takes from others."},
    {Stat::kPoiseTaken, "poise_taken", "Added to the poise that the bearer loses."},
    {Stat::kStaggerDealt, "stagger_dealt", "Ticks added to the staggers that the bearer causes."},
    {Stat::kStaggerTaken, "stagger_taken", "Ticks added to the bearer's own staggers."},
    {Stat::kHandSize, "hand_size", "Cards added to the first hand, and to the hand after a Skip."},
});

constexpr auto kStatusKinds = std::to_array<Keyword<StatusKind>>({
    {StatusKind::kBuff, "buff", "Good for its bearer."},
    {StatusKind::kDebuff, "debuff", "Bad for its bearer."},
    {StatusKind::kTrait, "trait", "Part of what its bearer is: a passive or a relic."},
    {StatusKind::kHidden, "hidden", "Bookkeeping that the player is not shown."},
});

constexpr auto kRelations = std::to_array<Keyword<Relation>>({
    {Relation::kLess, "<", "is below"},
    {Relation::kAtMost, "<=", "is at most"},
    {Relation::kEqual, "==", "is"},
    {Relation::kNotEqual, "!=", "is not"},
    {Relation::kAtLeast, ">=", "is at least"},
    {Relation::kGreater, ">", "is above"},
});

template <class Enum, std::size_t Size>
consteval std::span<const Keyword<Enum>> InOrder(const std::array<Keyword<Enum>, Size>& keywords) {
  for (std::size_t index = 0; index < Size; ++index) {
    // Reading past the end is no constant expression, so a misplaced keyword fails to compile.
    if (static_cast<std::size_t>(keywords[index].value) != index) (void)keywords.at(Size);
  }
  return keywords;
}

}  // namespace

// clang-format off
template <> std::span<const Keyword<Aim>> Keywords() { return InOrder(kAims); }
template <> std::span<const Keyword<ActionType>> Keywords() { return InOrder(kActionTypes); }
template <> std::span<const Keyword<Pile>> Keywords() { return InOrder(kPiles); }
template <> std::span<const Keyword<Pick>> Keywords() { return InOrder(kPicks); }
template <> std::span<const Keyword<Rarity>> Keywords() { return InOrder(kRarities); }
template <> std::span<const Keyword<Rank>> Keywords() { return InOrder(kRanks); }
template <> std::span<const Keyword<Stat>> Keywords() { return InOrder(kStats); }
template <> std::span<const Keyword<Zone>> Keywords() { return InOrder(kZones); }
template <> std::span<const Keyword<Trait>> Keywords() { return InOrder(kTraits); }
template <> std::span<const Keyword<Lasting>> Keywords() { return InOrder(kLastings); }
template <> std::span<const Keyword<Whose>> Keywords() { return InOrder(kWhose); }
template <> std::span<const Keyword<StatusKind>> Keywords() { return InOrder(kStatusKinds); }
template <> std::span<const Keyword<Relation>> Keywords() { return InOrder(kRelations); }
// clang-format on

}  // namespace tickclash
