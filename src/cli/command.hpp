#pragma once

#include <string>
#include <vector>

#include "cli/options.hpp"

namespace tickclash::cli {

enum class ExitStatus {
  kSuccess = 0,
  kFailure = 1,        ///< Invalid content, an unreadable file or a failed expectation.
  kWrongCall = 2,      ///< See UsageError.
  kInterrupted = 130,  ///< By Ctrl-C, as a shell would report it.
};

struct Example {
  std::string call;  ///< What follows "tickclash ".
  std::string meaning;
};

struct CommandInfo {
  std::string name;
  std::string summary;
  std::vector<Example> examples;
};

/// One command of the program: a file in commands/ (or window/, if it needs the window) and an
/// entry in command_list.cpp. It prints results with fmt::print; main checks that they arrived.
class Command {
 public:
  virtual ~Command() = default;

  virtual CommandInfo Info() const = 0;

  /// Binds options to the command's members, which are filled in before Run.
  virtual void Declare(Options& options) = 0;

  /// A UsageError thrown here gives exit status 2, and any other exception its message and 1.
  virtual ExitStatus Run() = 0;
};

}  // namespace tickclash::cli
