#include "combat/engine/counts.hpp"

#include "defs/moments.hpp"

namespace tickclash::engine {
namespace {

/// What everyone hears is counted once, for the whole fight.
int OwnerOfCount(const CountDef& count, ActorId subject) {
  constexpr int kWholeFight = -1;
  return InfoOf(count.moment).audience == Audience::kSubject ? subject.entry() : kWholeFight;
}

bool IsStale(const FightState& fight, const CountDef& count, const Note& note) {
  return count.within > 0 && note.key.index <= fight.tick - count.within;
}

bool IsOfCountedKind(const CountDef& count, const Action* action) {
  if (!count.type && !count.tag) return true;
  return action != nullptr && (!count.type || count.type == action->type) &&
         (!count.tag || action->tags.Has(count.tag));
}

}  // namespace

void Count(Engine& engine, ActorId subject, MomentSet moments, const Cause& cause) {
  FightState& fight = engine.fight;
  const std::vector<CountDef>& counts = engine.content.counts;
  fight.notes.erase_if([&](const Note& note) {
    return note.key.kind == NoteKind::kCount && IsStale(fight, counts[note.key.subject], note);
  });
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const CountDef& count = counts[index];
    if ((Bit(count.moment) & moments) == 0 || !IsOfCountedKind(count, cause.action)) continue;
    engine.AddToNote(
        {NoteKind::kCount, OwnerOfCount(count, subject), static_cast<std::uint16_t>(index),
         static_cast<std::uint16_t>(count.within > 0 ? fight.tick : 0)},
        count.amounts ? cause.amount : 1);
  }
}

int CountOf(const FightState& fight, const Actor& actor, int index) {
  const CountDef& count = fight.content->counts[index];
  const int owner = OwnerOfCount(count, actor.id);
  int sum = 0;
  for (const Note& note : fight.notes) {
    if (note.key.kind == NoteKind::kCount && note.key.owner == owner && note.key.subject == index &&
        !IsStale(fight, count, note)) {
      sum = AddCapped(sum, note.value);
    }
  }
  return sum;
}

}  // namespace tickclash::engine
