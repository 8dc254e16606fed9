#include "defs/vocabulary.hpp"

#include <array>

namespace tickclash {
namespace {

constexpr auto kVerbs = std::to_array<Keyword<Verb>>({
    {Verb::kDamage, "damage", "Deals damage, which block and armor shields can stop."},
    {Verb::kLoseHp, "lose_hp", "Takes health directly, past block and armor."},
    {Verb::kHeal, "heal", "Restores health."},
    {Verb::kBlock, "block", "Absorbs damage for a while. Each gain runs out on its own."},
    {Verb::kShield, "shield", "Adds armor shields. Each stops one physical hit."},
    {Verb::kBreakShield, "break_shield", "Removes armor shields."},
    {Verb::kApply, "apply", "Adds stacks of a status, or removes them if the value is negative."},
    {Verb::kDelay, "delay", "Makes the action under way land later, up to a limit per action."},
    {Verb::kHasten, "hasten", "Makes the action under way land sooner, next tick at the earliest."},
    {Verb::kBreakPoise, "break_poise", "Takes poise. With none left, the target is staggered."},
    {Verb::kDaze, "daze", "The target loses its turn and does nothing for that many ticks."},
    {Verb::kPush, "push", "Moves the target that many metres away from the player."},
    {Verb::kPull, "pull", "Moves the target toward the player, as far as melee reach."},
    {Verb::kSummon, "summon", "Adds minions, as many as fit. They die with their summoner."},
    {Verb::kJoinFaction, "join_faction", "The target becomes an ally of everyone in a faction."},
    {Verb::kLeaveFaction, "leave_faction", "The target leaves a faction."},
    {Verb::kSetState, "set_state", "The target drops its turn and enters one of its states."},
    {Verb::kDraw, "draw", "The player draws cards."},
    {Verb::kCreateCard, "create_card", "Gives the player new cards for this fight."},
    {Verb::kDiscard, "discard", "Moves cards from the hand to the discard pile."},
    {Verb::kExhaust, "exhaust", "Removes cards in the hand from this fight."},
    {Verb::kUpgrade, "upgrade", "Upgrades cards in the hand for this fight."},
    {Verb::kReduceCost, "reduce_cost", "A card costs fewer ticks this fight, but at least 1."},
    {Verb::kRaiseCost, "raise_cost", "A card costs more ticks this fight."},
});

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
});

constexpr auto kPicks = std::to_array<Keyword<Pick>>({
    {Pick::kRandom, "random", "Random cards in the hand."},
    {Pick::kChosen, "chosen", "One card in the hand, chosen when this card is played."},
    {Pick::kOldest, "oldest", "The cards that have been in the hand longest."},
    {Pick::kNewest, "newest", "The cards that came into the hand last."},
    {Pick::kAll, "all", "Every card in the hand."},
    {Pick::kThis, "this", "The card being played."},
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
});

constexpr auto kMoments = std::to_array<Keyword<Moment>>({
    {Moment::kInterval, "interval", "Every so many ticks since the status appeared."},
    {Moment::kDamaged, "damaged", "A hit took health and left the bearer alive."},
    {Moment::kFightStart, "fight_start", "After the first hand is drawn, before any move begins."},
    {Moment::kCardPlayed, "card_played", "After the effects of any card that the player plays."},
    {Moment::kClash, "clash", "The bearer was on either side of a Clash."},
    {Moment::kStaggered, "staggered", "The bearer was staggered or dazed."},
    {Moment::kKill, "kill", "The bearer killed another actor."},
    {Moment::kDeath, "death", "The bearer died."},
    {Moment::kAttacked, "attacked", "A hit landed on the bearer, even if it was stopped."},
    {Moment::kHit, "hit", "A hit of the bearer's landed, even if it was stopped."},
    {Moment::kCrit, "crit", "A hit of the bearer's was a crit."},
    {Moment::kStaggerDealt, "stagger_dealt", "The bearer staggered or dazed another actor."},
    {Moment::kSkip, "skip", "The player finished a Skip."},
    {Moment::kCardDrawn, "card_drawn", "The player drew a card after the first hand."},
    {Moment::kCardExhausted, "card_exhausted", "A card was exhausted."},
    {Moment::kExpire, "expire", "This timed status is about to run out."},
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

constexpr auto kFightVariables = std::to_array<VariableInfo>({
    {Field::kTick, "tick", "The clock."},
    {Field::kHand, "hand", "Cards in the hand."},
    {Field::kDrawPile, "draw_pile", "Cards in the draw pile."},
    {Field::kDiscardPile, "discard_pile", "Cards in the discard pile."},
    {Field::kExhaustPile, "exhaust_pile", "Cards exhausted in this fight."},
    {Field::kClashes, "clashes", "Clashes so far."},
    {Field::kClashed, "clashed", "Enemies that the running card clashed."},
    {Field::kWon, "won", "1 once the fight is won."},
    {Field::kLost, "lost", "1 once the fight is lost or has timed out."},
    {Field::kDealt, "dealt", "Health that this action has taken from others so far."},
    {Field::kKilled, "killed", "Actors that this action has killed so far."},
    {Field::kStacks, "stacks", "Stacks of the status whose trigger this is.", Argument::kNone,
     Availability::kTrigger},
    {Field::kAmount, "amount", "Health taken by the hit or blow that set off this trigger.",
     Argument::kNone, Availability::kTrigger},
    {Field::kCardTicks, "card.ticks", "The cost of the card concerned.", Argument::kNone,
     Availability::kCardOrTrigger},
    {Field::kCardType, "card.type", "1 if the card concerned is of this type.",
     Argument::kActionType, Availability::kCardOrTrigger},
    {Field::kCardTag, "card.tag", "1 if the card concerned has this tag.", Argument::kTag,
     Availability::kCardOrTrigger},
});

constexpr auto kActorVariables = std::to_array<VariableInfo>({
    {Field::kAlive, "alive", "1 while it lives."},
    {Field::kHp, "hp", "Health."},
    {Field::kMaxHp, "max_hp", "Maximum health."},
    {Field::kBlock, "block", "All of its block."},
    {Field::kShields, "shields", "Armor shields."},
    {Field::kPoise, "poise", "Poise left."},
    {Field::kStaggered, "staggered", "1 while it is staggered or dazed."},
    {Field::kAttacking, "attacking", "1 while it has an attack under way."},
    {Field::kTicksLeft, "ticks_left", "Ticks until its action lands or its stagger ends."},
    {Field::kTurn, "turn", "Turns begun."},
    {Field::kDistance, "distance", "Metres from the player."},
    {Field::kMinions, "minions", "Living characters that it summoned."},
    {Field::kAllies, "allies", "Its living allies, itself not counted."},
    {Field::kEnemies, "enemies", "Living characters hostile to it."},
    {Field::kStatus, "status", "Stacks of this status.", Argument::kStatus},
    {Field::kState, "state", "1 while it is in this state.", Argument::kState},
    {Field::kReach, "reach", "Its own reach in metres."},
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
template <> std::span<const Keyword<Verb>> Keywords() { return InOrder(kVerbs); }
template <> std::span<const Keyword<Aim>> Keywords() { return InOrder(kAims); }
template <> std::span<const Keyword<ActionType>> Keywords() { return InOrder(kActionTypes); }
template <> std::span<const Keyword<Pile>> Keywords() { return InOrder(kPiles); }
template <> std::span<const Keyword<Pick>> Keywords() { return InOrder(kPicks); }
template <> std::span<const Keyword<Rarity>> Keywords() { return InOrder(kRarities); }
template <> std::span<const Keyword<Rank>> Keywords() { return InOrder(kRanks); }
template <> std::span<const Keyword<Stat>> Keywords() { return InOrder(kStats); }
template <> std::span<const Keyword<Moment>> Keywords() { return InOrder(kMoments); }
template <> std::span<const Keyword<StatusKind>> Keywords() { return InOrder(kStatusKinds); }
template <> std::span<const Keyword<Relation>> Keywords() { return InOrder(kRelations); }
// clang-format on

VerbKeys ExtraKeys(Verb verb) {
  switch (verb) {
    case Verb::kDamage: return {"", "type hits penetration"};
    case Verb::kBlock: return {"", "duration"};
    case Verb::kApply: return {"status", "duration"};
    case Verb::kSummon: return {"actor", "independent hp level distance"};
    case Verb::kJoinFaction:
    case Verb::kLeaveFaction: return {"faction", ""};
    case Verb::kSetState: return {"state", ""};
    case Verb::kCreateCard: return {"card", "pile"};
    case Verb::kDiscard:
    case Verb::kExhaust:
    case Verb::kUpgrade:
    case Verb::kReduceCost:
    case Verb::kRaiseCost: return {"", "pick only"};
    default: return {};
  }
}

std::span<const VariableInfo> FightVariables() { return kFightVariables; }
std::span<const VariableInfo> ActorVariables() { return kActorVariables; }

}  // namespace tickclash
