#include "platform/terminal.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace tickclash::platform {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no other way.
constinit std::atomic<bool> interrupt_seen = false;

void NoteInterrupt(int signal) {
  constexpr unsigned kGraceSeconds = 3;
  alarm(kGraceSeconds);
  interrupt_seen = true;
  std::signal(signal, SIG_DFL);
}

void GiveUpWaiting(int /*signal*/) {
  constexpr int kStatusOfCtrlC = 128 + SIGINT;
  constexpr std::string_view kMessage =
      "\nInterrupted: the work would not stop, so there is no result.\n";
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  _exit(kStatusOfCtrlC);
}

std::string_view Environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

bool WantsColour(std::FILE* stream) {
  return IsTerminal(stream) && Environment("NO_COLOR").empty() && Environment("TERM") != "dumb";
}

InterruptGuard::InterruptGuard()
    : previous_alarm_handler_(std::signal(SIGALRM, GiveUpWaiting)),
      previous_handler_(std::signal(SIGINT, NoteInterrupt)) {}

InterruptGuard::~InterruptGuard() {
  std::signal(SIGINT, previous_handler_);
  Heed();
  std::signal(SIGALRM, previous_alarm_handler_);
  interrupt_seen = false;
}

void InterruptGuard::Heed() { alarm(0); }

bool InterruptGuard::interrupted() const { return interrupt_seen; }

}  // namespace tickclash::platform
