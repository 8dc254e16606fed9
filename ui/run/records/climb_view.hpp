#pragma once

#include "run/profile.hpp"
#include "ui/run/parts/words.hpp"

// How a finished run went.

namespace tickclash::ui::runs {

/// Health on leaving each room, under the most that there could have been.
void DrawHealthChart(Ui& ui, Rect rect, const std::vector<HealthPoint>& points);

/// A row for each card, with bars for its damage and block.
void DrawBestCards(Ui& ui, Rect rect, const Describer& describe,
                   const std::vector<CardRecord>& cards);

/// The score, and when pointed at what it is made of.
void DrawScore(Ui& ui, Rect rect, const std::vector<ScoreLine>& lines);

}  // namespace tickclash::ui::runs
