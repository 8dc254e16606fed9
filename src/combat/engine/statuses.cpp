#include "combat/engine/statuses.hpp"

#include "combat/engine/stats.hpp"
#include "combat/engine/timers.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine {
namespace {

template <class Item>
bool ListsImmunity(const FightState& fight, const Actor& actor, std::vector<Item> Immunity::* list,
                   Item item) {
  const auto has = [&](const Immunity& immune) {
    return std::ranges::find(immune.*list, item) != (immune.*list).end();
  };
  if (!actor.has_immunity) return false;
  return (actor.def && has(fight.content->actors[actor.def].immune)) ||
         std::any_of(actor.statuses.begin(), actor.statuses.end(), [&](ActiveStatus status) {
           return has(fight.content->statuses[status.id()].immune);
         });
}

/// These summaries are never cleared: a stale one only costs a search that finds nothing.
void NoteNewStatus(FightState& fight, Actor& actor, const StatusDef& def) {
  actor.moments |= def.moments;
  actor.limited |= def.limited;
  actor.has_immunity |= !def.immune.IsNone();
  fight.stats_modified |= def.limited;
  for (const Stat stat : def.modified) fight.stats_modified |= Bit(stat);
  fight.moments |= def.moments;
  fight.overheard |= def.overheard;
  fight.has_bans |= def.forbids || def.allows;
}

void RefreshModified(const FightState& fight, Actor& actor, const StatusDef& def) {
  for (const Stat stat : def.modified) RefreshStat(fight, actor, stat);
}

void SetStacks(ActiveStatus& status, int stacks) {
  constexpr unsigned kStacksMask = 0xFFFFF;
  status.stacks = static_cast<unsigned>(stacks) & kStacksMask;
}

/// -1 if it has none.
int PlaceOfStatus(const Actor& actor, StatusId status) {
  const ActiveStatus* found = actor.FindStatus(status);
  return found != nullptr ? static_cast<int>(found - actor.statuses.begin()) : -1;
}

int ExpiryOfGain(Engine& engine, const Actor& bearer, StatusId status,
                 std::optional<int> duration) {
  const StatusDef& def = engine.content.statuses[status];
  if (!def.duration) return kNever;
  if (duration || !def.duration_formula)
    return ExpiryAfter(engine.fight, duration.value_or(*def.duration));
  Scope scope = ScopeOutsideActions(bearer.id);
  scope.status = status;
  scope.engine = &engine;
  return ExpiryAfter(engine.fight, *DurationOf(engine.fight, scope, def));
}

void TellStacks(Engine& engine, const Actor& actor, StatusId status, int before, int after) {
  engine.Emit({.kind = EventKind::kStatusChanged,
               .actor = actor.id,
               .amount = after - before,
               .detail = after,
               .status = status});
}

}  // namespace

int AddStacks(Engine& engine, Actor& actor, StatusId status, int stacks,
              std::optional<int> duration) {
  if (stacks < 1) return 0;
  FightState& fight = engine.fight;
  const StatusDef& def = engine.content.statuses[status];
  if (IsImmune(fight, actor, status)) {
    engine.Emit({.kind = EventKind::kResisted,
                 .actor = actor.id,
                 .detail = static_cast<int>(Verb::kApply),
                 .status = status});
    return 0;
  }
  int place = PlaceOfStatus(actor, status);
  if (place < 0) {
    if (actor.statuses.full()) {
      engine.Meet(Limit::kStatuses);
      return 0;
    }
    place = actor.statuses.size();
    actor.statuses.push_back(
        {0, status.index & unsigned{kMaxStatusDefs}, static_cast<std::uint16_t>(fight.tick), 0});
    NoteNewStatus(fight, actor, def);
  }
  ActiveStatus& active = actor.statuses[place];
  const int before = active.stacks;
  const int after = std::min(before + stacks, def.max_stacks);
  SetStacks(active, after);
  const int expiry = ExpiryOfGain(engine, actor, status, duration);
  active.expiry = std::max(active.expiry, static_cast<std::uint16_t>(expiry));
  Schedule(fight, active, def);
  if (after != before) RefreshModified(fight, actor, def);
  TellStacks(engine, actor, status, before, after);
  return after - before;
}

int RemoveStacks(Engine& engine, Actor& actor, StatusId status, int stacks) {
  const int place = PlaceOfStatus(actor, status);
  if (place < 0) return 0;
  const int before = actor.statuses[place].stacks;
  const int after = std::max(before - stacks, 0);
  if (after == 0) {
    DropStatus(engine.fight, actor, place);
  } else {
    SetStacks(actor.statuses[place], after);
    RefreshModified(engine.fight, actor, engine.content.statuses[status]);
  }
  TellStacks(engine, actor, status, before, after);
  return before - after;
}

void FireIfLost(Engine& engine, ActorId bearer, StatusId status) {
  const Actor* actor = engine.fight.Find(bearer);
  if (!IsHeard(engine, Moment::kStatusLost) || actor == nullptr ||
      actor->FindStatus(status) != nullptr)
    return;
  Fire(engine, {bearer, Bit(Moment::kStatusLost)}, {.status = status});
}

void DropStatus(FightState& fight, Actor& actor, int index) {
  const StatusDef& def = fight.content->statuses[actor.statuses[index].id()];
  actor.statuses.erase(index);
  RefreshModified(fight, actor, def);
}

void NoteGift(Engine& engine, ActorId bearer, StatusId status, int stacks, const Origin& by) {
  const StatusDef& def = engine.content.statuses[status];
  if (def.credits_giver && by.user != bearer) {
    engine.SetNote({NoteKind::kGiver, bearer.entry(), status.index, 0}, by.user.entry() + 1);
    engine.SetNote({NoteKind::kGiver, bearer.entry(), status.index, 1}, by.user.slot());
  }
  if (!def.hears_own_card && by.own.def && !by.is_trigger) {
    engine.AddToNote({NoteKind::kFresh, bearer.entry(), status.index, by.own.serial}, stacks);
  }
}

bool IsImmune(const FightState& fight, const Actor& actor, Verb verb) {
  return ListsImmunity(fight, actor, &Immunity::verbs, verb);
}

bool IsImmune(const FightState& fight, const Actor& actor, StatusId status) {
  return ListsImmunity(fight, actor, &Immunity::statuses, status);
}

}  // namespace tickclash::engine
