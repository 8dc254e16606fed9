#include "ui/combat/marks.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {
namespace {

constexpr double kFlagHeight = 17;

TextStyle FlagStyle(const Canvas& canvas) {
  return {.size = 12 / canvas.text_scale(), .font = Font::kBold, .align = Align::kCenter};
}

/// "10", "10+4" or "10×3" for marks that are alike and on one tick; else the first's and "…".
std::string AmountOfMarks(const FightFrame& frame, std::span<const Mark> marks,
                          const Intent& first) {
  if (marks.size() == 1) return first.amount;
  std::string sum;
  bool equal = first.amount.find_first_not_of("0123456789") == std::string::npos;
  for (const Mark& mark : marks) {
    const Intent intent =
        IntentOfEffects(frame.content, frame.colors, *mark.effects, mark.preview, false);
    if (mark.tick != marks.front().tick || intent.icon != first.icon || intent.amount.empty())
      return first.amount + "…";
    equal = equal && intent.amount == first.amount;
    sum += (sum.empty() ? "" : "+") + intent.amount;
  }
  if (equal) return fmt::format("{}×{}", first.amount, marks.size());
  return marks.size() <= 3 ? sum : first.amount + "…";
}

/// A landing's marker keeps its place, and a flag of the same tick stands aside.
Flag FlagOf(const FightFrame& frame, const Ruler& ruler, const Lane& lane,
            std::span<const Mark> marks, Rect row) {
  const Mark& mark = marks.front();
  Flag flag{marks, ruler.PinnedX(mark.tick)};
  flag.intent = IntentOfEffects(frame.content, frame.colors, *mark.effects, mark.preview,
                                frame.IsFriend(lane.actor));
  if (mark.kind == MarkKind::kLater) flag.text.push_back({.icon = IconPath("later")});
  flag.text.push_back(
      {AmountOfMarks(frame, marks, flag.intent), kWhite, true, IconPath(flag.intent.icon)});
  const double width = frame.canvas.Measure(flag.text, FlagStyle(frame.canvas)).x + 8;
  // The costs to choose from lie along the top of the player's lane.
  const bool yields = lane.actor == kPlayerId && frame.chooser.costing();
  flag.box = {flag.x - (width / 2), yields ? row.y + 10 : row.y - 4, width, kFlagHeight};
  const bool on_marker = std::ranges::count(lane.spans, mark.tick, &Span::end) > 0;
  if (mark.kind == MarkKind::kWindUp) {
    flag.box.x = flag.x + (on_marker ? 18 : 3);
  } else if (on_marker) {
    flag.box.x = flag.x - width - 10;
  }
  flag.box.x = std::min(flag.box.x, ruler.track.Right() - width);
  return flag;
}

}  // namespace

std::vector<Flag> FlagsOf(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row) {
  if (frame.fight.At(lane.actor.slot()).id != lane.actor) return {};
  std::vector<Flag> flags;
  for (const Mark& mark : lane.marks) {
    // Only a later effect waits at the edge: the others come with a bar, or again and again.
    if (mark.kind != MarkKind::kLater && ruler.X(mark.tick) > ruler.PinnedX(mark.tick)) continue;
    Flag flag = FlagOf(frame, ruler, lane, {&mark, 1}, row);
    if (!flags.empty() && flag.box.x < flags.back().box.Right() + 1) {
      flags.back() = FlagOf(frame, ruler, lane, {flags.back().marks.data(), &mark + 1}, row);
    } else {
      flags.push_back(std::move(flag));
    }
  }
  return flags;
}

void DrawFlag(const FightFrame& frame, const Lane& lane, const Flag& flag, Rect row) {
  const Color color = flag.intent.color.Lighter(0.4);
  const std::string owner = DisplayName(frame.content, frame.fight.At(lane.actor.slot()).name);
  const Response response =
      frame.ui.Interact(fmt::format("{}: {}", NameOfMark(flag.marks.front().kind), owner), flag.box,
                        {.silent = true, .prompted = false});
  frame.Notice(response, lane.actor);
  if (frame.Explains(response)) {
    std::vector<Tip> tips;
    for (const Mark& mark : flag.marks)
      std::ranges::move(MarkTips(frame, frame.fight.At(lane.actor.slot()), mark),
                        std::back_inserter(tips));
    frame.ui.Tooltip(flag.box, std::move(tips));
  }
  const Canvas::Scope above = frame.canvas.Layer();
  const bool idle = std::ranges::all_of(
      flag.marks, [&](const Mark& mark) { return IsIdle(frame.content, mark); });
  const Canvas::Scope faded = frame.canvas.Fade(idle ? 0.45 : 1);
  if (flag.box.Contains({flag.x, flag.box.Center().y})) {
    frame.canvas.Line({flag.x, flag.box.Bottom()}, {flag.x, flag.box.Bottom() + (row.h / 6)}, color,
                      2);
  }
  frame.canvas.Box(flag.box, {.fill = frame.colors.ink,
                              .radius = 5,
                              .border = response.hot ? frame.colors.focus : color,
                              .border_width = response.hot ? 2.0 : 1.0});
  frame.canvas.Text(flag.text, flag.box, FlagStyle(frame.canvas));
}

void DrawQuestionFlag(const FightFrame& frame, const Ruler& ruler, Rect row) {
  const int tick = frame.outlook.timeline().asks_at;
  if (tick < 0 || frame.asking || ruler.X(tick) > ruler.PinnedX(tick)) return;
  const Rect flag = Rect::Around({ruler.X(tick) + 13, row.Bottom() - 8}, {18, 18});
  const Response response =
      frame.ui.Interact("A choice to come", flag, {.silent = true, .prompted = false});
  frame.canvas.Circle(flag.Center(), 9.5, frame.colors.clash);
  frame.canvas.Circle(flag.Center(), 8, frame.colors.ink);
  frame.canvas.Icon("intent_unknown", flag.Inset(2));
  if (!frame.Explains(response)) return;
  frame.ui.Tooltip(
      flag,
      {{"A choice to come",
        {{fmt::format("Time stops in {} for you to choose. What is shown after that may change.",
                      text::TickWords(tick - frame.fight.tick))}}}});
}

}  // namespace tickclash::ui::combat
