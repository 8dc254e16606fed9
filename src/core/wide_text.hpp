#pragma once

#include <string>
#include <string_view>

namespace tickclash {

/// Appends `bytes` as far as they are valid, and says whether that was all of them. `encoding` is
/// "UTF-16" or "UTF-32", and then "LE" or "BE".
bool AppendAsUtf8(std::string& text, std::string_view bytes, std::string_view encoding);

}  // namespace tickclash
