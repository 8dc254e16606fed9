#include "ui/sandbox/machine_view.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

struct MachineBox {
  enum class Kind : std::uint8_t { kHeading, kState, kPresentState };

  Kind kind;
  RichText text;
  double height = 0;
};

/// "holds: self.minions > 0 (2 > 0)".
void AddComparison(RichText& text, const Palette& colors, const FightState& fight, ActorId self,
                   const Comparison& comparison) {
  const auto read = [&](const Variable& variable) { return ReadVariable(fight, variable, self); };
  const auto value = [&](const Expression& side) {
    return FormatHundredths(FloorDiv(ExactValue(side, read), Decimal::kScale));
  };
  const bool holds = Holds(comparison, read);
  text.push_back({holds ? "holds " : "fails ", holds ? colors.good : colors.bad, true});
  text.push_back({comparison.source});
  text.push_back(
      {fmt::format(" ({} vs {})", value(comparison.left), value(comparison.right)), colors.muted});
}

void AddTransition(RichText& text, const Palette& colors, const FightState& fight,
                   const Actor& actor, const Transition& transition, bool spent) {
  const ActorDef& def = fight.content->actors[actor.def];
  const bool open = !spent && ConditionHolds(fight, transition.condition, actor.id);
  text.push_back(
      {"\n→ " + def.states[transition.state].id, open ? colors.good : colors.muted, open});
  if (transition.chance) text.push_back({", " + ToPercent(*transition.chance), colors.muted});
  if (transition.once) text.push_back({spent ? ", once: taken" : ", once", colors.muted});
  for (const Clause& clause : transition.condition.all) {
    for (const Comparison& comparison : clause.any) {
      text.push_back({&comparison == clause.any.data() ? "\n· " : "\n· or ", colors.muted});
      AddComparison(text, colors, fight, actor.id, comparison);
    }
  }
}

MachineBox StateBox(const Palette& colors, const FightState& fight, const Actor& actor, int index) {
  const ActorDef& def = fight.content->actors[actor.def];
  const StateDef& state = def.states[index];
  const bool present = actor.turn.state == index;
  RichText text{
      {state.id + (present ? " (now)" : "") + "\n", present ? colors.keyword : colors.text, true}};
  for (std::size_t at = 0; at < state.sequence.size(); ++at) {
    const MoveDef& move = def.moves[state.sequence[at]];
    const bool under_way = present && actor.action != nullptr && at + 1 == actor.turn.next_move;
    if (at > 0) text.push_back({", ", colors.muted});
    text.push_back({fmt::format("{}{} {}", under_way ? "▶" : "", move.id, move.action.ticks),
                    under_way ? colors.keyword : colors.silver, under_way});
  }
  for (const Transition& next : state.next) AddTransition(text, colors, fight, actor, next, false);
  return {present ? MachineBox::Kind::kPresentState : MachineBox::Kind::kState, text};
}

std::vector<MachineBox> MachineBoxes(const Palette& colors, const FightState& fight) {
  std::vector<MachineBox> boxes;
  for (const Actor* actor : LivingActors(fight)) {
    if (actor->IsPlayer() || actor->IsProp()) continue;
    const ActorDef& def = fight.content->actors[actor->def];
    boxes.push_back(
        {MachineBox::Kind::kHeading,
         {{ScenarioName(*fight.content, actor->name), colors.accent, true},
          {fmt::format("  turn {}{}", actor->turn.count, actor->IsStaggered() ? ", staggered" : ""),
           colors.muted}}});
    if (!def.transitions.empty()) {
      RichText text{{"from any state", colors.text, true}};
      for (std::size_t at = 0; at < def.transitions.size(); ++at) {
        const bool spent = ((actor->turn.spent_transitions >> at) & 1U) != 0;
        AddTransition(text, colors, fight, *actor, def.transitions[at], spent);
      }
      boxes.push_back({MachineBox::Kind::kState, text});
    }
    for (int state = 0; state < static_cast<int>(def.states.size()); ++state) {
      boxes.push_back(StateBox(colors, fight, *actor, state));
    }
  }
  return boxes;
}

}  // namespace

void MachineView::Show(Ui& ui, Rect view, const FightState& fight) {
  Canvas& canvas = ui.canvas();
  const TextStyle style{.size = 13, .wrap = true};
  Well(canvas, view);
  view = view.Inset(5);
  const double width = view.w - ScrollArea::kBarWidth;
  std::vector<MachineBox> boxes = MachineBoxes(ui.colors(), fight);
  double total = 0;
  for (MachineBox& box : boxes) {
    box.height = canvas.Measure(box.text, style, width - 14).y + 8;
    total += box.height + 3;
  }
  scroll_.Show(ui, view, total, [&](Rect page) {
    for (const MachineBox& box : boxes) {
      const Rect row = page.CutTop(box.height, 3).CutLeft(width);
      if (row.Intersect(view).Empty()) continue;
      if (box.kind != MachineBox::Kind::kHeading) {
        Plate(canvas, row,
              box.kind == MachineBox::Kind::kPresentState ? ui.colors().amber : Color{});
      }
      canvas.Text(box.text, row.Inset(7, 3), style);
    }
  });
}

}  // namespace tickclash::ui
