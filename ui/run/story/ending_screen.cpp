#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/records/summary_screen.hpp"
#include "ui/run/story/great_clock.hpp"
#include "ui/run/story/story.hpp"

namespace tickclash::ui::runs {
namespace {

class EndingScreen final : public Screen {
 public:
  explicit EndingScreen(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

  std::string Name() const override { return "ending"; }
  const TrackDef* Music() const override { return &game_->music.ending; }
  void Back(App& app) override { app.Replace(MakeSummaryScreen(app)); }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    const Rect all = ui.Bounds();
    Backdrop(canvas, game_->ending.art, 0.45);
    const Color dawn = ui.colors().ember.Toward(ui.colors().amber, 0.5);
    {
      const Canvas::Scope rising = canvas.Fade(ui.Entrance(kStrikeSeconds, 3));
      canvas.Gradient(all, dawn.Alpha(0), dawn.Alpha(0.26));
    }
    Rect page = CenteredIn(all.Inset(40, 36), {1160, 490});
    DrawGreatClock(ui, page.CutLeft(520, 30).Center());
    Panel(canvas, page);
    page = page.Inset(34, 26);
    DrawTitle(canvas, game_->ending.name, page.CutTop(64, 14), 42);
    const Rect button = Rect::Around(page.CutBottom(48, 14).Center(), {220, 48});
    DrawStory(ui, page);
    // A press that was meant for the last fight must not skip the ending.
    const bool listening = ui.time() > 0.5;
    if (!listening) ui.KeepAnimating();
    if (Button(ui, "Continue", button, {.kind = ButtonKind::kPrimary, .preferred = true}) &&
        listening)
      Back(ui.app());
  }

 private:
  void DrawStory(Ui& ui, Rect view) {
    constexpr TextStyle kStyle{
        .size = 24, .font = Font::kTitle, .valign = VAlign::kTop, .wrap = true};
    const std::vector<std::string>& story = game_->ending.story;
    std::vector<double> heights;
    double total = 0;
    for (const std::string& paragraph : story) {
      total += heights.emplace_back(
          ui.canvas().Measure(paragraph, kStyle, view.w - ScrollArea::kBarWidth).y + 18);
    }
    scroll_.Show(ui, view, total, [&](Rect page) {
      for (int at = 0; at < std::ssize(story); ++at) {
        const Canvas::Scope fade =
            ui.canvas().Fade(ui.Entrance(0.2 + (std::min(at, 4) * 1.1), 0.9));
        ui.canvas().Text(story[at], page.CutTop(heights[at]), kStyle);
      }
    });
  }

  std::shared_ptr<const Game> game_;
  ScrollArea scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeEndingScreen(std::shared_ptr<const Game> game) {
  return std::make_unique<EndingScreen>(std::move(game));
}

}  // namespace tickclash::ui::runs
