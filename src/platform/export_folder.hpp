#pragma once

#include <string>

namespace tickclash::platform {

/// Where the player will find exported records: a folder in their home, which may not exist yet.
/// Empty in a browser, and for a user without a home.
std::string ExportFolder();

}  // namespace tickclash::platform
