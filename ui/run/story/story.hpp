#pragma once

#include <functional>
#include <memory>

#include "ui/app/app.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// The name of the act that begins. After a few seconds, or any press, `next` takes its place.
std::unique_ptr<Screen> MakeActTitle(RunView view,
                                     std::function<std::unique_ptr<Screen>(App&)> next);

/// The game's `ending`, which leads on to the summary.
std::unique_ptr<Screen> MakeEndingScreen(std::shared_ptr<const Game> game);

/// What is played at this point of a run.
const TrackDef& MusicOf(const RunView& view);

}  // namespace tickclash::ui::runs
