#pragma once

#include "combat/fight_state.hpp"

namespace tickclash::engine {

// Where each copy of a card is.

struct Whereabouts {
  Zone zone = Zone::kGone;
  /// From the top of the draw pile, and from the oldest elsewhere. In play, `kNoCard` is the card
  /// under way, and the others are `played_at_once`.
  int place = kNoCard;
};

/// Calls `visit(card, whereabouts)` for every copy and item.
template <class Visit>
void ForEachCard(const FightState& fight, const Visit& visit) {
  const auto visit_all = [&](std::span<const Card> cards, Zone zone) {
    for (int place = 0; const Card card : cards) visit(card, Whereabouts{zone, place++});
  };
  visit_all(fight.hand.span(), Zone::kHand);
  visit_all(fight.piles.draw(), Zone::kDraw);
  visit_all(fight.piles.discard(), Zone::kDiscard);
  visit_all(fight.piles.exhausted(), Zone::kExhaust);
  visit_all(fight.items.span(), Zone::kItems);
  if (fight.in_play.card.def) visit(fight.in_play.card, Whereabouts{Zone::kPlay});
  for (int place = 0; place < fight.played_at_once.size(); ++place) {
    const Card card = fight.played_at_once[place].card;
    if (card.def) visit(card, Whereabouts{Zone::kPlay, place});
  }
}

Whereabouts Locate(const FightState& fight, Serial serial);

/// `where` must hold a card, here and below.
Card& CardAt(FightState& fight, Whereabouts where);
CardInPlay& PlayAt(FightState& fight, Whereabouts where);

/// Takes the card out of the hand, a pile or the items. It tells nobody.
Card Take(FightState& fight, Whereabouts where);
Card TakeFromHand(FightState& fight, int place);

/// As events give it: the place in the hand, or `kNoCard`.
inline int PlaceInHand(Whereabouts where) {
  return where.zone == Zone::kHand ? where.place : kNoCard;
}

}  // namespace tickclash::engine
