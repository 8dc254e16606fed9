#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ui/kit/raster/bitmap.hpp"
#include "ui/kit/raster/cache.hpp"
#include "ui/kit/theme.hpp"

namespace tickclash::ui {

bool IsFont(const std::string& path);

/// As Arabic and Hebrew do. The game lays out none of that.
bool RunsRightToLeft(char32_t letter);

/// It only steers the breaking of lines or the choice of a letter's form, and is never drawn.
constexpr bool IsUndrawn(char32_t letter) {
  return letter == 0x200B || letter == 0x2060 || letter == 0xFEFF || letter == 0x85 ||
         (letter >= 0xFE00 && letter <= 0xFE0F);
}

/// The theme's font files. A face is an index: first one for each `Font`, then the fallbacks,
/// then those of the system's that further letters have needed.
/// Measures are in ems and do not depend on the resolution, so layout is the same at every size.
class Fonts {
 public:
  /// Throws std::runtime_error if a file is not a font.
  explicit Fonts(const Theme& theme);
  ~Fonts();

  /// The first face that has this letter, starting from `font`'s own; or else that one.
  int FaceFor(Font font, char32_t letter);
  bool CanDraw(char32_t letter);
  double Width(int face, std::string_view text);
  double CapHeight(Font font) const;

  /// In white.
  Bitmap Render(int face, std::string_view text, double pixel_size);

 private:
  struct Face;
  struct Strangers;

  bool Has(int face, char32_t letter) const;

  std::vector<Face> faces_;
  std::unique_ptr<Strangers> strangers_;  ///< Null until the theme lacks a letter.
  LruCache<double> widths_{8192};
};

}  // namespace tickclash::ui
