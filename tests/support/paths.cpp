#include "support/paths.hpp"

namespace tickclash::test {

std::string SourcePath(std::string_view relative) {
  return std::string(TICKCLASH_SOURCE_DIR "/").append(relative);
}

std::string BinaryPath(std::string_view relative) {
  return std::string(TICKCLASH_BINARY_DIR "/").append(relative);
}

}  // namespace tickclash::test
