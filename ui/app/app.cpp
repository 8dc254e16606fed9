#include "ui/app/app.hpp"

#include <limits>
#include <random>
#include <stdexcept>
#include <utility>

#include "core/random.hpp"
#include "defs/game.hpp"
#include "io/save/data_folder.hpp"
#include "ui/app/explanation_page.hpp"
#include "ui/app/keypad.hpp"
#include "ui/app/notices.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/raster/surface.hpp"

namespace tickclash::ui {
namespace {

constexpr double kLongestStep = 0.1;
constexpr double kCrossfadeSeconds = 0.28;
constexpr double kOverlaySeconds = 0.16;

}  // namespace

void Screen::Back(App& app) { app.Pop(); }

struct App::Impl {
  struct Page {
    std::unique_ptr<Screen> screen;
    std::unique_ptr<Ui> ui;
  };
  /// Closes `pops` screens, then opens one if there is one.
  struct Change {
    int pops = 0;
    bool spare_root = false;
    std::unique_ptr<Screen> screen;
  };

  explicit Impl(AppOptions app_options)
      : options(std::move(app_options)),
        settings(LoadSettings(options.data_dir, problems)),
        canvas(LoadTheme(options.content_dir, options.data_dir, problems), options.content_dir) {}

  /// Returns whether a whole screen, not only an overlay, came or went.
  bool ApplyChanges(App& app);
  Ui::Wishes RunPage(App& app, Page& page, const Ui::Frame& frame);
  Ui::Wishes RunPages(App& app, const Input& input, double seconds);
  void Crossfade(Surface* surface, double seconds);
  /// Applies the settings, and returns why they could not be saved, if so.
  std::string Keep(App& app, const Settings& changed);

  AppOptions options;
  std::vector<std::string> problems;
  Settings settings;
  Canvas canvas;
  Notices notices;
  std::optional<io::DataFolder> saves;
  std::string copied;
  Clipboard clipboard{[this](const std::string& text) { copied = text; },
                      [this] { return copied; }};
  std::vector<std::unique_ptr<Service>> services;
  std::vector<Page> pages;
  std::vector<Change> changes;
  std::vector<Sound> sounds;
  std::optional<double> music_position;
  Device device = Device::kMouse;
  PadMarks marks = PadMarks::kLetters;
  bool quitting = false;
  double ambient = 0;
  std::uint64_t seeds_made = 0;
  SharedBitmap last_view;  ///< Of the screen that is fading away.
  double crossfade = 0;
};

bool App::Impl::ApplyChanges(App& app) {
  bool whole_screen = false;
  for (Change& change : std::exchange(changes, {})) {
    for (; change.pops > 0 && std::ssize(pages) > (change.spare_root ? 1 : 0); --change.pops) {
      whole_screen = whole_screen || !pages.back().screen->IsOverlay();
      pages.pop_back();
    }
    if (!change.screen) continue;
    whole_screen = whole_screen || !change.screen->IsOverlay();
    pages.push_back({std::move(change.screen), std::make_unique<Ui>(app, canvas)});
  }
  return whole_screen;
}

Ui::Wishes App::Impl::RunPage(App& app, Page& page, const Ui::Frame& frame) {
  Ui& ui = *page.ui;
  ui.BeginFrame(frame);
  {
    const bool overlay = page.screen->IsOverlay();
    const Canvas::Scope fade = canvas.Fade(overlay ? ui.Entrance(-0.02, kOverlaySeconds) : 1);
    canvas.Fill(canvas.Bounds(), canvas.colors().backdrop.Alpha(overlay ? 0.74 : 1));
    page.screen->Frame(ui);
  }
  if (ui.Take(Control::kBack) || ui.Take(Control::kMenu)) page.screen->Back(app);
  if (ui.Take(Control::kExplain)) OpenExplanation(app, ui.AllTips());
  if (ui.Take(Control::kFullscreen)) {
    Settings toggled = settings;
    toggled.fullscreen = !toggled.fullscreen;
    app.SetSettings(toggled);
  }
  Ui::Wishes wishes = ui.EndFrame();
  // The keypad lies over this page, and so never outlives it.
  if (wishes.typing) OpenKeypad(app, *wishes.typing, ui);
  return wishes;
}

Ui::Wishes App::Impl::RunPages(App& app, const Input& input, double seconds) {
  if (pages.empty()) return {};
  auto page = pages.end() - 1;
  while (page != pages.begin() && page->screen->IsOverlay()) --page;
  Ui::Frame frame{.ambient = ambient,
                  .active = false,
                  .device = device,
                  .marks = marks,
                  .reduced_motion = settings.reduced_motion,
                  .bindings = settings.bindings};
  for (; page + 1 != pages.end(); ++page) RunPage(app, *page, frame);
  canvas.ForgetTexts();
  frame.input = input;
  if (input.repeated && !settings.bindings.MayRepeat(input.key)) frame.input.key = Key::kNone;
  frame.dt = seconds;
  frame.active = true;
  frame.learned = [this](const std::string& term) {
    const auto times = settings.explained.find(term);
    return times != settings.explained.end() && times->second >= kTimesToLearn;
  };
  return RunPage(app, *page, frame);
}

void App::Impl::Crossfade(Surface* surface, double seconds) {
  if (!last_view) return;
  crossfade += seconds / kCrossfadeSeconds;
  if (crossfade >= 1 || surface == nullptr) return last_view.reset();
  surface->Copy(last_view, last_view->Area(), last_view->Area(),
                {.tint = kWhite.Alpha(1 - EaseInOut(crossfade)), .clip = last_view->Area()});
}

std::string App::Impl::Keep(App& app, const Settings& changed) {
  if (changed == settings) return {};
  settings = changed;
  app.saves().KeepRecords(settings.keep_records);
  if (app.saves().second_copy()) return {};
  try {
    SaveSettings(options.data_dir, settings);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return {};
}

App::App(AppOptions options) : impl_(std::make_unique<Impl>(std::move(options))) {
  for (const std::string& problem : impl_->problems) Notify(problem, NoticeKind::kProblem);
}

App::~App() = default;

const std::shared_ptr<const Game>& App::game() const { return impl_->options.game; }
const std::string& App::content_dir() const { return impl_->options.content_dir; }
const std::string& App::data_dir() const { return impl_->options.data_dir; }
const std::string& App::export_dir() const { return impl_->options.export_dir; }
const Settings& App::settings() const { return impl_->settings; }
Device App::device() const { return impl_->device; }
Canvas& App::canvas() const { return impl_->canvas; }
void App::Play(Sound sound) { impl_->sounds.push_back(sound); }
void App::Copy(const std::string& text) { impl_->clipboard.copy(text); }
std::string App::Paste() const { return impl_->clipboard.paste(); }
void App::UseClipboard(Clipboard clipboard) { impl_->clipboard = std::move(clipboard); }
void App::HearMusic(std::optional<double> position) { impl_->music_position = position; }
void App::Quit() { impl_->quitting = true; }
void App::Pop() { impl_->changes.push_back({.pops = 1}); }

void App::Push(std::unique_ptr<Screen> screen) {
  impl_->changes.push_back({.screen = std::move(screen)});
}

void App::Replace(std::unique_ptr<Screen> screen) {
  impl_->changes.push_back({.pops = 1, .screen = std::move(screen)});
}

void App::PopToRoot() {
  impl_->changes.push_back({.pops = std::numeric_limits<int>::max(), .spare_root = true});
}

void App::SetGame(std::shared_ptr<const Game> game) {
  impl_->options.game = std::move(game);
  impl_->canvas.ForgetChangedPictures();
  if (impl_->saves) impl_->saves->SetGame(impl_->options.game);
}

const TrackDef& App::music() const {
  for (auto page = impl_->pages.rbegin(); page != impl_->pages.rend(); ++page) {
    if (const TrackDef* track = page->screen->Music()) return *track;
  }
  return game()->music.title;
}

Beat App::beat() const {
  const int bpm = music().bpm;
  return impl_->music_position && bpm > 0 ? Beat{60.0 / bpm, *impl_->music_position} : Beat{};
}

io::DataFolder& App::saves() {
  return impl_->saves ? *impl_->saves
                      : impl_->saves.emplace(game(), data_dir(), settings().keep_records);
}

std::uint64_t App::NewSeed() {
  // Short enough to read out and type in.
  constexpr std::uint64_t kSeeds = 1'000'000'000;
  const std::optional<Seed>& given = impl_->options.seed;
  if (!given) return std::random_device()() % kSeeds;
  const std::uint64_t count = impl_->seeds_made++;
  return count == 0 ? *given : DeriveSeed(*given, count) % kSeeds;
}

void App::SetSettings(const Settings& settings) {
  if (const std::string fault = impl_->Keep(*this, settings); !fault.empty()) {
    Notify("The settings last only until you quit. " + fault, NoticeKind::kProblem);
  }
}

// The player did not ask for this, so is not troubled if it cannot be saved.
void App::NoteExplained(const std::set<std::string>& terms) {
  Settings settings = impl_->settings;
  for (const std::string& term : terms) {
    int& times = settings.explained[term];
    times = std::min(times + 1, kTimesToLearn);
  }
  impl_->Keep(*this, settings);
}

void App::AddService(std::unique_ptr<Service> service) {
  impl_->services.push_back(std::move(service));
}

void App::Notify(std::string message, NoticeKind kind) {
  impl_->notices.Add(std::move(message), kind);
}

bool App::running() const {
  return !impl_->quitting && (!impl_->pages.empty() || !impl_->changes.empty());
}

Screen* App::top() const {
  return impl_->pages.empty() ? nullptr : impl_->pages.back().screen.get();
}

const std::vector<WidgetInfo>& App::widgets() const {
  static const std::vector<WidgetInfo> kNone;
  return impl_->pages.empty() ? kNone : impl_->pages.back().ui->widgets();
}

const std::vector<ShownTip>& App::shown_tips() const {
  static const std::vector<ShownTip> kNone;
  return impl_->pages.empty() ? kNone : impl_->pages.back().ui->shown_tips();
}

bool App::Poll(double seconds) {
  bool changed = false;
  for (const auto& service : impl_->services) changed = service->Poll(*this) || changed;
  return impl_->notices.Advance(seconds) || changed;
}

App::FrameResult App::Frame(const Input& input, double seconds, Surface* surface, Vec2 pixels) {
  Impl& app = *impl_;
  seconds = std::min(seconds, kLongestStep);
  if (input.moved || input.pressed) app.device = Device::kMouse;
  // These keys are pressed with a hand on the mouse, and must not take the lead from the pointer.
  const Bindings& bindings = app.settings.bindings;
  const bool aside = DeviceOf(input.key) == Device::kKeyboard &&
                     (bindings.Means(input.key, Control::kFullscreen) ||
                      bindings.Means(input.key, Control::kExplain));
  if (input.key != Key::kNone && !aside) {
    app.device = DeviceOf(input.key);
    if (app.device == Device::kGamepad) app.marks = input.marks;
  }
  if (!app.settings.reduced_motion) app.ambient += seconds;

  app.ApplyChanges(*this);
  app.canvas.BeginFrame(surface, pixels, app.settings.text_size / 100.0);
  const Ui::Wishes wishes = app.RunPages(*this, input, seconds);
  app.Crossfade(surface, seconds);
  const bool changing = !app.changes.empty();
  if (app.ApplyChanges(*this) && surface != nullptr && !app.settings.reduced_motion) {
    app.last_view = std::make_shared<const Bitmap>(surface->Snapshot());
    app.crossfade = 0;
  }
  for (const auto& service : app.services) {
    const Canvas::Scope layer = app.canvas.Layer();
    service->Draw(app.canvas);
  }
  if (!app.notices.empty() && !app.pages.empty()) {
    app.notices.Draw(app.canvas, app.pages.back().ui->Taken(), shown_tips());
  }

  app.sounds.insert(app.sounds.end(), wishes.sounds.begin(), wishes.sounds.end());
  return {wishes.animating || changing || app.last_view != nullptr, wishes.ambient,
          std::exchange(app.sounds, {}), wishes.scrollable};
}

}  // namespace tickclash::ui
