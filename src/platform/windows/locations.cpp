#include "platform/locations.hpp"

#include "platform/files.hpp"
#include "platform/windows/known_folder.hpp"

namespace tickclash::platform {
namespace {

std::string DataFolderBeside(const std::string& executable) {
  const std::string path = WithSlashes(executable);
  return path.substr(0, path.rfind('/') + 1) + "data";
}

}  // namespace

std::string ExecutablePath() {
  const std::string path = Narrow(FilledPath(
      [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); }));
  return RealPath(path).value_or(WithSlashes(path));
}

std::string BasePackFolder() { return BasePackFolder(ExecutablePath()); }

std::string BasePackFolder(const std::string& executable) {
  const std::string folder = DataFolderBeside(executable);
  if (std::error_code error; !std::filesystem::is_directory(folder + "/content", error)) {
    throw FileError(folder,
                    "the base pack is not here; unpack the whole zip, or give --base-pack DIR");
  }
  return folder;
}

std::string BundledFontFolder() { return DataFolderBeside(ExecutablePath()) + "/fonts"; }

std::string UserDataFolder() {
  const auto folder = KnownFolder(FOLDERID_RoamingAppData);
  if (!folder) throw std::runtime_error("there is no AppData to save in; give --data-dir DIR");
  return *folder + "/Tickclash";
}

std::string UserCacheFolder() {
  const auto folder = KnownFolder(FOLDERID_LocalAppData);
  if (!folder) throw std::runtime_error("there is no local AppData for a cache");
  return *folder + "/Tickclash";
}

}  // namespace tickclash::platform
