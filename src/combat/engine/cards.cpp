#include "combat/engine/cards.hpp"

#include "combat/engine/effects.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void FireForCard(Engine& engine, Moment moment, Card card) {
  if ((engine.fight.moments & Bit(moment)) == 0) return;
  if (engine.dice != nullptr) engine.dice->NoteHandRead();
  FireForEveryBearer(engine, moment, {.card = {card.def, CostOf(engine.fight, card)}});
}

[[gnu::noinline, gnu::flatten]] bool Reshuffle(Engine& engine) {
  Piles& piles = engine.fight.piles;
  if (piles.discard().empty()) return false;
  piles.Recycle();
  if (engine.fight.shuffle) piles.ShuffleDraw(engine.stream(Stream::kDeck));
  engine.Emit({.kind = EventKind::kReshuffled});
  return true;
}

/// Sets off no triggers. Returns whether every card came.
bool DrawCards(Engine& engine, int count) {
  FightState& fight = engine.fight;

  const int room = engine.rules().hand_limit - fight.hand.size();
  for (int left = std::min(count, room); left > 0; --left) {
    if (fight.piles.IsDrawEmpty() && !Reshuffle(engine)) return false;
    const Card card = fight.piles.TakeTop();
    fight.hand.push_back(card);
    engine.Emit({.kind = EventKind::kCardDrawn, .actor = kPlayerId, .card = card});
  }
  return count <= room;
}

[[gnu::noinline]] void DrawWithTriggers(Engine& engine, int count) {
  for (; count > 0 && engine.fight.player().hp > 0 && DrawCards(engine, 1); --count) {
    FireForCard(engine, Moment::kCardDrawn, engine.fight.hand.back());
  }
}

void DiscardHand(Engine& engine) {
  FightState& fight = engine.fight;
  if (engine.sink == nullptr && fight.only_plain_cards) {
    for (const Card card : fight.hand) fight.piles.Discard(card);
    fight.hand.clear();
  }
  for (int place = 0; place < fight.hand.size();) {
    if (engine.content.cards[fight.hand[place].def].retain) {
      ++place;
    } else {
      Discard(engine, TakeFromHand(fight, place), place);
    }
  }
}

void ResolveSkip(Engine& engine) {
  FightState& fight = engine.fight;
  engine.Emit({.kind = EventKind::kActionResolving, .actor = kPlayerId});
  if (engine.dice != nullptr) engine.dice->NoteHandRead();
  DiscardHand(engine);
  Draw(engine, engine.rules().hand_size - fight.hand.size());
  FireForAll(engine, Moment::kSkip, {});
}

void ResolveCard(Engine& engine, const Action& action) {
  FightState& fight = engine.fight;
  Scope scope = ScopeOfCardInPlay(fight, action);
  scope.just_chosen = fight.in_play.ranks_held;
  engine.Emit({.kind = EventKind::kActionResolving,
               .actor = kPlayerId,
               .other = scope.chosen,
               .action = &action,
               .card = fight.in_play.card});
  RunEffects(engine, scope, fight.player());
  if ((fight.moments & Bit(Moment::kCardPlayed)) != 0 && fight.player().hp > 0) {
    FireForEveryBearer(engine, Moment::kCardPlayed,
                       {.other = action.choice == Choice::kEnemy ? scope.chosen : ActorId{},
                        .card = scope.card,
                        .amount = scope.dealt,
                        .clashed = scope.clashed});
  }
  const CardInPlay played = std::exchange(fight.in_play, {});
  if (played.exhaust) {
    Exhaust(engine, played.card, kNoCard);
  } else {
    Discard(engine, played.card, kNoCard);
  }
  if (played.ticks > 0) Draw(engine, 1);
}

}  // namespace

void Deal(Engine& engine, const std::vector<CardId>& deck) {
  FightState& fight = engine.fight;
  const int size = std::min(static_cast<int>(deck.size()), kMaxDeck);
  StaticVector<CardId, kMaxDeck> innate;
  for (int index = size - 1; index >= 0; --index) {
    const CardDef& def = engine.content.cards[deck[index]];
    fight.only_plain_cards &= def.is_plain;
    if (def.innate) {
      innate.push_back(deck[index]);
    } else {
      fight.piles.PutOnTop({deck[index]});
    }
  }
  if (fight.shuffle) fight.piles.ShuffleDraw(engine.stream(Stream::kDeck));
  for (const CardId card : innate) fight.piles.PutOnTop({card});
  DrawCards(engine, engine.rules().hand_size);
}

void Draw(Engine& engine, int count) {
  if (engine.fight.player().hp == 0) return;
  if ((engine.fight.moments & Bit(Moment::kCardDrawn)) != 0) return DrawWithTriggers(engine, count);
  DrawCards(engine, count);
}

void BeginPlayerAction(Engine& engine, Command command) {
  FightState& fight = engine.fight;
  const Action* action = nullptr;
  CardInPlay& played = fight.in_play;
  int ticks = engine.rules().skip_ticks;
  if (!command.IsSkip()) {
    played.chosen = command.chosen;
    played.card = TakeFromHand(fight, command.card);
    const CardDef& def = engine.content.cards[played.card.def];
    played.target = command.target;
    played.ticks = ticks = CostOf(fight, played.card);
    played.exhaust = def.exhaust;
    played.ranks_held = true;
    action = &def.action;
  }
  StartAction(fight, fight.player(), action, ticks);
  engine.Emit({.kind = EventKind::kActionBegun,
               .actor = kPlayerId,
               .other = command.target,
               .amount = ticks,
               .detail = command.card,
               .action = action,
               .card = played.card});
}

void ResolvePlayerAction(Engine& engine) {
  const Action* action = engine.fight.player().action;
  StopAction(engine.fight.player());
  if (action != nullptr) {
    ResolveCard(engine, *action);
  } else {
    ResolveSkip(engine);
  }
}

Card TakeFromHand(FightState& fight, int place) {
  const Card card = fight.hand[place];
  fight.hand.erase(place);
  std::int8_t& chosen = fight.in_play.chosen;
  if (chosen >= place) chosen = chosen == place ? kNoCard : static_cast<std::int8_t>(chosen - 1);
  return card;
}

void Discard(Engine& engine, Card card, int place) {
  engine.fight.piles.Discard(card);
  engine.Emit(
      {.kind = EventKind::kCardDiscarded, .actor = kPlayerId, .detail = place, .card = card});
}

[[gnu::noinline]] void Exhaust(Engine& engine, Card card, int place) {
  engine.fight.piles.Exhaust(card);
  engine.Emit(
      {.kind = EventKind::kCardExhausted, .actor = kPlayerId, .detail = place, .card = card});
  FireForCard(engine, Moment::kCardExhausted, card);
}

}  // namespace tickclash::engine
