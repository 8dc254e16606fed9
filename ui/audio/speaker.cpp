#include "ui/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

constexpr int kMixerChannels = 24;
/// The same sound again within this time would only be louder.
constexpr Uint64 kRepeatMilliseconds = 35;
constexpr int kMusicFadeMilliseconds = 600;
/// A sound waits for the next buffer, so a long one would blur the ticks' beat.
constexpr int kBufferSamples = 512;

int MixerVolume(int percent) {
  return std::max(1, static_cast<int>(MIX_MAX_VOLUME * Gain(percent)));
}

}  // namespace

struct Speaker::Device {
  struct Clip {
    Handle<Mix_Chunk, Mix_FreeChunk> samples;
    Uint64 quiet_until = 0;
  };

  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    clips = {};
    Mix_HaltMusic();
    music.reset();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  std::array<Clip, kSoundCount> clips;
  Handle<Mix_Music, Mix_FreeMusic> music;  ///< Null if its file cannot be read.
  std::optional<std::string> music_file;   ///< None while it fades out.
};

Speaker::Speaker(std::string folder) : folder_(std::move(folder)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  device_ = std::make_unique<Device>();
  if (Mix_OpenAudio(44100, AUDIO_S16SYS, 2, kBufferSamples) == 0) {
    Mix_AllocateChannels(kMixerChannels);
  } else {
    device_.reset();
  }
}

Speaker::~Speaker() = default;

bool Speaker::Play(Sound sound, int volume) {
  if (!device_ || volume <= 0) return false;
  Device::Clip& clip = device_->clips[static_cast<int>(sound)];
  if (!clip.samples) clip.samples.reset(Mix_LoadWAV((folder_ + "/" + SoundFile(sound)).c_str()));
  if (!clip.samples || SDL_GetTicks64() < clip.quiet_until) return false;
  clip.quiet_until = SDL_GetTicks64() + kRepeatMilliseconds;
  Mix_VolumeChunk(clip.samples.get(), MixerVolume(volume));
  return Mix_PlayChannel(-1, clip.samples.get(), 0) >= 0;
}

void Speaker::KeepMusic(const std::string& file, int volume) {
  if (!device_) return;
  Mix_VolumeMusic(volume > 0 ? MixerVolume(volume) : 0);
  const std::string wanted = volume > 0 ? file : "";
  if (wanted == device_->music_file) return;
  if (Mix_PlayingMusic() != 0) {
    if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(kMusicFadeMilliseconds);
    device_->music_file.reset();
    return;
  }
  device_->music_file = wanted;
  device_->music.reset(wanted.empty() ? nullptr : Mix_LoadMUS(wanted.c_str()));
  if (device_->music) Mix_PlayMusic(device_->music.get(), -1);
}

std::optional<double> Speaker::MusicPosition() const {
  if (!device_ || !device_->music || !device_->music_file) return std::nullopt;
  const double position = Mix_GetMusicPosition(device_->music.get());
  return position >= 0 ? std::optional(position) : std::nullopt;
}

}  // namespace tickclash::ui
