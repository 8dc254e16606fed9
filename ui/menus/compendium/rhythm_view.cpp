#include "ui/menus/compendium/rhythm_view.hpp"

#include <fmt/format.h>

#include <set>

#include "io/describe/rhythm.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui::compendium {
namespace {

constexpr TextStyle kRhythmWords{.size = 15, .valign = VAlign::kTop, .wrap = true};
constexpr double kRhythmTitle = 30;
constexpr double kRhythmLane = 56;
constexpr double kRhythmGap = 14;

std::string StateTitle(const ActorDef& enemy, int state) {
  return text::Capitalized(text::Spaced(enemy.states[state].id));
}

/// "Cracked, if its health is at most half, once."
std::string WayWords(const Content& content, const ActorDef& enemy, const Transition& way) {
  std::string words = StateTitle(enemy, way.state);
  if (!way.condition.IsAlways()) words += ", if " + DescribeCondition(content, way.condition);
  if (way.chance)
    words += way.chance_formula ? ", by chance" : ", " + ToPercent(*way.chance) + " of the time";
  return words + (way.once ? " (once)." : ".");
}

void AddMoveWords(RichText& words, const Content& content, const ActorDef& enemy,
                  const MoveDef& move, const Palette& colors) {
  const std::string power = io::WrittenPower(content, enemy, move.action);
  words.push_back({.text = (words.empty() ? "" : "\n") + move.name, .bold = true});
  words.push_back(
      {fmt::format("  {}{}{}:  ", text::TickWords(move.action.ticks),
                   power.empty() ? "" : (move.action.clashable ? ", power " : ", "), power),
       colors.muted});
  const RichText rules = Styled(DescribeMove(content, move.action), colors, " ");
  words.insert(words.end(), rules.begin(), rules.end());
}

}  // namespace

RhythmView::RhythmView(const Content& content, const ActorDef& enemy, const Palette& colors) {
  const int count = static_cast<int>(enemy.states.size());
  std::set<int> told;
  for (int step = 0; step < count; ++step) {
    const int index = (enemy.start + step) % count;
    const StateDef& def = enemy.states[index];
    State& state = states_.emplace_back();
    state.title = {
        {count == 1 ? "Rhythm" : StateTitle(enemy, index), colors.focus},
        {"  " + text::TickWords(def.turn_ticks) + (count > 1 && step == 0 ? ", to begin with" : ""),
         colors.muted}};
    longest_ = std::max(longest_, 1.0 * def.turn_ticks);
    for (const int at : def.sequence) {
      const MoveDef& move = enemy.moves[at];
      state.bars.push_back({move.name, move.action.ticks, move.action.is_attack});
      if (told.insert(at).second) AddMoveWords(state.words, content, enemy, move, colors);
    }
    const auto add = [&](const std::string& line) {
      state.words.push_back({(state.words.empty() ? "" : "\n") + line, colors.ice});
    };
    for (const Transition& way : enemy.transitions) {
      if (way.state == index) add("From any other: " + WayWords(content, enemy, way));
    }
    for (const Transition& way : def.next)
      add((&way == def.next.data() ? "Next: " : "Or else: ") + WayWords(content, enemy, way));
  }
}

double RhythmView::Height(Canvas& canvas, double width) const {
  double height = 0;
  for (const State& state : states_)
    height += kRhythmTitle + kRhythmLane + canvas.Measure(state.words, kRhythmWords, width).y + 1 +
              kRhythmGap;
  return height;
}

void RhythmView::Draw(Canvas& canvas, Rect rect) const {
  for (const State& state : states_) {
    canvas.Text(state.title, rect.CutTop(kRhythmTitle),
                {.size = 20, .font = Font::kTitle, .may_cut = true});
    DrawLane(canvas, rect.CutTop(kRhythmLane), state);
    canvas.Text(state.words,
                rect.CutTop(canvas.Measure(state.words, kRhythmWords, rect.w).y + 1, kRhythmGap),
                kRhythmWords);
  }
}

// Each bar ends in the tick of the turn on which it lands.
void RhythmView::DrawLane(Canvas& canvas, Rect lane, const State& state) const {
  constexpr double kMarker = 14;
  const Palette& colors = canvas.colors();
  lane = lane.Inset(0, 3);
  Well(canvas, lane);
  lane = lane.Inset(kMarker + 2, 4);
  const double pitch = std::min(40.0, lane.w / longest_);
  for (int tick = 0; pitch >= 4 && tick * pitch <= lane.w; ++tick) {
    const double height = tick % 5 == 0 ? 8 : 4;
    canvas.Fill({lane.x + (tick * pitch), lane.Bottom() - height, 1, height}, colors.steel);
  }
  double tick = 0;
  std::vector<std::pair<double, Color>> landings;
  for (const Bar& move : state.bars) {
    const Color color = move.attack ? colors.blood : colors.blue.Darker(0.25);
    const Rect bar{lane.x + (tick * pitch), lane.y + 5, move.ticks * pitch, 22};
    canvas.Box(
        bar, {.fill = color, .fill_bottom = color.Darker(0.35), .radius = 4, .border = colors.ink});
    if (bar.w > 2 * kMarker + 28) {
      canvas.Text(move.name, bar.Inset(kMarker + 2, 0),
                  {.size = 13,
                   .font = Font::kBold,
                   .align = Align::kCenter,
                   .min_size = 11,
                   .may_cut = true});
    }
    tick += move.ticks;
    landings.emplace_back(tick, color);
  }
  for (const auto& [landing, color] : landings) {
    const Vec2 center{lane.x + (landing * pitch), lane.y + 16};
    const Canvas::Scope above = canvas.Layer();
    canvas.Circle(center, kMarker, colors.ink);
    canvas.Ring(center, kMarker - 1, color.Lighter(0.3), 2);
    canvas.Text(fmt::format("{:.0f}", landing), Rect::Around(center, {22, 20}),
                {.size = 14,
                 .font = Font::kBold,
                 .align = Align::kCenter,
                 .min_size = 10,
                 .may_cut = true});
  }
}

}  // namespace tickclash::ui::compendium
