#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace tickclash::test {

struct ProcessResult {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

struct ProcessOptions {
  std::string folder;                    ///< The working folder; by default the test's.
  std::vector<std::string> environment;  ///< "NAME=VALUE" sets a variable, and "NAME" unsets it.
  std::string out_path;                  ///< Sends standard output here instead of capturing it.
};

/// A program running beside the test, found on PATH and started without a shell. It has no input,
/// and a user data folder of its own. If it still runs at the end it is killed.
class Process {
 public:
  explicit Process(std::vector<std::string> command, const ProcessOptions& options = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  bool IsRunning();
  void Signal(int signal);
  /// What it has written so far.
  std::string Out() const;
  std::string Err() const;
  ProcessResult Wait();

 private:
  void Reap(int flags);

  TempFolder files_;
  int id_ = 0;
  std::optional<int> status_;
};

/// The built program. Its suite needs `add_dependencies(NAME_tests tickclash)`.
std::string TickclashPath();

/// Runs the built program to its end.
ProcessResult RunTickclash(std::vector<std::string> arguments, const ProcessOptions& options = {});

}  // namespace tickclash::test
