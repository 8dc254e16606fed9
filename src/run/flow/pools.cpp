#include "run/flow/pools.hpp"

#include "defs/filter.hpp"
#include "run/build.hpp"
#include "run/flow/holdings.hpp"
#include "run/profile.hpp"

namespace tickclash {
namespace {

int WeightForBuild(const RunRules::CardWeights& weights, const PoolCard& card, Build build) {
  if (card.specialization) {
    return card.specialization == build.specialization ? weights.specialization : 0;
  }
  if (!card.class_id) return weights.neutral;
  if (card.class_id == build.primary) return weights.primary;
  return card.class_id == build.secondary ? weights.secondary : 0;
}

/// Offers of one thing beyond these no longer make it rarer.
constexpr int kOffersRemembered = 4;

/// It stays above 0, so that an offer of nothing else is not empty.
int Lessened(std::int64_t weight, Decimal kept) {
  return static_cast<int>(std::max<std::int64_t>(1, weight * kept.hundredths / Decimal::kScale));
}

/// The weight after so many offers, scaled up so that small shares of it stay exact.
int Staled(int weight, Decimal kept, std::ptrdiff_t offers) {
  constexpr std::int64_t kScaleUp = 1'000'000;
  auto scaled = static_cast<int>(weight * kScaleUp);
  for (; offers > 0 && scaled > 0; --offers) scaled = Lessened(scaled, kept);
  return scaled;
}

void StaleCards(const RunContext& context, const OfferedAgain& again, std::vector<int>& weights) {
  for (std::size_t at = 0; const PoolCard& card : context.game.run.card_pool) {
    int& weight = weights[at++];
    if (weight == 0) continue;
    Decimal kept = card.rarity == Rarity::kRare ? again.rare : again.common;
    if (card.rarity == Rarity::kUncommon) kept = again.uncommon;
    weight = Staled(weight, kept, std::ranges::count(context.run.cards_offered, card.card));
  }
}

void LessenCards(const RunReading& reading, std::vector<int>& weights) {
  for (const OfferedLess& less : reading.game.run.rules.offered_less) {
    if (!reading.Holds(less.condition)) continue;
    for (std::size_t at = 0; const PoolCard& card : reading.game.run.card_pool) {
      int& weight = weights[at++];
      if (weight > 0 && reading.Admits(less.only, card.card)) weight = Lessened(weight, less.keeps);
    }
  }
}

template <class Thing>
void NoteOffered(const RunContext& context, std::vector<Thing>& offered, Thing thing) {
  if (context.rules().offered_again && std::ranges::count(offered, thing) < kOffersRemembered)
    offered.push_back(thing);
}

RelicId PickRelic(const RunContext& context, const std::vector<RelicId>& relics, Random& random) {
  const std::optional<OfferedAgain>& again = context.rules().offered_again;
  if (!again) return PickEvenly(relics, random);
  std::vector<int> weights;
  weights.reserve(relics.size());
  for (const RelicId relic : relics)
    weights.push_back(
        Staled(1, again->relic, std::ranges::count(context.run.relics_offered, relic)));
  return relics[PickWeighted(weights, random)];
}

/// For each card of the pool; 0 for one that this roll cannot give.
std::vector<int> CardWeights(const RunContext& context, const CardRoll& roll) {
  const Game& game = context.game;
  const RunSetup& setup = context.run.setup;
  const RunReading reading{game, context.run, roll.script};
  std::vector<int> weights;
  weights.reserve(game.run.card_pool.size());
  for (const PoolCard& card : game.run.card_pool) {
    int weight = WeightForBuild(context.rules().card_weights, card, setup.build);
    const bool affliction = IsAffliction(game.content.cards[card.card].action.type);
    if (affliction && !card.class_id && !card.specialization) weight = 1;
    const bool allowed =
        weight > 0 && card.card != roll.except && (!affliction || AsksBeyondOffers(roll.filter)) &&
        reading.Admits(roll.filter, card.card) && !LockOn(game, setup.locked, card.card);
    weights.push_back(allowed ? weight : 0);
  }
  const RunRules& rules = context.rules();
  if (!rules.offered_again && rules.offered_less.empty()) return weights;
  StaleCards(context, rules.offered_again.value_or(OfferedAgain{}), weights);
  LessenCards(reading, weights);
  return weights;
}

/// Keeps the weights of one rarity, rolled among those that still have a card.
void NarrowToRarity(const RunContext& context, const CardRarityTable& rarities,
                    std::vector<int>& weights, Random& random) {
  const std::vector<PoolCard>& pool = context.game.run.card_pool;
  CardRarityTable left{};
  for (std::size_t at = 0; at < pool.size(); ++at) {
    const int rarity = static_cast<int>(pool[at].rarity);
    if (weights[at] > 0) left[rarity] = rarities[rarity] * Decimal::kScale;
  }
  int& rare = left[static_cast<int>(Rarity::kRare)];
  if (rare > 0) {
    const int share = RunStatOf(context.game, context.run, RunStat::kRareChance);
    rare = std::max(1, ScaleByShare(rare, share));
  }
  const int rarity = PickWeighted(left, random);
  for (std::size_t at = 0; at < pool.size(); ++at) {
    if (static_cast<int>(pool[at].rarity) != rarity) weights[at] = 0;
  }
}

/// Each is of a rarity rolled among those that are left, and then picked among that rarity.
template <class Thing, class Rarities, class RarityOf, class PickOne>
std::vector<Thing> RollByRarity(std::vector<Thing> left, int count, const Rarities& rarities,
                                const RarityOf& rarity_of, const PickOne& pick, Random& random) {
  std::vector<Thing> rolled;
  while (std::ssize(rolled) < count && !left.empty()) {
    Rarities weights{};
    for (const Thing id : left) weights[rarity_of(id)] = rarities[rarity_of(id)];
    const int rarity = PickWeighted(weights, random);
    std::vector<Thing> alike = left;
    std::erase_if(alike, [&](Thing id) { return rarity_of(id) != rarity; });
    rolled.push_back(pick(alike, random));
    std::erase(left, rolled.back());
  }
  return rolled;
}

bool IsOnShow(const RunState& run, RelicId relic) {
  return std::any_of(run.offers.begin(), run.offers.end(),
                     [&](const Offer& offer) { return Contains(offer.relics, relic); }) ||
         std::any_of(run.room.wares.begin(), run.room.wares.end(),
                     [&](const Ware& ware) { return ware.relic == relic; });
}

}  // namespace

bool CanBeOffered(const Game& game, CardId card, Build build) {
  for (const PoolCard& entry : game.run.card_pool) {
    if (entry.card != card) continue;
    return entry.rarity >= Rarity::kCommon &&
           WeightForBuild(game.run.rules.card_weights, entry, build) > 0;
  }
  return false;
}

bool CanBeFound(const Game& game, RelicId relic, Build build) {
  const ClassId owner = game.run.relics[relic].class_id;
  return !owner || owner == build.primary || owner == build.secondary;
}

std::vector<CardId> RollCards(RunContext& context, const CardRoll& roll) {
  Random random = context.NewStream(RunStream::kCards);
  const bool any_rarity = roll.filter.rarity || AsksBeyondOffers(roll.filter);
  std::vector<int> left = CardWeights(context, roll);
  std::vector<CardId> cards;
  while (std::ssize(cards) < roll.count) {
    std::vector<int> weights = left;
    if (!any_rarity) NarrowToRarity(context, roll.rarities, weights, random);
    const int picked = PickWeighted(weights, random);
    if (picked < 0) break;
    left[picked] = 0;
    const CardId card = context.game.run.card_pool[picked].card;
    NoteOffered(context, context.run.cards_offered, card);
    cards.push_back(random.Roll(roll.upgraded_chance) ? Upgraded(context.game, card) : card);
  }
  return cards;
}

Decimal UpgradedChance(const RunContext& context) {
  return context.act().upgraded_chance +
         Decimal{RunStatOf(context.game, context.run, RunStat::kUpgradedChance)};
}

CardId Upgraded(const Game& game, CardId card) {
  const CardId upgrade = game.content.cards[card].upgrade;
  return upgrade ? upgrade : card;
}

std::vector<RelicId> FindableRelics(const Game& game, const RunState& run,
                                    const RelicRarityTable& rarities) {
  const Build build = run.setup.build;
  std::vector<RelicId> relics;
  for (std::size_t at = 0; const RelicDef& relic : game.run.relics) {
    const RelicId id = RelicId::At(at++);
    const bool suits = CanBeFound(game, id, build);
    if (rarities[static_cast<int>(relic.rarity)] > 0 && suits && !HasRelic(run, id) &&
        !IsOnShow(run, id) && !LockOn(game, run.setup.locked, id) &&
        ConditionHolds(game, run, relic.condition)) {
      relics.push_back(id);
    }
  }
  return relics;
}

std::vector<RelicId> RollRelics(RunContext& context, int count, const RelicRarityTable& rarities) {
  Random random = context.NewStream(RunStream::kRelics);
  const auto rarity_of = [&](RelicId id) {
    return static_cast<int>(context.game.run.relics[id].rarity);
  };
  const auto pick = [&](const std::vector<RelicId>& alike, Random& dice) {
    const RelicId relic = PickRelic(context, alike, dice);
    NoteOffered(context, context.run.relics_offered, relic);
    return relic;
  };
  return RollByRarity(FindableRelics(context.game, context.run, rarities), count, rarities,
                      rarity_of, pick, random);
}

RelicRarityTable RaritiesOf(const Game& game, const RunEffect& effect) {
  if (!effect.relic_rarity) return game.run.rules.relic_rarity;
  RelicRarityTable only{};
  only[static_cast<int>(*effect.relic_rarity)] = 1;
  return only;
}

std::vector<RelicId> LosableRelics(const Game& game, const RunState& run, const RunEffect& effect) {
  const RelicId passive = game.run.specializations[run.setup.build.specialization].passive;
  std::vector<RelicId> relics = run.relics;
  std::erase_if(relics, [&](RelicId id) {
    return id == passive || (effect.relic && id != effect.relic) ||
           (effect.relic_rarity && game.run.relics[id].rarity != *effect.relic_rarity);
  });
  return relics;
}

std::vector<ActorDefId> PossibleRecruits(const Game& game, const RunState& run) {
  std::vector<ActorDefId> recruits = game.run.acts[run.act].companions;
  std::erase_if(recruits, [&](ActorDefId id) { return !CanRecruit(game, run, id); });
  return recruits;
}

std::vector<CardId> OfferableCards(const Game& game, const RunState& run) {
  std::vector<CardId> cards;
  for (const PoolCard& card : game.run.card_pool) {
    if (card.rarity >= Rarity::kCommon &&
        !IsAffliction(game.content.cards[card.card].action.type) &&
        WeightForBuild(game.run.rules.card_weights, card, run.setup.build) > 0 &&
        !LockOn(game, run.setup.locked, card.card)) {
      cards.push_back(card.card);
    }
  }
  return cards;
}

std::vector<ItemId> FindableItems(const RunReading& reading, const Filter& filter) {
  const Game& game = reading.game;
  const Build build = reading.run.setup.build;
  std::vector<ItemId> items = game.run.item_pool;
  std::erase_if(items, [&](ItemId id) {
    const CardId card = game.content.items[id].card;
    const CardDef& def = game.content.cards[card];
    const ClassId owner = game.run.classes.Find(def.class_id);
    const bool suits =
        def.class_id.empty() || (owner && (owner == build.primary || owner == build.secondary));
    const bool rolled =
        filter.rarity || game.run.rules.item_rarity[static_cast<int>(def.rarity)] > 0;
    return !suits || !rolled || !reading.Admits(filter, card);
  });
  return items;
}

std::vector<ItemId> RollItems(RunContext& context, int count, const Filter& filter,
                              const RunScript* script) {
  const Content& content = context.game.content;
  std::vector<ItemId> left = FindableItems({context.game, context.run, script}, filter);
  if (count < 1 || left.empty()) return {};
  Random random = context.NewStream(RunStream::kItems);
  const auto rarity_of = [&](ItemId id) {
    return static_cast<int>(content.cards[content.items[id].card].rarity);
  };
  CardRarityTable rarities = context.rules().item_rarity;
  if (filter.rarity) rarities.fill(1);
  return RollByRarity(std::move(left), count, rarities, rarity_of, PickEvenly<ItemId>, random);
}

std::vector<int> LosableItems(const RunReading& reading, const RunEffect& effect) {
  const Filter filter = FilterOf(effect.cards, effect.only);
  std::vector<int> places;
  for (int place = 0; place < CountOf(reading.run.items); ++place) {
    const ItemId item = reading.run.items[place];
    if ((!effect.item || item == effect.item) &&
        reading.Admits(filter, reading.game.content.items[item].card))
      places.push_back(place);
  }
  return places;
}

bool CanMeet(const Game& game, const RunState& run, EventId event) {
  return !LockOn(game, run.setup.locked, event) &&
         ConditionHolds(game, run, game.run.events[event].condition);
}

EventId RollEvent(RunContext& context) {
  const RunState& run = context.run;
  std::vector<int> weights;
  for (const EventDef& event : context.game.run.events) {
    const EventId id = EventId::At(weights.size());
    const bool met = event.repeats ? !run.events_met.empty() && run.events_met.back() == id
                                   : Contains(run.events_met, id);
    const bool here = event.acts.empty() || Contains(event.acts, run.act);
    weights.push_back(here && !met && CanMeet(context.game, run, id) ? event.weight : 0);
  }
  Random random = context.NewStream(RunStream::kEvents);
  const int picked = PickWeighted(weights, random);
  return picked < 0 ? EventId{} : EventId::At(picked);
}

}  // namespace tickclash
