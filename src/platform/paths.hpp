#pragma once

#include <optional>
#include <string>

/// Paths are UTF-8, and those made here have `/` between their parts on every system. These stand
/// in for parts of std::filesystem, which on Windows knows neither links nor network shares.
namespace tickclash::platform {

std::string WithSlashes(std::string path);

/// Without `.`, `..` and doubled slashes, as far as the text alone allows.
std::string NormalPath(const std::string& path);

/// Normal, and from the root.
std::string AbsolutePath(const std::string& path);

bool IsAbsolutePath(const std::string& path);

/// Absolute, with links resolved. Empty if it leads to nothing.
std::optional<std::string> RealPath(const std::string& path);

}  // namespace tickclash::platform
