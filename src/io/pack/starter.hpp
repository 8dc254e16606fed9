#pragma once

#include <string>

namespace tickclash::io {

/// Writes a small working mod, wired to its own copy of the schema, into a folder that is new or
/// holds only hidden files. Throws platform::FileError, and never overwrites anything.
void CreateStarterPack(const std::string& folder);

/// The same for a base pack of its own: a copy of the small game in the folder `model`.
void CreateStarterGame(const std::string& folder, const std::string& model);

}  // namespace tickclash::io
