#include "combat/engine/places.hpp"

namespace tickclash::engine {

Whereabouts Locate(const FightState& fight, Serial serial) {
  Whereabouts found;
  if (serial == 0) return found;
  ForEachCard(fight, [&](Card card, Whereabouts where) {
    if (card.serial == serial) found = where;
  });
  return found;
}

CardInPlay& PlayAt(FightState& fight, Whereabouts where) {
  return where.place == kNoCard ? fight.in_play : fight.played_at_once[where.place];
}

Card& CardAt(FightState& fight, Whereabouts where) {
  switch (where.zone) {
    case Zone::kHand: return fight.hand[where.place];
    case Zone::kItems: return fight.items[where.place];
    case Zone::kPlay: return PlayAt(fight, where).card;
    default: return fight.piles.At(where.zone, where.place);
  }
}

Card Take(FightState& fight, Whereabouts where) {
  if (where.zone == Zone::kHand) return TakeFromHand(fight, where.place);
  Card card = CardAt(fight, where);
  if (where.zone == Zone::kItems) {
    fight.items.erase(where.place);
  } else {
    fight.piles.Take(where.zone, where.place);
  }
  card.Mark(Card::kSeen, false);
  return card;
}

Card TakeFromHand(FightState& fight, int place) {
  const Card card = fight.hand[place];
  fight.hand.erase(place);
  std::int8_t& chosen = fight.in_play.chosen;
  if (chosen >= place) chosen = chosen == place ? kNoCard : static_cast<std::int8_t>(chosen - 1);
  return card;
}

}  // namespace tickclash::engine
