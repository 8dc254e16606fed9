#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/yaml/node.hpp"

/// Gets a scalar's text past yaml-cpp as it was written.
namespace tickclash::io {

/// yaml-cpp refuses the surrogate pairs with which JSON spells an emoji. This hides them from it,
/// and moves no offset. Nothing if there are none.
std::optional<std::string> MaskSurrogatePairs(std::string_view text);

/// The parser's text for the scalar at `offset`, with those pairs unmasked, and with `\_` and `\N`,
/// for which it gives a byte of Latin-1, in UTF-8.
std::string MendEscapes(const Source& source, std::size_t offset, std::string_view parsed);

/// That text with the letters put back that decoding tidied away.
std::string Untidied(const Source& source, std::size_t offset, std::string_view text);

}  // namespace tickclash::io
