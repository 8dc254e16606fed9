#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "io/declare/shape.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

struct EditKey {
  std::string_view name;
  std::string_view help;
};

/// The keys that any entry, and the top of any settings section, can have besides its own. No
/// record of a section may declare one of them.
inline constexpr std::array<EditKey, 4> kEditKeys = {{
    {"add", "For each path, items to put at the end of that list, or new keys for that mapping."},
    {"remove", "For each path, items to take from that list, or keys from that mapping."},
    {"set", "For each path, its new value. All around it stays as it is."},
    {"overrides", "The packs whose work on this it means to undo, with no warning."},
}};

/// What an entry says about the version that it starts from.
struct Edits {
  std::vector<MapEntry> steps;         ///< `add`, `remove` and `set`, in the order written.
  std::vector<std::string> overrides;  ///< Folded.
};

/// Bounds the items and keys that edits look through, since each looks through all on its way.
struct EditBudget {
  static constexpr std::size_t kMaxSearched = 2'000'000;
  std::size_t searched = 0;
};

/// Moves the keys of `kEditKeys` from `body` to the end of `edits`.
void TakeEdits(Node& body, Edits& edits, Diagnostics& diagnostics);

/// `known` is `body` as the edits' author saw it, before packs that they knew nothing of. Positions
/// count in it, and what it has but `body` has lost is no mistake of theirs.
Node ApplyEdits(Node body, const Node& known, const Shape* shape, const Edits& edits,
                EditBudget& budget, Diagnostics& diagnostics);

}  // namespace tickclash::io
