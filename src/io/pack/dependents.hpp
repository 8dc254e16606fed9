#pragma once

#include <span>
#include <string>

#include "io/declare/catalog.hpp"

namespace tickclash::io {

/// A pack gave an earlier pack's id to something new, without saying that it meant to.
struct Replacement {
  std::string noun;
  Node id;
  std::size_t pack = 0;
  Node replaced_id;
  std::size_t replaced_pack = 0;
};

/// Warns of each that entries or settings of earlier packs refer to, and names them.
void WarnOfDependents(std::span<const Replacement> replacements, const Catalog& catalog,
                      Diagnostics& diagnostics);

}  // namespace tickclash::io
