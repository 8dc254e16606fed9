#include "combat/engine/clock.hpp"

#include "combat/engine/battlefield.hpp"
#include "combat/engine/cards.hpp"
#include "combat/engine/clash.hpp"
#include "combat/engine/expiry.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

[[gnu::noinline]] void EndFight(Engine& engine, Outcome outcome) {
  engine.fight.outcome = outcome;
  engine.Emit({.kind = EventKind::kFightEnded, .detail = static_cast<int>(outcome)});
}

bool IsDue(const FightState& fight, const Actor& actor) {
  return actor.due == fight.tick && actor.activity == Activity::kActing;
}

void AdvanceClock(Engine& engine, int tick) {
  engine.fight.tick = tick;
  engine.fight.instants_played = 0;
  engine.triggers_run = 0;
  // What ran out on ticks that were jumped over, or was gained too late to end on its last tick.
  ExpireThrough(engine, tick - 1);
}

void TallyIfHostileAttack(FightState& fight, const Actor& due) {
  if (!due.IsPlayer() && due.action->is_attack && !due.factions.Overlaps(fight.player().factions)) {
    ++fight.tally.attacks_due;
  }
}

void SortFastestFirst(const Engine& engine, ActorIds& ids) {
  const FightState& fight = engine.fight;
  for (int sorted = 1; sorted < ids.size(); ++sorted) {
    for (int at = sorted; at > 0; --at) {
      const Actor& actor = fight.At(ids[at].slot());
      const Actor& before = fight.At(ids[at - 1].slot());
      if (engine.dice != nullptr && actor.stats[Stat::kSpeed] == before.stats[Stat::kSpeed]) {
        engine.dice->NoteTie(actor.id, before.id);
      }
      if (!ActsBefore(actor, before)) break;
      std::swap(ids[at], ids[at - 1]);
    }
  }
}

/// An action has an allowance of triggers of its own, and is judged only when it is over.
void ResolveAction(Engine& engine, Actor& actor) {
  const int triggers_of_tick = std::exchange(engine.triggers_run, 0);
  ++engine.depth;
  if (actor.IsPlayer()) {
    ResolvePlayerAction(engine);
  } else {
    ResolveMove(engine, actor);
  }
  --engine.depth;
  engine.triggers_run = triggers_of_tick;
  Judge(engine);
}

[[gnu::noinline, gnu::flatten]] void ResolveClashesThenActions(Engine& engine) {
  FightState& fight = engine.fight;
  engine.moves_to_begin = true;
  ActorIds due = LivingWhere(fight, [&](const Actor& actor) { return IsDue(fight, actor); });
  for (const ActorId id : due) TallyIfHostileAttack(fight, fight.At(id.slot()));
  ResolveClashes(engine, due);
  SortFastestFirst(engine, due);
  for (const ActorId id : due) {
    // An earlier action of this tick may have killed, staggered or delayed it.
    Actor* actor = fight.Find(id);
    if (engine.over()) return;
    if (actor != nullptr && IsDue(fight, *actor)) ResolveAction(engine, *actor);
  }
}

/// One action alone needs no Clash and no order.
void ResolveAlone(Engine& engine, Actor& actor) {
  TallyIfHostileAttack(engine.fight, actor);
  ResolveAction(engine, actor);
}

/// The phases that also run at tick 0 and after an instant.
void Regroup(Engine& engine) {
  if (engine.over()) return;
  if (engine.fight.ranks_moved) CloseRanks(engine);
  if (engine.moves_to_begin) BeginMoves(engine);
}

[[gnu::noinline]] void ResolveInstant(Engine& engine) {
  ++engine.fight.instants_played;
  engine.triggers_run = 0;
  ResolveAction(engine, engine.fight.player());
  Regroup(engine);
}

void SeedStreams(FightState& fight, Seed seed) {
  for (int index = 0; index < kStreamCount; ++index) {
    fight.streams[index] = Random(DeriveSeed(seed, index));
  }
}

}  // namespace

void ResampleHidden(FightState& fight, Seed seed) {
  SeedStreams(fight, seed);
  fight.piles.SortDraw();
  fight.piles.ShuffleDraw(fight.streams[static_cast<int>(Stream::kDeck)]);
}

void StartFight(Engine& engine, const FightSetup& setup, Seed seed) {
  engine.fight.shuffle = setup.shuffle;
  SeedStreams(engine.fight, seed);
  SeatActors(engine, setup);
  Deal(engine, setup.player.deck);
  FireForAll(engine, Moment::kFightStart, {});
  Regroup(engine);
}

void RunTick(Engine& engine, Agenda agenda) {
  AdvanceClock(engine, agenda.tick);
  if (agenda.alone != nullptr) {
    ResolveAlone(engine, *agenda.alone);
  } else if (!engine.over()) {
    ResolveClashesThenActions(engine);
  }
  RunIntervalTriggers(engine);
  ExpireThrough(engine, agenda.tick);
  Regroup(engine);
  if (agenda.tick >= engine.rules().tick_limit && !engine.over())
    EndFight(engine, Outcome::kTimeout);
}

Agenda NextBusyTick(const Engine& engine) {
  FightState& fight = engine.fight;
  if (fight.ranks_moved) return {fight.tick + 1};
  Actor& player = fight.player();
  Agenda next = player.activity == Activity::kIdle ? Agenda{kNever} : Agenda{player.due, &player};
  for (const int slot : fight.living.span().subspan(1)) {
    Actor& actor = fight.At(slot);
    if (actor.due > next.tick || actor.activity == Activity::kIdle) continue;
    next = {actor.due, actor.due < next.tick && !actor.IsStaggered() ? &actor : nullptr};
  }
  const auto stop_at = [&](int tick) {
    if (tick <= next.tick) [[unlikely]]
      next = {tick};
  };
  stop_at(engine.rules().tick_limit);
  stop_at(fight.next_alarm);
  // Nothing but an event can tell a late expiry from a punctual one.
  if (engine.sink != nullptr) stop_at(fight.next_expiry);
  return next.tick > fight.tick ? next : Agenda{fight.tick + 1};
}

void RunUntilPause(Engine& engine) {
  while (!engine.over() && engine.fight.player().activity != Activity::kIdle) {
    RunTick(engine, NextBusyTick(engine));
  }
}

void BeginCommand(Engine& engine, Command command) {
  FightState& fight = engine.fight;
  ++fight.tally.decisions;
  BeginPlayerAction(engine, command);
  if (fight.player().due == fight.tick) ResolveInstant(engine);
}

void Judge(Engine& engine) {
  if (engine.fight.player().hp == 0) {
    EndFight(engine, Outcome::kLost);
  } else if (engine.fight.hostiles == 0) {
    EndFight(engine, Outcome::kWon);
  }
}

}  // namespace tickclash::engine
