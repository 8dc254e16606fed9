#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>

#include "bindings/own_bot.hpp"
#include "cli/command.hpp"
#include "cli/host.hpp"

namespace tickclash::python {

/// Runs one command for Python. Make, use and destroy it on one thread, with the GIL.
class StudyHost final : public cli::Host {
 public:
  /// `watch(label, done, total)` is called every so often on this thread, and raises to stop the
  /// study. `note(text)` may be called on any.
  StudyHost(nb::object watch, nb::object note) : watch_(std::move(watch)), note_(std::move(note)) {}

  /// `player` is None or a `tickclash._bots.Player`. `kind` is for a side with another built-in
  /// bot.
  void SetSide(cli::Side side, SharedWorld world, nb::handle player, std::optional<BotKind> kind);

  /// What the command printed. With `on_this_thread` it must need no other thread. Throws the
  /// first exception of Python's, or else the command's.
  std::string Run(cli::Command& command, bool on_this_thread);

  io::LoadRequest RequestOf(cli::Side side) const override;
  io::LoadResult Load(cli::Side side, const io::LoadRequest& request) override;
  void ChooseBot(cli::Side side, lab::TrialSpec& spec) const override;
  void Print(std::string_view text) override { printed_ += text; }
  void Note(std::string_view text) override;
  void OnProgress(std::string_view label, std::int64_t done, std::int64_t total) override;
  bool WantsStop() const override;

 private:
  using Clock = std::chrono::steady_clock;

  struct Party {
    SharedWorld world;
    std::optional<BotKind> kind;
    std::string name;
    std::optional<OwnPolicy> policy;
  };
  struct Progress {
    std::string label;
    std::int64_t done = 0;
    std::int64_t total = 0;
  };

  /// Keeps the first exception, after which nothing more is called. False once there is one.
  bool TryPython(const std::function<void()>& call) const;
  void Watch() const;

  nb::object watch_;
  nb::object note_;
  std::array<Party, 2> parties_;
  std::string printed_;
  std::thread::id caller_ = std::this_thread::get_id();
  mutable Clock::time_point watched_ = Clock::now();
  mutable std::mutex progress_turn_;
  Progress progress_;
  mutable std::atomic<bool> stopping_ = false;
  mutable std::exception_ptr raised_;  ///< Guarded by the GIL.
};

}  // namespace tickclash::python
