#include "io/save/folder_keeping.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/save/pack_changes.hpp"

namespace tickclash::io {

bool DataFolder::Impl::HasProblem(SaveFile file) const {
  return std::any_of(problems.begin(), problems.end(),
                     [file](const SaveProblem& one) { return one.file == file; });
}

void DataFolder::Impl::ForgetProblem(SaveFile file) {
  std::erase_if(problems, [file](const SaveProblem& one) { return one.file == file; });
}

void DataFolder::Impl::SetFault(std::string now) {
  if (now.empty() != fault.empty()) notices.push_back(now.empty() ? "Saving works again." : now);
  fault = std::move(now);
}

void DataFolder::Impl::SetFault(const FileError& error) {
  SetFault(
      fmt::format("Could not save ({}). You can play on: what was saved before is intact, "
                  "and each choice tries again.",
                  error.what()));
}

void DataFolder::Impl::YieldToOtherCopy() {
  second_copy = true;
  lock.reset();
  fault = fmt::format(
      "Another copy of Tickclash is using {}. Nothing that you do in this one is saved.",
      files.folder());
  notices.push_back(fault);
}

bool DataFolder::Impl::HoldLock() {
  if (lock || second_copy) return !second_copy;
  platform::MakeFolders(files.folder());
  lock = platform::FileLock::TryAcquire(files.LockPath());
  const auto changed = [](const auto& seen) { return SaveFiles::Read(seen.first) != seen.second; };
  if (!lock || std::any_of(read_unlocked.begin(), read_unlocked.end(), changed)) {
    YieldToOtherCopy();
    return false;
  }
  files.RemoveDrafts();
  return true;
}

std::optional<std::string> DataFolder::Impl::Read(SaveFile file, const std::string& path,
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

OpenedRun DataFolder::Impl::ReadRunAt(const std::string& path) {
  OpenedRun opened;
  if (const auto bytes = Read(SaveFile::kRun, path, opened.problem))
    return ReadRun(*game, path, *bytes);
  return opened;
}

std::optional<OpenedProfile> DataFolder::Impl::ReadProfileAt(const std::string& path) {
  OpenedProfile opened;
  if (const auto bytes = Read(SaveFile::kProfile, path, opened.problem))
    return ReadProfile(path, *bytes);
  return opened.problem ? std::optional(opened) : std::nullopt;
}

void DataFolder::Impl::OpenProfile() {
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

void DataFolder::Impl::RecordWaiting(const std::string& text) {
  const OpenedRun waiting = ReadRun(*game, {}, text);
  if (!waiting.run || !waiting.run->over() || !waiting.losses.empty()) return;
  finished[waiting.key] = text;
  profile_changed = true;
  RecordRun(profile, *game, waiting.run->state(), waiting.key, Today(), waiting.packs);
}

void DataFolder::Impl::RecordWaitingRuns() {
  for (const std::string& path : files.FinishedPaths()) {
    std::optional<SaveProblem> unreadable;
    if (const auto text = Read(SaveFile::kRun, path, unreadable)) RecordWaiting(*text);
  }
}

std::optional<std::string> DataFolder::Impl::FindRun(std::optional<SaveProblem>& problem) {
  if (unsaved_run || second_copy) return unsaved_run;
  auto text = Read(SaveFile::kRun, files.PathOf(SaveFile::kRun), problem);
  return text || problem ? text : Read(SaveFile::kRun, files.CopyPathOf(SaveFile::kRun), problem);
}

void DataFolder::Impl::OpenRun() {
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

void DataFolder::Impl::Adopt(OpenedRun opened) {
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

void DataFolder::Impl::RunChanged() {
  run_changed = true;
  if (!run->over()) return;
  finished[key] = WriteRun(*run, key);
  profile_changed = true;
  earnings = RecordRun(profile, *game, run->state(), key, Today());
}

std::optional<platform::FileError> DataFolder::Impl::WriteProfileIfChanged() {
  if (!profile_changed || HasProblem(SaveFile::kProfile)) return std::nullopt;
  try {
    files.Write(SaveFile::kProfile, WriteProfile(profile));
    profile_changed = false;
    return std::nullopt;
  } catch (const FileError& error) {
    return error;
  }
}

std::optional<platform::FileError> DataFolder::Impl::WriteRecords(bool wholly) {
  try {
    records.Write(wholly);
    return std::nullopt;
  } catch (const FileError& error) {
    return error;
  }
}

void DataFolder::Impl::Save(bool wholly) {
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

void DataFolder::Impl::WriteRunOrRemove() {
  if (run_in_the_way) TellKept(SaveFile::kRun, files.SetAside(SaveFile::kRun));
  run_in_the_way = false;
  if (run && !run->over()) {
    files.Write(SaveFile::kRun, WriteRun(*run, key));
  } else {
    files.RemoveWithCopy(SaveFile::kRun);
  }
  run_changed = false;
}

void DataFolder::Impl::TellKept(SaveFile file, const std::string& path) {
  notices.push_back(fmt::format("{} that could not be opened is kept as {}.", NounOf(file), path));
}

void DataFolder::Impl::Settle(SaveFile file, bool restore) {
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

}  // namespace tickclash::io
