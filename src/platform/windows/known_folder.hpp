#pragma once

#include <shlobj.h>

#include <optional>

#include "platform/paths.hpp"
#include "platform/windows/system.hpp"

namespace tickclash::platform {

inline std::optional<std::string> KnownFolder(const KNOWNFOLDERID& id) {
  wchar_t* path = nullptr;
  std::optional<std::string> folder;
  if (SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path))) {
    folder = WithSlashes(Narrow(path));
  }
  CoTaskMemFree(path);
  return folder;
}

}  // namespace tickclash::platform
