#include "io/save/data_folder.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>

#include "io/record/retrace.hpp"
#include "io/save/folder_keeping.hpp"
#include "io/yaml/text.hpp"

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
