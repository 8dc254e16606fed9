#include "defs/run/vocabulary.hpp"

#include <array>

namespace tickclash {
namespace {

constexpr auto kRunVerbs = std::to_array<Keyword<RunVerb>>({
    {RunVerb::kHeal, "heal", "Restores health. The fallen stay fallen."},
    {RunVerb::kLoseHp, "lose_hp", "Takes health, and can kill."},
    {RunVerb::kGainMaxHp, "gain_max_hp", "Raises maximum health, and heals by as much."},
    {RunVerb::kLoseMaxHp, "lose_max_hp", "Lowers maximum health, within the class's range."},
    {RunVerb::kGainGold, "gain_gold", "Gives gold."},
    {RunVerb::kLoseGold, "lose_gold", "Takes gold, or all that there is."},
    {RunVerb::kGainXp, "gain_xp", "Gives experience."},
    {RunVerb::kGainStat, "gain_stat", "Changes a stat for the rest of the run."},
    {RunVerb::kApply, "apply", "The player starts fights with stacks of a status."},
    {RunVerb::kAddCard, "add_card", "Adds cards to the deck."},
    {RunVerb::kOfferCards, "offer_cards", "Offers that many cards, of which one may be taken."},
    {RunVerb::kRemoveCard, "remove_card", "Removes cards from the deck, but never the last."},
    {RunVerb::kUpgradeCard, "upgrade_card", "Upgrades cards of the deck."},
    {RunVerb::kTransformCard, "transform_card", "Turns cards of the deck into random others."},
    {RunVerb::kCopyCard, "copy_card", "Adds copies of cards of the deck."},
    {RunVerb::kGainRelic, "gain_relic", "Gives relics that the player does not hold."},
    {RunVerb::kOfferRelics, "offer_relics", "Offers that many relics, of which one may be taken."},
    {RunVerb::kLoseRelic, "lose_relic", "Takes relics, but never the passive."},
    {RunVerb::kRecruit, "recruit", "A companion joins, if there is room. Each joins once a run."},
    {RunVerb::kSetFlag, "set_flag", "Sets a counter, which `flag.ID` reads."},
    {RunVerb::kAddFlag, "add_flag", "Adds to a counter."},
    {RunVerb::kAddTrait, "add_trait", "Gives cards of the deck a trait, such as `innate`."},
    {RunVerb::kRemoveTrait, "remove_trait", "Takes a trait from cards of the deck."},
    {RunVerb::kAddCounter, "add_counter", "Adds to a counter of cards of the deck."},
    {RunVerb::kSetCounter, "set_counter", "Sets a counter of cards of the deck."},
    {RunVerb::kGainItem, "gain_item", "Gives items. One that has no room is offered instead."},
    {RunVerb::kOfferItems, "offer_items", "Offers that many items, of which one may be taken."},
    {RunVerb::kLoseItem, "lose_item", "Takes items."},
    {RunVerb::kGroup, "effects", "A group of effects."},
    {RunVerb::kLet, "let", "Sets variables."},
    {RunVerb::kChoose, "choose", "The player picks one option."},
});

constexpr auto kRunAims = std::to_array<Keyword<RunAim>>({
    {RunAim::kPlayer, "player", "The player."},
    {RunAim::kCompanions, "companions", "Each living companion, deployed or not."},
    {RunAim::kParty, "party", "The player and each living companion."},
});

constexpr auto kDeckPickModes = std::to_array<Keyword<DeckPickMode>>({
    {DeckPickMode::kChosen, "chosen", "The player picks, once the effects have run."},
    {DeckPickMode::kRandom, "random", "A roll picks."},
    {DeckPickMode::kAll, "all", "Every card that fits."},
    {DeckPickMode::kAsked, "asked", "The player picks, and the effects that follow wait for it."},
    {DeckPickMode::kOldest, "oldest", "Those gained first."},
    {DeckPickMode::kNewest, "newest", "Those gained last."},
    {DeckPickMode::kTop, "top", "The same as `newest`."},
    {DeckPickMode::kEvent, "event", "The card that set the trigger off."},
    {DeckPickMode::kThis, "this", "In a card's `run`: that card, if it came from the deck."},
});

constexpr auto kRelicRarities = std::to_array<Keyword<RelicRarity>>({
    {RelicRarity::kSpecial, "special", "Given only by name."},
    {RelicRarity::kStarter, "starter", "A specialization's passive."},
    {RelicRarity::kCommon, "common", "Found often."},
    {RelicRarity::kUncommon, "uncommon", "Found less often."},
    {RelicRarity::kRare, "rare", "Found seldom."},
    {RelicRarity::kBoss, "boss", "Offered where the weights name `boss`."},
});

constexpr auto kRewardKinds = std::to_array<Keyword<RewardKind>>({
    {RewardKind::kNone, "none", "Nothing."},
    {RewardKind::kFight, "fight", "For an ordinary fight."},
    {RewardKind::kElite, "elite", "For an elite."},
    {RewardKind::kOverLevelled, "over_levelled", "For an over-levelled elite."},
    {RewardKind::kBoss, "boss", "For any boss but the last."},
    {RewardKind::kTreasure, "treasure", "In a treasure room."},
});

// Each help is a noun phrase, which a relic's text puts its number after.
constexpr auto kRunStats = std::to_array<Keyword<RunStat>>({
    {RunStat::kShopPrices, "shop_prices", "Shop prices"},
    {RunStat::kRemovalPrice, "removal_price", "The price of card removal"},
    {RunStat::kGold, "gold", "Gold from fights and treasure"},
    {RunStat::kXp, "xp", "Experience from fights"},
    {RunStat::kHealing, "healing", "Healing outside fights"},
    {RunStat::kRestHealing, "rest_healing", "Healing at rests"},
    {RunStat::kRareChance, "rare_chance", "Odds of rare cards"},
    {RunStat::kUpgradedChance, "upgraded_chance", "Chance that an offered card is upgraded"},
    {RunStat::kOverLevelledChance, "over_levelled_chance", "Chance of over-levelled elites"},
    {RunStat::kElites, "elites", "Elites on the map"},
    {RunStat::kCardChoices, "card_choices", "Cards to choose from after a fight"},
    {RunStat::kDeployLimit, "deploy_limit", "Companions that can be deployed"},
    {RunStat::kItemSlots, "item_slots", "Items that can be carried"},
});

// Each help begins the sentence that describes a trigger.
constexpr auto kRunMoments = std::to_array<Keyword<RunMoment>>({
    {RunMoment::kPickup, "pickup", "On pickup"},
    {RunMoment::kActStart, "act_start", "When an act begins"},
    {RunMoment::kRoom, "room", "On entering any room"},
    {RunMoment::kRest, "rest", "On reaching a rest"},
    {RunMoment::kShop, "shop", "On entering a shop"},
    {RunMoment::kEvent, "event", "On entering an event"},
    {RunMoment::kTreasure, "treasure", "On finding treasure"},
    {RunMoment::kFightWon, "fight_won", "After each fight"},
    {RunMoment::kEliteWon, "elite_won", "After defeating an elite"},
    {RunMoment::kBossWon, "boss_won", "After defeating a boss"},
    {RunMoment::kLevelUp, "level_up", "On gaining a level"},
    {RunMoment::kPurchase, "purchase", "After each purchase"},
    {RunMoment::kCardsDeclined, "cards_declined", "On declining an offer of cards"},
    {RunMoment::kCardGained, "card_gained", "When you gain a card"},
    {RunMoment::kCardRemoved, "card_removed", "When you remove a card"},
    {RunMoment::kCardUpgraded, "card_upgraded", "When you upgrade a card"},
    {RunMoment::kGoldGained, "gold_gained", "When you gain gold"},
    {RunMoment::kXpGained, "xp_gained", "When you gain experience"},
    {RunMoment::kHealed, "healed", "When you heal outside a fight"},
    {RunMoment::kHpLost, "hp_lost", "When you lose health outside a fight"},
    {RunMoment::kRelicGained, "relic_gained", "When you gain a relic"},
    {RunMoment::kItemGained, "item_gained", "When you gain an item"},
    {RunMoment::kFled, "fled", "After fleeing a fight"},
    {RunMoment::kBeforeCardGained, "card_gained", "When you would gain a card"},
    {RunMoment::kBeforeCardRemoved, "card_removed", "When you would remove a card"},
    {RunMoment::kBeforeRelicGained, "relic_gained", "When you would gain a relic"},
    {RunMoment::kBeforeItemGained, "item_gained", "When you would gain an item"},
    {RunMoment::kBeforeDeath, "death", "When you would die outside a fight"},
    {RunMoment::kBeforeGoldGained, "gold_gained", "When you would gain gold"},
    {RunMoment::kBeforeXpGained, "xp_gained", "When you would gain experience"},
    {RunMoment::kBeforeHeal, "heal", "When you would heal outside a fight"},
    {RunMoment::kBeforeHpLost, "hp_lost", "When you would lose health outside a fight"},
});

constexpr auto kRoomKinds = std::to_array<Keyword<RoomKind>>({
    {RoomKind::kFight, "fight", "A fight, for gold and a card."},
    {RoomKind::kElite, "elite", "A hard fight, for a better reward."},
    {RoomKind::kEvent, "event", "Something unknown."},
    {RoomKind::kShop, "shop", "Buy cards and relics, or pay to remove a card."},
    {RoomKind::kTreasure, "treasure", "A reward without a fight."},
    {RoomKind::kRest, "rest", "Recover, or prepare."},
    {RoomKind::kArena, "arena", "Wager gold on a match of bots."},
    {RoomKind::kBoss, "boss", "The end of the act."},
});

// Each help is a noun phrase, which the text of a condition is made from.
constexpr auto kRunFields = std::to_array<Keyword<RunField>>({
    {RunField::kHp, "hp", "health"},
    {RunField::kMaxHp, "max_hp", "max health"},
    {RunField::kTargetHp, "target.hp", "their health"},
    {RunField::kTargetMaxHp, "target.max_hp", "their max health"},
    {RunField::kGold, "gold", "gold"},
    {RunField::kLevel, "level", "level"},
    {RunField::kStrength, "strength", "strength"},
    {RunField::kArcane, "arcane", "arcane"},
    {RunField::kAct, "act", "act"},
    {RunField::kFloor, "floor", "floor"},
    {RunField::kDifficulty, "difficulty", "difficulty"},
    {RunField::kDeck, "deck", "cards in the deck"},
    {RunField::kCurses, "curses", "curses"},
    {RunField::kUpgradable, "upgradable", "upgradable cards"},
    {RunField::kRelics, "relics", "relics"},
    {RunField::kCompanions, "companions", "companions"},
    {RunField::kWounded, "wounded", "wounded companions"},
    {RunField::kFallen, "fallen", "fallen companions"},
    {RunField::kFights, "fights", "fights won"},
    {RunField::kElites, "elites", "elites defeated"},
    {RunField::kBosses, "bosses", "bosses defeated"},
    {RunField::kClashes, "clashes", "Clashes"},
    {RunField::kStaggers, "staggers", "staggers"},
    {RunField::kCard, "card.ID", "copies of that card, upgraded or not"},
    {RunField::kRelic, "relic.ID", "1 with that relic"},
    {RunField::kCompanion, "companion.ID", "1 with that companion alive"},
    {RunField::kClass, "class.ID", "1 with that primary or secondary class"},
    {RunField::kPrimary, "primary.ID", "1 with that primary class"},
    {RunField::kSpecialization, "specialization.ID", "1 with that specialization"},
    {RunField::kFlag, "flag.ID", "that counter"},
    {RunField::kWon, "won", "1 if the run was won"},
    {RunField::kTotalRuns, "total.runs", "runs finished"},
    {RunField::kTotalWins, "total.wins", "runs won"},
    {RunField::kTotalFloors, "total.floors", "floors climbed in all runs"},
    {RunField::kTotalElites, "total.elites", "elites defeated in all runs"},
    {RunField::kTotalBosses, "total.bosses", "bosses defeated in all runs"},
    {RunField::kTotalClashes, "total.clashes", "Clashes in all runs"},
    {RunField::kTotalStaggers, "total.staggers", "staggers in all runs"},
    {RunField::kItems, "items", "items"},
    {RunField::kUpgraded, "upgraded", "upgraded cards"},
    {RunField::kOffered, "offered", "things on offer"},
    {RunField::kQuestions, "questions", "picks and choices that are waiting"},
    {RunField::kAmount, "event.amount", "the amount"},
    {RunField::kItem, "item.ID", "copies of that item"},
    {RunField::kCounter, "counter.ID", "that counter, summed over the deck"},
    {RunField::kTrait, "trait.ID", "cards of the deck with that trait"},
    {RunField::kFloors, "floors", "floors climbed"},
});

}  // namespace

// clang-format off
template <> std::span<const Keyword<RunVerb>> Keywords() { return kRunVerbs; }
template <> std::span<const Keyword<RunAim>> Keywords() { return kRunAims; }
template <> std::span<const Keyword<DeckPickMode>> Keywords() { return kDeckPickModes; }
template <> std::span<const Keyword<RelicRarity>> Keywords() { return kRelicRarities; }
template <> std::span<const Keyword<RewardKind>> Keywords() { return kRewardKinds; }
template <> std::span<const Keyword<RunStat>> Keywords() { return kRunStats; }
template <> std::span<const Keyword<RunMoment>> Keywords() { return kRunMoments; }
template <> std::span<const Keyword<RoomKind>> Keywords() { return kRoomKinds; }
template <> std::span<const Keyword<RunField>> Keywords() { return kRunFields; }
// clang-format on

VerbKeys ExtraKeys(RunVerb verb) {
  switch (verb) {
    case RunVerb::kHeal:
    case RunVerb::kLoseHp:
    case RunVerb::kGainMaxHp:
    case RunVerb::kLoseMaxHp: return {"", "target"};
    case RunVerb::kGainStat: return {"stat", ""};
    case RunVerb::kApply: return {"status", "fights"};
    case RunVerb::kAddCard:
      return {"", "card rarity type tag upgraded only from pick among optional"};
    case RunVerb::kOfferCards: return {"", "card rarity type tag upgraded only from"};
    case RunVerb::kRemoveCard:
    case RunVerb::kUpgradeCard:
    case RunVerb::kCopyCard: return {"", "pick card rarity type tag only from among optional"};
    case RunVerb::kTransformCard:
      return {"", "pick card rarity type tag only from among optional into"};
    case RunVerb::kAddTrait:
    case RunVerb::kRemoveTrait:
      return {"trait", "pick card rarity type tag only from among optional"};
    case RunVerb::kAddCounter:
    case RunVerb::kSetCounter:
      return {"counter", "pick card rarity type tag only from among optional cards"};
    case RunVerb::kGainItem:
    case RunVerb::kOfferItems:
    case RunVerb::kLoseItem: return {"", "item rarity type tag only"};
    case RunVerb::kGainRelic:
    case RunVerb::kOfferRelics:
    case RunVerb::kLoseRelic: return {"", "relic rarity"};
    case RunVerb::kRecruit: return {"", "companion"};
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: return {"flag", ""};
    case RunVerb::kChoose: return {"", "among"};
    default: return {};
  }
}

}  // namespace tickclash
