#pragma once

#include <string>

#include "ui/kit/canvas.hpp"
#include "ui/kit/raster/bitmap.hpp"
#include "ui/kit/raster/picture_limits.hpp"

namespace tickclash::ui {

/// An SVG or PNG file fitted into exactly this size; empty if it cannot be read or is too large.
Bitmap LoadPicture(const std::string& path, int width, int height, Fit fit);
Bitmap DecodePicture(const PictureFile& file, int width, int height, Fit fit);

/// Writes the bitmap as it looks over black. Throws std::runtime_error.
void WritePng(const Bitmap& bitmap, const std::string& path);

}  // namespace tickclash::ui
