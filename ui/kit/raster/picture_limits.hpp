#pragma once

#include <cstdint>
#include <string>

namespace tickclash::ui {

inline constexpr std::int64_t kMaxPicturePixels = 32'000'000;
inline constexpr std::int64_t kMaxPictureBytes = 64 << 20;
inline constexpr std::int64_t kMaxDrawingBytes = 8 << 20;

/// A picture's file, judged before any of it is decoded.
struct PictureFile {
  std::string bytes;
  bool is_drawing = false;  ///< An SVG.
  std::string refusal;      ///< Why it will not be decoded, to follow its name; or empty.
};

PictureFile ReadPictureFile(const std::string& path);

}  // namespace tickclash::ui
