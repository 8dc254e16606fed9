#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickclash::platform {

/// The running program's absolute path, links resolved. Throws FileError.
std::string ExecutablePath();

/// The folder that holds the base pack's cards/, enemies/ and content/: the checkout for a program
/// in a build folder, and otherwise share/tickclash beside the program's bin. Throws FileError.
std::string BasePackFolder();

/// The same for the program at `executable`.
std::string BasePackFolder(const std::string& executable);

/// The path of the font with this file name ("Inter-Regular.otf"), from among those installed with
/// the game or else the system's.
std::optional<std::string> FindFont(std::string_view file_name);

/// Where saves and settings go by default. It may not exist yet. Throws std::runtime_error if the
/// user has no home folder.
std::string UserDataFolder();

}  // namespace tickclash::platform
