#include "io/record/record_keeper.hpp"

#include "io/record/retrace.hpp"
#include "io/save/data_folder.hpp"
#include "platform/files.hpp"

namespace tickclash::io {

void RecordKeeper::SetWriting(bool writing) {
  writing_ = writing;
  if (!writing) waiting_.clear();
}

void RecordKeeper::Begin(const RunManager& run, std::uint64_t key) {
  Close();
  current_ = {BeginRecord(run, key)};
  current_->record.date = Today();
}

void RecordKeeper::TakeUp(const RunManager& run, std::uint64_t key) {
  if (!current_ || current_->record.key != key) {
    Close();
    const std::optional<std::string> path = shelf_.Find(key);
    OpenedRecord opened = path ? ReadRecordFile(*path) : OpenedRecord{};
    if (opened.record && opened.record->key == key)
      current_ = {std::move(*opened.record), *path, Lag::kNone};
  } else if (run.over()) {
    return;
  }
  if (current_) {
    const RecordedRun before = current_->record;
    if (CatchUp(current_->record, run)) {
      if (current_->record != before) current_->lag = Lag::kMore;
      return Update(run);
    }
  }
  // A run has at most two files, however often its content changes.
  std::string path;
  if (current_ && current_->record.IsPartial()) {
    path = current_->path;
    current_.reset();
  }
  Close();
  current_ = {BeginPartialRecord(run, key), std::move(path), Lag::kNone};
  current_->record.date = Today();
}

void RecordKeeper::Close() {
  if (writing_ && current_ && current_->lag != Lag::kNone) waiting_.push_back(std::move(*current_));
  current_.reset();
}

void RecordKeeper::Add(RecordedChoice choice, const RunManager& run) {
  if (!current_) return;
  std::vector<RecordedChoice>& choices = current_->record.choices;
  current_->full = choices.size() >= kMaxRecordChoices;
  if (current_->full) return;
  choices.push_back(std::move(choice));
  const bool fighting = run.phase() == Phase::kFight && !run.fight()->commands.empty();
  current_->lag = std::max(current_->lag, fighting ? Lag::kFight : Lag::kMore);
  Update(run);
}

void RecordKeeper::Undo(const RunManager& run) {
  if (!current_ || current_->full) return;
  current_->record.choices.pop_back();
  current_->lag = Lag::kMore;
  Update(run);
}

void RecordKeeper::Update(const RunManager& run) {
  if (!current_ || current_->full) return;
  RecordedRun& record = current_->record;
  const Assists assists{record.assists.hint || run.state().assists.hint,
                        record.assists.undo || run.state().assists.undo};
  const Reached reached = ReachedBy(run);
  if (assists != record.assists || reached != record.reached) current_->lag = Lag::kMore;
  record.assists = assists;
  record.reached = reached;
}

void RecordKeeper::Write(Kept& kept) const {
  const std::string text = WriteRecord(kept.record);
  if (kept.path.empty()) {
    kept.path = shelf_.Add(kept.record.key, text);
  } else {
    platform::MakeFolders(shelf_.folder());
    platform::ReplaceFile(kept.path, text);
  }
  kept.lag = Lag::kNone;
}

void RecordKeeper::Write(bool wholly) {
  if (!writing_) return;
  for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) Write(waiting_.front());
  if (current_ && current_->lag >= (wholly ? Lag::kFight : Lag::kMore)) Write(*current_);
}

bool RecordKeeper::HasUnwritten() const {
  return writing_ && (!waiting_.empty() || (current_ && current_->lag != Lag::kNone));
}

}  // namespace tickclash::io
