#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/declare/reader.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// The absolute path of the file that `path` names, in the pack where it was written or else in an
/// earlier one. A path that leaves its pack is an error. A missing file is only a warning, and
/// gives an empty path, since the game has fallbacks.
std::optional<std::string> FindAsset(const Node& path, std::string_view noun,
                                     std::span<const std::string> endings, Reader& reader);

}  // namespace tickclash::io
