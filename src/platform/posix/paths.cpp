#include "platform/paths.hpp"

#include <filesystem>

namespace tickclash::platform {

std::string WithSlashes(std::string path) { return path; }

std::string NormalPath(const std::string& path) {
  return std::filesystem::path(path).lexically_normal().string();
}

std::string AbsolutePath(const std::string& path) {
  std::error_code error;
  return NormalPath(std::filesystem::absolute(path, error).string());
}

bool IsAbsolutePath(const std::string& path) { return path.starts_with('/'); }

std::optional<std::string> RealPath(const std::string& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? std::nullopt : std::optional(real.string());
}

}  // namespace tickclash::platform
