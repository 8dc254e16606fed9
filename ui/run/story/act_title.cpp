#include <fmt/format.h>

#include <utility>

#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/story/story.hpp"

namespace tickclash::ui::runs {
namespace {

class ActTitle final : public Screen {
 public:
  ActTitle(RunView view, std::function<std::unique_ptr<Screen>(App&)> next)
      : view_(std::move(view)), next_(std::move(next)) {}

  std::string Name() const override { return "act"; }
  const TrackDef* Music() const override { return &MusicOf(view_); }
  void Back(App& app) override {
    if (!std::exchange(left_, true)) app.Replace(next_(app));
  }

  void Frame(Ui& ui) override {
    constexpr double kLettersPerSecond = 30;
    if (!std::exchange(sounded_, true)) ui.Play(Sound::kAct);
    Draw(ui);
    ui.KeepAnimating();
    const double length =
        2.4 + std::min(6.0, static_cast<double>(view_.act().text.size()) / kLettersPerSecond);
    const bool clicked = ui.input().released && ui.time() > 0.3;
    const bool read = ui.active() && ui.time() * ui.app().settings().speed / 100 > length;
    if (clicked || ui.TakeConfirm() || read) Back(ui.app());
  }

 private:
  void Draw(Ui& ui) const {
    Canvas& canvas = ui.canvas();
    const ActDef& act = view_.act();
    Backdrop(canvas, ActArt(act), 0.15);
    Rect band = Rect::Around(ui.Bounds().Center(), {ui.Bounds().w, 270});
    {
      const Canvas::Scope fade = canvas.Fade(ui.Entrance(0, 0.5));
      canvas.Fill(band, ui.colors().ink.Alpha(0.78));
      for (const double edge : {band.y, band.Bottom()}) Divider(canvas, {0, edge, band.w, 0});
      band = CenteredIn(band, {1100, 236});
      Heading(canvas, fmt::format("Act {}", ActNumber(*view_.game, view_.state())), band.CutTop(46),
              28);
    }
    {
      const Canvas::Scope fade = canvas.Fade(ui.Entrance(0.3, 0.7));
      canvas.Text(act.name, band.CutTop(116),
                  {.size = 86,
                   .font = Font::kTitle,
                   .color = ui.colors().bone.Lighter(0.4),
                   .align = Align::kCenter,
                   .min_size = 26,
                   .may_cut = true});
    }
    const Canvas::Scope fade = canvas.Fade(ui.Entrance(0.8, 0.7));
    canvas.Text(act.text, band,
                {.size = 21,
                 .color = ui.colors().silver,
                 .align = Align::kCenter,
                 .wrap = true,
                 .may_cut = true});
  }

  RunView view_;
  std::function<std::unique_ptr<Screen>(App&)> next_;
  bool sounded_ = false;
  bool left_ = false;
};

}  // namespace

std::unique_ptr<Screen> MakeActTitle(RunView view,
                                     std::function<std::unique_ptr<Screen>(App&)> next) {
  return std::make_unique<ActTitle>(std::move(view), std::move(next));
}

}  // namespace tickclash::ui::runs
