#pragma once

#include <map>
#include <string>
#include <vector>

#include "ui/kit/controls.hpp"

namespace tickclash::ui {

struct Settings {
  int speed = 100;      ///< Percent; how fast ticks and their animations pass.
  int volume = 70;      ///< Percent, of sounds.
  int text_size = 100;  ///< Percent.
  bool reduced_motion = false;
  bool fullscreen = false;
  bool unlock_everything = false;
  bool fast_forward = false;
  Bindings bindings;
  /// For each term, during how many decisions its explanation has been on screen.
  std::map<std::string, int> explained;
  int music_volume = volume;  ///< Percent.
  bool keep_records = true;

  friend bool operator==(const Settings&, const Settings&) = default;
};

inline constexpr int kTimesToLearn = 3;

struct SettingRange {
  int low = 0;
  int high = 0;
};

inline constexpr SettingRange kSpeedRange{50, 400};
inline constexpr SettingRange kVolumeRange{0, 100};
inline constexpr SettingRange kTextSizeRange{90, 130};

/// Reads settings.yaml from the data folder. What cannot be read keeps its default and adds a line
/// to `problems`.
Settings LoadSettings(const std::string& data_dir, std::vector<std::string>& problems);

/// Throws std::runtime_error if the file cannot be written, or if the one that is there is damaged
/// or from a newer version, since that is never overwritten.
void SaveSettings(const std::string& data_dir, const Settings& settings);

}  // namespace tickclash::ui
