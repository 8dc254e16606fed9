#include "ui/app/dialog.hpp"

#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

class DialogScreen final : public Screen {
 public:
  DialogScreen(std::string title, std::string message, std::vector<DialogChoice> choices)
      : title_(std::move(title)), message_(std::move(message)), choices_(std::move(choices)) {}

  std::string Name() const override { return "dialog"; }
  bool IsOverlay() const override { return true; }
  void Back(App& app) override { Choose(app, choices_.back()); }

  void Frame(Ui& ui) override {
    constexpr TextStyle kMessage{.size = 18, .align = Align::kCenter, .wrap = true};
    constexpr double kMargin = 32;
    constexpr double kButtonWidth = 210;
    Canvas& canvas = ui.canvas();
    const int count = static_cast<int>(choices_.size());
    const double width = std::clamp(count * kButtonWidth + 2 * kMargin, 580.0, 1100.0);
    const double words = canvas.Measure(message_, kMessage, width - 2 * kMargin - 20).y + 2;
    const Rect panel = Rect::Around(ui.Bounds().Center(), {width, std::min(words, 440.0) + 186});
    Panel(canvas, panel);
    Rect inner = panel.Inset(kMargin, 26);
    Heading(canvas, title_, inner.CutTop(46, 16), 30);
    const Rect row = Rect::Around(inner.CutBottom(46, 26).Center(),
                                  {std::min(inner.w, count * kButtonWidth), 46});
    scroll_.Show(ui, inner, words, [&](Rect content) { canvas.Text(message_, content, kMessage); });
    for (int index = 0; index < count; ++index) {
      const DialogChoice& choice = choices_[index];
      if (Button(ui, choice.label, row.Column(index, count, 16),
                 {.kind = choice.kind, .preferred = index == count - 1})) {
        Choose(ui.app(), choice);
      }
    }
  }

 private:
  static void Choose(App& app, const DialogChoice& choice) {
    app.Pop();
    if (choice.action) choice.action(app);
  }

  std::string title_;
  std::string message_;
  std::vector<DialogChoice> choices_;
  ScrollArea scroll_;
};

}  // namespace

void OpenDialog(App& app, std::string title, std::string message,
                std::vector<DialogChoice> choices) {
  app.Open<DialogScreen>(std::move(title), std::move(message), std::move(choices));
}

}  // namespace tickclash::ui
