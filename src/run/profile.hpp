#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "run/run_state.hpp"

namespace tickclash {

// A profile names content by id, as text, so that it outlasts any change of content.

/// A finished run.
struct RunRecord {
  std::uint64_t key = 0;  ///< Tells it from every other run, so that it is recorded once.
  std::string date;       ///< YYYY-MM-DD.
  std::string build;      ///< CLASS/SPECIALIZATION/SECONDARY.
  Seed seed = 0;
  int difficulty = 1;
  RunOutcome outcome = RunOutcome::kDied;
  std::string cause;  ///< As `DescribeEnding` put it.
  int act = 1;
  int floor = 0;
  int level = 1;
  int max_hp = 0;
  int gold = 0;
  std::vector<std::string> deck;
  std::vector<std::string> relics;
  std::vector<std::string> companions;
  std::vector<std::string> fallen;
  RunTally tally;
  std::vector<PackStamp> packs;  ///< Without their paths. Empty in records that predate them.

  friend bool operator==(const RunRecord&, const RunRecord&) = default;
};

/// Over all finished runs.
struct ProfileTotals {
  int runs = 0;
  int wins = 0;
  int floors = 0;
  int elites = 0;
  int bosses = 0;
  int clashes = 0;
  int staggers = 0;

  friend bool operator==(const ProfileTotals&, const ProfileTotals&) = default;
};

/// The history keeps this many runs; the totals count them all.
inline constexpr int kHistoryLength = 500;

struct Profile {
  std::vector<RunRecord> history;  ///< Oldest first.
  ProfileTotals totals;
  std::vector<std::string> unlocks;  ///< Those earned.
  int difficulty_won = 0;            ///< The highest; the next one is open.
  arena::Leaderboard leaderboard;
  bool tutorial_done = false;

  friend bool operator==(const Profile&, const Profile&) = default;
};

/// What finishing a run earned, for its summary.
struct Earnings {
  std::vector<UnlockId> unlocks;
  int difficulty = 0;  ///< The level that it opened, or 0.
};

/// Adds a run that is over to the profile, unless a run with this key is there already.
Earnings RecordRun(Profile& profile, const Game& game, const RunState& run, std::uint64_t key,
                   std::string date);
/// The same for a run that was played with other packs than the game's.
Earnings RecordRun(Profile& profile, const Game& game, const RunState& run, std::uint64_t key,
                   std::string date, std::vector<PackStamp> packs);
bool HasRecorded(const Profile& profile, std::uint64_t key);

/// What a player may use.
struct Access {
  std::vector<UnlockId> locked;  ///< For `RunSetup::locked`.
  int top_difficulty = 1;
};
Access AccessOf(const Game& game, const Profile& profile, bool unlock_everything);

/// The one of `locked` that holds this back; empty if it is free.
UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, CardId card);
UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, RelicId relic);
UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, EventId event);
UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, SpecializationId id);

}  // namespace tickclash
