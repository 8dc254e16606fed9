#pragma once

#include <string>

namespace tickclash::io {

/// A JSON Schema (draft 7) for any file of a pack. It knows keys, types, ranges and keywords in
/// their plain spelling; ids and expressions are for the loader to judge.
std::string JsonSchema();

}  // namespace tickclash::io
