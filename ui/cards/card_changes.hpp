#pragma once

#include "ui/cards/card_face.hpp"

namespace tickclash::ui {

/// The card `after` a change, with its new words lit and an arrow under a new cost.
CardFace WithChangesMarked(const CardFace& before, CardFace after, const Palette& colors);

}  // namespace tickclash::ui
