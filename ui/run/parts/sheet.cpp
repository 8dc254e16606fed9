#include "ui/run/parts/sheet.hpp"

#include "ui/app/app.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::runs {

Rect CenteredIn(Rect area, Vec2 size) {
  return Rect::Around(area.Center(), {std::min(area.w, size.x), std::min(area.h, size.y)});
}

Sheet::Sheet(std::string name, std::string title, Control key, std::string close_label)
    : name_(std::move(name)),
      title_(std::move(title)),
      key_(key),
      close_label_(std::move(close_label)) {}

void Sheet::Frame(Ui& ui) {
  Rect area = ui.Bounds();
  area.CutTop(36);
  const Rect panel = CenteredIn(area.Inset(24, 18), {1232, 740});
  Panel(ui.canvas(), panel);
  Rect body = panel.Inset(26, 18);
  DrawTitle(ui.canvas(), title_, body.CutTop(44, 8), 30);
  Rect footer = body.CutBottom(44, 12);
  const Rect close = footer.CutRight(170, 20);
  DrawBody(ui, body, footer);
  if (Button(ui, close_label_, close, {.hotkey = key_}) || ui.TakeRightClick()) ui.app().Pop();
}

void DrawTitle(Canvas& canvas, std::string_view text, Rect rect, double size) {
  const TextStyle style{.size = size * 0.6,
                        .font = Font::kTitle,
                        .color = canvas.colors().focus,
                        .align = Align::kCenter,
                        .outline = canvas.colors().ink,
                        .may_cut = true};
  if (canvas.Measure(text, style).x / canvas.text_scale() < rect.w)
    return Heading(canvas, text, rect, size);
  canvas.Text(text, rect, style);
}

void DrawEmptyNote(Canvas& canvas, Rect rect, std::string_view icon, std::string_view title,
                   std::string_view text) {
  Rect note = CenteredIn(rect, {460, 190});
  canvas.Icon(icon, note.CutTop(80, 12), {.alpha = 0.55});
  canvas.Text(title, note.CutTop(36, 4),
              {.size = 24, .font = Font::kTitle, .align = Align::kCenter});
  canvas.Text(text, note,
              {.color = canvas.colors().muted,
               .align = Align::kCenter,
               .valign = VAlign::kTop,
               .wrap = true});
}

}  // namespace tickclash::ui::runs
