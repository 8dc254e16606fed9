#include "cli/command_list.hpp"

namespace tickclash::cli {

CommandList AllCommands() {
  CommandList commands;
#if TICKCLASH_UI
  commands.push_back(MakePlayCommand());
  commands.push_back(MakeCardsCommand());
  commands.push_back(MakeReplayCommand());
#endif
  commands.push_back(MakeCheckCommand());
  commands.push_back(MakeTestCommand());
  commands.push_back(MakeShowCommand());
  commands.push_back(MakeSchemaCommand());
  commands.push_back(MakeNewCommand());
  commands.push_back(MakeLearnCommand());
  commands.push_back(MakeSimCommand());
  commands.push_back(MakeCompareCommand());
  commands.push_back(MakeBalanceCommand());
  commands.push_back(MakeTablesCommand());
  commands.push_back(MakeReviewCommand());
  commands.push_back(MakeTuneCommand());
  commands.push_back(MakeHuntCommand());
  commands.push_back(MakeArenaCommand());
  return commands;
}

}  // namespace tickclash::cli
