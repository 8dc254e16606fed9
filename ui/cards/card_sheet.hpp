#pragma once

#include <span>
#include <string>

#include "ui/cards/card_face.hpp"

namespace tickclash::ui {

/// Draws the cards in rows, each `card_width` pixels wide, to a PNG file. Throws
/// std::runtime_error if the picture would be too large or cannot be written.
void WriteCardSheet(Canvas& canvas, std::span<const CardFace> cards, int columns, int card_width,
                    const std::string& path);

}  // namespace tickclash::ui
