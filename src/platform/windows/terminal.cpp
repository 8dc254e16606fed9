#include "platform/terminal.hpp"

#include <atomic>
#include <cstdlib>
#include <string_view>

#include "platform/windows/system.hpp"

namespace tickclash::platform {
namespace {

// A handler has no other way.
constinit std::atomic<bool> interrupt_seen = false;
constinit std::atomic<bool> interrupt_heeded = false;

/// Windows calls it on a thread of its own. If it declines, the program is ended as usual.
BOOL WINAPI NoteInterrupt(DWORD event) {
  if (event != CTRL_C_EVENT || interrupt_seen.exchange(true)) return FALSE;
  constexpr DWORD kGraceMilliseconds = 3000;
  Sleep(kGraceMilliseconds);
  if (interrupt_heeded) return TRUE;
  constexpr std::string_view kMessage =
      "\nInterrupted: the work would not stop, so there is no result.\n";
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), kMessage.data(), kMessage.size(), &written, nullptr);
  return FALSE;
}

std::string_view Environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

// To its callers, a terminal is what obeys escape codes.
bool IsTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode) &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool WantsColour(std::FILE* stream) {
  return IsTerminal(stream) && Environment("NO_COLOR").empty() && Environment("TERM") != "dumb";
}

InterruptGuard::InterruptGuard() : previous_alarm_handler_(nullptr), previous_handler_(nullptr) {
  interrupt_heeded = false;
  SetConsoleCtrlHandler(NoteInterrupt, TRUE);
}

InterruptGuard::~InterruptGuard() {
  Heed();
  SetConsoleCtrlHandler(NoteInterrupt, FALSE);
  interrupt_seen = false;
}

void InterruptGuard::Heed() {
  if (interrupt_seen) interrupt_heeded = true;
}

bool InterruptGuard::interrupted() const { return interrupt_seen; }

}  // namespace tickclash::platform
