#pragma once

#include <string>

namespace tickclash::platform {

/// Loads a shared library for good, and gives the address of one of its symbols. Throws
/// std::runtime_error with the system's own words.
const void* LoadSymbol(const std::string& library, const char* symbol);

}  // namespace tickclash::platform
