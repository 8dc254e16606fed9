#include "combat/engine/engine.hpp"

namespace tickclash::engine {

[[gnu::noinline]] bool Engine::Meet(Limit limit) {
  if (fight.tally.Met(limit)) return false;
  fight.tally.limits_met |= static_cast<std::uint16_t>(1U << static_cast<unsigned>(limit));
  // Dropped triggers have an event of their own, which is told each time.
  if (limit != Limit::kTriggers) {
    Emit({.kind = EventKind::kLimitMet, .detail = static_cast<int>(limit)});
  }
  return false;
}

[[gnu::noinline]] void Engine::SetNote(const NoteKey& key, int value) {
  Notes& notes = fight.notes;
  for (int index = 0; index < notes.size(); ++index) {
    if (notes[index].key != key) continue;
    notes[index].value = value;
    if (value == 0) notes.erase(index);
    return;
  }
  if (value != 0 && (!notes.full() || Meet(Limit::kNotes))) notes.push_back({key, value});
}

[[gnu::noinline]] int Engine::AddToNote(const NoteKey& key, int more) {
  const int value = std::clamp(ValueAt(fight.notes, key) + more, -kMaxValue, kMaxValue);
  SetNote(key, value);
  return value;
}

}  // namespace tickclash::engine
