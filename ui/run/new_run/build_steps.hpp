#pragma once

#include <vector>

#include "ui/run/parts/plaque.hpp"

namespace tickclash::ui::runs {

inline constexpr int kBuildSteps = 3;
/// Fewer in a game with one class, which has no secondary to choose.
int BuildSteps(const Game& game);

/// One answer at a step, and the build that it leads to, whose later parts are still empty.
struct BuildOption {
  Build build;
  Plaque plaque;
};

/// What can follow the parts of `chosen` before `step`.
std::vector<BuildOption> BuildOptions(const Describer& describe, Build chosen, int step,
                                      const std::vector<UnlockId>& locked);
/// Only the first `steps` parts.
Build FirstParts(Build build, int steps);
int PartsChosen(Build build);

/// The player as far as the build has been chosen. It must have its class.
PlayerSetup PlayerSoFar(const Game& game, Build build);

}  // namespace tickclash::ui::runs
