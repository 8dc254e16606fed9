#pragma once

#include <filesystem>
#include <string>

#include "cli/shared_options.hpp"
#include "platform/locations.hpp"

namespace tickclash::cli {

/// The folder with the theme, art and sounds. A --base-pack without a theme borrows the game's.
inline std::string LookFolder(const ContentOptions& options) {
  const std::string own = options.BasePackFolder() + "/content";
  std::error_code error;
  return std::filesystem::exists(own + "/theme.cfg", error)
             ? own
             : platform::BasePackFolder() + "/content";
}

}  // namespace tickclash::cli
