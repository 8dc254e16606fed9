#include "ui/combat/fight_overlays.hpp"

#include <algorithm>
#include <tuple>

#include "ui/app/app.hpp"
#include "ui/cards/card_grid.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui::combat {
namespace {

/// A titled page over the fight that closes by its button, its own key, Back or a right-click.
class FightOverlay : public Screen {
 public:
  FightOverlay(std::string title, double width, Control key)
      : title_(std::move(title)), width_(width), key_(key) {}

  bool IsOverlay() const override { return true; }
  void Frame(Ui& ui) override {
    const Rect panel = Rect::Around(ui.Bounds().Center(), {width_, ui.Bounds().h - 50});
    Panel(ui.canvas(), panel);
    Rect inside = panel.Inset(24);
    Heading(ui.canvas(), title_, inside.CutTop(44, 6));
    const Rect close = Rect::Around(inside.CutBottom(44, 10).Center(), {200, 44});
    DrawBody(ui, inside);
    if (Button(ui, "Close", close, {.preferred = true, .hotkey = key_}) || ui.TakeRightClick())
      ui.app().Pop();
  }

 private:
  virtual void DrawBody(Ui& ui, Rect body) = 0;

  std::string title_;
  double width_;
  Control key_;
};

class PileOverlay final : public FightOverlay {
 public:
  PileOverlay(std::string title, std::vector<CardFace> faces, bool sorted, Control key)
      : FightOverlay(std::move(title), 1120, key), faces_(std::move(faces)), sorted_(sorted) {}

  std::string Name() const override { return "pile"; }

 private:
  void DrawBody(Ui& ui, Rect body) override {
    const TextStyle note{.size = 17, .color = ui.colors().muted, .align = Align::kCenter};
    if (faces_.empty()) {
      ui.canvas().Text("No cards here.", body, note);
      return;
    }
    ui.canvas().Text(sorted_ ? "Sorted by cost, not in the order that you will draw them."
                             : "The latest is last.",
                     body.CutTop(26, 4), note);
    grid_.Show(ui, body, faces_, {.card_width = 156});
  }

  std::vector<CardFace> faces_;
  bool sorted_;
  CardGrid grid_;
};

class LogOverlay final : public FightOverlay {
 public:
  explicit LogOverlay(std::vector<LogLine> lines)
      : FightOverlay("Combat log", 760, Control::kLog), lines_(std::move(lines)) {}

  std::string Name() const override { return "log"; }

 private:
  void DrawBody(Ui& ui, Rect body) override { log_.Show(ui, body, lines_); }

  std::vector<LogLine> lines_;
  LogView log_;
};

}  // namespace

void OpenPile(const FightFrame& frame, std::string title, std::span<const Card> cards,
              bool hidden_order, Control key) {
  std::vector<Card> shown(cards.begin(), cards.end());
  if (hidden_order) {
    const auto rank = [&](Card card) {
      const CardDef& def = frame.content.cards[card.def];
      return std::tuple(def.action.ticks + card.cost_change, std::string_view(def.name), card);
    };
    std::sort(shown.begin(), shown.end(), [&](Card a, Card b) { return rank(a) < rank(b); });
  }
  std::vector<CardFace> faces;
  faces.reserve(shown.size());
  for (const Card card : shown) {
    faces.push_back(MakeCardFace(frame.fight, card, frame.colors, PreviewCard(frame.fight, card)));
  }
  frame.ui.app().Open<PileOverlay>(std::move(title), std::move(faces), hidden_order, key);
}

void LogView::Show(Ui& ui, Rect view, std::span<const LogLine> lines) {
  constexpr std::size_t kMostLines = 400;
  constexpr double kTickColumn = 42;
  Canvas& canvas = ui.canvas();
  Well(canvas, view);
  view = view.Inset(6);
  if (lines.empty()) {
    canvas.Text("Nothing has happened yet.", view,
                {.color = ui.colors().muted, .align = Align::kCenter});
  }
  const bool grown = std::exchange(seen_, lines.size()) != lines.size();
  lines = lines.last(std::min(lines.size(), kMostLines));
  const TextStyle style{.size = view.w < 400 ? 13.0 : 16.0, .valign = VAlign::kTop, .wrap = true};
  const double width = view.w - ScrollArea::kBarWidth - kTickColumn - 8;
  std::vector<double> heights;
  double total = 0;
  for (const LogLine& line : lines)
    total += heights.emplace_back(canvas.Measure(line.text, style, width).y + 3);
  if (grown) scroll_.ScrollTo(total);
  scroll_.Show(ui, view, total, [&](Rect page) {
    for (std::size_t at = 0; at < lines.size(); ++at) {
      Rect row = page.CutTop(heights[at]);
      if (row.Intersect(view).Empty()) continue;
      const Rect tick = row.CutLeft(kTickColumn, 8);
      if (at == 0 || lines[at].tick != lines[at - 1].tick) {
        canvas.Text(std::to_string(lines[at].tick), tick,
                    {.size = style.size,
                     .font = Font::kBold,
                     .color = ui.colors().accent,
                     .align = Align::kRight,
                     .valign = VAlign::kTop});
      }
      canvas.Text(lines[at].text, {row.x, row.y, width, row.h}, style);
    }
  });
}

void OpenLog(App& app, std::vector<LogLine> lines) { app.Open<LogOverlay>(std::move(lines)); }

}  // namespace tickclash::ui::combat
