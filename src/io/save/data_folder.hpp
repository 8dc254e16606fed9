#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "io/save/formats.hpp"

namespace tickclash::io {

struct RecordedRun;

/// YYYY-MM-DD, by the player's own clock.
std::string Today();

/// The player's profile and current run, kept on disk after every change. Nothing here throws over
/// a file: play goes on in memory, the player gets a notice, and the next change tries again.
class DataFolder {
 public:
  /// Makes and locks the folder, and opens what is in it. If another copy of the game holds the
  /// lock, this one reads the profile but leaves the saved run alone and writes nothing.
  DataFolder(std::shared_ptr<const Game> game, std::string path, bool keep_records = false);
  ~DataFolder();

  /// The content that the run refers to.
  const std::shared_ptr<const Game>& game() const;
  /// Carries the run over to reloaded content, and plays its fight again. If that content lacks
  /// something that the run needs or would cut it down, it keeps the old content, with a notice.
  void SetGame(std::shared_ptr<const Game> game);
  /// Changes to other packs as starting the game with them would: a run that has packs of its own
  /// becomes a problem, and one that was waiting for these opens.
  void SwitchPacks(std::shared_ptr<const Game> game);

  /// Messages for the player since the last call. A lasting fault is told once.
  std::vector<std::string> TakeNotices();
  /// False while progress lives only in memory, which a screen should show.
  bool saving() const;
  /// Whether another copy of the game holds the folder, so that nothing in it may be written.
  bool second_copy() const;

  /// Files that could not be opened. Offer the two ways of settling each; both keep the file, under
  /// another name.
  const std::vector<SaveProblem>& problems() const;
  void RestoreGoodCopy(SaveFile file);
  void SetAside(SaveFile file);
  /// Settles `kOtherContent` by going on with what is loaded. The save as it was is kept.
  void AcceptContent();

  const Profile& profile() const;
  /// Changes the profile and saves it: the tutorial is done, an Arena match was watched.
  void UpdateProfile(const std::function<void(Profile&)>& change);
  /// The profile's, with the matches of the run under way.
  arena::Leaderboard Leaderboard() const;

  /// The current run, or null. One that is over stays here, for its summary, until the next begins.
  const RunManager* run() const;
  bool CanContinue() const { return run() != nullptr && !run()->over(); }
  /// What the run earned, once it is over.
  const Earnings& earnings() const;

  /// Abandons a run under way, and sets aside one that could not be opened. The new one is
  /// `chronicled`.
  void StartRun(RunSetup setup, RunLog* log = nullptr);
  /// Shows a run that was set up by hand. From then on nothing is written, so that the saved run
  /// and the profile stay as they are.
  void Rehearse(RunManager run);
  /// `RunManager::Apply`, then saves. A run that ends is recorded in the profile, exactly once.
  RunRefusal Apply(RunCommand command, RunLog* log = nullptr, EventSink* sink = nullptr);
  void AbandonRun();

  /// Whether the last choice outside a fight can be taken back: see `RunUndo`.
  bool CanUndo() const;
  /// Takes it back, marks the run and saves. Returns whether it did.
  bool Undo();
  /// Marks the run under way as one that used the hint, and saves.
  void NoteHint();

  /// Whether each run's record is written into the folder: see docs/records.md.
  void KeepRecords(bool keep);
  /// That of `run()`, even if it is not written. Null for a run that was set up by hand.
  const RecordedRun* record() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace tickclash::io
