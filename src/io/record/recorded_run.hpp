#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/save/fight_format.hpp"

/// Records of whole runs, as docs/records.md describes. A record names content by id, as text, so
/// it is read without the content and played again with it.
namespace tickclash::io {

/// The version that is written. Every earlier one must still be read.
inline constexpr int kRecordVersion = 1;
/// A record takes no more choices than this, and is then left unfinished.
inline constexpr std::size_t kMaxRecordChoices = 50'000;

struct RecordedChoice {
  RunCommand::Kind kind = RunCommand::Kind::kFight;
  save::SavedCommand play;  ///< In a fight. The rest is for outside one.
  std::string id;           ///< `ChoiceSubject::id`, which must be found at that place again.
  int index = 0;
  int item = 0;
  int hp = 0;  ///< Before travelling, so that a replay that has strayed stops within a room.

  friend bool operator==(const RecordedChoice&, const RecordedChoice&) = default;
};

/// Where a record's choices led.
struct Reached {
  RunOutcome outcome = RunOutcome::kOngoing;
  int act = 1;
  int floor = 0;
  int floors = 0;
  int hp = 0;
  int gold = 0;

  friend bool operator==(const Reached&, const Reached&) = default;
};

struct RecordedRun {
  std::uint64_t key = 0;         ///< Tells the run from every other, as in the profile.
  std::string date;              ///< When it was begun. Empty for a bot's.
  std::string bot;               ///< As `bots::Describe` puts it. Empty for a person.
  std::vector<PackStamp> packs;  ///< Without their paths, which may name the player.
  std::string build;
  Seed seed = 0;
  int difficulty = 1;
  std::vector<std::string> locked;
  std::vector<std::string> modifiers;
  std::string daily;
  Assists assists;
  /// The saved run from which the choices go on, if those before it are not known.
  std::string from;
  std::vector<RecordedChoice> choices;  ///< Without those that were taken back.
  Reached reached;

  bool IsPartial() const { return !from.empty(); }
  bool IsOver() const { return reached.outcome != RunOutcome::kOngoing; }
  friend bool operator==(const RecordedRun&, const RecordedRun&) = default;
};

std::string WriteRecord(RecordedRun record);

/// Has either a record or a problem.
struct OpenedRecord {
  std::optional<RecordedRun> record;
  std::string problem;  ///< "NAME:LINE:COLUMN: CAUSE", or "NAME: CAUSE".
};

/// Takes any bytes at all. `name` is the file's name in messages.
OpenedRecord ReadRecord(const std::string& name, std::string_view bytes);
OpenedRecord ReadRecordFile(const std::string& path);

/// "run-" and 16 hexadecimal digits: text that no spreadsheet takes for a number.
std::string RunName(std::uint64_t key);
/// "000012-run-00ab...yaml".
std::string RecordFileName(std::int64_t number, std::uint64_t key);

/// Whether both are the same packs, in the same order and state.
bool IsSameContent(std::span<const PackStamp> a, std::span<const PackStamp> b);
/// "base (3fa9c1d2) + Frost Mod 1.2 (07be55a0)".
std::string NameContent(std::span<const PackStamp> packs);

}  // namespace tickclash::io
