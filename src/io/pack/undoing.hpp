#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "io/declare/catalog.hpp"
#include "io/declare/shape.hpp"
#include "io/pack/edits.hpp"

namespace tickclash::io {

/// One pack's turn at an entry, or at a section of settings.
struct Revision {
  std::size_t pack = 0;
  Node written;  ///< Its own keys, placed at the entry's id.
  Edits edits;
  Node result;
  bool amends = true;  ///< Or else it starts afresh.
};

/// Whether the revision, or its pack's manifest, says that it overrides that pack.
bool MeansToOverride(const Revision& revision, std::size_t pack, const Catalog& catalog);

/// Of the revisions before `later`'s, the result that its author had in view: the one that started
/// the entry, or a later one of a pack that their manifest names.
const Node& KnownResult(std::span<const Revision> earlier, const Revision& later,
                        const Catalog& catalog);

/// A change that a mod made to an entry, which goes on to the entries that extend it.
struct Bequest {
  std::vector<std::string> path;
  std::size_t pack = 0;
  std::string what;  ///< The entry that it was made to.
  Node where;
};

/// Those of `bequests` that `revision`, which starts from `parent`, leaves as they are, and its own
/// changes if it amends. Warns of each that it overrides without knowing of it. `known` are the
/// packs that defined its ancestors.
std::vector<Bequest> PassOn(std::vector<Bequest> bequests, const Node& parent,
                            const Revision& revision, std::span<const std::size_t> known,
                            const std::string& what, const Shape* shape, const Catalog& catalog,
                            Diagnostics& diagnostics);

/// Warns wherever a revision changes again what an earlier mod had changed, unless that is meant.
/// `what` names the thing, as in "the act 'undercroft'".
void WarnOfUndoing(const std::string& what, std::span<const Revision> revisions, const Shape* shape,
                   const Catalog& catalog, Diagnostics& diagnostics);

}  // namespace tickclash::io
