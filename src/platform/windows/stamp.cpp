#include "platform/stamp.hpp"

#include "core/hash.hpp"
#include "platform/windows/system.hpp"

namespace tickclash::platform {

// std::filesystem gives times only in whole seconds here, and two saves can fall within one.
std::uint64_t StampOf(const std::string& path) {
  const OpenFile file(path);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!file.is_open() || !GetFileInformationByHandle(file.handle(), &facts)) return 0;
  std::uint64_t stamp = 0;
  for (const DWORD part :
       {facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime,
        facts.nFileSizeLow, facts.nFileIndexHigh, facts.nFileIndexLow}) {
    stamp = Combine(stamp, part);
  }
  return stamp;
}

}  // namespace tickclash::platform
