#pragma once

#include <string_view>

#include "ui/kit/canvas.hpp"

// The game's furniture: what makes all screens look like one game. None of it takes input.

namespace tickclash::ui {

/// A picture over the whole canvas, darkened by `dim` (0 to 1, steady) and toward its edges.
/// `foot` is the height of a darker band along the bottom, for what is drawn there.
void Backdrop(Canvas& canvas, std::string_view picture, double dim = 0, double foot = 0);

/// The framed plate of a dialog or a page, with brass corners. Leave 24 units of margin inside.
void Panel(Canvas& canvas, Rect rect);
/// A lighter plate for rows, bars and popups. `edge` colours its border.
void Plate(Canvas& canvas, Rect rect, Color edge = {});
/// A recess within a panel, as behind a list.
void Well(Canvas& canvas, Rect rect);

/// A centred title between two ornamental rules.
void Heading(Canvas& canvas, std::string_view text, Rect rect, double size = 34);
/// An ornamental rule across the middle of the rectangle.
void Divider(Canvas& canvas, Rect rect);

/// A bar filled to `share` (0 to 1).
void Meter(Canvas& canvas, Rect rect, double share, Color color);
/// An icon with a short text on its right, such as an amount of gold.
void IconLabel(Canvas& canvas, std::string_view icon, std::string_view text, Rect rect,
               const TextStyle& style = {.size = 18, .font = Font::kBold});
/// A key's name on a small cap.
void KeyCap(Canvas& canvas, std::string_view key, Rect rect);
/// Corner brackets that mark the keyboard's focus.
void FocusRing(Canvas& canvas, Rect rect);

}  // namespace tickclash::ui
