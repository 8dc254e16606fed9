#include "core/wide_text.hpp"

#include <utf8.h>

#include <iterator>
#include <vector>

namespace tickclash {
namespace {

std::vector<char32_t> UnitsOf(std::string_view bytes, std::size_t width, bool big_endian) {
  std::vector<char32_t> units(bytes.size() / width);
  for (std::size_t at = 0; at < units.size() * width; ++at) {
    const std::size_t place = big_endian ? width - 1 - (at % width) : at % width;
    units[at / width] |= char32_t{static_cast<unsigned char>(bytes[at])} << (8 * place);
  }
  return units;
}

}  // namespace

bool AppendAsUtf8(std::string& text, std::string_view bytes, std::string_view encoding) {
  const std::size_t width = encoding.starts_with("UTF-16") ? 2 : 4;
  const std::vector<char32_t> units = UnitsOf(bytes, width, encoding.ends_with("BE"));
  try {
    width == 2 ? utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text))
               : utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return false;
  }
  return bytes.size() % width == 0;
}

}  // namespace tickclash
