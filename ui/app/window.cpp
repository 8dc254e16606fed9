#include "ui/app/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <stdexcept>
#include <utility>

#include "defs/presentation.hpp"
#include "platform/page.hpp"
#include "ui/app/display.hpp"
#include "ui/app/gamepads.hpp"
#include "ui/app/probe.hpp"
#include "ui/app/sdl_input.hpp"
#include "ui/audio/speaker.hpp"
#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

constexpr double kFramePeriod = 1.0 / 60;
constexpr double kPollPeriod = 0.05;

/// Idle motion is a luxury, and on the software path a dear one.
struct AmbientPace {
  double period;
  double patience;  ///< Seconds without input after which it stops.
};
constexpr AmbientPace kAcceleratedPace{1.0 / 30, 120};
constexpr AmbientPace kSoftwarePace{1.0 / 12, 12};

double WallClock() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

class VideoSystem {
 public:
  VideoSystem() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    // The rest of a page keeps its keys.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    // With no display SDL falls back on a driver that shows nothing, and the game would hang.
    const auto invisible = [] {
      const std::string_view driver = SDL_GetCurrentVideoDriver();
      return (driver == "offscreen" || driver == "dummy") &&
             SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
    };
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && !invisible()) return;
    SDL_Quit();
    throw std::runtime_error(
        "there is no display to open the window on. These need none:\n"
        "  tickclash sim --runs 100   let a bot play\n"
        "  tickclash check            look for problems in the content\n"
        "  tickclash test             run the content's scenarios\n"
        "  tickclash --help           list all commands");
  }
  VideoSystem(const VideoSystem&) = delete;
  VideoSystem& operator=(const VideoSystem&) = delete;
  ~VideoSystem() { SDL_Quit(); }
};

Handle<SDL_Window, SDL_DestroyWindow> OpenSdlWindow(const std::string& content_dir) {
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const double fitting = 0.85 * std::min(desktop.w / kMinCanvas.x, desktop.h / kMinCanvas.y);
  const Vec2 size = kMinCanvas * std::max(1.0, std::floor(fitting * 4) / 4);
  Handle<SDL_Window, SDL_DestroyWindow> window(
      SDL_CreateWindow("Tickclash", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                       static_cast<int>(size.x), static_cast<int>(size.y),
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (!window) throw std::runtime_error(std::string("cannot open the window: ") + SDL_GetError());
  // A page gives the window its size, and has its own icon.
  if (platform::kInBrowser) return window;
  SDL_SetWindowMinimumSize(window.get(), 960, 540);
  const Handle<SDL_RWops, SDL_RWclose> file(
      SDL_RWFromFile((content_dir + "/" + IconPath("app")).c_str(), "rb"));
  if (file) {
    const Handle<SDL_Surface, SDL_FreeSurface> icon(IMG_LoadSizedSVG_RW(file.get(), 128, 128));
    SDL_SetWindowIcon(window.get(), icon.get());
  }
  return window;
}

App::Clipboard SystemClipboard() {
  if constexpr (platform::kInBrowser) return {platform::page::Copy, platform::page::AskForPaste};
  return {[](const std::string& text) { SDL_SetClipboardText(text.c_str()); }, ReadClipboard};
}

class WindowLoop {
 public:
  explicit WindowLoop(App& app)
      : app_(app),
        window_(OpenSdlWindow(app.content_dir())),
        display_(OpenDisplay(window_.get())),
        speaker_(app.content_dir() + "/sounds"),
        gamepads_([&app](std::string news) { app.Notify(std::move(news)); }),
        pace_(display_->Accelerated() ? kAcceleratedPace : kSoftwarePace) {
    app.UseClipboard(SystemClipboard());
    SDL_ShowWindow(window_.get());
  }

  /// Returns whether the app goes on.
  bool Step() {
    const bool acted = ReadEvents();
    const double now = WallClock();
    const double elapsed = now - std::exchange(last_poll_, now);
    touch_clock_ += std::min(elapsed, 2 * kPollPeriod);
    if (app_.Poll(elapsed)) stale_ = true;
    if (acted || now >= NextFrameTime()) DrawFrame(acted);
    if (app_.top() != nullptr) speaker_.KeepMusic(app_.music().file, app_.settings().music_volume);
    return app_.running();
  }

 private:
  double NextFrameTime() const {
    const bool minimised = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
    // A little early, so that waiting for the screen's refresh sets the pace where it can.
    if (stale_ || last_.animating)
      return last_frame_ + (minimised ? kPollPeriod : kFramePeriod * 0.9);
    const bool watched = !minimised && WallClock() - last_input_ < pace_.patience;
    return last_.ambient && watched ? last_frame_ + pace_.period : WallClock() + 1;
  }

  double UnitsPerPoint() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return app_.canvas().Bounds().w / std::max(1, width);
  }

  /// Sleeps until an event comes or something is due, unless a browser sets the pace. Returns
  /// whether the player acted.
  bool ReadEvents() {
    const double wait = std::clamp(NextFrameTime() - WallClock(), 0.0, kPollPeriod);
    const int milliseconds = platform::kInBrowser ? 0 : static_cast<int>(std::ceil(wait * 1000));
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, milliseconds); got != 0;
         got = SDL_PollEvent(&event)) {
      if (event.type == SDL_QUIT) app_.Quit();
      if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
          !input_.held) {
        input_.pointer = Input().pointer;
      }
      ReadFinger(event, {app_.canvas().Bounds().w, app_.canvas().Bounds().h}, touch_clock_, touch_);
      const bool acted =
          ReadEvent(event, UnitsPerPoint(), input_) || gamepads_.Read(event, WallClock(), input_);
      // A stick at rest trembles, which must not keep the window awake.
      const bool trembles =
          event.type == SDL_JOYAXISMOTION || event.type == SDL_CONTROLLERAXISMOTION;
      if (trembles && !acted) continue;
      stale_ = true;
      last_input_ = WallClock();
      if (acted) return true;
    }
    if constexpr (platform::kInBrowser) {
      input_.text = platform::page::TakePasted();
      if (!input_.text.empty()) return true;
    }
    return touch_.Take(input_) || gamepads_.Repeat(WallClock(), input_);
  }

  void KeepFullscreen() {
    const bool changed = app_.settings().fullscreen != fullscreen_;
    fullscreen_ = app_.settings().fullscreen;
    if constexpr (platform::kInBrowser) {
      if (changed) platform::page::SetFullscreen(fullscreen_);
      if (platform::page::IsFullscreen() == fullscreen_) return;
      Settings settings = app_.settings();
      settings.fullscreen = fullscreen_ = !fullscreen_;
      app_.SetSettings(settings);
    } else if (changed) {
      SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
  }

  void DrawFrame(bool acted) {
    KeepFullscreen();
    // Time spent asleep is not animation time.
    const double now = WallClock();
    const double elapsed = now - std::exchange(last_frame_, now);
    const double seconds =
        last_.animating || last_.ambient ? elapsed : std::min(elapsed, kFramePeriod);
    Surface& surface = display_->BeginFrame();
    app_.HearMusic(speaker_.MusicPosition());
    last_ = app_.Frame(input_, seconds, &surface, display_->Pixels());
    touch_.SetScrollable(last_.scrollable);
    for (const Sound sound : last_.sounds) speaker_.Play(sound, app_.settings().volume);
    display_->Present();
    SDL_ShowCursor(app_.device() == Device::kGamepad ? SDL_DISABLE : SDL_ENABLE);

    if (input_.released || input_.right_clicked || (input_.key != Key::kNone && !input_.repeated))
      ++actions_;
    input_ = {.pointer = input_.pointer,
              .held = input_.held,
              .shift = input_.shift,
              .touched = input_.touched};
    // What an action changed shows in the frame after it.
    stale_ = acted;
    int x = 0;
    int y = 0;
    if (!platform::kInBrowser) SDL_GetWindowPosition(window_.get(), &x, &y);
    probe_.Report(app_, actions_, stale_ || last_.animating, {1.0 * x, 1.0 * y},
                  1 / UnitsPerPoint());
  }

  App& app_;
  VideoSystem video_;
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  std::unique_ptr<Display> display_;
  Speaker speaker_;
  Gamepads gamepads_;
  Touch touch_;
  Probe probe_;
  AmbientPace pace_;
  Input input_;
  App::FrameResult last_;
  double touch_clock_ = 0;  ///< Leaves out slow frames, which would make a long press of a tap.
  double last_frame_ = 0;
  double last_poll_ = WallClock();
  double last_input_ = WallClock();
  int actions_ = 0;
  bool stale_ = true;
  bool fullscreen_ = false;
};

}  // namespace

void RunWindow(const std::shared_ptr<App>& app) {
  const auto loop = std::make_shared<WindowLoop>(*app);
  if constexpr (platform::kInBrowser) {
    platform::page::RunEachFrame([app, loop] { return loop->Step(); });
  } else {
    while (loop->Step()) continue;
  }
}

}  // namespace tickclash::ui
