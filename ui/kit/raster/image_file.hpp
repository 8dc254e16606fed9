#pragma once

#include <string>

#include "ui/kit/canvas.hpp"
#include "ui/kit/raster/bitmap.hpp"

namespace tickclash::ui {

/// An SVG or PNG file fitted into exactly this size; empty if it cannot be read.
Bitmap LoadPicture(const std::string& path, int width, int height, Fit fit);

/// Writes the bitmap as it looks over black. Throws std::runtime_error.
void WritePng(const Bitmap& bitmap, const std::string& path);

}  // namespace tickclash::ui
