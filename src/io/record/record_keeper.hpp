#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/record/record_shelf.hpp"
#include "io/record/recorded_run.hpp"

namespace tickclash::io {

/// Keeps the record of a data folder's run in step with it, in memory and on the shelf.
class RecordKeeper {
 public:
  explicit RecordKeeper(const std::string& data_dir) : shelf_(data_dir) {}

  /// Null if there is no run.
  const RecordedRun* record() const { return current_ ? &current_->record : nullptr; }

  /// While it is off nothing is written, though the present run is still followed.
  void SetWriting(bool writing);

  void Begin(const RunManager& run, std::uint64_t key);
  /// For a saved run. If no record leads to where it stands, a partial one begins there.
  void TakeUp(const RunManager& run, std::uint64_t key);
  void Close();

  /// `run` is as it stands after the change, here and below.
  void Add(RecordedChoice choice, const RunManager& run);
  void Undo(const RunManager& run);
  /// The run was abandoned, or marked.
  void Update(const RunManager& run);

  /// Writes what has changed. The choices of a fight under way wait for its end unless `wholly`,
  /// as `TakeUp` finds them in the save. Throws platform::FileError.
  void Write(bool wholly = false);
  bool HasUnwritten() const;

 private:
  enum class Lag : std::uint8_t { kNone, kFight, kMore };
  struct Kept {
    RecordedRun record;
    std::string path;  ///< Empty until it is first written.
    Lag lag = Lag::kMore;
    bool full = false;  ///< The run has gone on past `kMaxRecordChoices`.
  };

  void Write(Kept& kept) const;

  RecordShelf shelf_;
  bool writing_ = false;
  std::optional<Kept> current_;
  std::vector<Kept> waiting_;  ///< Earlier runs that could not be written yet.
};

}  // namespace tickclash::io
