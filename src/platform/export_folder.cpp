#include "platform/export_folder.hpp"

#include <cstdlib>

#include "platform/paths.hpp"

namespace tickclash::platform {

std::string ExportFolder() {
#if defined(__EMSCRIPTEN__)
  const char* home = nullptr;
#elif defined(_WIN32)
  const char* home = std::getenv("USERPROFILE");
#else
  const char* home = std::getenv("HOME");
#endif
  if (home == nullptr || !IsAbsolutePath(home)) return {};
  return NormalPath(std::string(home) + "/tickclash-records");
}

}  // namespace tickclash::platform
