#include "combat/engine/cards.hpp"

#include "combat/engine/copies.hpp"
#include "combat/engine/timers.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// Tells the copy itself, and then everyone.
[[gnu::noinline]] void TellOfCard(Engine& engine, Card card, Moment own, Moment general) {
  engine.NoteCardsRead();
  const Cause cause = CauseOfCard(engine.fight, card);
  if (own != general) FireForAll(engine, own, cause);
  FireForAll(engine, general, cause);
}

void FireForCard(Engine& engine, Card card, Moment own, Moment general) {
  if (IsHeard(engine, Bit(own) | Bit(general))) TellOfCard(engine, card, own, general);
}

bool KeepsTime(const Engine& engine) {
  return (engine.fight.card_moments & Bit(Moment::kInterval)) != 0;
}

[[gnu::noinline]] void NoteArrival(Engine& engine, Card card, Zone zone) {
  if ((engine.content.cards[card.def].moments & Bit(Moment::kInterval)) == 0) return;
  engine.SetNote({NoteKind::kArrival, card.serial}, engine.fight.tick);
  ScheduleCard(engine.fight, card, zone);
}

/// Returns where it went, which for a full hand is the discard pile.
Pile Put(Engine& engine, Card card, Pile pile) {
  FightState& fight = engine.fight;
  if (pile == Pile::kHand && fight.hand.size() >= engine.rules().hand_limit) pile = Pile::kDiscard;
  const int in_draw = static_cast<int>(fight.piles.draw().size());
  if (pile == Pile::kDrawTop || pile == Pile::kDrawBottom) card.Mark(Card::kSeen, true);
  switch (pile) {
    case Pile::kHand: fight.hand.push_back(card); break;
    case Pile::kDiscard: fight.piles.Discard(card); break;
    case Pile::kExhaust: fight.piles.Exhaust(card); break;
    case Pile::kDrawTop: fight.piles.PutOnTop(card); break;
    case Pile::kDrawBottom: fight.piles.PutInDraw(card, in_draw); break;
    case Pile::kDraw:
      fight.piles.PutInDraw(card,
                            fight.shuffle ? engine.stream(Stream::kDeck).Below(in_draw + 1) : 0);
      break;
  }
  if (KeepsTime(engine)) NoteArrival(engine, card, ZoneOf(pile));
  return pile;
}

/// The pile must not be empty, nor the hand full.
Card DrawTop(Engine& engine) {
  FightState& fight = engine.fight;
  Card card = fight.piles.TakeTop();
  const bool was_seen = card.Has(Card::kSeen);
  card.Mark(Card::kSeen, false);
  fight.hand.push_back(card);
  if (KeepsTime(engine)) NoteArrival(engine, card, Zone::kHand);
  engine.Emit({.kind = EventKind::kCardDrawn,
               .actor = kPlayerId,
               .detail = was_seen ? 1 : 0,
               .card = card});
  return card;
}

bool HasRoomToDraw(const FightState& fight) {
  return fight.hand.size() < fight.rules().hand_limit && fight.player().hp > 0;
}

/// Every card in the hand or in play must find room in the piles later.
bool MakeRoomForCard(FightState& fight) {
  const int held =
      fight.hand.size() + (fight.in_play.card.def ? 1 : 0) + fight.played_at_once.size();
  while (fight.piles.room() <= held && !fight.piles.exhausted().empty()) {
    ForgetCopy(fight, fight.piles.exhausted().front().serial);
    fight.piles.ForgetExhausted();
  }
  return fight.piles.room() > held;
}

void SendOnLanding(CardInPlay& played, Pile pile) {
  played.exhaust = pile == Pile::kExhaust;
  played.destination = pile;
}

}  // namespace

void Deal(Engine& engine, const PlayerSetup& player) {
  FightState& fight = engine.fight;
  StaticVector<Card, kMaxDeck> innate;
  fight.serials = fight.deck_size = std::min(static_cast<int>(player.deck.size()), kMaxDeck);
  for (int place = fight.serials - 1; place >= 0; --place) {
    Card card{.def = player.deck[place], .serial = static_cast<Serial>(place + 1)};
    if (!player.marks.empty()) TakeUpMarks(engine, card, player.marks);
    Introduce(engine, card);
    if (Has(engine.content, card, Trait::kInnate)) {
      innate.push_back(card);
    } else {
      fight.piles.PutOnTop(card);
    }
  }
  if (fight.shuffle) fight.piles.ShuffleDraw(engine.stream(Stream::kDeck));
  for (const Card card : innate) fight.piles.PutOnTop(card);
  for (const ItemId item : player.items) {
    Card card{engine.content.items[item].card};
    if (!fight.items.full() && Enrol(engine, card)) fight.items.push_back(card);
  }
  for (int left = HandSize(fight); left > 0 && HasRoomToDraw(fight) && !fight.piles.IsDrawEmpty();
       --left) {
    DrawTop(engine);
  }
  if (KeepsTime(engine)) ResetAlarm(fight);
}

void GreetFirstHand(Engine& engine) {
  if (!IsHeard(engine, Moment::kDrawn)) return;
  for (const Card card : Hand(engine.fight.hand)) {
    FireForAll(engine, Moment::kDrawn, CauseOfCard(engine.fight, card));
  }
}

int HandSize(const FightState& fight) {
  return fight.rules().hand_size + StatOf(fight, fight.player(), Stat::kHandSize);
}

int Draw(Engine& engine, int count, Scope::Cards* drawn_cards) {
  FightState& fight = engine.fight;
  if (IsHeard(engine, Moment::kBeforeDraw) && count > 0) {
    Cause cause{.amount = count, .by = kPlayerId};
    count = Permits(engine, kPlayerId, Moment::kBeforeDraw, cause) ? cause.amount : 0;
  }
  int drawn = 0;
  while (drawn < count && HasRoomToDraw(fight) && !engine.over()) {
    if (!fight.piles.IsDrawEmpty()) {
      ++drawn;
      const Card card = DrawTop(engine);
      if (drawn_cards != nullptr && !drawn_cards->full()) drawn_cards->push_back(card.serial);
      FireForCard(engine, card, Moment::kDrawn, Moment::kCardDrawn);
    } else if (!fight.piles.discard().empty()) {
      Reshuffle(engine);
    } else {
      break;
    }
  }
  return drawn;
}

[[gnu::flatten, gnu::noinline]] void Reshuffle(Engine& engine) {
  Piles& piles = engine.fight.piles;
  if (KeepsTime(engine)) {
    for (const Card card : piles.discard()) NoteArrival(engine, card, Zone::kDraw);
  }
  piles.Recycle();
  if (engine.fight.shuffle) piles.ShuffleDraw(engine.stream(Stream::kDeck));
  engine.Emit({.kind = EventKind::kReshuffled});
  if (IsHeard(engine, Moment::kShuffle)) FireForAll(engine, Moment::kShuffle);
}

void Send(Engine& engine, Card card, Whereabouts from, Pile pile, Agent agent) {
  const Pile went = Put(engine, card, pile);
  const bool was_held = from.zone == Zone::kHand || from.zone == Zone::kPlay;
  if (was_held && (went == Pile::kDiscard || went == Pile::kExhaust)) {
    engine.Emit(
        {.kind = went == Pile::kDiscard ? EventKind::kCardDiscarded : EventKind::kCardExhausted,
         .actor = kPlayerId,
         .detail = PlaceInHand(from),
         .card = card});
  } else {
    engine.Emit({.kind = EventKind::kCardMoved,
                 .actor = kPlayerId,
                 .amount = static_cast<int>(from.zone),
                 .detail = static_cast<int>(went),
                 .card = card});
  }
  if (pile == Pile::kExhaust) {
    FireForCard(engine, card, Moment::kExhausted, Moment::kCardExhausted);
  } else if (pile == Pile::kDiscard && agent == Agent::kEffect) {
    FireForCard(engine, card, Moment::kDiscarded, Moment::kCardDiscarded);
  }
}

[[gnu::noinline]] Card Move(Engine& engine, Card card, Pile pile) {
  if (card.serial == 0) return Create(engine, card, pile);
  const Whereabouts from = Locate(engine.fight, card.serial);
  if (from.zone == Zone::kPlay) {
    SendOnLanding(PlayAt(engine.fight, from), pile);
  } else if (from.zone == ZoneOf(pile) && from.zone != Zone::kDraw) {
    return {};
  } else {
    Send(engine, Take(engine.fight, from), from, pile, Agent::kEffect);
  }
  return card;
}

Card Create(Engine& engine, Card model, Pile pile) {
  Card card = model;
  if (!Enrol(engine, card)) return {};
  if (model.serial != 0) CopyState(engine, model.serial, card.serial);
  const Pile went = Put(engine, card, pile);
  engine.Emit({.kind = EventKind::kCardCreated,
               .actor = kPlayerId,
               .detail = static_cast<int>(went),
               .card = card});
  FireForCard(engine, card, Moment::kCardCreated, Moment::kCardCreated);
  return card;
}

int CreateCopies(Engine& engine, Scope& scope, Card model, Pile pile, int count) {
  int made = 0;
  for (; made < count && engine.Step(); ++made) {
    const Card card = Create(engine, model, pile);
    if (card.serial == 0) break;
    if (!scope.same.full()) scope.same.push_back(card.serial);
  }
  return made;
}

bool Enrol(Engine& engine, Card& card) {
  FightState& fight = engine.fight;
  if (fight.serials == UINT16_MAX || !MakeRoomForCard(fight)) return engine.Meet(Limit::kCards);
  card.serial = static_cast<Serial>(++fight.serials);
  card.Mark(Card::kSeen, false);
  Introduce(engine, card);
  return true;
}

void Introduce(Engine& engine, Card card) {
  FightState& fight = engine.fight;
  const CardDef& def = engine.content.cards[card.def];
  if (def.is_plain && card.marks == 0) return;
  fight.only_plain_cards = false;
  fight.has_bans |= def.forbids.has_value();
  fight.moments |= def.moments;
  fight.card_moments |= def.moments;
  fight.player().moments |= def.moments;
  fight.overheard |= def.overheard;
  if ((def.moments & Bit(Moment::kInterval)) == 0) return;
  for (const std::uint16_t index : {std::uint16_t{0}, std::uint16_t{1}}) {
    engine.SetNote({NoteKind::kArrival, card.serial, 0, index}, fight.tick);
  }
}

}  // namespace tickclash::engine
