#include "io/save/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>

#include "io/record/record_keeper.hpp"
#include "io/record/retrace.hpp"
#include "io/save/pack_changes.hpp"
#include "io/save/save_files.hpp"
#include "io/yaml/text.hpp"
#include "platform/files.hpp"
#include "run/undo.hpp"

namespace tickclash::io {
namespace {

using platform::FileError;

std::uint64_t NewRunKey(const Profile& profile, Seed seed) {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return Combine(Combine(static_cast<std::uint64_t>(now), seed), profile.totals.runs);
}

}  // namespace

std::string Today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "YYYY-MM-DD"> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now))};
}

struct DataFolder::Impl {
  Impl(std::shared_ptr<const Game> content, std::string path)
      : game(std::move(content)), files(std::move(path)), records(files.folder()) {}

  bool HasProblem(SaveFile file) const {
    return std::any_of(problems.begin(), problems.end(),
                       [file](const SaveProblem& one) { return one.file == file; });
  }

  void ForgetProblem(SaveFile file) {
    std::erase_if(problems, [file](const SaveProblem& one) { return one.file == file; });
  }

  /// A lasting fault is told once, and so is its end.
  void SetFault(std::string now) {
    if (now.empty() != fault.empty()) notices.push_back(now.empty() ? "Saving works again." : now);
    fault = std::move(now);
  }

  void SetFault(const FileError& error) {
    SetFault(
        fmt::format("Could not save ({}). You can play on: what was saved before is intact, "
                    "and each choice tries again.",
                    error.what()));
  }

  void YieldToOtherCopy() {
    second_copy = true;
    lock.reset();
    fault = fmt::format(
        "Another copy of Tickclash is using {}. Nothing that you do in this one is saved.",
        files.folder());
    notices.push_back(fault);
  }

  /// The lock may be had only later, if the folder was read-only. By then another copy may have
  /// written files that this one must not replace.
  bool HoldLock() {
    if (lock || second_copy) return !second_copy;
    platform::MakeFolders(files.folder());
    lock = platform::FileLock::TryAcquire(files.LockPath());
    const auto changed = [](const auto& seen) {
      return SaveFiles::Read(seen.first) != seen.second;
    };
    if (!lock || std::any_of(read_unlocked.begin(), read_unlocked.end(), changed)) {
      YieldToOtherCopy();
      return false;
    }
    files.RemoveDrafts();
    return true;
  }

  /// Nothing if there is no such file, or if it cannot be read, which becomes the `problem`.
  std::optional<std::string> Read(SaveFile file, const std::string& path,
                                  std::optional<SaveProblem>& problem) {
    try {
      std::optional<std::string> bytes = SaveFiles::Read(path);
      if (!lock) read_unlocked[path] = bytes;
      return bytes;
    } catch (const FileError& error) {
      problem = {file, SaveProblem::Kind::kUnreadable,
                 fmt::format("{} cannot be opened ({}).", NounOf(file), error.what())};
      return std::nullopt;
    }
  }

  OpenedRun ReadRunAt(const std::string& path) {
    OpenedRun opened;
    if (const auto bytes = Read(SaveFile::kRun, path, opened.problem))
      return ReadRun(*game, path, *bytes);
    return opened;
  }

  std::optional<OpenedProfile> ReadProfileAt(const std::string& path) {
    OpenedProfile opened;
    if (const auto bytes = Read(SaveFile::kProfile, path, opened.problem))
      return ReadProfile(path, *bytes);
    return opened.problem ? std::optional(opened) : std::nullopt;
  }

  void OpenProfile() {
    std::optional<OpenedProfile> opened = ReadProfileAt(files.PathOf(SaveFile::kProfile));
    // The file is absent for a moment while it is being restored.
    if (!opened) opened = ReadProfileAt(files.CopyPathOf(SaveFile::kProfile));
    profile = opened ? std::move(opened->profile) : Profile{};
    if (opened && opened->problem) {
      const std::optional<OpenedProfile> copy = ReadProfileAt(files.CopyPathOf(SaveFile::kProfile));
      opened->problem->has_good_copy = copy && !copy->problem;
      problems.push_back(*opened->problem);
    }
    for (const auto& [finished_key, text] : std::exchange(finished, {})) RecordWaiting(text);
  }

  /// One that does not fit the content whole goes on waiting in its file.
  void RecordWaiting(const std::string& text) {
    const OpenedRun waiting = ReadRun(*game, {}, text);
    if (!waiting.run || !waiting.run->over() || !waiting.losses.empty()) return;
    finished[waiting.key] = text;
    profile_changed = true;
    RecordRun(profile, *game, waiting.run->state(), waiting.key, Today(), waiting.packs);
  }

  void RecordWaitingRuns() {
    for (const std::string& path : files.FinishedPaths()) {
      std::optional<SaveProblem> unreadable;
      if (const auto text = Read(SaveFile::kRun, path, unreadable)) RecordWaiting(*text);
    }
  }

  /// The text of the run under way, wherever it is.
  std::optional<std::string> FindRun(std::optional<SaveProblem>& problem) {
    if (unsaved_run || second_copy) return unsaved_run;
    auto text = Read(SaveFile::kRun, files.PathOf(SaveFile::kRun), problem);
    return text || problem ? text : Read(SaveFile::kRun, files.CopyPathOf(SaveFile::kRun), problem);
  }

  void OpenRun() {
    OpenedRun opened;
    if (const auto text = FindRun(opened.problem))
      opened = ReadRun(*game, files.PathOf(SaveFile::kRun), *text);
    if (opened.run && HasRecorded(profile, opened.key)) {
      // The process was killed after recording this run and before removing it.
      run_changed = true;
    } else if (std::optional<SaveProblem> problem = ProblemOfRun(opened, *game)) {
      if (problem->packs.empty() && !opened.run) {
        const OpenedRun copy = ReadRunAt(files.CopyPathOf(SaveFile::kRun));
        problem->has_good_copy = copy.run && !HasRecorded(profile, copy.key);
      }
      problems.push_back(*problem);
    } else if (opened.run) {
      Adopt(std::move(opened));
    }
  }

  void Adopt(OpenedRun opened) {
    if (std::exchange(unsaved_run, {})) run_changed = true;
    undo.Forget();
    run = std::move(opened.run);
    key = opened.key;
    records.TakeUp(*run, key);
    if (opened.fight_restarted) {
      notices.emplace_back("The game's content has changed, so this fight starts again.");
    }
    if (run->over() && !HasRecorded(profile, key)) RunChanged();
  }

  void RunChanged() {
    run_changed = true;
    if (!run->over()) return;
    finished[key] = WriteRun(*run, key);
    profile_changed = true;
    earnings = RecordRun(profile, *game, run->state(), key, Today());
  }

  /// Returns why the profile is still not on the disk, if it is not.
  std::optional<FileError> WriteProfileIfChanged() {
    if (!profile_changed || HasProblem(SaveFile::kProfile)) return std::nullopt;
    try {
      files.Write(SaveFile::kProfile, WriteProfile(profile));
      profile_changed = false;
      return std::nullopt;
    } catch (const FileError& error) {
      return error;
    }
  }

  /// A record that cannot be written must not keep the run from being saved.
  std::optional<FileError> WriteRecords(bool wholly) {
    try {
      records.Write(wholly);
      return std::nullopt;
    } catch (const FileError& error) {
      return error;
    }
  }

  /// The order matters: a finished run is in its record, and in the profile or a file of its own,
  /// before its save goes.
  void Save(bool wholly = false) {
    try {
      if (!HoldLock()) return;
      const std::optional<FileError> record_error = WriteRecords(wholly);
      const std::optional<FileError> profile_error = WriteProfileIfChanged();
      for (const auto& [finished_key, text] : finished) {
        const std::string path = files.FinishedPath(finished_key);
        if (!profile_changed) {
          SaveFiles::Remove(path);
        } else if (SaveFiles::Read(path) != text) {
          platform::ReplaceFile(path, text);
        }
      }
      if (!profile_changed) finished.clear();
      if (run_changed) WriteRunOrRemove();
      profile_error ? SetFault(*profile_error) : SetFault("");
      if (!std::exchange(record_fault, record_error.has_value()) && record_error) {
        notices.push_back(
            fmt::format("The run's record could not be written ({}).", record_error->what()));
      }
    } catch (const FileError& error) {
      SetFault(error);
    }
  }

  void WriteRunOrRemove() {
    if (run_in_the_way) TellKept(SaveFile::kRun, files.SetAside(SaveFile::kRun));
    run_in_the_way = false;
    if (run && !run->over()) {
      files.Write(SaveFile::kRun, WriteRun(*run, key));
    } else {
      files.RemoveWithCopy(SaveFile::kRun);
    }
    run_changed = false;
  }

  void TellKept(SaveFile file, const std::string& path) {
    notices.push_back(
        fmt::format("{} that could not be opened is kept as {}.", NounOf(file), path));
  }

  /// Puts the good copy, or nothing, in the place of a file with a problem.
  void Settle(SaveFile file, bool restore) {
    const auto fits = [&](const SaveProblem& one) {
      return one.file == file && (!restore || one.has_good_copy);
    };
    if (std::none_of(problems.begin(), problems.end(), fits)) return;
    try {
      if (!HoldLock()) return;
      TellKept(file, restore ? files.Restore(file) : files.SetAside(file));
    } catch (const FileError& error) {
      notices.push_back(fmt::format("Nothing was changed ({}).", error.what()));
      return;
    }
    ForgetProblem(file);
    if (file == SaveFile::kRun) unsaved_run.reset();
    file == SaveFile::kProfile ? OpenProfile() : OpenRun();
    Save();
  }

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

DataFolder::DataFolder(std::shared_ptr<const Game> game, std::string path, bool keep_records)
    : impl_(std::make_unique<Impl>(std::move(game), std::move(path))) {
  impl_->records.SetWriting(keep_records);
  try {
    impl_->HoldLock();
  } catch (const FileError& error) {
    impl_->SetFault(error);
  }
  impl_->OpenProfile();
  if (impl_->second_copy) return;
  impl_->RecordWaitingRuns();
  impl_->OpenRun();
  impl_->Save();
}

DataFolder::~DataFolder() {
  // The disk may have room by now.
  if (impl_->profile_changed || impl_->run_changed || impl_->records.HasUnwritten())
    impl_->Save(true);
}

const std::shared_ptr<const Game>& DataFolder::game() const { return impl_->game; }

void DataFolder::SetGame(std::shared_ptr<const Game> game) {
  Impl& folder = *impl_;
  OpenedRun carried;
  if (folder.run)
    carried = ReadRun(*game, folder.files.PathOf(SaveFile::kRun), WriteRun(*folder.run, folder.key),
                      ChangedFight::kReplay);
  if (carried.problem || !carried.losses.empty()) {
    const std::string why = carried.problem ? carried.problem->message
                                            : "The run does not fit. " + Join(carried.losses, " ");
    folder.notices.push_back(why + " It goes on with the earlier content.");
    return;
  }
  for (UnlockId& id : folder.earnings.unlocks)
    id = game->run.unlocks.Find(folder.game->run.unlocks[id].id);
  std::erase(folder.earnings.unlocks, UnlockId{});
  folder.game = std::move(game);
  if (carried.run) {
    folder.Adopt(std::move(carried));
  } else if (folder.HasProblem(SaveFile::kRun)) {
    folder.ForgetProblem(SaveFile::kRun);
    folder.OpenRun();
  }
}

void DataFolder::SwitchPacks(std::shared_ptr<const Game> game) {
  Impl& folder = *impl_;
  if (CanContinue() && folder.run_changed) {
    folder.unsaved_run = WriteRun(*folder.run, folder.key);
    folder.run_changed = false;
  }
  // The file of a run that ended, or that is in the way, is not to be taken up again.
  const bool reopen = !folder.run_changed;
  folder.run.reset();
  folder.undo.Forget();
  folder.earnings = {};
  folder.game = std::move(game);
  folder.ForgetProblem(SaveFile::kRun);
  if (reopen) folder.OpenRun();
}

std::vector<std::string> DataFolder::TakeNotices() { return std::exchange(impl_->notices, {}); }

bool DataFolder::saving() const { return impl_->fault.empty(); }

bool DataFolder::second_copy() const { return impl_->second_copy; }

const std::vector<SaveProblem>& DataFolder::problems() const { return impl_->problems; }

void DataFolder::RestoreGoodCopy(SaveFile file) { impl_->Settle(file, true); }

void DataFolder::SetAside(SaveFile file) { impl_->Settle(file, false); }

void DataFolder::AcceptContent() {
  Impl& folder = *impl_;
  std::optional<SaveProblem> unreadable;
  const std::optional<std::string> text = folder.FindRun(unreadable);
  if (!folder.HasProblem(SaveFile::kRun) || !text) return;
  OpenedRun opened = ReadRun(*folder.game, {}, *text);
  if (!opened.run) return;
  try {
    if (folder.HoldLock()) {
      folder.notices.push_back(fmt::format("The run as it was is kept as {}.",
                                           folder.files.Keep(SaveFile::kRun, *text)));
    }
  } catch (const FileError&) {
    // Play goes on, and the file is set aside before a later try can replace it.
    folder.run_in_the_way = true;
  }
  folder.ForgetProblem(SaveFile::kRun);
  folder.Adopt(std::move(opened));
  folder.run_changed = true;
  folder.Save();
}

const Profile& DataFolder::profile() const { return impl_->profile; }

void DataFolder::UpdateProfile(const std::function<void(Profile&)>& change) {
  change(impl_->profile);
  impl_->profile_changed = true;
  impl_->Save();
}

arena::Leaderboard DataFolder::Leaderboard() const {
  arena::Leaderboard all = impl_->profile.leaderboard;
  if (!CanContinue()) return all;
  for (const arena::Standing& standing : run()->state().arena_results.standings())
    all.Add(standing);
  return all;
}

const RunManager* DataFolder::run() const { return impl_->run ? &*impl_->run : nullptr; }

const Earnings& DataFolder::earnings() const { return impl_->earnings; }

void DataFolder::StartRun(RunSetup setup, RunLog* log) {
  Impl& folder = *impl_;
  setup.chronicled = true;
  RunManager fresh(*folder.game, std::move(setup), log);
  AbandonRun();
  folder.run_in_the_way = folder.run_in_the_way || folder.HasProblem(SaveFile::kRun);
  folder.ForgetProblem(SaveFile::kRun);
  folder.unsaved_run.reset();
  folder.key = NewRunKey(folder.profile, fresh.state().setup.seed);
  folder.run = std::move(fresh);
  folder.records.Begin(*folder.run, folder.key);
  folder.undo.Forget();
  folder.earnings = {};
  folder.RunChanged();
  folder.Save();
}

void DataFolder::Rehearse(RunManager run) {
  Impl& folder = *impl_;
  folder.second_copy = true;
  folder.lock.reset();
  folder.problems.clear();
  folder.fault = "This run was set up by hand, so nothing is saved.";
  folder.notices.clear();
  folder.run = std::move(run);
  folder.records.Close();
  folder.undo.Forget();
}

RunRefusal DataFolder::Apply(RunCommand command, RunLog* log, EventSink* sink) {
  if (!impl_->run) return RunRefusal::kWrongPhase;
  const RunRefusal refusal = impl_->run->Check(command);
  if (refusal != RunRefusal::kNone) return refusal;
  RecordedChoice choice = NameChoice(*impl_->run, command);
  impl_->undo.Apply(*impl_->run, command, log, sink);
  impl_->records.Add(std::move(choice), *impl_->run);
  impl_->RunChanged();
  impl_->Save();
  return refusal;
}

void DataFolder::AbandonRun() {
  if (!CanContinue()) return;
  impl_->run->Abandon();
  impl_->records.Update(*impl_->run);
  impl_->RunChanged();
  impl_->Save();
}

bool DataFolder::CanUndo() const { return CanContinue() && impl_->undo.CanUndo(); }

bool DataFolder::Undo() {
  if (!CanUndo()) return false;
  impl_->undo.Undo(*impl_->run);
  impl_->records.Undo(*impl_->run);
  impl_->RunChanged();
  impl_->Save();
  return true;
}

void DataFolder::NoteHint() {
  if (!CanContinue() || run()->state().assists.hint) return;
  impl_->run->NoteAssists({.hint = true});
  impl_->records.Update(*impl_->run);
  impl_->RunChanged();
  impl_->Save();
}

void DataFolder::KeepRecords(bool keep) { impl_->records.SetWriting(keep); }

const RecordedRun* DataFolder::record() const {
  return impl_->run ? impl_->records.record() : nullptr;
}

}  // namespace tickclash::io
