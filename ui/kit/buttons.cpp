#include <array>

#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {
namespace {

struct ButtonColors {
  Color face;
  Color edge;
  Color text;
};

ButtonColors ColorsOf(const Palette& colors, const ButtonStyle& style, double glow) {
  if (!style.enabled) return {colors.night, colors.slate, colors.steel};
  ButtonColors look{colors.slate, colors.accent.Darker(0.4), colors.text};
  if (style.kind == ButtonKind::kPrimary) look = {colors.accent, colors.focus, colors.ink};
  if (style.kind == ButtonKind::kDanger)
    look = {colors.blood.Darker(0.15), colors.ember, look.text};
  if (style.selected && style.kind != ButtonKind::kPrimary) {
    look = {colors.slate.Toward(colors.accent, 0.3), colors.focus, colors.focus.Lighter(0.4)};
  }
  return {look.face.Lighter(0.14 * glow), look.edge.Toward(colors.focus, glow), look.text};
}

/// A plate with its corners cut off, like a brass name plate.
std::array<Vec2, 8> Chamfered(Rect rect, double cut) {
  return {{{rect.x + cut, rect.y},
           {rect.Right() - cut, rect.y},
           {rect.Right(), rect.y + cut},
           {rect.Right(), rect.Bottom() - cut},
           {rect.Right() - cut, rect.Bottom()},
           {rect.x + cut, rect.Bottom()},
           {rect.x, rect.Bottom() - cut},
           {rect.x, rect.y + cut}}};
}

void DrawButtonPlate(Canvas& canvas, Rect rect, const ButtonColors& look, double glow) {
  const Palette& colors = canvas.colors();
  const double cut = std::min(9.0, rect.h / 4.5);
  canvas.Shadow(rect.Moved({0, 3}), kBlack.Alpha(0.5), cut, 5);
  canvas.Shadow(rect, colors.focus.Alpha(0.4 * glow), cut, 10);
  canvas.Polygon(Chamfered(rect, cut), colors.ink);
  canvas.Polygon(Chamfered(rect.Inset(1.5), cut - 0.8), look.edge);
  const auto face = Chamfered(rect.Inset(3), cut - 1.6);
  canvas.Polygon(face, look.face.Darker(0.2));
  // One flat highlight, as in the art.
  const double middle = rect.y + rect.h * 0.52;
  canvas.Polygon(std::array{face[7], face[0], face[1], face[2], Vec2{face[2].x, middle},
                            Vec2{face[7].x, middle}},
                 look.face.Darker(0.06));
  canvas.Line(face[0] + Vec2{0, 0.5}, face[1] + Vec2{0, 0.5}, look.face.Lighter(0.22));
}

/// Takes the input and draws all but the button's content, which goes in `rect` as it is left.
Response ButtonBody(Ui& ui, std::string_view label, Rect& rect, const ButtonStyle& style) {
  Canvas& canvas = ui.canvas();
  const Response response =
      ui.Interact(label, rect,
                  {.enabled = style.enabled, .preferred = style.preferred, .hotkey = style.hotkey});
  const double glow = style.enabled ? response.glow : 0;
  if (response.held) rect = rect.Moved({0, 1.5});
  if (style.kind == ButtonKind::kQuiet && !style.selected) {
    const Canvas::Scope fade = canvas.Fade(response.glow);
    Plate(canvas, rect, ui.colors().accent.Darker(0.3));
  } else {
    DrawButtonPlate(canvas, rect, ColorsOf(ui.colors(), style, glow), glow);
  }
  if (response.focused) FocusRing(canvas, rect);
  return response;
}

PictureStyle IconLook(const ButtonStyle& style) { return {.alpha = style.enabled ? 1 : 0.4}; }

}  // namespace

bool Button(Ui& ui, std::string_view label, Rect rect, const ButtonStyle& style) {
  Canvas& canvas = ui.canvas();
  const Response response = ButtonBody(ui, label, rect, style);
  const bool serif = style.text_size >= 18;
  const TextStyle text{.size = style.text_size * (serif ? 1.08 : 1),
                       .font = serif ? Font::kTitle : Font::kBold,
                       .color = ColorsOf(ui.colors(), style, 0).text,
                       .align = Align::kCenter,
                       .min_size = std::min(12.0, style.text_size)};
  Rect inner = rect.Inset(std::min(12.0, rect.w / 10), 2);
  if (!style.icon.empty()) {
    const double side = std::min(28.0, rect.h - 12);
    inner = inner.Inset(std::max(0.0, inner.w - side - 8 - canvas.Measure(label, text).x) / 2, 0);
    canvas.Icon(style.icon, Rect::Around(inner.CutLeft(side, 7).Center(), {side, side}),
                IconLook(style));
  }
  canvas.Text(label, inner, text);
  if (response.hot && !style.tip.empty()) {
    ui.Tooltip(rect, {{.body = {{WithKey(ui, style.tip, style.hotkey)}}}});
  }
  return response.clicked;
}

bool IconButton(Ui& ui, std::string_view label, Rect rect, const ButtonStyle& style) {
  const Response response = ButtonBody(ui, label, rect, style);
  const double side = std::min(rect.w, rect.h) * (style.kind == ButtonKind::kQuiet ? 0.8 : 0.64);
  ui.canvas().Icon(style.icon, Rect::Around(rect.Center(), {side, side}), IconLook(style));
  if (response.hot)
    ui.Tooltip(rect, {{std::string(label), {{WithKey(ui, style.tip, style.hotkey)}}}});
  return response.clicked;
}

bool Tabs(Ui& ui, std::span<const std::string> labels, Rect rect, int& selected) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const int before = selected;
  const int count = static_cast<int>(labels.size());
  canvas.Fill({rect.x, rect.Bottom() - 1, rect.w, 1}, colors.accent.Darker(0.5));
  for (int index = 0; index < count; ++index) {
    const Rect tab = rect.Column(index, count, 4);
    const Response response = ui.Interact(labels[index], tab);
    if (response.clicked) selected = index;
    const double light = index == before ? 1 : 0.5 * response.glow;
    canvas.Gradient(tab, colors.accent.Alpha(0), colors.accent.Alpha(0.26 * light));
    if (index == before) {
      canvas.Fill({tab.x, tab.Bottom() - 2, tab.w, 2}, colors.focus);
      canvas.Diamond({tab.Center().x, tab.Bottom() - 1}, 5, colors.focus);
    }
    canvas.Text(labels[index], tab.Inset(6, 2),
                {.size = 20,
                 .font = Font::kTitle,
                 .color = colors.muted.Toward(colors.focus, light),
                 .align = Align::kCenter,
                 .min_size = 12});
    if (response.focused) FocusRing(canvas, tab);
  }
  return selected != before;
}

void TipArea(Ui& ui, std::string_view label, Rect rect, std::vector<Tip> tips) {
  const Response response = ui.Interact(label, rect, {.passive = true});
  if (response.focused) FocusRing(ui.canvas(), rect);
  if (response.hot) ui.Tooltip(rect, std::move(tips));
}

}  // namespace tickclash::ui
