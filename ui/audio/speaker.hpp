#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/audio/sound.hpp"

namespace tickclash::ui {

inline constexpr int kSoundCount = static_cast<int>(Sound::kRefuse) + 1;

/// Such as "clash.ogg".
std::string SoundFile(Sound sound);

/// Squared, because loudness is not heard in proportion.
constexpr double Gain(int percent) { return percent * percent / 10000.0; }

/// Plays the files of a folder. With no audio device, or for a missing file, it stays silent.
class Speaker {
 public:
  explicit Speaker(std::string folder);
  ~Speaker();

  /// `volume` is in percent. Returns whether it can be heard.
  bool Play(Sound sound, int volume);

  /// Call it often, with the file that should be looping: empty for silence. Any other fades out
  /// first.
  void KeepMusic(const std::string& file, int volume);
  /// Seconds into that file, if it is being heard.
  std::optional<double> MusicPosition() const;

 private:
  struct Device;
  std::string folder_;
  std::unique_ptr<Device> device_;
};

}  // namespace tickclash::ui
