#pragma once

#include <optional>

#include "ui/kit/ui.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// An actor standing on the bottom edge of `rect`, with its shadow.
void DrawStanding(Canvas& canvas, const ActorDef& actor, Rect rect, PictureStyle style = {});
void DrawCompanionHealth(Canvas& canvas, const Companion& companion, Rect rect);

/// The living side by side, with those of the mask `deployed` marked, and the fallen below them.
/// While `choosing`, returns the place in the roster of one who was clicked.
std::optional<int> DrawRoster(Ui& ui, Rect rect, const RunView& view, int deployed, bool choosing);

}  // namespace tickclash::ui::runs
