#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/declare/callback.hpp"
#include "io/declare/catalog.hpp"
#include "io/declare/names.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash {
struct Game;
}

namespace tickclash::io {

/// A suggestion for `word`, which is no `noun` among `known`.
std::string RemedyForUnknown(std::string_view noun, std::string_view word,
                             const std::vector<std::string>& known, const Diagnostics& diagnostics);

/// What a declaration can reach while it reads: the diagnostics, and in a pack also every id and
/// the game so far.
class Reader {
 public:
  /// For a file that stands alone, such as a save or the settings.
  explicit Reader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}
  Reader(Diagnostics& diagnostics, const Catalog& catalog, Game& game);

  Diagnostics& diagnostics() { return diagnostics_; }
  /// Returns false, so that a reader can end with `return reader.Error(...)`.
  bool Error(const Node& at, std::string message, std::string remedy = {});
  void Warning(const Node& at, std::string message, std::string remedy = {});

  /// The key whose value is being read.
  const std::string& key() const { return key_; }
  /// Returns the key before.
  std::string SetKey(std::string key) { return std::exchange(key_, std::move(key)); }

  /// The ids of one kind of thing, called by its `noun`: "card", "status", "actor". All entries'
  /// ids are known before any entry is read.
  Names& Ids(std::string_view noun);
  /// The position of `id` in its table; else an error at `at`, with a suggestion.
  std::optional<std::size_t> Resolve(std::string_view noun, std::string_view id, const Node& at);
  /// Reports that `word` is no known `noun`, and suggests one of `known`. Returns false.
  bool Unknown(std::string_view noun, std::string_view word, const Node& at,
               const std::vector<std::string>& known);

  /// Whether `word` may be a key of a file that could not be parsed, and so only seem missing.
  bool MayBeUnparsed(std::string_view word) const;

  /// The rest is for packs only. Sections are read in the order of AllSections().
  const Catalog& catalog() const { return *catalog_; }
  Game& game() { return *game_; }
  CopyBudget& copies() { return copies_; }

  /// Runs `check` once every section is read, so that it can look at any entry. Entries with
  /// errors keep their ids, but may be half filled.
  void AfterLinking(Callback<void()> check) { later_.push_back(std::move(check)); }
  void RunLinkChecks();

 private:
  Diagnostics& diagnostics_;
  const Catalog* catalog_ = nullptr;
  Game* game_ = nullptr;
  std::string key_;
  CopyBudget copies_;
  std::map<std::string, Names, std::less<>> ids_;
  std::vector<Callback<void()>> later_;
};

}  // namespace tickclash::io
