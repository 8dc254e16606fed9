#include "ui/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array kSoundNames{
    "tick",      "tock",  "card_draw", "card_select", "card_play", "shuffle", "hit",
    "heavy_hit", "hurt",  "block",     "blocked",     "miss",      "crit",    "clash",
    "stagger",   "death", "heal",      "buff",        "debuff",    "summon",  "victory",
    "defeat",    "gold",  "reward",    "step",        "hover",     "click",   "refuse"};
static_assert(kSoundNames.size() == kSoundCount);

constexpr int kMixerChannels = 24;
/// The same sound again within this time would only be louder.
constexpr Uint64 kRepeatMilliseconds = 35;

}  // namespace

std::string SoundFile(Sound sound) {
  return std::string(kSoundNames[static_cast<int>(sound)]) + ".ogg";
}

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
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  std::array<Clip, kSoundCount> clips;
};

Speaker::Speaker(std::string folder) : folder_(std::move(folder)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  device_ = std::make_unique<Device>();
  if (Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) == 0) {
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
  // Squared, because loudness is not heard in proportion.
  Mix_VolumeChunk(clip.samples.get(), std::max(1, MIX_MAX_VOLUME * volume * volume / 10000));
  return Mix_PlayChannel(-1, clip.samples.get(), 0) >= 0;
}

}  // namespace tickclash::ui
