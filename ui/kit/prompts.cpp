#include "ui/kit/prompts.hpp"

#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

constexpr double kKeyHeight = 22;

Color ButtonColor(const Palette& colors, Key key, PadMarks marks) {
  if (marks == PadMarks::kShapes) return colors.text;
  switch (key) {
    case Key::kPadA: return colors.good;
    case Key::kPadB: return colors.bad;
    case Key::kPadX: return colors.ice;
    case Key::kPadY: return colors.amber;
    default: return colors.text;
  }
}

}  // namespace

std::string WithKey(const Ui& ui, std::string_view text, Control control) {
  const std::string label = ui.LabelOf(control);
  if (label.empty()) return std::string(text);
  return std::string(text) + (text.empty() ? "" : " ") +
         (ui.device() == Device::kGamepad ? "Button: " : "Key: ") + label;
}

void DrawKey(Canvas& canvas, Key key, PadMarks marks, Vec2 center) {
  const std::string label = KeyLabel(key, marks);
  TextStyle style{.size = 12 / canvas.text_scale(), .font = Font::kBold, .align = Align::kCenter};
  const double width = std::max(kKeyHeight, std::ceil(canvas.Measure(label, style).x) + 10);
  Rect rect = Rect::Around(center, {width, kKeyHeight});
  rect.x = std::clamp(rect.x, 0.0, canvas.Bounds().w - width);
  if (DeviceOf(key) == Device::kKeyboard) return KeyCap(canvas, label, rect);
  style.color = ButtonColor(canvas.colors(), key, marks);
  canvas.Box(rect, {.fill = canvas.colors().ink,
                    .radius = kKeyHeight / 2,
                    .border = style.color,
                    .border_width = 1.5});
  canvas.Text(label, rect, style);
}

void DrawHotkey(Ui& ui, Control control, Vec2 center) {
  const Key key = ui.KeyOf(control);
  if (key != Key::kNone && DeviceOf(key) == Device::kKeyboard) {
    DrawKey(ui.canvas(), key, ui.marks(), center);
  }
}

void DrawButtonPrompts(Ui& ui) {
  const Rect room = ui.Bounds().Inset(kKeyHeight / 2);
  for (const WidgetInfo& widget : ui.widgets()) {
    const WidgetOptions& options = widget.options;
    const Key key =
        ui.KeyOf(widget.focused && options.prompted ? Control::kConfirm : options.hotkey);
    if (key == Key::kNone || !options.enabled || options.passive || widget.visible.Empty())
      continue;
    const Canvas::Scope above = ui.canvas().Layer();
    const Rect rect = widget.visible;
    // The top bar's widgets have nothing above them, and counts on their right.
    const Vec2 corner =
        rect.y < room.y ? Vec2{rect.Center().x, rect.Bottom() + 8} : Vec2{rect.Right() - 6, rect.y};
    DrawKey(ui.canvas(), key, ui.marks(), {corner.x, std::min(corner.y, room.Bottom())});
  }
}

}  // namespace tickclash::ui
