#include "content/shape.hpp"

#include <algorithm>
#include <set>
#include <type_traits>
#include <utility>

namespace tickclash::test {
namespace {

int SignOf(int number) { return std::clamp(number, -1, 1); }

class ShapeWriter {
 public:
  explicit ShapeWriter(const Content& content) : content_(content) {}

  template <class Def>
  std::string Of(const Def& def) {
    Add(def);
    return std::exchange(shape_, {});
  }

 private:
  template <class... Parts>
  void AddAll(const Parts&... parts) {
    shape_ += '(';
    (Add(parts), ...);
    shape_ += ')';
  }

  template <class Plain>
    requires std::is_integral_v<Plain> || std::is_enum_v<Plain>
  void Add(Plain value) {
    shape_ += std::to_string(static_cast<int>(value)) + ',';
  }

  template <class Def>
  void Add(Id<Def> id) {
    Add(id.index);
  }

  template <class Part>
  void Add(const std::optional<Part>& part) {
    Add(part.has_value());
    if (part) Add(*part);
  }

  template <class Part>
  void Add(const std::vector<Part>& parts) {
    shape_ += '[';
    for (const Part& part : parts) Add(part);
    shape_ += ']';
  }

  void Add(const std::string& word) { shape_ += word + ','; }

  /// One of `numbers` that is only a number.
  bool IsNumber(const Term& term) const {
    return term.variable.field == Field::kVar &&
           std::ranges::any_of(numbers_, [&](const NamedValue& number) {
             return number.var.index == term.variable.argument && number.value.IsConstant();
           });
  }

  bool IsFixed(const Expression& expression) const {
    return std::ranges::all_of(expression.terms, [&](const Term& term) { return IsNumber(term); });
  }

  void Add(const Expression& expression) {
    for (const Term& term : expression.terms) {
      if (!IsNumber(term))
        AddAll(term.variable, term.factor < Decimal{}, term.operation, term.operand);
    }
    AddAll(expression.IsConstant() && expression.constant < Decimal{});
  }

  void Add(const Variable& variable) {
    AddAll(variable.subject, variable.field, variable.run_field);
    if (variable.field == Field::kCount || variable.field == Field::kTotal) {
      const CountDef& count = content_.counts[variable.argument];
      AddAll(count.moment, count.type, count.tag, count.within > 0);
    } else if (variable.field != Field::kVar && variable.field != Field::kCounter) {
      Add(variable.argument);
    }
  }

  void Add(const Comparison& test) {
    const bool is_below = test.relation == Relation::kLess || test.relation == Relation::kAtMost;
    const bool is_none = test.relation == Relation::kEqual && test.right.IsConstant() &&
                         test.right.constant == Decimal{};
    AddAll(test.left, is_below || is_none, test.right);
  }

  void Add(const Clause& clause) { Add(clause.any); }
  void Add(const Condition& condition) { Add(condition.all); }
  void Add(const NamedValue& named) { Add(named.value); }
  void Add(const OwnValue& own) { AddAll(std::string(own.key), own.value); }
  void Add(const ModifierFormula& formula) { AddAll(formula.stat, formula.value); }
  void Add(const Immunity& immune) { AddAll(immune.statuses, immune.verbs); }
  void Add(const StatusStacks& held) { AddStatus(held.status); }

  void Add(const Filter& only) {
    AddAll(only.type, only.tag, only.damage_type, only.card, only.class_id, only.rarity,
           only.upgraded, only.trait, only.status, only.kind, only.condition, only.none, only.any);
  }

  template <class AnyEffect>
  void Add(const Option<AnyEffect>& option) {
    AddAll(option.condition, option.effects);
  }

  template <class AnyEffect>
  void Add(const Flow<AnyEffect>& flow) {
    AddAll(flow.effects, flow.otherwise, flow.repeat, flow.lets, flow.options);
  }

  void Add(const Effect& effect) {
    const bool hits_once = effect.hits.IsConstant() && effect.hits.constant == kOne;
    AddAll(effect.verb, effect.aim, effect.condition, effect.chance.has_value(), effect.value,
           effect.damage_type, hits_once, effect.hits, effect.penetration > Decimal{},
           effect.duration.has_value(), effect.actor, effect.card, effect.pile, effect.pick,
           effect.only, effect.flow, effect.after, effect.keyword, effect.from, effect.among,
           effect.optional, effect.into, effect.trait, effect.lasts, effect.own_values);
    AddStatus(effect.status);
    if (effect.run) Add(*effect.run);
  }

  void Add(const Action& action) {
    const bool has_formula = action.ticks_formula && !IsFixed(*action.ticks_formula);
    AddAll(action.type, action.power.has_value(), action.clashable, action.spare_ticks > 0,
           has_formula ? *action.ticks_formula : Expression{}, action.on_start,
           action.during.effects, action.effects, action.recovery);
  }

  void Add(const Trigger& trigger) {
    AddAll(trigger.when, trigger.of, trigger.zones, trigger.only, trigger.condition,
           trigger.nth > 1, trigger.limit > 0, trigger.lasts, trigger.spend > 0, trigger.set,
           trigger.min, trigger.max, trigger.cancel, trigger.action.effects);
  }

  /// One that does nothing by itself is known by its name, which other rules ask about.
  void AddStatus(StatusId id) {
    if (!id) return;
    const StatusDef& status = content_.statuses[id];
    const bool is_mark = status.triggers.empty() && status.modified.empty() &&
                         status.formulas.empty() && status.immune.IsNone();
    if (is_mark) Add(id);
    if (!open_.insert(id).second) return;
    const auto outer = std::exchange(numbers_, status.numbers);
    for (const Stat stat : status.modified) AddAll(stat, SignOf(status.modifiers[stat]));
    AddAll(status.duration.has_value(), status.formulas, status.only, status.condition,
           status.immune, status.forbids, status.allows, status.triggers);
    numbers_ = outer;
    open_.erase(id);
  }

  void Add(const CardDef& card) {
    numbers_ = card.action.numbers;
    AddAll(card.traits, card.requirement, card.forbids, card.action, card.triggers);
  }

  void Add(const Transition& way) { AddAll(way.condition, way.chance.has_value(), way.state); }
  void Add(const StateDef& state) { AddAll(state.sequence, state.next, state.on_enter); }

  void Add(const MoveDef& move) {
    numbers_ = move.action.numbers;
    Add(move.action);
  }

  void Add(const ActorDef& actor) {
    AddAll(actor.traits.statuses, actor.immune, actor.moves, actor.states, actor.transitions);
  }

  void Add(const RunEffect& effect) {
    AddAll(effect.verb, effect.aim, effect.condition, effect.chance.has_value(), effect.value,
           FilterOf(effect.cards, effect.only), effect.pick, effect.relic, effect.stat, effect.flow,
           effect.into, effect.trait, effect.item);
    AddStatus(effect.status);
  }

  void Add(const RunTrigger& trigger) {
    AddAll(trigger.when, trigger.only, trigger.condition, trigger.nth > 1, trigger.limit > 0,
           trigger.set, trigger.cancel, trigger.effects);
  }

  void Add(const OptionDef& option) { Add(option.then.effects); }

  void Add(const RelicDef& relic) {
    for (const int change : relic.perk.modifiers) Add(SignOf(change));
    AddAll(relic.perk.statuses, relic.perk.triggers, relic.perk.rest_options);
  }

  const Content& content_;
  std::string shape_;
  std::vector<NamedValue> numbers_;
  std::set<StatusId> open_;  ///< Being written, and so not to be entered again.
};

}  // namespace

std::string ShapeOf(const Content& content, const CardDef& card) {
  return ShapeWriter(content).Of(card);
}

std::string ShapeOf(const Content& content, const ActorDef& actor) {
  return ShapeWriter(content).Of(actor);
}

std::string ShapeOf(const Content& content, const RelicDef& relic) {
  return ShapeWriter(content).Of(relic);
}

}  // namespace tickclash::test
