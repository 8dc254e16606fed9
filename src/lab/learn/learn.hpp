#pragma once

#include <optional>

#include "bots/lore.hpp"
#include "defs/game.hpp"
#include "lab/batch/runner.hpp"
#include "lab/learn/lesson.hpp"

namespace tickclash::lab {

/// About how many fights the lesson takes, at the usual effort.
std::int64_t FightsOf(const Lesson& lesson);

/// Plays the game until the lesson is learned, and returns all that is then known. The result is
/// the same on any number of threads and ranks. It is empty if the runner was interrupted.
std::optional<bots::Lore> Learn(Runner& runner, const Game& game, const bots::Lore& known,
                                const Lesson& lesson, std::int64_t fights);

}  // namespace tickclash::lab
