#include <array>
#include <utility>

#include "core/utf8.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {
namespace {

/// Draws a setting's highlight and label, and returns the room left for its control.
Rect FieldRow(Ui& ui, std::string_view label, Rect rect, const Response& response,
              std::string_view tip, double control_width) {
  Canvas& canvas = ui.canvas();
  canvas.Fill(rect, ui.colors().slate.Alpha(0.5 * response.glow), 6);
  if (response.focused) FocusRing(canvas, rect);
  if (response.hot && !tip.empty()) ui.Tooltip(rect, {{.body = {{std::string(tip)}}}});
  Rect inner = rect.Inset(12, 0);
  const Rect control = inner.CutRight(control_width, 8);
  canvas.Text(label, inner, {.size = 18, .min_size = 12});
  return control;
}

/// A small cog, which turns as it slides.
void DrawKnob(Canvas& canvas, Vec2 center, double turn, Color color) {
  constexpr int kTeeth = 8;
  std::array<Vec2, 4 * kTeeth> outline;
  for (int i = 0; i < std::ssize(outline); ++i) {
    outline[i] = center + OnDial(turn + i * 90.0 / kTeeth, i % 4 < 2 ? 12 : 9);
  }
  canvas.Circle(center, 13.5, canvas.colors().ink);
  canvas.Polygon(outline, color);
  canvas.Circle(center, 3.5, canvas.colors().ink);
}

void EditText(Ui& ui, std::string& text, std::size_t max_letters) {
  if (ui.TakeKey(Key::kBackspace) && !text.empty()) text.resize(WithoutLastLetter(text).size());
  if (ui.TakeKey(Key::kDelete)) text.clear();
  // The key behind a typed letter must not also act as a hotkey.
  const Key key = ui.input().key;
  if (key >= Key::kSpace && key < Key::kDelete) ui.TakeKey(key);
  for (std::string_view rest = ui.input().text;
       !rest.empty() && std::cmp_less(CountLetters(text), max_letters);) {
    const std::string_view letter = FirstLetter(rest);
    rest.remove_prefix(letter.size());
    if (CodePoint(letter) >= ' ') text += letter;
  }
}

}  // namespace

bool Toggle(Ui& ui, std::string_view label, Rect rect, bool& value, std::string_view tip) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const Response response = ui.Interact(label, rect);
  if (response.clicked) value = !value;
  Rect control = FieldRow(ui, label, rect, response, tip, 100);
  canvas.Text(
      value ? "On" : "Off", control.CutRight(38, 8),
      {.font = Font::kBold, .color = value ? colors.focus : colors.muted, .align = Align::kRight});
  const double on = ui.Ease(label, value ? 1 : 0, 20);
  const Rect track = Rect::Around(control.Center(), {50, 20});
  canvas.Box(track, {.fill = colors.ink.Toward(colors.accent.Darker(0.3), on),
                     .radius = 10,
                     .border = colors.slate.Toward(colors.accent, on)});
  DrawKnob(canvas, {Lerp(track.x + 10, track.Right() - 10, on), track.Center().y}, 90 * on,
           colors.steel.Toward(colors.focus, on));
  return response.clicked;
}

bool Slider(Ui& ui, std::string_view label, Rect rect, int& value, const SliderRange& range,
            std::string_view tip) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const int before = value;
  const Response response = ui.Interact(label, rect, {.silent = true, .prompted = false});
  Rect control = FieldRow(ui, label, rect, response, tip, rect.w * 0.56);
  const Rect number = control.CutRight(62, 4);
  const Rect track = Rect::Around(control.Center(), {control.w - 26, 10});
  const double span = std::max(1, range.high - range.low);

  const Rect placed = canvas.Placed(track);
  const double pointed = (ui.input().pointer.x - placed.x) / placed.w;
  if (response.held && (pointed > -0.1 || ui.input().moved)) {
    const double steps = std::round(std::clamp(pointed, 0.0, 1.0) * span / range.step);
    value = range.low + static_cast<int>(steps) * range.step;
  }
  if (response.has_focus && ui.Take(Control::kLeft)) value -= range.step;
  if (response.has_focus && ui.Take(Control::kRight)) value += range.step;
  value = std::clamp(value, range.low, range.high);
  if (value != before) ui.Play(Sound::kTick);

  const double share = ui.Ease(label, (value - range.low) / span, 30);
  Meter(canvas, track, share, colors.accent);
  DrawKnob(canvas, {track.x + track.w * share, track.Center().y}, 360 * share,
           colors.accent.Toward(colors.focus, response.glow));
  canvas.Text(std::to_string(value) + std::string(range.unit), number,
              {.font = Font::kBold, .color = colors.focus, .align = Align::kRight});
  return value != before;
}

bool TextField(Ui& ui, std::string_view label, Rect rect, std::string& text,
               std::size_t max_letters) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const Response response = ui.Interact(label, rect, {.silent = true});
  if (response.clicked) ui.Focus(label);
  if (response.clicked && (ui.device() == Device::kGamepad || ui.input().touched))
    ui.AskForKeypad({std::string(label), text, max_letters});
  const std::string before = text;
  if (auto typed = ui.TakeTyped(label)) text = std::move(*typed);
  if (response.has_focus) EditText(ui, text, max_letters);

  const Color edge =
      response.has_focus ? colors.focus : colors.slate.Toward(colors.steel, response.glow);
  canvas.Box(rect, {.fill = colors.ink, .radius = 6, .border = edge, .border_width = 1.5});
  const Rect inner = rect.Inset(12, 2);
  const TextStyle style{.size = 17, .color = text.empty() ? colors.steel : colors.text};
  // The end of a long text stays in view, since that is where typing happens.
  std::string_view shown = text;
  while (!shown.empty() && canvas.Measure(shown, style).x > inner.w - 3) {
    shown.remove_prefix(FirstLetter(shown).size());
  }
  const Rect words = canvas.Text(text.empty() ? label : shown, inner, style);
  if (response.has_focus) {
    canvas.Fill({text.empty() ? inner.x - 3 : words.Right() + 1, rect.Center().y - 10, 2, 20},
                colors.focus);
  }
  return text != before;
}

}  // namespace tickclash::ui
