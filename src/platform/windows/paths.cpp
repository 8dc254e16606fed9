#include "platform/paths.hpp"

#include <algorithm>

#include "platform/windows/system.hpp"

namespace tickclash::platform {

std::string WithSlashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  // The forms that Windows gives to paths that it has resolved.
  if (path.starts_with("//?/UNC/")) return "//" + path.substr(8);
  return path.starts_with("//?/") ? path.substr(4) : path;
}

std::string NormalPath(const std::string& path) {
  const std::string given = WithSlashes(path);
  // The second slash of //server/share would be dropped.
  const std::size_t kept = given.starts_with("//") ? 1 : 0;
  return given.substr(0, kept) +
         std::filesystem::path(given.substr(kept)).lexically_normal().generic_string();
}

std::string AbsolutePath(const std::string& path) {
  const std::wstring given = Wide(path);
  return WithSlashes(Narrow(FilledPath([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, buffer, nullptr);
  })));
}

bool IsAbsolutePath(const std::string& path) {
  return WithSlashes(path).starts_with('/') || std::filesystem::path(path).is_absolute();
}

std::optional<std::string> RealPath(const std::string& path) {
  const OpenFile file(path);
  if (!file.is_open()) return std::nullopt;
  const std::wstring real = FilledPath([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file.handle(), buffer, size, 0);
  });
  // Some virtual drives cannot tell.
  return real.empty() ? AbsolutePath(path) : WithSlashes(Narrow(real));
}

}  // namespace tickclash::platform
