// "Play Tickclash.exe". A Windows program either always has a console or never does, so this one,
// which has none, starts tickclash.exe with its console hidden, and shows what it says if it fails.
#include <windows.h>
// After windows.h.
#include <shlwapi.h>

#include <array>
#include <string>

namespace {

std::wstring GamePath() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path.substr(0, path.rfind(L'\\') + 1) + L"tickclash.exe";
}

/// Whether there is more to read before the game ends. The pipe need not close then: a program that
/// the game started may hold it too.
bool AwaitWords(HANDLE pipe, HANDLE game) {
  constexpr DWORD kPollMilliseconds = 100;
  for (bool ended = false;; ended = WaitForSingleObject(game, kPollMilliseconds) != WAIT_TIMEOUT) {
    DWORD size = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) && size > 0) return true;
    if (ended) return false;
  }
}

/// Reads until the game ends, and keeps as many of the last lines as a message box has room for.
std::wstring LastWords(HANDLE pipe, HANDLE game) {
  constexpr std::size_t kRoom = 1500;
  std::string text;
  std::array<char, 4096> chunk{};
  for (DWORD size = 0;
       AwaitWords(pipe, game) && ReadFile(pipe, chunk.data(), chunk.size(), &size, nullptr);) {
    text.append(chunk.data(), size);
    if (text.size() <= kRoom) continue;
    const std::size_t cut = text.size() - kRoom;
    const std::size_t line = text.find('\n', cut);
    text.replace(0, line < text.size() - 1 ? line : cut, "...");
  }
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

int Fail(const std::wstring& message, DWORD status) {
  MessageBoxW(nullptr, message.c_str(), L"Problem with Tickclash", MB_ICONERROR | MB_SETFOREGROUND);
  return static_cast<int>(status);
}

}  // namespace

int WINAPI WinMain(HINSTANCE /*instance*/, HINSTANCE /*unused*/, char* /*arguments*/,
                   int /*show*/) {
  const std::wstring game = GamePath();
  if (!PathFileExistsW(game.c_str())) {
    return Fail(
        L"tickclash.exe is not beside this program.\n\n"
        L"Unpack the whole zip first (right-click it, then Extract All), "
        L"and start the game from the folder that this makes.",
        1);
  }
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  CreatePipe(&reading, &writing, &inherited, 0);
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdOutput = writing,
                     .hStdError = writing};
  std::wstring command = L'"' + game + L"\" " + PathGetArgsW(GetCommandLineW());
  PROCESS_INFORMATION process{};
  if (!CreateProcessW(game.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                      nullptr, nullptr, &start, &process)) {
    const DWORD error = GetLastError();
    return Fail(L"Windows would not start " + game + L" (error " + std::to_wstring(error) + L").",
                1);
  }
  CloseHandle(writing);
  std::wstring words = LastWords(reading, process.hProcess);
  DWORD status = 0;
  WaitForSingleObject(process.hProcess, INFINITE);
  GetExitCodeProcess(process.hProcess, &status);
  if (status == 0) return 0;
  // The game's own statuses come with a message.
  constexpr DWORD kWrongCall = 2;
  if (status > kWrongCall || words.empty()) {
    words += L"The game stopped unexpectedly, with status " + std::to_wstring(status) + L".";
  }
  return Fail(words, status);
}
