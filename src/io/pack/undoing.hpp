#pragma once

#include <cstddef>
#include <span>
#include <string>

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

/// Warns wherever a revision changes again what an earlier mod had changed, unless that is meant.
/// `what` names the thing, as in "the act 'undercroft'".
void WarnOfUndoing(const std::string& what, std::span<const Revision> revisions, const Shape* shape,
                   const Catalog& catalog, Diagnostics& diagnostics);

}  // namespace tickclash::io
