#pragma once

#include "combat/engine/effects.hpp"
#include "defs/run/effect.hpp"

namespace tickclash::engine::run_action {

inline void ChangeMaxHealth(Engine& engine, int change) {
  Actor& player = engine.fight.player();
  if (player.hp == 0) return;
  change = std::clamp(player.max_hp + change, 1, kMaxValue) - player.max_hp;
  player.max_hp += change;
  player.hp = std::min(player.hp + std::max(change, 0), player.max_hp);
  engine.Emit({.kind = EventKind::kMaxHpChanged, .actor = kPlayerId, .amount = change});
}

inline constexpr VerbInfo kInfo{
    .name = "run",
    .help = "An effect on the run, which happens once the fight is over.",
    .object = Object::kEffects,
    .values = Values::kAny,
    .verb = Verb::kRun,
};

inline int Perform(const Act& act) {
  FightState& fight = act.fight();
  const tickclash::RunEffect* effect = act.effect.run.get();
  const auto same = std::find_if(fight.deeds.begin(), fight.deeds.end(), [&](const Deed& deed) {
    return deed.effect == effect && deed.value == act.value;
  });
  if (same != fight.deeds.end()) {
    same->times = AddCapped(same->times, 1);
  } else if (!fight.deeds.full() || act.engine.Meet(Limit::kDeeds)) {
    fight.deeds.push_back({effect, act.value});
  } else {
    return 0;
  }
  const int amount = effect->value.constant.Floor() + act.value;
  act.engine.Emit(
      {.kind = EventKind::kRunEffect, .actor = kPlayerId, .amount = amount, .effect = &act.effect});
  if (ActsAtOnce(*effect) && amount > 0) {
    ChangeMaxHealth(act.engine, effect->verb == RunVerb::kGainMaxHp ? amount : -amount);
  }
  return amount;
}

inline std::string_view Sentence(const Effect& /*effect*/) { return "{run}"; }

}  // namespace tickclash::engine::run_action
