#include <SDL.h>
#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <span>

#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

constexpr int kMusicRate = 44100;
using Channel = std::vector<float>;

/// As the game's own decoder gives it.
std::array<Channel, 2> Decode(const std::string& file) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  std::array<Channel, 2> channels;
  if (Mix_OpenAudioDevice(kMusicRate, AUDIO_S16SYS, 2, 1024, nullptr, 0) != 0) return channels;
  if (Mix_Chunk* chunk = Mix_LoadWAV(file.c_str())) {
    const auto* samples = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    for (std::size_t side = 0; side < 2; ++side) {
      channels[side].resize(chunk->alen / 4);
      float* out = channels[side].data();
      for (std::size_t at = 0; at < chunk->alen / 4; ++at)
        out[at] = static_cast<float>(samples[(2 * at) + side]) / 32768;
    }
    Mix_FreeChunk(chunk);
  }
  Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  return channels;
}

/// The mean square in each 10 ms, after the two filters of ITU-R BS.1770.
std::vector<double> WeightedPower(const Channel& channel) {
  constexpr std::size_t kBlock = kMusicRate / 100;
  std::vector<double> power(channel.size() / kBlock);
  double shelf1 = 0;
  double shelf2 = 0;
  double cut1 = 0;
  double cut2 = 0;
  const float* in = channel.data();
  for (double& block : power) {
    for (const float* end = in + kBlock; in != end; ++in) {
      const double shelved = (1.530841 * *in) + shelf1;
      shelf1 = (-2.650980 * *in) + (1.663655 * shelved) + shelf2;
      shelf2 = (1.169079 * *in) - (0.712595 * shelved);
      const double out = shelved + cut1;
      cut1 = (-2 * shelved) + (1.989170 * out) + cut2;
      cut2 = shelved - (0.989199 * out);
      block += out * out / kBlock;
    }
  }
  return power;
}

/// `power` is that of both channels.
double Lufs(std::span<const double> power) {
  const double sum = std::accumulate(power.begin(), power.end(), 0.0);
  return (10 * std::log10(sum / static_cast<double>(power.size()))) - 0.691;
}

/// The step from the last sample to the first, over the largest step within 5 ms of it.
double SeamStep(std::span<const float> loop) {
  float largest = 0;
  for (std::size_t at = 1; at < kMusicRate / 200; ++at) {
    largest = std::max({largest, std::abs(loop[at] - loop[at - 1]),
                        std::abs(loop[loop.size() - at] - loop[loop.size() - at - 1])});
  }
  return std::abs(loop.front() - loop.back()) / largest;
}

/// In which 10 ms of the beat the music swells most.
int OnsetWithinBeat(const std::vector<double>& power, int bpm) {
  std::vector<double> rises(6000 / bpm);
  for (std::size_t at = 1; at < power.size(); ++at)
    rises[at % rises.size()] += power[at] - power[at - 1];
  return static_cast<int>(std::ranges::max_element(rises) - rises.begin());
}

std::vector<TrackDef> BaseTracks() {
  const MusicDef& music = test::BaseGame()->music;
  std::vector<TrackDef> tracks{music.title, music.boss, music.ending};
  for (const auto& [act, track] : music.acts) tracks.push_back(track);
  for (const auto& [encounter, track] : music.encounters) tracks.push_back(track);
  return tracks;
}

TEST(Music, EachTrackIsAsLoudAsTheOthersNeverClipsAndLoopsOnItsBeat) {
  EXPECT_EQ(test::BaseGame()->music.acts.size(), test::BaseGame()->run.acts.size());
  for (const TrackDef& track : BaseTracks()) {
    SCOPED_TRACE(track.file);
    const std::array<Channel, 2> channels = Decode(track.file);
    ASSERT_GT(channels[0].size(), 90 * kMusicRate);
    EXPECT_LT(std::filesystem::file_size(track.file), 1'000'000);
    EXPECT_EQ(channels[0].size() * track.bpm % (60UL * kMusicRate), 0) << "not whole beats";
    EXPECT_EQ(60'000 % (track.bpm * test::BaseGame()->content.rules.tick_ms), 0)
        << "not whole ticks";

    std::vector<double> power = WeightedPower(channels[0]);
    std::ranges::transform(power, WeightedPower(channels[1]), power.begin(), std::plus{});
    const std::span<const double> blocks = power;
    EXPECT_NEAR(Lufs(blocks), -20, 0.5);
    for (std::size_t at = 0; at + 300 <= blocks.size(); at += 100)
      EXPECT_NEAR(Lufs(blocks.subspan(at, 300)), -20, 9) << "from second " << at / 100;
    EXPECT_GT(Lufs(blocks.last(5)), -40) << "a gap before the seam";
    EXPECT_GT(Lufs(blocks.first(5)), -40) << "a gap after the seam";
    EXPECT_LE(OnsetWithinBeat(power, track.bpm), 3);
    for (const Channel& channel : channels) {
      const auto [low, high] = std::ranges::minmax(channel);
      EXPECT_LT(std::max(-low, high), 0.7F) << "within 3 dB of clipping";
      EXPECT_LT(SeamStep(channel), 1.5);
    }
  }
}

TEST(Music, TheSeamsMeasureTellsAWholeWaveFromACutOne) {
  Channel wave(kMusicRate);
  for (std::size_t at = 0; at < wave.size(); ++at)
    wave[at] = static_cast<float>(std::sin(2 * kPi * 441 * static_cast<double>(at) / kMusicRate));
  EXPECT_LT(SeamStep(wave), 1.5);
  EXPECT_GT(SeamStep(std::span(wave).first(wave.size() - 10)), 1.5);
}

}  // namespace
}  // namespace tickclash::ui
