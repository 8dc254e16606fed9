#include "defs/filter.hpp"

namespace tickclash {
namespace {

bool HasCardFacts(const Content& content, const Filter& filter, CardId id, TraitSet traits) {
  if (!id) return false;
  const CardDef& card = content.cards[id];
  return (!filter.card || filter.card == id || filter.card == card.upgrade_of) &&
         (filter.class_id.empty() || filter.class_id == card.class_id) &&
         (!filter.rarity || filter.rarity == card.rarity) &&
         (!filter.upgraded || *filter.upgraded == static_cast<bool>(card.upgrade_of)) &&
         (!filter.trait || (traits & Bit(*filter.trait)) != 0);
}

}  // namespace

bool HasFacts(const Content& content, const Filter& filter, const Concerned& concerned) {
  const Action* action = concerned.action;
  if ((filter.type || filter.tag) && (action == nullptr || !Matches(filter, *action))) return false;
  if (filter.AsksOfCard() &&
      (action == nullptr || !HasCardFacts(content, filter, action->card, concerned.traits))) {
    return false;
  }
  return (!filter.damage_type || filter.damage_type == concerned.damage_type) &&
         (!filter.status || filter.status == concerned.status) &&
         (!filter.kind ||
          (concerned.status && content.statuses[concerned.status].kind == filter.kind));
}

bool AsksBeyondOffers(const Filter& filter) {
  return filter.card || filter.type >= ActionType::kWound ||
         (filter.rarity && *filter.rarity < Rarity::kCommon) ||
         (!filter.any.empty() &&
          std::all_of(filter.any.begin(), filter.any.end(), AsksBeyondOffers));
}

}  // namespace tickclash
