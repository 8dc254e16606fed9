#include "combat/engine/pool.hpp"

#include "defs/filter.hpp"
#include "defs/plain_card.hpp"

namespace tickclash::engine {
namespace {

constexpr int kBits = 64;

bool CouldBeOffered(const FightState& fight, CardId id) {
  const CardDef& card = fight.content->cards[id];
  if (fight.pool.empty()) {
    return card.rarity >= Rarity::kCommon && card.action.type < ActionType::kWound;
  }
  const CardId plain = PlainCard(*fight.content, id);
  return ((fight.pool[plain.index / kBits] >> (plain.index % kBits)) & 1U) != 0;
}

}  // namespace

void SetPool(FightState& fight, const PlayerSetup& player) {
  if (!player.pool) return;
  const auto words = static_cast<int>(fight.content->cards.size() / kBits) + 1;
  while (fight.pool.size() < words) fight.pool.push_back(0);
  for (const CardId card : *player.pool) {
    fight.pool[card.index / kBits] |= std::uint64_t{1} << (card.index % kBits);
  }
}

void RollFromPool(Engine& engine, const Scope& scope, const Filter& only, int count, CardId except,
                  Handles& rolled) {
  const FightState& fight = engine.fight;
  const bool beyond_offers = AsksBeyondOffers(only);
  const auto is_left = [&](const CardDef& card) {
    const CardId id = card.action.card;
    return !card.item && id != except &&
           static_cast<bool>(card.upgrade_of) == (only.upgraded == true) &&
           (beyond_offers || CouldBeOffered(fight, id)) && !rolled.contains(id.index) &&
           AdmitsCard(fight, scope, only, {id});
  };
  const Table<CardDef>& cards = engine.content.cards;
  auto left = static_cast<int>(std::count_if(cards.begin(), cards.end(), is_left));
  const bool takes_all = count >= left;
  for (; count > 0 && left > 0 && !rolled.full(); --count, --left) {
    int passes = takes_all ? 0 : engine.Pick(left);
    const auto found = std::find_if(cards.begin(), cards.end(), [&](const CardDef& card) {
      return is_left(card) && passes-- == 0;
    });
    if (found != cards.end()) rolled.push_back(found->action.card.index);
  }
}

}  // namespace tickclash::engine
