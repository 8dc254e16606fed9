#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/load.hpp"

namespace tickclash::io {

/// Each entry with this id, or the one `SECTION.ID`, or a section such as `rules`, as the game
/// understands it: valid YAML with `extends` resolved, and comments on what follows from it.
/// Nothing if there is none. `content` holds a game.
std::optional<std::string> ShowEntry(const LoadResult& content, std::string_view name);

/// For the same things, which pack gave each key its value.
std::optional<std::string> ShowOrigins(const LoadResult& content, std::string_view name);

/// The state machine of the enemy or companion with this id, in Mermaid.
std::optional<std::string> ShowDiagram(const LoadResult& content, std::string_view name);

/// All that ShowEntry knows, for suggestions.
std::vector<std::string> ShowableNames(const LoadResult& content);

}  // namespace tickclash::io
