#include "ui/combat/costs_view.hpp"

#include <fmt/format.h>

#include "text/sentence.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::combat {

void DrawCostStops(const FightFrame& frame, const Ruler& ruler, Rect row) {
  const std::vector<CostProspect>& costs = frame.outlook.costs();
  if (!frame.chooser.costing() || costs.empty()) return;
  const auto x_of = [&](const CostProspect& cost) {
    return ruler.X(frame.fight.tick + cost.ticks);
  };
  const double y = row.y + 1;
  frame.canvas.Line({ruler.PinnedX(frame.fight.tick + costs.front().ticks), y},
                    {ruler.PinnedX(frame.fight.tick + costs.back().ticks), y}, frame.colors.ice, 2);
  for (const CostProspect& cost : costs) {
    const double x = x_of(cost);
    if (x > ruler.track.Right() - 8) break;
    // It reaches up over the ruler's number.
    const Rect column{x - (ruler.tick_width / 2), row.y - 26, ruler.tick_width, row.h + 26};
    const Response response = frame.ui.Interact(fmt::format("Cost {}", cost.ticks), column,
                                                {.focusable = false, .silent = true});
    if (response.hot || response.clicked)
      frame.pointing = {.clicked = response.clicked, .cost = cost.ticks};
    const bool chosen = cost.ticks == frame.chooser.held()->ticks;
    const double radius = std::min(chosen || cost.clashes ? 6.5 : 4.5, ruler.tick_width / 2);
    if (cost.clashes) frame.canvas.Glow({x, y}, 16, frame.colors.clash);
    frame.canvas.Diamond({x, y}, radius + 2, frame.colors.ink);
    frame.canvas.Diamond({x, y}, radius,
                         cost.clashes ? frame.colors.clash : (chosen ? kWhite : frame.colors.ice));
  }
}

void DrawCostStepper(const FightFrame& frame, Vec2 center) {
  const std::vector<CostProspect>& costs = frame.outlook.costs();
  const int now = frame.chooser.held()->ticks;
  const auto chosen = std::ranges::find(costs, now, &CostProspect::ticks);
  if (chosen == costs.end()) return;
  Rect bar = Rect::Around(center, {146, 30});
  const Canvas::Scope above = frame.canvas.Layer();
  frame.ui.KeepClear(bar);
  Plate(frame.canvas, bar, chosen->clashes ? frame.colors.clash : frame.colors.ice);
  for (const int step : {-1, 1}) {
    const Rect button = step < 0 ? bar.CutLeft(34) : bar.CutRight(34);
    const bool possible = step < 0 ? chosen != costs.begin() : chosen + 1 != costs.end();
    const Response response =
        frame.ui.Interact(step < 0 ? "Fewer ticks" : "More ticks", button,
                          {.enabled = possible, .focusable = false, .silent = true});
    if (response.clicked) frame.pointing = {.clicked = true, .cost = (chosen + step)->ticks};
    frame.canvas.Fill(button.Inset(3), frame.colors.slate.Lighter(0.2 * response.glow), 4);
    frame.canvas.Text(step < 0 ? "−" : "+", button,
                      {.size = 20,
                       .font = Font::kBold,
                       .color = possible ? frame.colors.text : frame.colors.steel,
                       .align = Align::kCenter});
  }
  frame.canvas.Text(text::TickWords(now), bar,
                    {.font = Font::kBold,
                     .color = chosen->clashes ? frame.colors.clash : frame.colors.ice,
                     .align = Align::kCenter});
}

}  // namespace tickclash::ui::combat
