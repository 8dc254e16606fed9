#include "core/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace tickclash {

std::optional<char32_t> TakeLetter(std::string_view& text) {
  constexpr std::size_t kLongestLetter = 4;
  const std::string_view head = text.substr(0, kLongestLetter);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) return std::nullopt;
  const char* next = text.data();
  const char32_t code = utf8::unchecked::next(next);
  text.remove_prefix(next - text.data());
  return code;
}

void AppendLetter(std::string& text, char32_t code) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

std::string_view FirstLetter(std::string_view text) {
  std::string_view rest = text;
  return text.substr(0, TakeLetter(rest) ? text.size() - rest.size() : 1);
}

}  // namespace tickclash
