#include "combat/engine/counts.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

// A large pack has many counts, and most moments add to several, so the notes are walked only once.
void Count(Engine& engine, ActorId subject, MomentSet moments, const Cause& cause) {
  FightState& fight = engine.fight;
  const std::vector<CountDef>& counts = engine.content.counts;
  StaticVector<Note, kMaxCounts> gains;
  std::array<std::int16_t, kMaxCounts> places;  // By count: in `gains`, or -1.
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const CountDef& count = counts[index];
    places[index] = -1;
    if ((Bit(count.moment) & moments) == 0 || !IsOfCountedKind(count, cause.action)) continue;
    places[index] = static_cast<std::int16_t>(gains.size());
    gains.push_back(
        {{NoteKind::kCount, OwnerOfCount(count, subject), static_cast<std::uint16_t>(index),
          static_cast<std::uint16_t>(count.within > 0 ? fight.tick : 0)},
         count.amounts ? std::clamp(cause.amount, -kMaxValue, kMaxValue) : 1});
  }
  fight.notes.erase_if([&](Note& note) {
    if (note.key.kind != NoteKind::kCount) return false;
    const int place = places[note.key.subject];
    if (place >= 0 && gains[place].key == note.key) {
      note.value =
          std::clamp(note.value + std::exchange(gains[place].value, 0), -kMaxValue, kMaxValue);
    }
    return note.value == 0 || IsStale(fight, counts[note.key.subject], note);
  });
  for (const Note& gain : gains) {
    if (gain.value != 0 && (!fight.notes.full() || engine.Meet(Limit::kNotes)))
      fight.notes.push_back(gain);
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
