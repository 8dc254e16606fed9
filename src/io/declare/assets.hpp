#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/declare/reader.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// The absolute path of the file that `path` names, in the pack where it was written or else in an
/// earlier one. A path that leaves its pack is an error. A missing file is only a warning, and
/// gives an empty path, since the game has fallbacks.
std::optional<std::string> FindAsset(const Node& path, std::string_view noun,
                                     std::span<const std::string> endings, Reader& reader);

struct NamedAsset {
  Node path;
  std::string file;
};

/// Every picture and sound that the packs name and that exists, once for each file.
std::vector<NamedAsset> NamedAssets(const Catalog& catalog);

/// Calls `visit` with each id, key and value of the packs as they stand.
void ForEachScalar(const Catalog& catalog, const std::function<void(const Node&)>& visit);

/// Whether this ends as a picture's or a sound's path does.
bool IsAssetPath(const Node& scalar);

}  // namespace tickclash::io
