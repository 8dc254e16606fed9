#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "defs/pack.hpp"
#include "io/pack/files.hpp"
#include "io/pack/manifest.hpp"
#include "io/yaml/parse.hpp"

namespace tickclash::io {

/// The id of a base pack without a manifest.
inline constexpr const char* kBasePackId = "base";

/// A pack that has been parsed, but not yet laid over any other.
struct Pack {
  struct File {
    Documents documents;
    std::string bytes;  ///< Kept only if they are not text.
  };

  PackFiles on_disk;
  std::vector<File> files;
  Manifest manifest;
  PackStamp stamp;
  /// False if it holds only scenarios and targets, and so can change no fight or run.
  bool affects_play = false;
};

Pack ReadPack(const std::string& path, Diagnostics& diagnostics);
/// An empty `folder` gives an empty pack.
Pack ReadBasePack(const std::string& folder, Diagnostics& diagnostics);
Pack ReadPackText(const std::string& name, std::string_view text, Diagnostics& diagnostics);

/// A `--set` changes the game as a pack does, so it has a stamp too.
PackStamp StampOfSetting(const std::string& setting);
std::optional<std::string> SettingOfStamp(const PackStamp& stamp);

/// For people: "Frost Mod 1.2".
std::string PackTitle(const PackStamp& stamp);

}  // namespace tickclash::io
