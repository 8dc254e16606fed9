#include "combat/engine/statuses.hpp"

#include "combat/engine/expiry.hpp"
#include "combat/engine/stats.hpp"

namespace tickclash::engine {
namespace {

template <class Test>
bool AnyImmunity(const FightState& fight, const Actor& actor, Test test) {
  if (!actor.has_immunity) return false;
  if (actor.def && test(fight.content->actors[actor.def].immune)) return true;
  const StatusesOn statuses(fight, actor);
  for (int index = 0; index < statuses.size(); ++index) {
    if (test(fight.content->statuses[statuses[index].id()].immune)) return true;
  }
  return false;
}

bool IsImmuneToStatus(const FightState& fight, const Actor& actor, StatusId status) {
  return AnyImmunity(fight, actor, [&](const Immunity& immune) {
    return std::find(immune.statuses.begin(), immune.statuses.end(), status) !=
           immune.statuses.end();
  });
}

/// These summaries are never cleared: a stale one only costs a search that finds nothing.
void NoteNewStatus(FightState& fight, Actor& actor, const StatusDef& def) {
  actor.moments |= def.moments;
  fight.moments |= def.moments;
  actor.has_limited_modifiers |= !def.only.IsAny();
  actor.has_immunity |= !def.immune.IsNone();
}

void RefreshModified(const FightState& fight, Actor& actor, const StatusDef& def) {
  for (const Stat stat : def.modified) RefreshStat(fight, actor, stat);
}

void SetStacks(ActiveStatus& status, int stacks) {
  constexpr unsigned kStacksMask = 0xFFFFF;
  status.stacks = static_cast<unsigned>(stacks) & kStacksMask;
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void AddStacks(Engine& engine, Actor& actor, StatusId status,
                                               int stacks, std::optional<int> duration) {
  if (stacks < 1) return;
  FightState& fight = engine.fight;
  const StatusDef& def = engine.content.statuses[status];
  const StatusesOn statuses(fight, actor);
  int index = statuses.IndexOf(status);
  if (IsImmuneToStatus(fight, actor, status) || (index < 0 && statuses.full())) {
    engine.Emit({.kind = EventKind::kResisted,
                 .actor = actor.id,
                 .detail = static_cast<int>(Verb::kApply),
                 .status = status});
    return;
  }
  if (index < 0) {
    index = statuses.size();
    statuses.Add(
        {0, status.index & unsigned{kMaxStatusDefs}, static_cast<std::uint16_t>(fight.tick), 0});
    NoteNewStatus(fight, actor, def);
  }
  ActiveStatus& active = statuses[index];
  const int before = active.stacks;
  const int after = std::min(before + stacks, def.max_stacks);
  SetStacks(active, after);
  const int expiry = def.duration ? ExpiryAfter(fight, duration.value_or(*def.duration)) : kNever;
  active.expiry = std::max(active.expiry, static_cast<std::uint16_t>(expiry));
  Schedule(fight, active, def);
  if (after != before) RefreshModified(fight, actor, def);
  engine.Emit({.kind = EventKind::kStatusChanged,
               .actor = actor.id,
               .amount = after - before,
               .detail = after,
               .status = status});
}

void RemoveStacks(Engine& engine, Actor& actor, StatusId status, int stacks) {
  const StatusesOn statuses(engine.fight, actor);
  const int index = statuses.IndexOf(status);
  if (index < 0) return;
  const int before = statuses[index].stacks;
  const int after = std::max(before - stacks, 0);
  if (after == 0) {
    DropStatus(engine.fight, actor, index);
  } else {
    SetStacks(statuses[index], after);
    RefreshModified(engine.fight, actor, engine.content.statuses[status]);
  }
  engine.Emit({.kind = EventKind::kStatusChanged,
               .actor = actor.id,
               .amount = after - before,
               .detail = after,
               .status = status});
}

[[gnu::noinline]] void DropStatus(FightState& fight, Actor& actor, int index) {
  const StatusesOn statuses(fight, actor);
  const StatusDef& def = fight.content->statuses[statuses[index].id()];
  statuses.Remove(index);
  RefreshModified(fight, actor, def);
}

bool IsImmune(const FightState& fight, const Actor& actor, Verb verb) {
  return AnyImmunity(fight, actor, [&](const Immunity& immune) {
    return std::find(immune.verbs.begin(), immune.verbs.end(), verb) != immune.verbs.end();
  });
}

}  // namespace tickclash::engine
