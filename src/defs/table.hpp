#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/id.hpp"
#include "core/source_place.hpp"

namespace tickclash {

/// What every entry of a section has.
struct Entry {
  std::string id;
  std::string name;  ///< `name`; defaults to the id.
  std::string text;  ///< `text`: a description or a line of flavour.
  std::string art;   ///< `art`, resolved to an absolute path; empty without one.
  SourcePlace place;
  int pack = 0;  ///< Which pack defined it; 0 is the base pack.
};

/// The entries of one section, in the order loaded. `Def` has a string member `id`.
template <class Def>
class Table {
 public:
  Id<Def> Add(Def def) {
    index_.emplace(def.id, Id<Def>::At(defs_.size()));
    return AddUnlisted(std::move(def));
  }

  /// Adds a variant that `Find` and `ids` pass over, such as an enemy with a lineup's overrides.
  Id<Def> AddUnlisted(Def def) {
    defs_.push_back(std::move(def));
    return Id<Def>::At(defs_.size() - 1);
  }

  /// An empty Id if there is none.
  Id<Def> Find(std::string_view id) const {
    const auto found = index_.find(id);
    return found == index_.end() ? Id<Def>{} : found->second;
  }

  /// The listed entries, in the order loaded.
  std::vector<Id<Def>> ids() const {
    std::vector<Id<Def>> listed;
    for (std::size_t at = 0; at < defs_.size(); ++at) {
      if (Find(defs_[at].id) == Id<Def>::At(at)) listed.push_back(Id<Def>::At(at));
    }
    return listed;
  }

  const Def& operator[](Id<Def> id) const { return defs_[id.index]; }
  Def& operator[](Id<Def> id) { return defs_[id.index]; }

  // These cover unlisted entries too.
  std::size_t size() const { return defs_.size(); }
  bool empty() const { return defs_.empty(); }
  auto begin() const { return defs_.begin(); }
  auto end() const { return defs_.end(); }
  auto begin() { return defs_.begin(); }
  auto end() { return defs_.end(); }

 private:
  std::vector<Def> defs_;
  std::map<std::string, Id<Def>, std::less<>> index_;
};

/// The id of a bare name (a faction, tag, body or state), added if it is new.
template <class Name>
Id<Name> Intern(Table<Name>& names, std::string_view name) {
  const Id<Name> known = names.Find(name);
  return known ? known : names.Add(Name{std::string(name)});
}

}  // namespace tickclash
