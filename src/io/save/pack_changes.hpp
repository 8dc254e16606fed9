#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/save/formats.hpp"

namespace tickclash::io {

/// How the packs that are loaded differ from those that a run was saved with, a sentence for each.
/// The base pack may be retuned, and a pack without a manifest renamed, without a word.
std::vector<std::string> PackChanges(std::span<const PackStamp> saved,
                                     std::span<const PackStamp> loaded);

/// Why the run may not simply go on with `game`: its own problem, other packs, or losses.
std::optional<SaveProblem> ProblemOfRun(const OpenedRun& opened, const Game& game);

}  // namespace tickclash::io
