#pragma once

#include <cstdint>
#include <string>

namespace tickclash {

/// What tells a pack from every other, and from its own earlier and later states.
struct PackStamp {
  std::string id;  ///< From its manifest, or else the name of its file or folder.
  std::string name;
  std::string version;
  /// Of all that it says about play. Comments, layout, scenarios and targets do not count.
  std::uint64_t hash = 0;
  std::string path;  ///< Absolute. Empty for the game's own base pack, and for one in memory.

  friend bool operator==(const PackStamp&, const PackStamp&) = default;
};

}  // namespace tickclash
