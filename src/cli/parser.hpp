#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tickclash::cli {

using CommandList = std::vector<std::unique_ptr<Command>>;

/// Fills in the options of the command that `arguments` name, and runs it, or answers --help or
/// --version. With no command it is `play`. Reports a wrong call itself.
ExitStatus Dispatch(const CommandList& commands, std::vector<std::string> arguments);

}  // namespace tickclash::cli
