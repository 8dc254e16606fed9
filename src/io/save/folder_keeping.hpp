#pragma once

#include <map>
#include <optional>

#include "io/record/record_keeper.hpp"
#include "io/save/data_folder.hpp"
#include "io/save/save_files.hpp"
#include "platform/files.hpp"
#include "run/undo.hpp"

namespace tickclash::io {

/// What a `DataFolder` holds, and how its files are kept in step with that.
struct DataFolder::Impl {
  using FileError = platform::FileError;

  Impl(std::shared_ptr<const Game> content, std::string path)
      : game(std::move(content)), files(std::move(path)), records(files.folder()) {}

  bool HasProblem(SaveFile file) const;
  void ForgetProblem(SaveFile file);
  /// A lasting fault is told once, and so is its end.
  void SetFault(std::string now);
  void SetFault(const FileError& error);
  void YieldToOtherCopy();
  /// The lock may be had only later, if the folder was read-only. By then another copy may have
  /// written files that this one must not replace.
  bool HoldLock();
  /// Nothing if there is no such file, or if it cannot be read, which becomes the `problem`.
  std::optional<std::string> Read(SaveFile file, const std::string& path,
                                  std::optional<SaveProblem>& problem);
  OpenedRun ReadRunAt(const std::string& path);
  std::optional<OpenedProfile> ReadProfileAt(const std::string& path);
  void OpenProfile();
  /// One that does not fit the content whole goes on waiting in its file.
  void RecordWaiting(const std::string& text);
  void RecordWaitingRuns();
  /// The text of the run under way, wherever it is.
  std::optional<std::string> FindRun(std::optional<SaveProblem>& problem);
  void OpenRun();
  void Adopt(OpenedRun opened);
  void RunChanged();
  /// Returns why the profile is still not on the disk, if it is not.
  std::optional<FileError> WriteProfileIfChanged();
  /// A record that cannot be written must not keep the run from being saved.
  std::optional<FileError> WriteRecords(bool wholly);
  /// The order matters: a finished run is in its record, and in the profile or a file of its own,
  /// before its save goes.
  void Save(bool wholly = false);
  void WriteRunOrRemove();
  void TellKept(SaveFile file, const std::string& path);
  /// Puts the good copy, or nothing, in the place of a file with a problem.
  void Settle(SaveFile file, bool restore);

  std::shared_ptr<const Game> game;
  SaveFiles files;
  RecordKeeper records;
  std::optional<platform::FileLock> lock;
  bool second_copy = false;
  std::map<std::string, std::optional<std::string>> read_unlocked;  ///< By path.

  Profile profile;
  std::optional<RunManager> run;
  std::uint64_t key = 0;
  Earnings earnings;
  RunUndo undo;

  // What is not on the disk yet.
  bool profile_changed = false;
  bool run_changed = false;
  bool run_in_the_way = false;  ///< A save that could not be opened must be set aside first.
  std::optional<std::string> unsaved_run;  ///< One that waits for its packs, newer than its file.
  std::map<std::uint64_t, std::string> finished;  ///< Runs that only the profile in memory holds.

  std::string fault;
  bool record_fault = false;
  std::vector<std::string> notices;
  std::vector<SaveProblem> problems;
};

}  // namespace tickclash::io
