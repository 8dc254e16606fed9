#pragma once

#include <string>
#include <utility>
#include <vector>

#include "defs/ids.hpp"

namespace tickclash {

// What a pack adds to the window alone. None of it changes a result.

/// A piece of music that loops.
struct TrackDef {
  std::string file;  ///< `file`, resolved to an absolute path; empty without one
  int bpm = 0;       ///< `bpm`; 0 if ticks do not follow it

  friend bool operator==(const TrackDef&, const TrackDef&) = default;
};

/// The `music` section.
struct MusicDef {
  TrackDef title;                                            ///< `title`
  std::vector<std::pair<int, TrackDef>> acts;                ///< `acts`, by their `number`
  TrackDef boss;                                             ///< `boss`
  std::vector<std::pair<EncounterId, TrackDef>> encounters;  ///< `encounters`
  TrackDef ending;                                           ///< `ending`
};

/// The `ending` section: what is told when a run is won.
struct EndingDef {
  std::string name;                ///< `name`
  std::vector<std::string> story;  ///< `story`; empty if the game has no ending
  std::string art;                 ///< `art`
};

}  // namespace tickclash
