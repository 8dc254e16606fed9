#pragma once

#include <string>
#include <string_view>

namespace tickclash::platform {

/// Makes the standard streams carry UTF-8 and escape codes unchanged. `main` calls it first.
void PrepareStreams();

/// The text as one word of a command for the system's shell, quoted if need be.
std::string ShellWord(std::string_view text);

/// Where UserDataFolder usually is, as a user would type it.
std::string_view UsualDataFolder();

}  // namespace tickclash::platform
