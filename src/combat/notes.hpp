#pragma once

#include <cstdint>

#include "core/static_vector.hpp"
#include "defs/limits.hpp"

namespace tickclash {

/// Each comment says what a note's `subject` and `index` are.
enum class NoteKind : std::uint8_t {
  // Of a card, by its serial.
  kCounter,         ///< The counter. The value is added to where it starts.
  kArrival,         ///< Index 0: the tick on which it came to its pile; 1: to the fight.
  kCardRuns,        ///< Index: the trigger.
  kLastingCounter,  ///< The part of a counter that lasts the run.
  kLastingTrait,    ///< The trait: 1 if given, -1 if taken.
  // Of an actor, by its entry.
  kStatusRuns,  ///< The status, and its trigger.
  kCount,       ///< The `CountDef`, and the tick if it has a window.
  kGiver,       ///< The status. Index 0: the giver's entry; 1: its slot.
  kFresh,       ///< The status, and a card in play: the stacks that this card gave.
  kVar,         ///< What the wind-up and pulses of its action have gathered: see `KeepVars`.
  // Others.
  kFledWith,  ///< Of an actor that has left: its health.
  kLaterVar,  ///< Of a `Later`, by its number, likewise.
  kRunValue,  ///< Of a variable of the run, by its `run_field`: its argument.
};

struct NoteKey {
  NoteKind kind = NoteKind::kCounter;
  int owner = 0;
  std::uint16_t subject = 0;
  std::uint16_t index = 0;

  bool IsOfActor(int entry) const {
    return kind >= NoteKind::kStatusRuns && kind <= NoteKind::kVar && owner == entry;
  }
  friend bool operator==(const NoteKey&, const NoteKey&) = default;
};

struct Note {
  NoteKey key;
  int value = 0;

  friend bool operator==(const Note&, const Note&) = default;
};

/// The numbers that only some cards, statuses and actors keep. They share one short list, so that
/// a fight without them has nothing to copy.
using Notes = StaticVector<Note, kMaxNotes>;

/// 0 if there is no such note.
inline int ValueAt(const Notes& notes, const NoteKey& key) {
  for (const Note& note : notes) {
    if (note.key == key) return note.value;
  }
  return 0;
}

}  // namespace tickclash
