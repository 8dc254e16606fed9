#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/record/recorded_run.hpp"

/// From a run to its record, and back.
namespace tickclash::io {

/// The record of a run that has just been set up.
RecordedRun BeginRecord(const RunManager& run, std::uint64_t key);
/// That of a run under way whose earlier choices are not known. It has those of the present fight.
RecordedRun BeginPartialRecord(const RunManager& run, std::uint64_t key);
/// That of a bot's whole run. The same run always gets the same key.
RecordedRun RecordOfBot(const Game& game, const RunSetup& setup, std::string bot,
                        std::span<const RunCommand> commands);

/// The command must be legal.
RecordedChoice NameChoice(const RunManager& run, RunCommand command);
Reached ReachedBy(const RunManager& run);

/// A record, played again.
struct RetracedRun {
  std::optional<RunManager> start;   ///< Empty if it cannot even be begun.
  RunLog opening;                    ///< What the run logged as it began.
  std::vector<RunCommand> commands;  ///< One for each choice, as far as they fit.
  std::string fault;                 ///< Why it does not lead where it says; empty if it does.

  /// The run after so many of the commands.
  RunManager After(std::size_t count) const;
};

/// Works with any content, as far as the choices fit it. The game must outlive the result.
RetracedRun Retrace(const Game& game, const RecordedRun& record);

/// Says which content the record is of, if that is not the game's; else empty.
std::string OtherContentNote(const Game& game, const RecordedRun& record);

/// Brings a record into line with its run as that was saved, which a crash may have left a choice
/// apart, or with its fight restarted. Returns whether it could; if not, the record is unchanged.
bool CatchUp(RecordedRun& record, const RunManager& run);

}  // namespace tickclash::io
