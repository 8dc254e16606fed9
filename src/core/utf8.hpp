#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tickclash {

constexpr bool ContinuesLetter(char byte) { return (static_cast<unsigned char>(byte) >> 6U) == 2; }

inline constexpr char32_t kReplacementLetter = 0xFFFD;

/// Takes the first letter off a text that is not empty; or nothing, if it is not valid UTF-8.
std::optional<char32_t> TakeLetter(std::string_view& text);

void AppendLetter(std::string& text, char32_t code);

/// The bytes of the first letter of a text that is not empty; one byte, if it is not valid.
std::string_view FirstLetter(std::string_view text);

/// `kReplacementLetter` if it is not valid.
inline char32_t CodePoint(std::string_view letter) {
  return TakeLetter(letter).value_or(kReplacementLetter);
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

}  // namespace tickclash
