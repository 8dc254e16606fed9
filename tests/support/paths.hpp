#pragma once

#include <string>
#include <string_view>

namespace tickclash::test {

/// The absolute path of a file in the checkout.
std::string SourcePath(std::string_view relative = {});

/// The absolute path of a file in the build folder.
std::string BinaryPath(std::string_view relative = {});

}  // namespace tickclash::test
