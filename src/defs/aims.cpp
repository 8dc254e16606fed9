#include "defs/aims.hpp"

namespace tickclash {
namespace {

/// What the groups around an effect make of it.
struct Enclosure {
  std::optional<Aim> aim;  ///< What `enemy` and `ally` stand for, if not the action's choice.
  bool later = false;
};

void AddAims(const Content& content, const std::vector<Effect>& effects, Enclosure outer,
             Aims& aims) {
  for (const Effect& effect : effects) {
    const bool is_chosen = effect.aim == Aim::kEnemy || effect.aim == Aim::kAlly;
    const Aim aim = is_chosen ? outer.aim.value_or(effect.aim) : effect.aim;
    const bool needs_enemy = effect.aim == Aim::kEnemy && !outer.aim;
    if (needs_enemy && aims.enemy == nullptr) aims.enemy = &effect;
    if (effect.aim == Aim::kAlly && !outer.aim && aims.ally == nullptr) aims.ally = &effect;
    aims.at_enemies |= IsEnemyAim(aim);
    if (effect.verb == Verb::kDamage) {
      aims.damage = true;
      aims.damage_now |= !outer.later;
      if (!outer.later) aims.damage_aims |= Bit(aim);
    }
    Enclosure inner{aim == Aim::kSelf ? outer.aim : aim, outer.later};
    AddAims(content, effect.flow.otherwise, inner, aims);
    inner.later |= effect.after.has_value();
    AddAims(content, effect.flow.effects, inner, aims);
    for (const Option<Effect>& option : effect.flow.options) {
      AddAims(content, option.effects, inner, aims);
    }
    if (effect.keyword) AddAims(content, content.keywords[effect.keyword].effects, inner, aims);
  }
}

}  // namespace

Aims AimsOf(const Content& content, const std::vector<Effect>& effects) {
  Aims aims;
  AddAims(content, effects, {}, aims);
  return aims;
}

Aims AimsOf(const Content& content, const Action& action) {
  Aims aims;
  for (const auto* effects : {&action.on_start, &action.during.effects, &action.effects}) {
    AddAims(content, *effects, {}, aims);
  }
  return aims;
}

}  // namespace tickclash
