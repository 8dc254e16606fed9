#include "combat/engine/player.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/cards.hpp"
#include "combat/engine/costs.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// Whether Skip may discard it, once its triggers have had their say.
[[gnu::noinline]] bool LetsGo(Engine& engine, Card card) {
  Cause cause = CauseOfCard(engine.fight, card);
  return Permits(engine, kPlayerId, Moment::kBeforeSkipDiscard, cause);
}

void DiscardHand(Engine& engine) {
  FightState& fight = engine.fight;
  const Hand held = fight.hand;
  for (const Card card : held) {
    const TraitSet traits = TraitsOf(engine.content, card);
    if ((traits & Bit(Trait::kRetain)) != 0) continue;
    if (IsHeard(engine, Moment::kBeforeSkipDiscard) && !LetsGo(engine, card)) continue;
    // Triggers may have moved it.
    const Card* at = std::ranges::find(fight.hand, card.serial, &Card::serial);
    if (at == fight.hand.end()) continue;
    const Whereabouts from{Zone::kHand, static_cast<int>(at - fight.hand.begin())};
    if ((traits & Bit(Trait::kFleeting)) != 0) {
      Move(engine, card, Pile::kExhaust);
    } else {
      Send(engine, TakeFromHand(fight, from.place), from, Pile::kDiscard, Agent::kRules);
    }
  }
}

void ResolveSkip(Engine& engine) {
  engine.Emit({.kind = EventKind::kActionResolving, .actor = kPlayerId});
  engine.NoteCardsRead();
  DiscardHand(engine);
  Draw(engine, HandSize(engine.fight) - engine.fight.hand.size());
  if (IsHeard(engine, Moment::kSkip)) FireForAll(engine, Moment::kSkip);
}

void FireForPlay(Engine& engine, const Scope& scope, Moment moment) {
  if (!IsHeard(engine, moment) || engine.fight.player().hp == 0) return;
  Cause cause = scope.AsCause();
  cause.other = scope.action->choice == Choice::kEnemy ? scope.chosen : ActorId{};
  cause.amount = scope.dealt;
  FireForAll(engine, moment, cause);
}

/// Whether the card stays out of the piles, once `card_leaves` triggers have had their say.
bool IsKept(Engine& engine, const Scope& scope) {
  if (!IsHeard(engine, Moment::kBeforeCardLeaves)) return false;
  Cause cause = scope.AsCause();
  return !Permits(engine, kPlayerId, Moment::kBeforeCardLeaves, cause);
}

[[gnu::noinline]] void SendElsewhere(Engine& engine, CardInPlay played, bool kept) {
  const Pile pile = played.exhaust ? Pile::kExhaust : played.destination.value_or(Pile::kDiscard);
  Send(engine, played.card, {Zone::kPlay}, kept ? Pile::kHand : pile, Agent::kRules);
}

void PutAway(Engine& engine, CardInPlay played, bool kept) {
  FightState& fight = engine.fight;
  Card& card = played.card;
  if (card.Has(Card::kCostResets)) {
    card.cost_change = 0;
    card.ResetTraits(Bit(Trait::kInstant));
    card.Mark(Card::kCostResets, false);
  }
  fight.previous = card;
  fight.previous_ticks = played.ticks;
  fight.notes.erase_if([&](const Note& note) {
    return note.key.kind == NoteKind::kFresh && note.key.index == card.serial;
  });
  if (kept || played.exhaust || played.destination) return SendElsewhere(engine, played, kept);
  Send(engine, card, {Zone::kPlay}, Pile::kDiscard, Agent::kRules);
}

void ResolveCard(Engine& engine, const Action& action) {
  FightState& fight = engine.fight;
  Scope scope = ScopeOfAction(fight, fight.player(), action);
  Land(engine, fight.player(), scope);
  if (engine.content.cards[scope.own.def].item) {
    fight.in_play = {};
    FireForPlay(engine, scope, Moment::kItemUsed);
  } else {
    FireForPlay(engine, scope, Moment::kCardPlayed);
    const bool kept = IsKept(engine, scope);
    PutAway(engine, std::exchange(fight.in_play, {}), kept);
    if (scope.card_ticks > 0 && !kept) Draw(engine, 1);
  }
  BeginRecovery(engine, scope);
}

/// The effect's target if that is of the kind that the card chooses, and else the obvious one.
ActorId TargetAtOnce(const FightState& fight, const Action& action, ActorId given) {
  if (action.choice == Choice::kNone) return {};
  const Actor& player = fight.player();
  const Actor* target = fight.Find(given);
  const bool is_friend = target != nullptr && (target == &player || AreAllies(player, *target));
  if (action.choice == Choice::kAlly) return is_friend ? given : kPlayerId;
  if (target == nullptr || is_friend) target = NearestHostile(fight, player);
  return target != nullptr ? target->id : ActorId{};
}

void RunAtOnce(Engine& engine, Scope& scope, Scope& by, Zone from) {
  engine.Emit({.kind = EventKind::kCardPlayed,
               .actor = kPlayerId,
               .other = scope.chosen,
               .amount = static_cast<int>(from),
               .action = scope.action,
               .card = scope.own});
  scope.at_any_distance = true;
  RunEffects(engine, scope, scope.action->on_start);
  RunEffects(engine, scope, scope.action->effects);
  if (by.user != kPlayerId) return;
  by.dealt = AddCapped(by.dealt, scope.dealt);
  by.killed += scope.killed;
}

}  // namespace

void BeginPlayerAction(Engine& engine, Command command) {
  FightState& fight = engine.fight;
  const Action* action = nullptr;
  CardInPlay& played = fight.in_play;
  int ticks = engine.rules().skip_ticks;
  if (!command.IsSkip()) {
    played.chosen = command.chosen;
    played.target = command.target;
    played.card = command.IsUse() ? Take(fight, {Zone::kItems, command.index})
                                  : TakeFromHand(fight, command.card);
    played.ticks = ticks =
        command.ticks > 0 ? command.ticks : CostAt(fight, played.card, played.target, &engine);
    played.exhaust = Has(engine.content, played.card, Trait::kExhaust);
    action = &engine.content.cards[played.card.def].action;
  }
  StartAction(engine, fight.player(), action, ticks);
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

void AbandonCard(Engine& engine) {
  const CardInPlay played = std::exchange(engine.fight.in_play, {});
  if (!played.card.def || engine.content.cards[played.card.def].item) return;
  Send(engine, played.card, {Zone::kPlay}, Pile::kDiscard, Agent::kEffect);
  if (played.ticks > 0) Draw(engine, 1);
}

Card PlayAtOnce(Engine& engine, Scope& by, Card card, ActorId target) {
  FightState& fight = engine.fight;
  if (fight.player().hp == 0) return {};
  if (fight.played_at_once.full()) {
    engine.Meet(Limit::kNestedPlays);
    return {};
  }
  const Whereabouts from = card.serial == 0 ? Whereabouts{Zone::kPool} : Locate(fight, card.serial);
  if (from.zone == Zone::kPool && !Enrol(engine, card)) return {};
  const bool again = from.zone == Zone::kPlay;
  CardInPlay played = again ? PlayAt(fight, from) : CardInPlay{.card = card};
  if (from.zone <= Zone::kExhaust) played.card = Take(fight, from);
  played.target = TargetAtOnce(fight, engine.content.cards[card.def].action, target);
  if (!again) {
    played.ticks = CostAt(fight, card, played.target, &engine);
    played.exhaust = Has(engine.content, card, Trait::kExhaust);
  }
  Scope scope(OriginOfCard(engine.content, played));
  fight.played_at_once.push_back(again ? CardInPlay{} : played);
  RunAtOnce(engine, scope, by, from.zone);
  if (!again) FireForPlay(engine, scope, Moment::kCardPlayed);
  const bool kept = !again && IsKept(engine, scope);
  played = fight.played_at_once.back();
  fight.played_at_once.pop_back();
  if (!again) PutAway(engine, played, kept);
  return card;
}

}  // namespace tickclash::engine
