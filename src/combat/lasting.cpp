#include <algorithm>

#include "combat/queries.hpp"

namespace tickclash {

std::vector<CardMark> LastingMarks(const FightState& fight) {
  std::vector<CardMark> marks;
  for (const Note& note : fight.notes) {
    CardMark mark{.place = note.key.owner - 1};
    if (note.key.kind == NoteKind::kLastingCounter) {
      mark.counter = CounterId{note.key.subject};
      mark.amount = note.value;
    } else if (note.key.kind == NoteKind::kLastingTrait) {
      (note.value > 0 ? mark.given : mark.taken) = Bit(static_cast<Trait>(note.key.subject));
    } else {
      continue;
    }
    marks.push_back(mark);
  }
  std::ranges::stable_sort(marks, {}, &CardMark::place);
  return marks;
}

std::vector<TriggerCount> LastingTriggerCounts(const FightState& fight) {
  std::vector<TriggerCount> counts;
  for (const Note& note : fight.notes) {
    if (note.key.kind != NoteKind::kStatusRuns || note.key.owner != kPlayerId.entry()) continue;
    const StatusId status{note.key.subject};
    const std::vector<Trigger>& triggers = fight.content->statuses[status].triggers;
    if (note.key.index < triggers.size() && triggers[note.key.index].lasts == Lasting::kRun) {
      counts.push_back({status, note.key.index, note.value});
    }
  }
  return counts;
}

int HealthOnFleeing(const FightState& fight, ActorId actor) {
  return ValueAt(fight.notes, {NoteKind::kFledWith, actor.entry()});
}

}  // namespace tickclash
