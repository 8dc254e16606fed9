#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "defs/game.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

struct Catalog;

/// In the base pack's folder.
inline constexpr const char* kLearnedFile = "content/learned.json";

/// A pack of one file that is held in memory.
struct PackText {
  /// Its name in messages.
  std::string name;
  std::string text;
};

/// What to load, each part laid over those before it.
struct LoadRequest {
  /// The folder with the base pack's cards/, enemies/ and content/. If empty there is no base
  /// pack, and the others must bring all the rules.
  std::string base_folder;
  /// Files or folders. They are packs 1, 2, ... in `Entry::pack`, unless their manifests ask for
  /// another order.
  std::vector<std::string> packs;
  std::vector<PackText> texts;
  /// Each is KEY=VALUE, as in `cards.strike.ticks=8`.
  std::vector<std::string> settings;
  /// For `Content::learned`, in place of the base pack's `kLearnedFile`.
  std::optional<std::string> learned;
};

struct LoadResult {
  /// Null if there was any error.
  std::shared_ptr<const Game> game;
  /// Every problem, in the order of files and lines.
  Diagnostics diagnostics;
  /// Whether an error lies in one of the `settings`.
  bool bad_setting = false;
  /// The files that were read and the folders that were searched, for watching.
  std::vector<std::string> files;
  std::vector<std::string> folders;
  /// The entries as YAML, with `extends` and the settings applied.
  std::shared_ptr<const Catalog> catalog;
  /// For each `Entry::pack`, which of the request's it is: 0 for the base pack, then its `packs`
  /// and `texts`, counted from 1.
  std::vector<std::size_t> order;
};

/// Never throws on bad content, and is safe to call from several threads.
LoadResult Load(const LoadRequest& request);

}  // namespace tickclash::io
