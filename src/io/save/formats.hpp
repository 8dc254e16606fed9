#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "run/profile.hpp"
#include "run/run_manager.hpp"

/// Runs and profiles as text, as docs/saves.md describes. Reading takes any bytes at all.
namespace tickclash::io {

/// The version that is written. Every earlier one must still be read.
inline constexpr int kSaveVersion = 1;

/// The two files that a data folder keeps.
enum class SaveFile : std::uint8_t { kRun, kProfile };

/// Why a file that is there could not be opened. Until it is settled, the file is never written.
struct SaveProblem {
  enum class Kind : std::uint8_t { kUnreadable, kDamaged, kNewer, kMissingContent };

  SaveFile file = SaveFile::kRun;
  Kind kind = Kind::kDamaged;
  std::string message;         ///< For the player. It names the file, and any missing ids.
  bool has_good_copy = false;  ///< `RestoreGoodCopy` would work.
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
};
/// `name` is the file's name in messages.
OpenedRun ReadRun(const Game& game, const std::string& name, std::string_view bytes);

std::string WriteProfile(Profile profile);

struct OpenedProfile {
  Profile profile;  ///< Blank if there is a problem.
  std::optional<SaveProblem> problem;
};
OpenedProfile ReadProfile(const std::string& name, std::string_view bytes);

}  // namespace tickclash::io
