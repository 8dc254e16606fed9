// The cost of drawing on the software path. scripts/window-cost adds a real window's.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>
#include <filesystem>

#include "io/load.hpp"
#include "platform/locations.hpp"
#include "ui/app/harness.hpp"
#include "ui/kit/decor.hpp"
#include "ui/menus/menus.hpp"
#include "ui/sandbox/session_screen.hpp"

namespace tickclash::ui {
namespace {

constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kMegabyte = 1e6;

/// The base pack and the crowded fight, with ten cards in hand.
AppOptions CrowdedOptions() {
  const std::string base = platform::BasePackFolder();
  const io::LoadResult loaded = io::Load({.base_folder = base,
                                          .packs = {base + "/tests/packs/fight_screen.yaml"},
                                          .settings = {"rules.hand_size=10"}});
  if (!loaded.game) throw std::runtime_error(io::Render(loaded.diagnostics));
  return {.game = loaded.game,
          .content_dir = base + "/content",
          .data_dir = platform::ExecutablePath() + "_data",
          .seed = 1};
}

/// 16:9, at the height that is the benchmark's argument.
Vec2 PixelsOf(const benchmark::State& state) {
  return kMinCanvas * (static_cast<double>(state.range(0)) / kMinCanvas.y);
}

void OpenCrowdedFight(Harness& harness) {
  harness.Open<SessionScreen>(Session(harness.app().game(), {.scenario = "ui_crowd"}), "");
  harness.Settle();
}

/// Times frames one by one in processor time, which other programs do not add to.
class FrameTimes {
 public:
  void Draw(Harness& harness, benchmark::State& state) {
    const std::clock_t start = std::clock();
    harness.Render(kFrameSeconds);
    seconds_.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    state.SetIterationTime(seconds_.back());
  }

  void Report(benchmark::State& state) {
    std::sort(seconds_.begin(), seconds_.end());
    state.counters["p99_ms"] = 1000 * seconds_[seconds_.size() * 99 / 100];
    state.counters["worst_ms"] = 1000 * seconds_.back();
  }

 private:
  std::vector<double> seconds_;
};

/// From nothing to the title screen: the content, the fonts and the picture.
void FirstFrame(benchmark::State& state) {
  for ([[maybe_unused]] const auto iteration : state) {
    Harness harness(CrowdedOptions(), PixelsOf(state));
    harness.Show(MakeTitleScreen());
    harness.Render();
  }
}

/// Eight actors and ten cards. In every two seconds the pointer sweeps the hand, with its tooltips
/// and forecasts, and then a card is aimed and played.
void BusyFrame(benchmark::State& state) {
  constexpr int kRound = 120;
  Harness harness(CrowdedOptions(), PixelsOf(state));
  OpenCrowdedFight(harness);
  harness.Render();
  FrameTimes times;
  int frame = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const int moment = frame++ % kRound;
    if (moment < 50) harness.MoveTo({250.0 + 16 * moment, 660});
    if (moment == 50) harness.Press(Key{'1'});
    if (moment == 70) harness.Press(Key::kEnter);
    times.Draw(harness, state);
  }
  times.Report(state);
}

/// Draws every picture of the game as large as it appears, far more than one run shows.
void EveryPicture(benchmark::State& state) {
  class Slide final : public Screen {
   public:
    std::string Name() const override { return "slide"; }
    void Frame(Ui& ui) override {
      if (path.find("/rooms/") != std::string::npos) return Backdrop(ui.canvas(), path);
      const bool large =
          path.find("/figures/") != std::string::npos || path.find("/events/") != std::string::npos;
      ui.canvas().Picture(path, {0, 0, large ? 400.0 : 200.0, large ? 400.0 : 200.0});
    }
    std::string path;
  };
  Harness harness(CrowdedOptions(), PixelsOf(state));
  OpenCrowdedFight(harness);
  harness.Render();
  auto& slide = harness.Open<Slide>();
  for ([[maybe_unused]] const auto iteration : state) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(harness.app().content_dir() + "/art")) {
      slide.path = file.path().string();
      if (file.is_regular_file()) harness.Render();
    }
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const Canvas& canvas = harness.app().canvas();
  state.counters["cached_MB"] = static_cast<double>(canvas.CachedBytes()) / kMegabyte;
  state.counters["cache_limit_MB"] = static_cast<double>(canvas.CacheLimit()) / kMegabyte;
  state.counters["process_peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / kMegabyte;
}

// The peak is the whole process's, so the smallest size goes first.
BENCHMARK(EveryPicture)->Arg(720)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(FirstFrame)->Arg(720)->Arg(2160)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(BusyFrame)->Arg(720)->Arg(1080)->Iterations(480)->UseManualTime()->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace tickclash::ui
