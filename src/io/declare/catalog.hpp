#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "io/declare/names.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// Bounds what `extends`, or lineups' overrides, copy in all, since each copy is read again.
class CopyBudget {
 public:
  static constexpr std::size_t kMaxValues = 1'000'000;

  /// False once the budget is spent; the first time, with an error at `at`.
  bool Spend(const Node& copied, const Node& at, Diagnostics& diagnostics);

 private:
  std::size_t spent_ = 0;
};

/// One entry as the packs leave it: the last pack's version, with `extends` resolved.
struct CatalogEntry {
  std::string section;
  Node id;
  Node body;
  /// 0 for the base pack.
  std::size_t pack = 0;
  /// Its `extends` failed, which has been reported; `body` is incomplete.
  bool broken = false;
  /// It follows from a written entry, as an upgraded card does.
  bool derived = false;
  /// The body that it starts from, if any.
  Node inherited;
};

/// The entries of one or several sections that share their ids, in the order of their table.
struct IdSpace {
  Names names;
  std::vector<CatalogEntry> entries;
  /// The bodies that later packs replaced.
  std::vector<Node> replaced;
};

/// A pack's id, and those that its manifest names.
struct PackTies {
  std::string id;
  std::vector<std::string> follows;  ///< `needs` and `after`.
  std::vector<std::string> overrides;
};

/// All packs laid over one another, still as YAML.
struct Catalog {
  /// By noun: "card", "actor".
  std::map<std::string, IdSpace, std::less<>> spaces;
  /// The sections that merge key by key, by name.
  std::map<std::string, Node, std::less<>> settings;
  /// For each pack, the folder in which its art is looked for; empty if it has none.
  std::vector<std::string> asset_folders;
  std::map<std::shared_ptr<const Source>, std::size_t> pack_of_source;
  /// What looks like a key in files that could not be parsed, folded. A reference to one of these
  /// is not reported as well.
  std::unordered_set<std::string> unparsed_keys;
  /// For each pack.
  std::vector<PackTies> packs;

  /// The pack in which `node` was written; past the last one for a `--set`.
  std::size_t PackOf(const Node& node) const;
  /// Empty for a noun that no section declares.
  const std::vector<CatalogEntry>& Entries(std::string_view noun) const;
};

}  // namespace tickclash::io
