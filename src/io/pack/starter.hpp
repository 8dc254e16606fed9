#pragma once

#include <string>

namespace tickclash::io {

/// Writes a small working mod, wired to its own copy of the schema, into a folder that is new or
/// holds only hidden files. Throws platform::FileError, and never overwrites anything.
void CreateStarterPack(const std::string& folder);

}  // namespace tickclash::io
