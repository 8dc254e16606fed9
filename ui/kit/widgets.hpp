#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/ui.hpp"

namespace tickclash::ui {

enum class ButtonKind {
  kNormal,
  kPrimary,  ///< Brass: the one thing that the screen invites.
  kDanger,
  kQuiet,  ///< No plate until pointed at: for menus and lists.
};

struct ButtonStyle {
  ButtonKind kind = ButtonKind::kNormal;
  std::string_view icon;  ///< The name of one of the game's icons.
  bool enabled = true;
  bool preferred = false;
  bool selected = false;            ///< Shown as the chosen one of a set.
  Control hotkey = Control::kNone;  ///< The tooltip names its key.
  std::string_view tip;             ///< What it does, or why it is disabled.
  double text_size = 20;
};

// Each returns whether it was clicked, or changed its value. 44 units is a good height.

bool Button(Ui& ui, std::string_view label, Rect rect, const ButtonStyle& style = {});
/// Shows only `style.icon`; the label is its tooltip's title.
bool IconButton(Ui& ui, std::string_view label, Rect rect, const ButtonStyle& style);
/// A row with the label on the left and a switch on the right.
bool Toggle(Ui& ui, std::string_view label, Rect rect, bool& value, std::string_view tip = {});

struct SliderRange {
  int low = 0;
  int high = 100;
  int step = 5;
  std::string_view unit = "%";
};
/// A row with the label, a track and the value. Left and Right change it while it is focused.
bool Slider(Ui& ui, std::string_view label, Rect rect, int& value, const SliderRange& range = {},
            std::string_view tip = {});

/// Takes typing while it has the focus; `label` shows in it while it is empty. Draw it before
/// anything that has a letter for a hotkey. A gamepad's press opens a keypad for it.
bool TextField(Ui& ui, std::string_view label, Rect rect, std::string& text,
               std::size_t max_letters = 40);

bool Tabs(Ui& ui, std::span<const std::string> labels, Rect rect, int& selected);

/// Makes a rectangle show tooltips when pointed at or focused.
void TipArea(Ui& ui, std::string_view label, Rect rect, std::vector<Tip> tips);

/// A view onto something taller. It follows the wheel, its bar, Page Up and Page Down, and the
/// focus. Keep it in the screen, since it remembers its position.
class ScrollArea {
 public:
  /// Room on the right of the view that the bar takes.
  static constexpr double kBarWidth = 16;

  /// Calls `draw` with the whole content's rectangle, moved by the scroll and clipped to `view`.
  void Show(Ui& ui, Rect view, double content_height, const std::function<void(Rect)>& draw);
  /// Scrolls as near to this distance from the top as the content allows.
  void ScrollTo(double offset) { target_ = offset; }

 private:
  void Bar(Ui& ui, Rect view, double content_height);

  double offset_ = 0;
  double target_ = 0;
};

}  // namespace tickclash::ui
