#include "run/flow/pools.hpp"

#include "run/build.hpp"
#include "run/flow/holdings.hpp"
#include "run/profile.hpp"

namespace tickclash {
namespace {

bool FitsFilter(const Game& game, const CardFilter& filter, CardId id) {
  const CardDef& card = game.content.cards[id];
  return (!filter.card || filter.card == id || filter.card == card.upgrade_of) &&
         (!filter.rarity || *filter.rarity == card.rarity) &&
         Matches({filter.type, filter.tag}, card.action);
}

int WeightForBuild(const RunRules::CardWeights& weights, const PoolCard& card, Build build) {
  if (card.specialization) {
    return card.specialization == build.specialization ? weights.specialization : 0;
  }
  if (!card.class_id) return weights.neutral;
  if (card.class_id == build.primary) return weights.primary;
  return card.class_id == build.secondary ? weights.secondary : 0;
}

/// For each card of the pool; 0 for one that this roll cannot give.
std::vector<int> CardWeights(const RunContext& context, const CardRoll& roll) {
  const Game& game = context.game;
  const RunSetup& setup = context.run.setup;
  std::vector<int> weights;
  weights.reserve(game.run.card_pool.size());
  for (const PoolCard& card : game.run.card_pool) {
    int weight = WeightForBuild(context.rules().card_weights, card, setup.build);
    const bool affliction = IsAffliction(game.content.cards[card.card].action.type);
    if (affliction && !card.class_id && !card.specialization) weight = 1;
    const bool allowed =
        weight > 0 && card.card != roll.except && (!affliction || roll.filter.type) &&
        FitsFilter(game, roll.filter, card.card) && !LockOn(game, setup.locked, card.card);
    weights.push_back(allowed ? weight : 0);
  }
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
  const bool any_rarity =
      roll.filter.rarity || (roll.filter.type && IsAffliction(*roll.filter.type));
  std::vector<int> left = CardWeights(context, roll);
  std::vector<CardId> cards;
  while (std::ssize(cards) < roll.count) {
    std::vector<int> weights = left;
    if (!any_rarity) NarrowToRarity(context, roll.rarities, weights, random);
    const int picked = PickWeighted(weights, random);
    if (picked < 0) break;
    left[picked] = 0;
    const CardId card = context.game.run.card_pool[picked].card;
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
  std::vector<RelicId> left = FindableRelics(context.game, context.run, rarities);
  std::vector<RelicId> relics;
  while (std::ssize(relics) < count && !left.empty()) {
    RelicRarityTable weights{};
    for (const RelicId id : left) weights[rarity_of(id)] = rarities[rarity_of(id)];
    const int rarity = PickWeighted(weights, random);
    std::vector<RelicId> alike = left;
    std::erase_if(alike, [&](RelicId id) { return rarity_of(id) != rarity; });
    relics.push_back(PickEvenly(alike, random));
    std::erase(left, relics.back());
  }
  return relics;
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

bool CanPick(const Game& game, const RunState& run, const DeckPick& pick, int card) {
  if (card < 0 || card >= std::ssize(run.deck)) return false;
  if (!FitsFilter(game, pick.filter, run.deck[card])) return false;
  switch (pick.verb) {
    case RunVerb::kRemoveCard: return run.deck.size() > 1;
    case RunVerb::kUpgradeCard:
      return static_cast<bool>(game.content.cards[run.deck[card]].upgrade);
    case RunVerb::kCopyCard: return !IsDeckFull(run);
    default: return true;
  }
}

std::vector<int> PickablePlaces(const Game& game, const RunState& run, const DeckPick& pick) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(run.deck); ++place) {
    if (CanPick(game, run, pick, place)) places.push_back(place);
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
