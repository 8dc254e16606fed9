#include "combat/engine/triggers.hpp"

#include "combat/engine/counts.hpp"
#include "combat/engine/listener.hpp"
#include "combat/engine/places.hpp"
#include "combat/queries.hpp"
#include "defs/moments.hpp"

namespace tickclash::engine {
namespace {

bool MayTrigger(const Engine& engine) {
  return engine.used.triggers <= engine.rules().trigger_limit;
}

void TellStatuses(Engine& engine, const Party& party, const Actor& bearer, Cause& cause) {
  // Listed first, because a status that a trigger gives was not there when this happened.
  StaticVector<StatusId, kMaxActorStatuses> listening;
  for (const ActiveStatus status : bearer.statuses) {
    if ((engine.content.statuses[status.id()].moments & party.moments) != 0) {
      listening.push_back(status.id());
    }
  }
  for (const StatusId status : listening) TellStatus(engine, party, status, cause);
}

/// The listening card with the lowest serial in that range; one without a `def` if there is none.
Card NextListener(const FightState& fight, MomentSet moments, int after, int last) {
  Card next;
  ForEachCard(fight, [&](Card card, Whereabouts /*where*/) {
    if (card.serial > after && card.serial <= last &&
        (fight.content->cards[card.def].moments & moments) != 0) {
      next = card;
      last = card.serial;
    }
  });
  return next;
}

/// By serial, since the order of the draw pile is hidden.
void TellCards(Engine& engine, const Party& party, Cause& cause) {
  engine.NoteCardsRead();
  const int last = engine.fight.serials;
  for (Card card; (card = NextListener(engine.fight, party.moments, card.serial, last)).def;) {
    if (!MayTrigger(engine) || !engine.StepThroughCards()) return;
    TellCard(engine, party, card, cause);
  }
}

void Tell(Engine& engine, const Party& party, Cause& cause) {
  const FightState& fight = engine.fight;
  const Actor* bearer = party.remains != nullptr ? party.remains : fight.Find(party.id);
  if (bearer == nullptr || !MayTrigger(engine)) return;
  if ((bearer->moments & party.moments) != 0) TellStatuses(engine, party, *bearer, cause);
  if (party.id == kPlayerId && (fight.card_moments & party.moments) != 0) {
    TellCards(engine, party, cause);
  }
}

void TellOverhearers(Engine& engine, const Party& party, Cause& cause) {
  const FightState& fight = engine.fight;
  const MomentSet moments = party.moments & fight.overheard;
  if (moments == 0 || !party.id) return;
  const ActorId other = std::exchange(cause.other, party.id);
  const auto is_another = [&](const Actor& actor) { return actor.id != party.id; };
  for (const ActorId id : LivingWhere(fight, is_another)) {
    // One who has just died is still in its slot, unless a summon has taken that.
    cause.subject = party.remains != nullptr ? party.remains : &fight.At(party.id.slot());
    if (cause.subject->id == party.id) Tell(engine, {id, moments}, cause);
  }
  cause.subject = nullptr;
  cause.other = other;
}

[[gnu::noinline]] void TellSubject(Engine& engine, const Party& party, Cause& cause) {
  if (!IsHeard(engine, party.moments)) return;
  if ((engine.content.counted & party.moments) != 0 && engine.fight.Find(party.id) != nullptr) {
    Count(engine, party.id, party.moments, cause);
  }
  Tell(engine, party, cause);
  TellOverhearers(engine, party, cause);
}

[[gnu::noinline]] void TellEveryone(Engine& engine, Moment moment, Cause& cause) {
  if ((engine.content.counted & Bit(moment)) != 0) Count(engine, kPlayerId, Bit(moment), cause);
  const bool is_players_deed = InfoOf(moment).audience == Audience::kPlayersDeed;
  const ActorId other = cause.other;
  const auto listens = [&](const Actor& actor) { return (actor.moments & Bit(moment)) != 0; };
  for (const ActorId id : LivingWhere(engine.fight, listens)) {
    cause.other = is_players_deed && id != kPlayerId ? kPlayerId : other;
    Tell(engine, {id, Bit(moment)}, cause);
  }
}

}  // namespace

void Fire(Engine& engine, const Party& party, Cause cause) { TellSubject(engine, party, cause); }

void FireForBoth(Engine& engine, Party first, Party second, Cause cause) {
  if (first.id == second.id) second = {};  // Nobody kills or staggers "another" in itself.
  if (second.id < first.id) std::swap(first, second);
  cause.other = second.id;
  TellSubject(engine, first, cause);
  cause.other = first.id;
  TellSubject(engine, second, cause);
}

void FireForAll(Engine& engine, Moment moment, Cause cause) {
  if (IsHeard(engine, moment)) TellEveryone(engine, moment, cause);
}

bool Permits(Engine& engine, ActorId subject, Moment moment, Cause& cause) {
  if (cause.cancelled || !IsHeard(engine, moment)) return !cause.cancelled;
  if (InfoOf(moment).audience == Audience::kSubject) {
    TellSubject(engine, {subject, Bit(moment)}, cause);
  } else {
    TellEveryone(engine, moment, cause);
  }
  return !cause.cancelled;
}

bool PermitBoth(Engine& engine, std::optional<Moment> of_doer, ActorId target, Moment of_target,
                Cause& cause) {
  cause.other = target;
  if (of_doer && cause.by != target) Permits(engine, cause.by, *of_doer, cause);
  cause.other = cause.by;
  const bool permitted = Permits(engine, target, of_target, cause);
  if (engine.probe != nullptr && cause.effect != nullptr) {
    engine.probe->AmountChanged(*cause.effect, target, permitted ? cause.amount : 0);
  }
  return permitted && engine.fight.Find(target) != nullptr;
}

Cause CauseOfCard(const FightState& fight, Card card) {
  return {.action = &fight.content->cards[card.def].action,
          .card = card,
          .card_ticks = CostOf(fight, card),
          .by = kPlayerId};
}

}  // namespace tickclash::engine
