#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "core/random.hpp"

/// Options that several commands take, each spelled and explained once.
namespace tickclash::cli {

/// --pack, --set and --base-pack.
struct ContentOptions {
  std::vector<std::string> packs;
  std::vector<std::string> settings;  ///< Each is KEY=VALUE.
  std::string base_pack;              ///< Empty unless given.
  const Host* host = nullptr;

  void Declare(Options& options);
  /// The one given, or else the one that came with the program.
  std::string BasePackFolder() const;
};

/// --data-dir.
struct DataDirOption {
  std::string given;

  void Declare(Options& options);
  /// The one given, or else the user's. It may not exist yet.
  std::string Folder() const;
};

/// --seed, for a command that repeats exactly: `seed` holds the default.
void DeclareSeed(Options& options, Seed& seed);
/// --seed, for a command that makes one up unless it is given.
void DeclareSeed(Options& options, std::optional<Seed>& seed);
/// --threads. Leave `threads` at 0 to mean one for each core.
void DeclareThreads(Options& options, int& threads);
/// --json.
void DeclareJson(Options& options, bool& json);

}  // namespace tickclash::cli
