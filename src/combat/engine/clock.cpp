#include "combat/engine/clock.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/battlefield.hpp"
#include "combat/engine/cards.hpp"
#include "combat/engine/clash.hpp"
#include "combat/engine/player.hpp"
#include "combat/engine/pool.hpp"
#include "combat/engine/questions.hpp"
#include "combat/engine/timers.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void EndFight(Engine& engine, Outcome outcome) {
  FightState& fight = engine.fight;
  fight.ending = outcome;
  engine.used = {};
  ++engine.depth;
  FireForAll(engine, Moment::kFightEnd);
  --engine.depth;
  fight.outcome = fight.ending = fight.player().hp == 0 ? Outcome::kLost : outcome;
  engine.Emit({.kind = EventKind::kFightEnded, .detail = static_cast<int>(fight.outcome)});
}

bool IsDue(const FightState& fight, const Actor& actor) {
  return actor.due == fight.tick && actor.activity == Activity::kActing;
}

void AdvanceClock(Engine& engine, int tick) {
  engine.fight.tick = tick;
  engine.fight.instants_played = 0;
  engine.used = {};
  if ((engine.fight.card_moments & Bit(Moment::kInterval)) != 0) engine.NoteCardsRead();
  // What ran out on ticks that were jumped over, or was gained too late to end on its last tick.
  ExpireThrough(engine, tick - 1);
}

ActorIds ListDue(FightState& fight) {
  ActorIds due;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (!IsDue(fight, actor)) continue;
    due.push_back(actor.id);
    if (actor.IsAttacking() && AreHostile(actor, fight.player())) ++fight.tally.attacks_due;
  }
  return due;
}

void SortFastestFirst(const Engine& engine, ActorIds& ids) {
  const FightState& fight = engine.fight;
  for (int sorted = 1; sorted < ids.size(); ++sorted) {
    for (int at = sorted; at > 0; --at) {
      const Actor& actor = fight.At(ids[at].slot());
      const Actor& before = fight.At(ids[at - 1].slot());
      const int lead = StatOf(fight, actor, Stat::kSpeed) - StatOf(fight, before, Stat::kSpeed);
      if (lead == 0 && engine.dice != nullptr) engine.dice->NoteTie(actor.id, before.id);
      if (lead < 0 || (lead == 0 && !WinsTie(actor, before))) break;
      std::swap(ids[at], ids[at - 1]);
    }
  }
}

/// An action has an allowance of its own, and is judged only when it is over.
void ResolveAction(Engine& engine, Actor& actor) {
  const Allowance of_tick = std::exchange(engine.used, {});
  ++engine.depth;
  if (actor.IsPlayer()) {
    ResolvePlayerAction(engine);
  } else {
    ResolveMove(engine, actor);
  }
  --engine.depth;
  engine.used = of_tick;
  Judge(engine);
}

void ResolveActions(Engine& engine, ActorIds& due) {
  SortFastestFirst(engine, due);
  for (const ActorId id : due) {
    // An earlier action of this tick may have killed, staggered or delayed it.
    Actor* actor = engine.fight.Find(id);
    if (actor != nullptr && IsDue(engine.fight, *actor) && !engine.over()) {
      ResolveAction(engine, *actor);
    }
  }
}

/// The phases that also run at tick 0, and after an instant or a wind-up.
void Regroup(Engine& engine) {
  if (engine.over()) return;
  if (engine.fight.ranks_moved) CloseRanks(engine);
  BeginMoves(engine);
}

void TakeUpTriggerCounts(Engine& engine, const PlayerSetup& player) {
  for (const TriggerCount& kept : player.trigger_counts) {
    engine.SetNote({NoteKind::kStatusRuns, kPlayerId.entry(), kept.status.index,
                    static_cast<std::uint16_t>(kept.trigger)},
                   kept.count);
  }
}

}  // namespace

void SeedStreams(FightState& fight, Seed seed) {
  for (int index = 0; index < kStreamCount; ++index) {
    fight.streams[index] = Random(DeriveSeed(seed, index));
  }
}

void StartFight(Engine& engine, const FightSetup& setup, Seed seed) {
  FightState& fight = engine.fight;
  fight.shuffle = setup.shuffle;
  fight.moments = engine.content.counted;
  SeedStreams(fight, seed);
  SetPool(fight, setup.player);
  SeatActors(engine, setup);
  TakeUpTriggerCounts(engine, setup.player);
  Deal(engine, setup.player);
  StartTrail(fight, std::nullopt);
  OpenFight(engine);
}

void OpenFight(Engine& engine) {
  GreetFirstHand(engine);
  FireForAll(engine, Moment::kFightStart);
  Regroup(engine);
}

void RunTick(Engine& engine, int tick) {
  AdvanceClock(engine, tick);
  if (engine.over()) return;
  ActorIds due = ListDue(engine.fight);
  ResolveClashes(engine, due);
  ResolveActions(engine, due);
  RunAlarms(engine);
  ExpireThrough(engine, tick);
  Regroup(engine);
  if (tick >= engine.rules().tick_limit && !engine.over()) EndFight(engine, Outcome::kTimeout);
}

int NextBusyTick(const Engine& engine) {
  const FightState& fight = engine.fight;
  if (fight.ranks_moved) return fight.tick + 1;
  int next = std::min(engine.rules().tick_limit, fight.next_alarm);
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (actor.activity != Activity::kIdle) next = std::min(next, actor.due);
  }
  // Only an event or a trigger can tell a late expiry from a punctual one.
  if (engine.sink != nullptr || IsHeard(engine, Moment::kBeforeBlockExpires)) {
    next = std::min(next, fight.next_expiry);
  }
  return std::max(next, fight.tick + 1);
}

void RunUntilPause(Engine& engine) {
  while (!engine.over() && engine.fight.player().activity != Activity::kIdle) {
    RunTick(engine, NextBusyTick(engine));
  }
}

void BeginCommand(Engine& engine, Command command) {
  FightState& fight = engine.fight;
  Actor& player = fight.player();
  ++fight.tally.decisions;
  engine.used = {};
  BeginPlayerAction(engine, command);
  const bool is_instant = player.due == fight.tick;
  if (is_instant && ++fight.instants_played == kMaxInstants) engine.Meet(Limit::kInstants);
  if (!WindUp(engine, player) && !is_instant) return;
  if (IsDue(fight, player) && !engine.over()) ResolveAction(engine, player);
  Regroup(engine);
}

void Judge(Engine& engine) {
  const FightState& fight = engine.fight;
  if (engine.over()) return;
  if (fight.player().hp == 0) {
    EndFight(engine, Outcome::kLost);
  } else if (fight.hostiles == 0) {
    EndFight(engine, Outcome::kWon);
  } else if (fight.ending == Outcome::kFled) {
    EndFight(engine, Outcome::kFled);
  }
}

}  // namespace tickclash::engine
