#include "ui/kit/raster/picture_limits.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>

namespace tickclash::ui {
namespace {

struct StatedSize {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
};

std::uint64_t BigEndian(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint64_t number = 0;
  for (const unsigned char byte : bytes.substr(std::min(at, bytes.size()), size)) {
    number = number << 8U | byte;
  }
  return number;
}

/// SDL_image tells a size only by decoding. JPEG is here for photographs that were renamed.
std::optional<StatedSize> SizeInHeader(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG") && bytes.find("IHDR") == 12) {
    return StatedSize{BigEndian(bytes, 16, 4), BigEndian(bytes, 20, 4)};
  }
  if (!bytes.starts_with("\xFF\xD8")) return std::nullopt;
  for (std::size_t at = 2; BigEndian(bytes, at, 1) == 0xFF; at += 2 + BigEndian(bytes, at + 2, 2)) {
    const std::uint64_t marker = BigEndian(bytes, at + 1, 1);
    const bool starts_frame = marker >= 0xC0 && marker <= 0xC2;
    if (starts_frame) return StatedSize{BigEndian(bytes, at + 7, 2), BigEndian(bytes, at + 5, 2)};
  }
  return std::nullopt;
}

PictureFile TooManyBytes(std::int64_t limit) {
  return {.refusal = fmt::format("is too large: the limit is {} MiB", limit >> 20)};
}

}  // namespace

PictureFile ReadPictureFile(const std::string& path) {
  std::error_code error;
  const auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, error));
  if (error) return {.refusal = "cannot be read: " + error.message()};
  if (size > kMaxPictureBytes) return TooManyBytes(kMaxPictureBytes);
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), size))
    return {.refusal = "cannot be read"};

  if (const std::optional<StatedSize> stated = SizeInHeader(bytes)) {
    if (stated->width * stated->height <= kMaxPicturePixels) return {std::move(bytes)};
    return {.refusal = fmt::format(
                "is too large: it has {} by {} pixels, and the limit is {} million in all",
                stated->width, stated->height, kMaxPicturePixels / 1'000'000)};
  }
  if (bytes.find("<svg") == std::string::npos)
    return {.refusal = "is neither a PNG nor an SVG in UTF-8"};
  return size > kMaxDrawingBytes ? TooManyBytes(kMaxDrawingBytes)
                                 : PictureFile{std::move(bytes), true};
}

}  // namespace tickclash::ui
