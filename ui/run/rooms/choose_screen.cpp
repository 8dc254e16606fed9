#include <fmt/format.h>

#include "ui/kit/decor.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

/// A `choose` between fights, such as on gaining a level.
class ChooseScreen final : public RunScreen {
 public:
  using RunScreen::RunScreen;
  std::string Name() const override { return "choose"; }

 private:
  static constexpr double kGap = 8;
  static constexpr double kWidth = 640;

  void Refresh() override {
    news_ = session()->news.TakeOver();
    // The latest news is what led to the question.
    const auto level = std::ranges::max_element(news_, {}, &NewsItem::level);
    if (level != news_.end() && level->level > 0) {
      title_ = fmt::format("Level {}: choose one", level->level);
      news_.erase(news_.begin(), level + 1);
    }
    if (news_.size() > 3) news_.erase(news_.begin(), news_.end() - 3);
    for (const ChoiceView& option : ViewChoice(game(), state())) {
      const std::vector<Phrase> phrases = DescribeChoice(game(), option);
      indexes_.push_back(option.index);
      plaques_.push_back({.title = option.def->label,
                          .body = describe().PhraseText(phrases),
                          .tips = describe().PhraseTips(phrases)});
    }
  }

  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, SceneryOf(game(), state()), 0.55);
    double height = NewsHeight(news_) + (2 * kGap);
    for (const Plaque& plaque : plaques_) height += PlaqueRowHeight(canvas, plaque, kWidth) + kGap;
    const Rect panel = CenteredIn(area.Inset(40, 24), {kWidth + 64 + (2 * kGap), height + 112});
    Panel(canvas, panel);
    Rect inner = panel.Inset(32, 24);
    DrawTitle(canvas, title_, inner.CutTop(50, 12));
    scroll_.Show(ui, inner, height, [&](Rect content) {
      content = content.Inset(kGap, 2);
      DrawNewsList(ui, news_, content.CutTop(NewsHeight(news_), kGap));
      for (int at = 0; at < std::ssize(plaques_); ++at) {
        const Canvas::Scope fade = canvas.Fade(ui.Entrance(0.05 * at));
        const Rect row = content.CutTop(PlaqueRowHeight(canvas, plaques_[at], content.w), kGap);
        if (PlaqueRow(ui, plaques_[at], row, {.preferred = true, .hotkey = ChoiceControl(at)})
                .clicked)
          Send(ui, RunCommand::Choose(indexes_[at]));
      }
    });
  }

  std::string title_ = "Choose one";
  std::vector<NewsItem> news_;
  std::vector<int> indexes_;
  std::vector<Plaque> plaques_;
  ScrollArea scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeChooseScreen(App& app, const SessionPtr& session) {
  return std::make_unique<ChooseScreen>(app, session);
}

}  // namespace tickclash::ui::runs
