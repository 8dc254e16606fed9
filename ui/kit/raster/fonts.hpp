#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ui/kit/raster/bitmap.hpp"
#include "ui/kit/raster/cache.hpp"
#include "ui/kit/theme.hpp"

namespace tickclash::ui {

bool IsFont(const std::string& path);

/// The theme's font files. A face is an index: first one for each `Font`, then the fallbacks.
/// Measures are in ems and do not depend on the resolution, so layout is the same at every size.
class Fonts {
 public:
  /// Throws std::runtime_error if a file is not a font.
  explicit Fonts(const Theme& theme);
  ~Fonts();

  /// The first face that has this letter, starting from `font`'s own.
  int FaceFor(Font font, char32_t letter) const;
  double Width(int face, std::string_view text);
  double CapHeight(Font font) const;

  /// In white.
  Bitmap Render(int face, std::string_view text, double pixel_size);

 private:
  struct Face;
  std::vector<Face> faces_;
  LruCache<double> widths_{8192};
};

}  // namespace tickclash::ui
