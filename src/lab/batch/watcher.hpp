#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

namespace tickclash::lab {

/// Whoever waits for a study.
class Watcher {
 public:
  virtual ~Watcher() = default;

  /// Called often, from one thread at a time. `done` is 0 when a batch begins.
  virtual void OnProgress(std::string_view label, std::int64_t done, std::int64_t total) = 0;
  /// Asked from any thread.
  virtual bool WantsStop() const = 0;
  /// The work has stopped, as was wanted.
  virtual void OnStopped() {}
};

/// Drops the piece of work in hand. The runner catches it.
struct Abandoned : std::exception {};

inline void StopIfAsked(const Watcher* watcher) {
  if (watcher != nullptr && watcher->WantsStop()) throw Abandoned();
}

}  // namespace tickclash::lab
