#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/load.hpp"
#include "io/pack/manifest.hpp"

/// The player's mods: the packs in the data folder's mods/, and mods.yaml, which lists those that
/// are enabled.
namespace tickclash::io {

struct Mod {
  std::string file;  ///< Its name in the folder.
  PackStamp stamp;
  Manifest manifest;
  Diagnostics problems;  ///< Those that show without loading it over anything.
  bool enabled = false;
};

std::string ModsFolder(const std::string& data_dir);

/// The enabled ones in their order, even if they have gone, and then the rest by name. What is
/// wrong with mods.yaml goes to `diagnostics`, and then none is enabled.
std::vector<Mod> FindMods(const std::string& data_dir, Diagnostics& diagnostics);

/// Throws platform::FileError, also rather than replace a mods.yaml that cannot be read.
void SaveEnabledMods(const std::string& data_dir, std::span<const Mod> mods);

/// Puts the enabled mods before the request's own packs, except any that is among those already.
LoadRequest WithMods(LoadRequest request, std::span<const Mod> mods);

/// How to load the packs that a run was saved with.
struct FoundPacks {
  LoadRequest request;
  std::vector<PackStamp> stamps;   ///< As they are now.
  std::vector<PackStamp> missing;  ///< As they were.
};

/// Looks among `mods`, and where each pack lay, preferring one that is unchanged. `base_folder` is
/// that of the base pack with the id `base_id`, which is loaded.
FoundPacks FindPacksAgain(std::span<const PackStamp> saved, std::span<const Mod> mods,
                          const std::string& base_folder, const std::string& base_id);

}  // namespace tickclash::io
