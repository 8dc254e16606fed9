#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "run/summary.hpp"

namespace tickclash {

// A profile names content by id, as text, so that it outlasts any change of content.

struct CardRecord {
  std::string card;
  CardWork work;

  friend bool operator==(const CardRecord&, const CardRecord&) = default;
};

/// A record keeps this many of the cards that did the most.
inline constexpr int kBestCardsKept = 5;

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
  // These too are empty in older records.
  std::vector<ScoreLine> score;  ///< `TotalScore` adds them up.
  std::vector<HealthPoint> health;
  std::vector<CardRecord> best_cards;
  Assists assists;
  std::vector<std::string> modifiers;
  std::string daily;  ///< The date, if it was that day's run.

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

/// The highest difficulty that a build has won at.
struct BuildBest {
  std::string build;
  int difficulty = 0;

  friend bool operator==(const BuildBest&, const BuildBest&) = default;
};

/// What the player has held, been offered or fought. Each list is sorted.
struct ThingsMet {
  std::vector<std::string> relics;
  std::vector<std::string> items;
  std::vector<std::string> enemies;

  friend bool operator==(const ThingsMet&, const ThingsMet&) = default;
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
  // Older profiles lack these, so ask `BestDifficultyWon` and `AllMet`, which read the history too.
  std::vector<BuildBest> best_won;
  ThingsMet met;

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

/// In standard runs; 0 if it has won none.
int BestDifficultyWon(const Game& game, const Profile& profile, Build build);

/// In finished runs, and in the one `under_way`, if any.
ThingsMet AllMet(const Game& game, const Profile& profile, const RunState* under_way = nullptr);

/// The try at that day's run with the best score; null if there has been none.
const RunRecord* BestDaily(const Profile& profile, const std::string& date);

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
