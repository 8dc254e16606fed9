#include "platform/export_folder.hpp"

#include <cstdlib>
#include <filesystem>

namespace tickclash::platform {

std::string ExportFolder() {
#if defined(__EMSCRIPTEN__)
  const char* home = nullptr;
#elif defined(_WIN32)
  const char* home = std::getenv("USERPROFILE");
#else
  const char* home = std::getenv("HOME");
#endif
  if (home == nullptr || !std::filesystem::path(home).is_absolute()) return {};
  return (std::filesystem::path(home) / "tickclash-records").string();
}

}  // namespace tickclash::platform
