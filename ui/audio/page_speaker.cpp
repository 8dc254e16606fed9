// The speaker in a browser, whose own mixer plays on while a frame takes long.
#include "platform/page.hpp"
#include "ui/audio/speaker.hpp"

namespace tickclash::ui {

struct Speaker::Device {};

Speaker::Speaker(std::string folder) : folder_(std::move(folder)) {}
Speaker::~Speaker() = default;

bool Speaker::Play(Sound sound, int volume) {
  if (volume > 0) platform::page::PlaySound(folder_ + "/" + SoundFile(sound), Gain(volume));
  return volume > 0;
}

void Speaker::KeepMusic(const std::string& file, int volume) {
  platform::page::KeepMusic(volume > 0 ? file : "", Gain(volume));
}

std::optional<double> Speaker::MusicPosition() const { return platform::page::MusicPosition(); }

}  // namespace tickclash::ui
