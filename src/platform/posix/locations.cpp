#include "platform/locations.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>

#include "platform/files.hpp"

namespace tickclash::platform {
namespace {

namespace fs = std::filesystem;

/// The build writes the checkout's path into this file beside the program. It is never installed.
constexpr const char* kCheckoutMarker = "checkout-path.txt";

fs::path InstalledDataFolder(const fs::path& executable) {
  return (executable.parent_path() / TICKCLASH_DATA_FROM_BIN).lexically_normal();
}

/// The XDG specification says to ignore a relative path.
std::optional<fs::path> PathFromEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

std::optional<fs::path> XdgFolder(const char* variable, const char* under_home) {
  if (auto folder = PathFromEnvironment(variable)) return folder;
  if (const auto home = PathFromEnvironment("HOME")) return *home / under_home;
  if (const passwd* user = getpwuid(getuid())) return fs::path(user->pw_dir) / under_home;
  return std::nullopt;
}

}  // namespace

std::string ExecutablePath() {
  constexpr const char* kSelf = "/proc/self/exe";
  std::error_code error;
  const fs::path path = fs::read_symlink(kSelf, error);
  if (error) throw FileError(kSelf, "cannot find the program's own folder: " + error.message());
  return path.string();
}

std::string BasePackFolder() { return BasePackFolder(ExecutablePath()); }

std::string BasePackFolder(const std::string& executable) {
  std::ifstream marker(fs::path(executable).parent_path() / kCheckoutMarker);
  std::string folder;
  if (!std::getline(marker, folder)) folder = InstalledDataFolder(executable).string();
  std::error_code error;
  if (!fs::is_directory(fs::path(folder) / "content", error)) {
    throw FileError(folder, "the base pack is not here; reinstall, or give --base-pack DIR");
  }
  return folder;
}

std::string BundledFontFolder() {
  return (InstalledDataFolder(ExecutablePath()) / "fonts").string();
}

std::string UserDataFolder() {
  const auto home = XdgFolder("XDG_DATA_HOME", ".local/share");
  if (!home) throw std::runtime_error("there is no home folder to save in; give --data-dir DIR");
  return (*home / "tickclash").string();
}

std::string UserCacheFolder() {
  const auto home = XdgFolder("XDG_CACHE_HOME", ".cache");
  if (!home) throw std::runtime_error("there is no home folder for a cache; set XDG_CACHE_HOME");
  return (*home / "tickclash").string();
}

}  // namespace tickclash::platform
