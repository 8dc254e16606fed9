#include "platform/fonts.hpp"

#include <filesystem>

#include "platform/locations.hpp"
#include "platform/page.hpp"

namespace tickclash::platform {

std::optional<std::string> FindFont(std::string_view file_name) {
  const auto bundled = std::filesystem::path(BundledFontFolder()) / file_name;
  std::error_code error;
  if (!std::filesystem::is_regular_file(bundled, error)) return std::nullopt;
  return bundled.string();
}

/// A page cannot read the system's fonts. The site has two, too large to fetch until one is needed.
struct SystemFonts::List {};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

std::optional<std::string> SystemFonts::FindWithLetter(char32_t letter) const {
  const bool east_asian =
      (letter >= 0x2E80 && letter <= 0xFAFF) || (letter >= 0xFF00 && letter <= 0xFFEF);
  const std::string name = east_asian ? "DroidSansFallbackFull.ttf" : "DejaVuSans.ttf";
  return page::Fetch("fonts/" + name) ? FindFont(name) : std::nullopt;
}

}  // namespace tickclash::platform
