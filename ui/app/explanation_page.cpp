#include "ui/app/explanation_page.hpp"

#include <array>

#include "ui/kit/decor.hpp"
#include "ui/kit/tooltip.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {
namespace {

class ExplanationPage final : public Screen {
 public:
  explicit ExplanationPage(std::vector<Tip> tips) : tips_(std::move(tips)) {}

  std::string Name() const override { return "explanation"; }
  bool IsOverlay() const override { return true; }

  void Frame(Ui& ui) override {
    constexpr int kColumns = 3;
    constexpr double kGap = 8;
    constexpr double kWidth = 1040;
    constexpr double kColumn = ((kWidth - 48 - ScrollArea::kBarWidth + kGap) / kColumns) - kGap;
    Canvas& canvas = ui.canvas();
    std::array<double, kColumns> heights{};
    std::vector<Rect> boxes;
    for (const Tip& tip : tips_) {
      const auto shortest = std::ranges::min_element(heights) - heights.begin();
      boxes.push_back({static_cast<double>(shortest) * (kColumn + kGap), heights[shortest], kColumn,
                       TipSize(canvas, tip, kColumn).y});
      heights[shortest] += boxes.back().h + kGap;
    }
    const double height = std::ranges::max(heights);
    const Rect panel =
        Rect::Around(ui.Bounds().Center(), {kWidth, std::min(height + 158, ui.Bounds().h - 50)});
    Panel(canvas, panel);
    Rect inside = panel.Inset(24);
    Heading(canvas, "What it means", inside.CutTop(44, 10));
    const Rect close = Rect::Around(inside.CutBottom(44, 10).Center(), {200, 44});
    scroll_.Show(ui, inside, height, [&](Rect page) {
      for (std::size_t at = 0; at < tips_.size(); ++at) {
        DrawTip(canvas, tips_[at], boxes[at].Moved(page.Origin()));
      }
    });
    if (Button(ui, "Close", close, {.preferred = true, .hotkey = Control::kExplain}) ||
        ui.TakeRightClick()) {
      ui.app().Pop();
    }
  }

 private:
  std::vector<Tip> tips_;
  ScrollArea scroll_;
};

}  // namespace

void OpenExplanation(App& app, const std::vector<Tip>& tips) {
  std::vector<Tip> distinct;
  for (const Tip& tip : tips) {
    const auto same = [&](const Tip& earlier) { return earlier.term == tip.term; };
    if (tip.term.empty() || std::ranges::none_of(distinct, same)) distinct.push_back(tip);
  }
  if (!distinct.empty()) app.Open<ExplanationPage>(std::move(distinct));
}

}  // namespace tickclash::ui
