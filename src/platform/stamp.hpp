#pragma once

#include <cstdint>
#include <string>

namespace tickclash::platform {

/// A number that changes when the file or folder is written, replaced, made or removed.
std::uint64_t StampOf(const std::string& path);

}  // namespace tickclash::platform
