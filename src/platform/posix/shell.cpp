#include "platform/shell.hpp"

namespace tickclash::platform {

void PrepareStreams() {}

std::string ShellWord(std::string_view text) {
  constexpr std::string_view kPlain =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=./%,:";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(text);
  }
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? R"('\'')" : std::string(1, byte);
  return word + "'";
}

std::string_view UsualDataFolder() { return "~/.local/share/tickclash"; }

}  // namespace tickclash::platform
