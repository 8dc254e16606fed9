#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

void ScrollArea::Show(Ui& ui, Rect view, double content_height,
                      const std::function<void(Rect)>& draw) {
  constexpr double kFocusMargin = 14;
  Canvas& canvas = ui.canvas();
  const double range = std::max(0.0, content_height - view.h);
  if (range > 0) {
    target_ -= ui.TakeWheel(ui.input().touched ? view.Inset(kBarWidth, 0) : view) * kWheelStep;
    if (ui.Take(Control::kScrollDown)) target_ += view.h * 0.85;
    if (ui.Take(Control::kScrollUp)) target_ -= view.h * 0.85;
    Bar(ui, view, content_height);
  }
  const Canvas::Scope clip = canvas.Clip({view.x, view.y, view.w - kBarWidth, view.h}, true);
  if (const WidgetInfo* focused = ui.NewlyFocused();
      focused != nullptr && focused->clip == canvas.ClipRect()) {
    const double top = focused->rect.y - canvas.Placed(view).y + offset_;
    target_ = std::min(std::max(target_, top + focused->rect.h + kFocusMargin - view.h),
                       top - kFocusMargin);
  }
  target_ = std::clamp(target_, 0.0, range);
  offset_ = std::min(Approach(offset_, target_, 18, ui.dt()), range);
  if (ui.reduced_motion() || std::abs(offset_ - target_) < 0.5) offset_ = target_;
  if (offset_ != target_) ui.KeepAnimating();

  draw({view.x, view.y - offset_, view.w - kBarWidth, content_height});

  constexpr double kShade = 18;
  const Color ink = ui.colors().ink;
  canvas.Gradient({view.x, view.y, view.w, kShade}, ink.Alpha(offset_ / kShade), ink.Alpha(0));
  canvas.Gradient({view.x, view.Bottom() - kShade, view.w, kShade}, ink.Alpha(0),
                  ink.Alpha((range - offset_) / kShade));
}

void ScrollArea::Bar(Ui& ui, Rect view, double content_height) {
  Canvas& canvas = ui.canvas();
  const Rect bar = Rect(view).CutRight(kBarWidth);
  const Rect track = bar.Inset(4, 4);
  const double range = content_height - view.h;
  const double thumb = std::min(std::max(36.0, track.h * view.h / content_height), track.h * 0.95);
  const Response response = ui.Interact("Scroll bar", bar, {.focusable = false, .silent = true});
  if (response.held) {
    const double pointed = ui.input().pointer.y - canvas.Placed(track).y - thumb / 2;
    target_ = pointed / (track.h - thumb) * range;
  }
  canvas.Fill(track, ui.colors().ink, track.w / 2);
  canvas.Fill(
      {track.x, track.y + (track.h - thumb) * std::min(1.0, offset_ / range), track.w, thumb},
      ui.colors().accent.Darker(0.3).Toward(ui.colors().focus, response.glow), track.w / 2);
}

}  // namespace tickclash::ui
