#pragma once

#include <set>
#include <string>

#include "bots/lore.hpp"

namespace tickclash::io {
struct Catalog;
}

namespace tickclash::lab {

/// What there is to learn of some content, given what is known.
struct Lesson {
  /// Entries that are new or have changed, or use one that has, as in "card strike".
  std::set<std::string> subjects;
  /// The rules, classes, acts, encounters, events or difficulties have changed.
  bool of_runs = false;
  /// So much is unknown that all is learned again.
  bool afresh = false;
  /// A hash of each entry, which tells a later lesson what has changed.
  bots::Lore stamps;

  bool IsEmpty() const { return subjects.empty() && !of_runs; }
  /// Whether what is known of this subject may change. A relic is also a status.
  bool Covers(const std::string& subject) const;
};

/// Names, pictures and flavour make no difference.
Lesson FindLesson(const io::Catalog& catalog, const bots::Lore& known);

}  // namespace tickclash::lab
