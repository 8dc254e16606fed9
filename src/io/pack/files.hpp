#pragma once

#include <string>
#include <vector>

#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

/// Where a pack lies on disk.
struct PackFiles {
  /// Its YAML files, in the order in which they are read.
  std::vector<std::string> files;
  /// Every folder that was searched for them.
  std::vector<std::string> folders;
  /// The absolute folder from which its art paths start.
  std::string asset_folder;
};

/// A file, or the .yaml and .yml files of a folder at any depth, except hidden and backup files.
PackFiles FindPackFiles(const std::string& path, Diagnostics& diagnostics);

/// The same for the cards/, enemies/ and content/ of `folder`.
PackFiles FindBasePackFiles(const std::string& folder, Diagnostics& diagnostics);

/// Hidden files, and what editors and archivers leave behind.
bool IsPassedOver(const std::string& name);
bool IsYamlName(const std::string& name);

/// Whether `path` exists and, with all links followed, is `folder` or lies in it.
bool IsInside(const std::string& path, const std::string& folder);

/// The names in a folder, sorted; none if it cannot be read.
std::vector<std::string> ListFolder(const std::string& folder);

}  // namespace tickclash::io
