#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/declare/shape.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

/// The top-level key that holds a manifest.
inline constexpr std::string_view kManifestKey = "pack";

/// Another pack, as a manifest names it.
struct PackMention {
  std::string id;
  std::string at_least;  ///< The lowest version that will do; may be empty.
  Node at;
};

/// What a pack says of itself.
struct Manifest {
  std::string id;
  std::string name;
  std::string version;
  std::string text;
  std::vector<PackMention> needs;
  std::vector<PackMention> conflicts;
  std::vector<PackMention> after;
  std::vector<PackMention> overrides;
  Node at;  ///< Its id as written. Empty for a pack without a manifest.
};

Manifest ReadManifest(const MapEntry& section, Diagnostics& diagnostics);
ShapePtr ManifestShape();

/// Compares number by number, so that 1.9 is before 1.10, and 1.0 is the same as 1.
bool IsEarlierVersion(std::string_view version, std::string_view than);

}  // namespace tickclash::io
