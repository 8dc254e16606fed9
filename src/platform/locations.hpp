#pragma once

#include <string>

namespace tickclash::platform {

/// The running program's absolute path, links resolved. Throws FileError.
std::string ExecutablePath();

/// The folder that holds the base pack's cards/, enemies/ and content/: the checkout for a program
/// in a build folder, and otherwise share/tickclash beside the program's bin; on Windows, data
/// beside the program. Throws FileError.
std::string BasePackFolder();

/// The same for the program at `executable`.
std::string BasePackFolder(const std::string& executable);

/// Where fonts are installed with the game. It may not exist. Throws FileError.
std::string BundledFontFolder();

/// Where saves and settings go by default. It may not exist yet. Throws std::runtime_error if the
/// user has no home folder.
std::string UserDataFolder();
/// Likewise, for what can be made again.
std::string UserCacheFolder();

}  // namespace tickclash::platform
