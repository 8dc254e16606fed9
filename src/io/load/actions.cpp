#include "io/load/actions.hpp"

#include <fmt/format.h>

#include "defs/aims.hpp"
#include "defs/game.hpp"
#include "defs/walk.hpp"
#include "io/load/flow.hpp"
#include "io/load/formulas.hpp"
#include "io/load/words.hpp"

namespace tickclash::io {
namespace {

struct CostBounds {
  int min = 0;
  int max = 0;
};

Type<Action> CostRangeType() {
  const Type<CostBounds> bounds =
      Record<CostBounds>("range of costs",
                         "The player chooses the cost, and `card.ticks` reads it.")
          .Key("min", &CostBounds::min, Integer(1, kMaxChosenTicks), "The fewest ticks.")
          .Required()
          .Key("max", &CostBounds::max, Integer(1, kMaxChosenTicks), "The most.")
          .Required();
  return {bounds.shape, [read = bounds.read](const Node& node, Action& action, Reader& reader) {
            CostBounds range;
            if (!read(node, range, reader)) return false;
            action.ticks = range.min;
            action.spare_ticks = std::max(range.max - range.min, 0);
            return range.min <= range.max ||
                   reader.Error(node, "this range runs backwards", "swap 'min' and 'max'");
          }};
}

Type<Action> TicksType(Scope::Where where) {
  const bool card = where == Scope::Where::kCard;
  const Type<Action> cost = NumberOrFormula<Action>(
      Integer(card ? 0 : 1), {where}, &Action::ticks, &Action::ticks_formula,
      [](const Expression& formula) { return std::max(formula.constant.Floor(), 1); });
  const Type<Action> range = CostRangeType();
  std::vector<ShapePtr> shapes = cost.shape->parts;
  if (card) shapes.push_back(range.shape);
  return {EitherShape(std::move(shapes)), [=](const Node& node, Action& action, Reader& reader) {
            if (!node.IsMap()) return cost.read(node, action, reader);
            if (card) return range.read(node, action, reader);
            return reader.Error(node, "only a card has a range of costs, since the player chooses",
                                "write a number, or roll(3..8)");
          }};
}

Record<Pulse> PulseRecord(Scope::Where where) {
  return Record<Pulse>("pulse",
                       "Effects that run while an action is under way, but not as it lands.")
      .Key("every", &Pulse::every, Integer(1), "The ticks between its runs.")
      .Required()
      .Key("effects", &Pulse::effects, EffectsType(where), "What it does, in order.")
      .Required();
}

void CheckChoice(const Aims& aims, const Node& node, Reader& reader) {
  if (aims.enemy == nullptr || aims.ally == nullptr) return;
  const auto line_of = [](const Effect* effect) {
    return std::pair(effect->place.line, effect->place.column);
  };
  const Effect* later = line_of(aims.enemy) > line_of(aims.ally) ? aims.enemy : aims.ally;
  const Node* at = &node;
  for (const Node& item : node.At("effects").items()) {
    if (item.place() == later->place) at = &item.At("target");
  }
  reader.Error(*at, "one action chooses an 'enemy' or an 'ally', not both",
               "aim one of them at self, all_allies, all_enemies or random_enemy");
}

void CheckAction(Action& action, const Node& node, Reader& reader) {
  const Content& content = reader.game().content;
  CheckChoice(AimsOf(content, action), node, reader);
  if (!AimsOf(content, action.effects).damage_now) {
    WarnOfIdleKeys(node, {"power", "clashable"}, "without a 'damage' effect", reader);
  } else if (action.ticks == 0) {
    WarnOfIdleKeys(node, {"power", "clashable"}, "on an instant, which cannot Clash", reader);
  }
  if (action.ticks == 0)
    WarnOfIdleKeys(node, {"during"}, "on an instant, which is never under way", reader);
  CheckReachIsUsed(action, node, reader);
}

}  // namespace

void CheckReachIsUsed(const Action& action, const Node& node, Reader& reader) {
  if (node.Find("reach") == nullptr) return;
  bool used = false;
  ForEachEffect(reader.game().content, action, [&used](const Effect& effect) {
    used |= IsEnemyAim(effect.aim) || effect.aim == Aim::kNearby;
  });
  if (!used) WarnOfIdleKeys(node, {"reach"}, "without an enemy target", reader);
}

Type<std::vector<NamedValue>> NumbersType(Scope::Where where) {
  const Type<std::vector<NamedValue>> values = NamedValuesType({where});
  return {values.shape,
          [read = values.read](const Node& node, std::vector<NamedValue>& out, Reader& reader) {
            if (!read(node, out, reader)) return false;
            for (std::size_t at = 0; at < out.size(); ++at) {
              if (AnyVariable(out[at].value, [](const Variable& variable) {
                    return variable.field == Field::kVar;
                  })) {
                out.clear();
                return reader.Error(node.entries()[at].value,
                                    "one of the 'numbers' cannot read a 'var.'",
                                    "work it out in a 'let'");
              }
            }
            return true;
          }};
}

Record<Action> ActionKeys(Scope::Where where) {
  const bool card = where == Scope::Where::kCard;
  const char* unless = card ? "unplayable" : "";
  return Record<Action>("action", "")
      .Key("ticks", kWhole, TicksType(where),
           card ? "Its cost in time; 0 makes an instant, and an expression is at least 1."
                : "How long it takes to land.")
      .Required(unless)
      .Key("effects", &Action::effects, EffectsType(where),
           "What it does on landing, in order; `[]` is nothing.")
      .Required(unless)
      .Key("on_start", &Action::on_start, EffectsType(where),
           "Effects that run as it begins. They take no part in a Clash.")
      .Key("during", &Action::during, PulseRecord(where),
           "Effects that run every so many ticks while it is under way.")
      .Key("recovery", &Action::recovery, ExpressionType({where}),
           "Ticks for which its user stays busy after it lands.")
      .Key("numbers", &Action::numbers, NumbersType(where),
           "Values that its effects and text read as `var.NAME`.")
      .Key("reach", &Action::reach, ReachType(), "How far its enemy targets may be.")
      .Default("the user's")
      .Key("power", &Action::power, ExpressionType({where}), "Its power in a Clash.")
      .Default("the sum of its damage")
      .Key("clashable", &Action::clashable, Flag(), "Whether it can take part in a Clash.")
      .Key("type", &Action::written_type, Vocabulary<ActionType>("type"), "For filters and looks.")
      .Default("`attack` with damage, else `skill`")
      .Key("tags", &Action::tags, TagsType(), "Any labels, for filters and `card.tag.ID`.")
      .Slip("condition",
            card ? "to limit when it can be played write 'requires'; to limit what it does, put "
                   "'condition' on an effect"
                 : "put it on an effect, or on a transition to the state that holds this move")
      .Check(CheckAction);
}

}  // namespace tickclash::io
