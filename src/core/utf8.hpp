#pragma once

#include <cstddef>
#include <string_view>

namespace tickclash {

constexpr bool ContinuesLetter(char byte) { return (static_cast<unsigned char>(byte) >> 6U) == 2; }

/// The bytes of the first letter of a text that is not empty.
constexpr std::string_view FirstLetter(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && size < 4 && ContinuesLetter(text[size])) ++size;
  return text.substr(0, size);
}

/// A text that is not empty, less its last letter.
constexpr std::string_view WithoutLastLetter(std::string_view text) {
  std::size_t size = text.size() - 1;
  while (size > 0 && ContinuesLetter(text[size])) --size;
  return text.substr(0, size);
}

constexpr int CountLetters(std::string_view text) {
  int count = 0;
  for (const char byte : text) count += ContinuesLetter(byte) ? 0 : 1;
  return count;
}

constexpr char32_t CodePoint(std::string_view letter) {
  char32_t code = static_cast<unsigned char>(letter[0]);
  if (letter.size() > 1) code &= 0x7FU >> letter.size();
  for (const char byte : letter.substr(1)) code = code << 6U | (byte & 0x3FU);
  return code;
}

}  // namespace tickclash
