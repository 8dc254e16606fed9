#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ui/app/screen.hpp"
#include "ui/app/settings.hpp"
#include "ui/audio/beat.hpp"
#include "ui/kit/ui.hpp"

namespace tickclash {
struct Game;
namespace io {
class DataFolder;
}  // namespace io
}  // namespace tickclash

namespace tickclash::ui {

struct AppOptions {
  std::shared_ptr<const Game> game;
  std::string content_dir;            ///< Holds the theme, art/ and sounds/.
  std::string data_dir;               ///< For saves and settings; it may not exist yet.
  std::optional<std::uint64_t> seed;  ///< Makes `NewSeed` repeatable, and is its first result.
  std::string export_dir = {};  ///< Where records are copied to; empty if there is no such place.
};

enum class NoticeKind { kInfo, kProblem };

/// The stack of screens and all that they share. It knows no window: `RunWindow` and `Harness`
/// feed it input and give it something to draw on.
class App {
 public:
  /// Throws std::runtime_error if the theme or its fonts cannot be read.
  explicit App(AppOptions options);
  ~App();

  /// A screen keeps its own copy of the pointer for as long as it refers into the content.
  const std::shared_ptr<const Game>& game() const;
  /// Swaps in reloaded content. Screens notice that `game()` differs from their copy.
  void SetGame(std::shared_ptr<const Game> game);
  const std::string& content_dir() const;
  const std::string& data_dir() const;
  const std::string& export_dir() const;
  /// The profile and the current run. The first call opens and locks the data folder.
  io::DataFolder& saves();
  /// A seed for a new run or fight.
  std::uint64_t NewSeed();

  const Settings& settings() const;
  /// Applies and saves them.
  void SetSettings(const Settings& settings);
  /// Counts one more reading of each term.
  void NoteExplained(const std::set<std::string>& terms);

  // The stack changes when the frame ends, so a screen may close itself. Closing the last quits.
  void Push(std::unique_ptr<Screen> screen);
  void Pop();
  void Replace(std::unique_ptr<Screen> screen);
  /// Closes all screens but the first.
  void PopToRoot();
  void Quit();
  template <class S, class... Args>
  void Open(Args&&... args) {
    Push(std::make_unique<S>(std::forward<Args>(args)...));
  }

  void AddService(std::unique_ptr<Service> service);
  /// Shows a message over whatever screen is up, for a few seconds.
  void Notify(std::string message, NoticeKind kind = NoticeKind::kInfo);
  void Play(Sound sound);
  /// What the screens want played.
  const TrackDef& music() const;
  Beat beat() const;
  /// The desktop's clipboard, or without a window one of the app's own.
  void Copy(const std::string& text);
  std::string Paste() const;

  // For the window and the harness.

  struct Clipboard {
    std::function<void(const std::string&)> copy;
    std::function<std::string()> paste;
  };
  void UseClipboard(Clipboard clipboard);
  /// Seconds into `music()`, or none if it is not being heard.
  void HearMusic(std::optional<double> position);

  struct FrameResult {
    bool animating = false;
    bool ambient = false;
    std::vector<Sound> sounds;
    bool scrollable = false;  ///< What is under the pointer.
  };
  /// Runs one frame of `pixels` size, drawing it if there is a surface.
  FrameResult Frame(const Input& input, double seconds, Surface* surface, Vec2 pixels);
  /// Lets services and notices move on. Returns whether a frame is needed.
  bool Poll(double seconds);
  bool running() const;
  /// The screen on top, if any, and its widgets.
  Screen* top() const;
  const std::vector<WidgetInfo>& widgets() const;
  const std::vector<ShownTip>& shown_tips() const;
  Canvas& canvas() const;
  /// The one that was used last.
  Device device() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace tickclash::ui
