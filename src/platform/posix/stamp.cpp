#include "platform/stamp.hpp"

#include <sys/stat.h>

#include <filesystem>

#include "core/hash.hpp"

namespace tickclash::platform {

std::uint64_t StampOf(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return 0;
  std::error_code missing;
  const auto written = std::filesystem::last_write_time(path, missing).time_since_epoch();
  return Combine(Combine(static_cast<std::uint64_t>(written.count()), status.st_size),
                 status.st_ino);
}

}  // namespace tickclash::platform
