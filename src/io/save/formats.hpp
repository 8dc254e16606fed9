#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/profile.hpp"
#include "run/run_manager.hpp"

/// Runs and profiles as text, as docs/saves.md describes. Reading takes any bytes at all.
namespace tickclash::io {

/// The version that is written. Every earlier one must still be read.
inline constexpr int kSaveVersion = 2;

/// The two files that a data folder keeps.
enum class SaveFile : std::uint8_t { kRun, kProfile };

/// Why a file that is there could not be opened. Until it is settled, the file is never written.
struct SaveProblem {
  enum class Kind : std::uint8_t {
    kUnreadable,
    kDamaged,
    kNewer,
    kMissingContent,
    kOtherContent,  ///< It would open, but not as it was saved: see `DataFolder::AcceptContent`.
  };

  SaveFile file = SaveFile::kRun;
  Kind kind = Kind::kDamaged;
  std::string message;         ///< For the player. It names the file, and any missing ids.
  bool has_good_copy = false;  ///< `RestoreGoodCopy` would work.
  /// The run's own packs, if those that are loaded differ from them.
  std::vector<PackStamp> packs;
};

/// How a sentence about the file begins.
constexpr std::string_view NounOf(SaveFile file) {
  return file == SaveFile::kRun ? "The saved run" : "The profile";
}

/// `key` tells the run from every other; see `RunRecord::key`.
std::string WriteRun(const RunManager& run, std::uint64_t key);

/// Has either a run or a problem.
struct OpenedRun {
  std::optional<RunManager> run;
  std::uint64_t key = 0;
  bool fight_restarted = false;  ///< Its commands no longer lead to where the player was.
  std::optional<SaveProblem> problem;
  std::vector<PackStamp> packs;  ///< Those that it was saved with. Version 1 names none.
  /// What `run` lacks of the save so as to fit the content, a sentence for each. Ask the player
  /// before saving such a run.
  std::vector<std::string> losses;
};

/// What becomes of a fight whose commands no longer lead to where the player was.
enum class ChangedFight : std::uint8_t {
  kRestart,
  kReplay,  ///< They are played while they are legal and do not end it.
};

/// `name` is the file's name in messages.
OpenedRun ReadRun(const Game& game, const std::string& name, std::string_view bytes,
                  ChangedFight changed = ChangedFight::kRestart);

std::string WriteProfile(Profile profile);

struct OpenedProfile {
  Profile profile;  ///< Blank if there is a problem.
  std::optional<SaveProblem> problem;
};
OpenedProfile ReadProfile(const std::string& name, std::string_view bytes);

}  // namespace tickclash::io
