#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// Turns a file's bytes into clean text, whatever editor saved it: UTF-8, UTF-16, UTF-32 or (with
/// a warning) Windows-1252, with any line ends and any kind of space. Lines and columns stay as the
/// editor shows them. Null, with an error, if the bytes are not text.
std::shared_ptr<const Source> Decode(const std::string& name, std::string_view bytes,
                                     Diagnostics& diagnostics);

/// Whether Decode turns this character into a plain space, or drops it.
bool IsTidiedAway(char32_t code);

}  // namespace tickclash::io
