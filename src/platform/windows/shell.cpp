#include "platform/shell.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>

#include "platform/windows/system.hpp"

namespace tickclash::platform {
namespace {

/// The code page belongs to the console, and would outlast the program.
void RestoreCodePage() {
  static const UINT kFound = GetConsoleOutputCP();
  SetConsoleOutputCP(kFound);
}

BOOL WINAPI RestoreOnEnding(DWORD /*event*/) {
  RestoreCodePage();
  return FALSE;
}

}  // namespace

// Arguments, the environment and file names are UTF-8 already, by packaging/windows/manifest.xml.
void PrepareStreams() {
  // Lines end as they do on Linux, so that output and files are the same to the byte.
  _fmode = _O_BINARY;
  for (std::FILE* stream : {stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(HandleOf(stream), &mode)) {
      SetConsoleMode(HandleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  RestoreCodePage();  // The first call notes it.
  std::atexit(RestoreCodePage);
  SetConsoleCtrlHandler(RestoreOnEnding, TRUE);
  SetConsoleOutputCP(CP_UTF8);
}

// For Command Prompt. PowerShell reads it alike, unless the text has a quote, `$` or two `%`.
std::string ShellWord(std::string_view text) {
  constexpr std::string_view kPlain =
      R"(ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=./\:)";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(text);
  }
  const bool may_name_variable = std::ranges::count(text, '%') > 1;
  std::string word = "\"";
  const auto close_quotes = [&] {
    // Backslashes count half before a quote.
    word.append(word.size() - 1 - word.find_last_not_of('\\'), '\\');
    word += '"';
  };
  for (const char byte : text) {
    if (byte == '"' || (byte == '%' && may_name_variable)) {
      close_quotes();
      word += byte == '"' ? R"(\^"")" : R"(^%")";
    } else {
      word += byte;
    }
  }
  close_quotes();
  return word;
}

std::string_view UsualDataFolder() { return R"(%APPDATA%\Tickclash)"; }

}  // namespace tickclash::platform
