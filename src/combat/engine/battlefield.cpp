#include "combat/engine/battlefield.hpp"

#include <bit>
#include <new>

#include "combat/engine/stats.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void NoteSidesChanged(FightState& fight) {
  fight.hostiles = 0;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (actor.IsPlayer() || actor.IsProp()) continue;
    if (!actor.factions.Overlaps(fight.player().factions)) ++fight.hostiles;
  }
  fight.ranks_moved = true;
}

int FreeSlot(const FightState& fight) {
  unsigned taken = 1;  // The player's, even in death.
  for (const int slot : fight.living) taken |= 1U << static_cast<unsigned>(slot);
  return std::countr_one(taken);
}

/// The ordinal of the next actor of this kind, or 0 if the fight can name no more.
std::uint16_t NextOrdinal(FightState& fight, ActorDefId kind) {
  for (KindCount& count : fight.kinds) {
    if (count.kind == kind) return count.entered == UINT16_MAX ? 0 : ++count.entered;
  }
  if (fight.kinds.full()) return 0;
  fight.kinds.push_back({kind, 1});
  return 1;
}

Actor& TakeSlot(Engine& engine, int slot, const Traits& traits) {
  FightState& fight = engine.fight;
  Actor& actor = *new (&fight.At(slot)) Actor;
  actor.id = ActorId(fight.entries++, slot);
  actor.hp = traits.hp;
  actor.max_hp = traits.max_hp;
  actor.shields = traits.shields;
  actor.base_level = traits.stats[Stat::kLevel];
  actor.reach = traits.reach;
  actor.factions = traits.factions;
  actor.body = traits.body;
  actor.initiative = static_cast<std::uint32_t>(engine.stream(Stream::kInitiative).Next());
  fight.living.push_back(slot);
  return actor;
}

/// Null if it does not fit. The caller may adjust it, then calls `Arrive`.
Actor* SeatActor(Engine& engine, ActorDefId def_id) {
  FightState& fight = engine.fight;
  const int slot = FreeSlot(fight);
  if (fight.living.size() >= engine.rules().actor_limit || slot >= kMaxActors) return nullptr;
  const ActorDef& def = engine.content.actors[def_id];
  const std::uint16_t ordinal = NextOrdinal(fight, def.kind);
  if (ordinal == 0) {
    engine.Meet(Limit::kActorKinds);
    return nullptr;
  }

  Actor& actor = TakeSlot(engine, slot, def.traits);
  actor.def = def_id;
  actor.name = {def.kind, ordinal};
  actor.role = def.role;
  actor.poise = def.poise;
  actor.distance = def.distance;
  actor.has_immunity = !def.immune.IsNone();
  actor.turn.state = static_cast<std::uint8_t>(def.start);
  if (actor.IsProp()) actor.factions = {};
  return &actor;
}

void GiveStatuses(Engine& engine, Actor& actor, const std::vector<StatusStacks>& statuses) {
  for (const StatusStacks& given : statuses) {
    AddStacks(engine, actor, given.status, given.stacks);
  }
}

void Arrive(Engine& engine, Actor& actor, const Traits& traits) {
  ResetStats(engine.fight, actor);
  engine.Emit({.kind = EventKind::kEntered, .actor = actor.id, .other = actor.summoner});
  GiveStatuses(engine, actor, traits.statuses);
}

void SeatPlacement(Engine& engine, const Placement& placement) {
  Actor* actor = SeatActor(engine, placement.actor);
  if (actor == nullptr) return;
  actor->max_hp = std::clamp(placement.max_hp.value_or(actor->max_hp), 1, kMaxValue);
  actor->hp = std::clamp(placement.hp.value_or(actor->hp), 1, actor->max_hp);
  actor->base_level = placement.level.value_or(actor->base_level);
  Arrive(engine, *actor, engine.content.actors[placement.actor].traits);
  GiveStatuses(engine, *actor, placement.statuses);
}

std::optional<int> EvaluateIfWritten(const FightState& fight, const Scope& scope,
                                     const std::optional<Expression>& expression) {
  if (!expression) return std::nullopt;
  return Evaluate(fight, scope, *expression);
}

Decimal SummonDistance(const FightState& fight, const Scope& scope, const Effect& effect) {
  if (!effect.summon_distance) return fight.content->actors[effect.actor].distance;
  // Not floored, so that `distance: self.distance` is the very place.
  return std::max(EvaluateDecimal(fight, scope, *effect.summon_distance), Decimal{});
}

}  // namespace

void SeatActors(Engine& engine, const FightSetup& setup) {
  const Traits& traits = setup.player.traits;
  engine.fight.player_base = traits.stats;
  Actor& player = TakeSlot(engine, 0, traits);
  player.role = Role::kPlayer;
  Arrive(engine, player, traits);
  for (const Placement& placement : setup.lineup) SeatPlacement(engine, placement);
  NoteSidesChanged(engine.fight);
}

int Summon(Engine& engine, const Scope& scope, const Effect& effect, int count) {
  FightState& fight = engine.fight;
  const Actor& summoner = *scope.User(fight);
  const std::optional<int> hp = EvaluateIfWritten(fight, scope, effect.summon_hp);
  const std::optional<int> level = EvaluateIfWritten(fight, scope, effect.summon_level);
  const Decimal distance = SummonDistance(fight, scope, effect);
  if (hp && *hp < 1) return 0;
  int summoned = 0;
  for (; summoned < count; ++summoned) {
    Actor* minion = SeatActor(engine, effect.actor);
    if (minion == nullptr) break;
    minion->summoner = summoner.id;
    minion->bound = !effect.independent;
    minion->distance = distance;
    minion->base_level = level.value_or(minion->base_level);
    if (hp) minion->hp = minion->max_hp = *hp;
    // A prop has no side to give or to take.
    if (!minion->IsProp() && !summoner.IsProp()) minion->factions = summoner.factions;
    NoteSidesChanged(fight);
    Arrive(engine, *minion, engine.content.actors[effect.actor].traits);
  }
  if (engine.probe != nullptr && summoned < count)
    engine.probe->AmountChanged(effect, {}, summoned);
  return summoned;
}

void Unseat(FightState& fight, Actor& actor) {
  const auto* place = std::find(fight.living.begin(), fight.living.end(), actor.id.slot());
  fight.living.erase(static_cast<int>(place - fight.living.begin()));
  actor.activity = Activity::kIdle;
  actor.action = nullptr;
  actor.hp = 0;
  fight.laters.erase_if([&](const Later& later) { return later.origin.user == actor.id; });
  NoteSidesChanged(fight);
}

void ForgetActor(FightState& fight, ActorId id) {
  fight.notes.erase_if([id](const Note& note) { return note.key.IsOfActor(id.entry()); });
}

bool ChangeFactions(Engine& engine, Actor& actor, FactionSet factions) {
  if (actor.IsProp() || actor.factions == factions) return false;
  actor.factions = factions;
  NoteSidesChanged(engine.fight);
  engine.Emit({.kind = EventKind::kFactionsChanged, .actor = actor.id});
  return true;
}

int MoveTo(Engine& engine, Actor& actor, Decimal distance, ActorId cause) {
  if (actor.IsPlayer() || distance == actor.distance) return 0;
  const Decimal from = std::exchange(actor.distance, distance);
  engine.fight.ranks_moved = true;
  engine.Emit({.kind = EventKind::kMoved,
               .actor = actor.id,
               .other = cause,
               .amount = distance.hundredths});
  return (std::max(from, distance) - std::min(from, distance)).Floor();
}

void Walk(Engine& engine, Actor& actor, const Actor& goal, Decimal reach) {
  actor.distance = actor.distance > goal.distance ? goal.distance + reach : goal.distance - reach;
  engine.fight.ranks_moved = true;
  engine.Emit({.kind = EventKind::kWalked,
               .actor = actor.id,
               .other = goal.id,
               .amount = actor.distance.hundredths});
}

[[gnu::noinline]] void CloseRanks(Engine& engine) {
  FightState& fight = engine.fight;
  const Actor* nearest = NearestHostile(fight, fight.player());
  const Decimal gap =
      nearest != nullptr ? nearest->distance - engine.rules().reach.melee : Decimal{};
  if (engine.rules().close_ranks && gap > Decimal{}) {
    for (const int slot : fight.living) {
      Actor& actor = fight.At(slot);
      if (AreHostile(actor, fight.player())) MoveTo(engine, actor, actor.distance - gap, {});
    }
  }
  fight.ranks_moved = false;
}

}  // namespace tickclash::engine
