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

[[gnu::noinline]] void EndFight(Engine& engine, Outcome outcome) {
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

void TallyAttacks(FightState& fight, const ActorIds& due) {
  for (const ActorId id : due) {
    const Actor& actor = fight.At(id.slot());
    if (id != kPlayerId && actor.IsAttacking() &&
        !actor.factions.Overlaps(fight.player().factions)) {
      ++fight.tally.attacks_due;
    }
  }
}

[[gnu::noinline]] void SortFastestFirst(const Engine& engine, ActorIds& ids) {
  const FightState& fight = engine.fight;
  ids.erase_if([&](ActorId id) {
    return fight.Find(id) == nullptr || fight.Find(id)->activity != Activity::kActing;
  });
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
  if (due.size() > 1) SortFastestFirst(engine, due);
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

/// After an instant has begun, or a wind-up has run.
[[gnu::flatten, gnu::noinline]] void FinishBeginning(Engine& engine) {
  Actor& player = engine.fight.player();
  if (IsDue(engine.fight, player) && !engine.over()) ResolveAction(engine, player);
  Regroup(engine);
}

void TakeUpRunNumbers(Engine& engine, const PlayerSetup& player) {
  for (const auto& [variable, value] : player.run_values)
    engine.SetNote({NoteKind::kRunValue, variable.run_field, variable.argument}, value);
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
  TakeUpRunNumbers(engine, setup.player);
  Deal(engine, setup.player);
  StartTrail(fight, std::nullopt);
  OpenFight(engine);
}

void OpenFight(Engine& engine) {
  GreetFirstHand(engine);
  FireForAll(engine, Moment::kFightStart);
  Regroup(engine);
}

void RunTick(Engine& engine, Agenda& agenda) {
  AdvanceClock(engine, agenda.tick);
  if (engine.over()) return;
  TallyAttacks(engine.fight, agenda.due);
  ResolveClashes(engine, agenda.due);
  ResolveActions(engine, agenda.due);
  RunAlarms(engine);
  ExpireThrough(engine, agenda.tick);
  Regroup(engine);
  if (agenda.tick >= engine.rules().tick_limit && !engine.over())
    EndFight(engine, Outcome::kTimeout);
}

Agenda NextBusyTick(const Engine& engine, int latest) {
  const FightState& fight = engine.fight;
  int next = std::min({latest, engine.rules().tick_limit, fight.next_alarm});
  // Only an event or a trigger can tell a late expiry from a punctual one.
  if (engine.sink != nullptr ||
      IsHeard(engine, Bit(Moment::kBeforeBlockExpires) | Bit(Moment::kStatusLost))) {
    next = std::min(next, fight.next_expiry);
  }
  Agenda agenda{fight.ranks_moved || next <= fight.tick ? fight.tick + 1 : next};
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (actor.due > agenda.tick || actor.activity == Activity::kIdle) continue;
    if (actor.due < agenda.tick) agenda.due.clear();
    agenda.tick = actor.due;
    agenda.due.push_back(actor.id);
  }
  return agenda;
}

[[gnu::flatten, gnu::noinline]] void RunUntilPause(Engine& engine) {
  while (!engine.over() && engine.fight.player().activity != Activity::kIdle) RunNextTick(engine);
}

void BeginCommand(Engine& engine, Command command) {
  FightState& fight = engine.fight;
  Actor& player = fight.player();
  ++fight.tally.decisions;
  engine.used = {};
  BeginPlayerAction(engine, command);
  const bool is_instant = player.due == fight.tick;
  if (is_instant && ++fight.instants_played == kMaxInstants) engine.Meet(Limit::kInstants);
  if (WindUp(engine, player) || is_instant) FinishBeginning(engine);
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
