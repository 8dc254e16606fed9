#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/declare/catalog.hpp"
#include "io/declare/shape.hpp"
#include "io/pack/dependents.hpp"
#include "io/pack/setting.hpp"
#include "io/pack/undoing.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

/// Every pack's version of every id of one noun, from which `extends`, edits and `--set` make the
/// final entries.
class EntryHistory {
 public:
  EntryHistory(std::string noun, std::vector<std::string> rival_keys)
      : noun_(std::move(noun)), rival_keys_(std::move(rival_keys)) {}

  /// Packs come in order.
  void Add(CatalogEntry entry, const Shape* shape, Diagnostics& diagnostics);
  /// The setting's path is a section, an id and keys of an entry that looks like `shape`.
  void AddSetting(const Setting& setting, const ShapePtr& shape, Diagnostics& diagnostics);

  IdSpace Resolve(const Catalog& catalog, Diagnostics& diagnostics);
  /// After `Resolve`. Those that are not said to be meant.
  void ListReplacements(const Catalog& catalog, std::vector<Replacement>& replacements) const;
  /// Whether the latest version of an id says that it overrides that pack.
  bool Overrides(std::string_view id, std::size_t pack, const Catalog& catalog) const;

 private:
  struct Version {
    enum class State { kWritten, kResolving, kResolved };

    CatalogEntry entry;
    const Shape* shape = nullptr;
    Revision revision;  ///< Its result is the body before any `--set`.
    /// Empty if it has no `extends`.
    std::optional<Node> parent;
    bool implies_parent = false;  ///< It has edits but no `extends`, and so amends its own id.
    std::vector<std::pair<Setting, ShapePtr>> settings;
    State state = State::kWritten;
    std::vector<std::size_t> defined_by;  ///< The packs that defined it and its ancestors.
    std::vector<Bequest> bequests;

    bool AmendsEarlierVersion() const;
  };

  Version* FindParent(Version& child, const Catalog& catalog, Diagnostics& diagnostics);
  void ResolveChain(Version& last, const Catalog& catalog, Diagnostics& diagnostics);
  void Inherit(Version& child, const Node& parent, const Catalog& catalog,
               Diagnostics& diagnostics);
  void FollowChanges(Version& child, const Version* parent, const Catalog& catalog,
                     Diagnostics& diagnostics) const;
  void ReportNothingToAmend(const Version& version, Diagnostics& diagnostics) const;
  Node WithoutRivalsOf(const Node& key, Node body) const;
  static void ReportCircle(const std::vector<Version*>& chain, const Version& again,
                           Diagnostics& diagnostics);

  std::string noun_;
  std::vector<std::string> rival_keys_;
  Names names_;
  CopyBudget budget_;
  EditBudget edit_budget_;
  /// For each of `names_`, oldest first.
  std::vector<std::vector<Version>> versions_;
};

}  // namespace tickclash::io
