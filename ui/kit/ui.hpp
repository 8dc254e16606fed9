#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/audio/sound.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/controls.hpp"

namespace tickclash::ui {

class App;

/// One box of a tooltip.
struct Tip {
  std::string title;
  RichText body;
  std::string icon;    ///< A picture's path.
  std::string term;    ///< What it teaches, if that is the same wherever it is met.
  bool basic = false;  ///< Once `term` is learned, it shows only on request.
};

/// A tooltip's box as it came out.
struct ShownTip {
  Rect box;
  std::string term;
};

struct WidgetOptions {
  bool enabled = true;     ///< A disabled widget still takes focus, so that it can say why.
  bool preferred = false;  ///< Has the focus at first, and answers Enter until another has it.
  bool focusable = true;   ///< False leaves it to the mouse and `hotkey`.
  bool passive = false;    ///< Only there to be pointed at: never clicked, and silent.
  Control hotkey = Control::kNone;
  bool silent = false;   ///< The caller plays its own sound for a click.
  bool prompted = true;  ///< While it has the focus, it wears the button that confirms.
};

struct Response {
  bool clicked = false;    ///< By mouse, by Enter or Space while focused, or by its hotkey.
  bool hot = false;        ///< Pointed at, or focused while the keyboard is in use: show tooltips.
  bool focused = false;    ///< Focused while the keyboard is in use: show `FocusRing`.
  bool has_focus = false;  ///< Focused, whichever device is in use.
  bool held = false;       ///< The mouse button went down on it and is still down.
  bool right_clicked = false;
  double glow = 0;  ///< Eases to 1 while hot and back to 0.
};

/// A widget of the last frame, as tests and the probe file see it.
struct WidgetInfo {
  std::string label;
  Rect rect;
  Rect visible;  ///< The part of `rect` that is not clipped or scrolled away.
  WidgetOptions options;
  Rect clip;
  std::uint64_t id = 0;
  bool focused = false;
};

/// The text of a field, on its way to the keypad on screen or back from it.
struct Typing {
  std::string label;
  std::string text;
  std::size_t max_letters = 0;
};

/// One screen's view of a frame, in immediate mode: a screen draws its widgets anew each time and
/// acts on what they return. Arrows and Tab move the focus, unless the screen takes those keys.
class Ui {
 public:
  Ui(App& app, Canvas& canvas);
  ~Ui();

  App& app() const { return app_; }
  Canvas& canvas() const { return canvas_; }
  const Palette& colors() const { return canvas_.colors(); }
  Rect Bounds() const { return canvas_.Bounds(); }

  /// Makes a rectangle clickable and focusable, and draws nothing. Of overlapping ones the last
  /// wins. Tests find it by `label`; equal labels are told apart by their order.
  Response Interact(std::string_view label, Rect rect, const WidgetOptions& options = {});
  /// Gives the focus to the first widget of this label.
  void Focus(std::string_view label);
  enum class TipNeed : std::uint8_t { kAlways, kIfRoom };
  /// Shows boxes beside `anchor`, above everything else, in this frame.
  void Tooltip(Rect anchor, std::vector<Tip> tips, TipNeed need = TipNeed::kAlways);
  bool has_tooltip() const;
  /// Adds to what `Control::kExplain` shows in this frame, after the tooltip.
  void OfferTips(const std::vector<Tip>& tips);
  /// In this frame, no tooltip or notice may cover this. Nor do they then cover any widget.
  void KeepClear(Rect rect);
  /// Of the last frame that ended.
  const std::vector<ShownTip>& shown_tips() const;

  /// Nothing happens in it while another screen lies on top.
  const Input& input() const;
  /// Whether this control's key or button was pressed; if so, nothing that asks later sees it.
  bool Take(Control control);
  /// As `Take`, for either of the controls that press what has the focus.
  bool TakeConfirm() { return Take(Control::kConfirm) || Take(Control::kProceed); }
  /// As `Take`, but it is left for others.
  bool Pressed(Control control) const;
  /// For typing and rebinding, where a key stands for itself.
  bool TakeKey(Key key);
  bool TakeRightClick();
  /// Whether the player clicked where there is no widget.
  bool ClickedNothing() const;
  /// The one that was used last.
  Device device() const;
  /// Whether the focus leads, by keyboard or gamepad, and not the pointer.
  bool keyboard_mode() const { return device() != Device::kMouse; }
  PadMarks marks() const;
  /// The control's key, or its button while a gamepad is in use; and that one's name, if any.
  Key KeyOf(Control control) const;
  std::string LabelOf(Control control) const { return KeyLabel(KeyOf(control), marks()); }
  /// False while another screen lies on top; `dt` is then 0.
  bool active() const;

  /// Seconds since the last frame, at most 0.1, and since the screen opened.
  double dt() const;
  double time() const;
  bool reduced_motion() const;
  /// Asks for the next frame at once. Without it the app sleeps until the player does something.
  void KeepAnimating();
  /// A clock for idle motion, such as breathing. It asks for frames at a low rate, and stands
  /// still under reduced motion or when the player is away.
  double Ambient();
  /// A value that glides to `target`, remembered under `key` for as long as each frame asks for
  /// it. It starts at the target, and jumps under reduced motion.
  double Ease(std::string_view key, double target, double rate = 14);
  /// 0 to 1, eased, over `length` seconds from `delay` after the screen opened: for entrances.
  double Entrance(double delay, double length = 0.3);

  void Play(Sound sound);

  // For the app and the kit's own widgets.

  struct Frame {
    Input input;
    double dt = 0;
    double ambient = 0;
    bool active = true;
    Device device = Device::kMouse;
    PadMarks marks = PadMarks::kLetters;
    bool reduced_motion = false;
    Bindings bindings;
    std::function<bool(const std::string&)> learned;  ///< Of a tip's term.
  };
  struct Wishes {
    bool animating = false;
    bool ambient = false;
    std::vector<Sound> sounds;
    std::optional<Typing> typing;
    bool scrollable = false;  ///< Something under the pointer asked for the wheel.
  };
  /// A gamepad types on a keypad: its field asks for one, and later takes what was handed back.
  void AskForKeypad(Typing typing);
  void HandBack(Typing typed);
  std::optional<std::string> TakeTyped(std::string_view label);
  void BeginFrame(Frame frame);
  /// Moves the focus by the keys that nobody took, and draws the tooltip.
  Wishes EndFrame();
  const std::vector<WidgetInfo>& widgets() const;
  /// The tooltip whole, and all that was offered.
  std::vector<Tip> AllTips() const;
  /// What was kept clear, and every widget that can be clicked.
  std::vector<Rect> Taken() const;
  /// The focused widget among `widgets()`, if the focus has just moved there by keyboard.
  const WidgetInfo* NewlyFocused() const;
  /// The wheel's movement, if the pointer is within `rect`.
  double TakeWheel(Rect rect);

 private:
  struct State;
  void DrawTips();

  App& app_;
  Canvas& canvas_;
  std::unique_ptr<State> state_;
};

}  // namespace tickclash::ui
