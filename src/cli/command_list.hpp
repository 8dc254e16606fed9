#pragma once

#include <memory>

#include "cli/parser.hpp"

namespace tickclash::cli {

/// Every command, in the order of --help.
CommandList AllCommands();

// In window/, and built only with TICKCLASH_UI.
std::unique_ptr<Command> MakePlayCommand();
std::unique_ptr<Command> MakeCardsCommand();
std::unique_ptr<Command> MakeReplayCommand();

// In commands/.
std::unique_ptr<Command> MakeCheckCommand();
std::unique_ptr<Command> MakeTestCommand();
std::unique_ptr<Command> MakeShowCommand();
std::unique_ptr<Command> MakeSchemaCommand();
std::unique_ptr<Command> MakeNewCommand();
std::unique_ptr<Command> MakeLearnCommand();
std::unique_ptr<Command> MakeSimCommand();
std::unique_ptr<Command> MakeCompareCommand();
std::unique_ptr<Command> MakeBalanceCommand();
std::unique_ptr<Command> MakeTablesCommand();
std::unique_ptr<Command> MakeReviewCommand();
std::unique_ptr<Command> MakeTuneCommand();
std::unique_ptr<Command> MakeHuntCommand();
std::unique_ptr<Command> MakeArenaCommand();

}  // namespace tickclash::cli
