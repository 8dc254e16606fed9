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
  interrupt_seen = true;
  std::signal(signal, SIG_DFL);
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

InterruptGuard::InterruptGuard() : previous_handler_(std::signal(SIGINT, NoteInterrupt)) {}

InterruptGuard::~InterruptGuard() {
  std::signal(SIGINT, previous_handler_);
  interrupt_seen = false;
}

bool InterruptGuard::interrupted() const { return interrupt_seen; }

}  // namespace tickclash::platform
