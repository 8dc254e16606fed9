#pragma once

#include <cstdio>

namespace tickclash::platform {

bool IsTerminal(std::FILE* stream);

/// A terminal, and neither NO_COLOR nor TERM=dumb asks for plain text.
bool WantsColour(std::FILE* stream);

/// While one lives, the first Ctrl-C only raises a flag, and a second ends the program as usual.
/// So that one is always enough, the program is ended if it has not heeded the flag in 3 seconds.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  /// Safe to ask from any thread.
  bool interrupted() const;
  /// The work has stopped, and the program may take its time to say what there is.
  void Heed();

 private:
  void (*previous_alarm_handler_)(int);
  void (*previous_handler_)(int);
};

}  // namespace tickclash::platform
