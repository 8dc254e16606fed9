#include "combat/engine/card_effects.hpp"

#include "combat/engine/cards.hpp"

namespace tickclash::engine {
namespace {

using Places = StaticVector<int, kMaxHand>;

bool ChangesCost(Verb verb) { return verb == Verb::kReduceCost || verb == Verb::kRaiseCost; }

/// Every card in the hand or in play must find room in the piles later.
bool MakeRoomForCard(FightState& fight) {
  const int held = fight.hand.size() + (fight.in_play.card.def ? 1 : 0);
  if (fight.piles.room() == held) fight.piles.ForgetExhausted();
  return fight.piles.room() > held;
}

Pile PlaceNewCard(Engine& engine, Card card, Pile pile) {
  FightState& fight = engine.fight;
  if (pile == Pile::kHand && fight.hand.size() < engine.rules().hand_limit) {
    fight.hand.push_back(card);
    return pile;
  }
  if (pile == Pile::kDraw) {
    const int places = static_cast<int>(fight.piles.draw().size()) + 1;
    fight.piles.PutInDraw(card, fight.shuffle ? engine.stream(Stream::kDeck).Below(places) : 0);
    return pile;
  }
  fight.piles.Discard(card);
  return Pile::kDiscard;
}

void ChangeCard(Engine& engine, const Effect& effect, Card& card, int place, int ticks) {
  const CardDef& def = engine.content.cards[card.def];
  if (effect.verb == Verb::kUpgrade) {
    card.def = def.upgrade;
  } else {
    // A reduction below 1 tick is not banked against later rises.
    const int lowest = std::max(1 - def.action.ticks, INT16_MIN);
    const int change = card.cost_change + (effect.verb == Verb::kRaiseCost ? ticks : -ticks);
    card.cost_change = static_cast<std::int16_t>(std::clamp(change, lowest, INT16_MAX));
  }
  engine.fight.only_plain_cards = false;
  engine.Emit({.kind = EventKind::kCardChanged, .actor = kPlayerId, .detail = place, .card = card});
}

void AffectCardAt(Engine& engine, const Effect& effect, int place, int value) {
  FightState& fight = engine.fight;
  switch (effect.verb) {
    case Verb::kDiscard: return Discard(engine, TakeFromHand(fight, place), place);
    case Verb::kExhaust: return Exhaust(engine, TakeFromHand(fight, place), place);
    default: return ChangeCard(engine, effect, fight.hand[place], place, value);
  }
}

void AffectCardInPlay(Engine& engine, const Effect& effect, int value) {
  CardInPlay& played = engine.fight.in_play;
  if (!played.card.def || !CanAffect(engine.content, effect, played.card)) return;
  if (effect.verb == Verb::kExhaust || effect.verb == Verb::kDiscard) {
    played.exhaust = effect.verb == Verb::kExhaust;
  } else {
    ChangeCard(engine, effect, played.card, kNoCard, value);
  }
}

Places PlacesAffected(const Engine& engine, const Effect& effect) {
  const FightState& fight = engine.fight;
  Places places;
  for (int place = 0; place < fight.hand.size(); ++place) {
    if (effect.pick == Pick::kChosen && place != fight.in_play.chosen) continue;
    if (CanAffect(engine.content, effect, fight.hand[place])) places.push_back(place);
  }
  return places;
}

int PickPlace(Engine& engine, Pick pick, const Places& places) {
  if (pick == Pick::kRandom) return places[engine.Pick(places.size())];
  return pick == Pick::kNewest ? places.back() : places[0];
}

}  // namespace

void CreateCards(Engine& engine, const Effect& effect, int count) {
  const Card card{effect.card};
  engine.fight.only_plain_cards &= engine.content.cards[card.def].is_plain;
  for (; count > 0 && MakeRoomForCard(engine.fight); --count) {
    const Pile pile = PlaceNewCard(engine, card, effect.pile);
    engine.Emit({.kind = EventKind::kCardCreated,
                 .actor = kPlayerId,
                 .detail = static_cast<int>(pile),
                 .card = card});
  }
}

bool CanAffect(const Content& content, const Effect& effect, Card card) {
  const CardDef& def = content.cards[card.def];
  if (!Matches(effect.only, def.action)) return false;
  if (effect.verb == Verb::kUpgrade) return static_cast<bool>(def.upgrade);
  return !ChangesCost(effect.verb) || def.action.ticks > 0;
}

void AffectCards(Engine& engine, const Effect& effect, int value) {
  if (effect.pick == Pick::kThis) return AffectCardInPlay(engine, effect, value);
  if (engine.dice != nullptr && effect.pick != Pick::kChosen) engine.dice->NoteHandRead();
  Places places = PlacesAffected(engine, effect);
  if (effect.pick == Pick::kAll && effect.verb != Verb::kDiscard && effect.verb != Verb::kExhaust) {
    for (const int place : places) AffectCardAt(engine, effect, place, value);
    return;
  }
  const int wanted = ChangesCost(effect.verb) ? 1 : value;
  // Exhausting sets off triggers that may change the hand, so each card is picked afresh.
  for (int left = effect.pick == Pick::kAll ? places.size() : std::min(wanted, places.size());
       left > 0 && !places.empty(); --left) {
    AffectCardAt(engine, effect, PickPlace(engine, effect.pick, places), value);
    places = PlacesAffected(engine, effect);
  }
}

}  // namespace tickclash::engine
