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

/// Only an effect that picks its own card tells copies apart, since each then needs its own deed.
inline int OwnPlace(const Act& act) {
  bool picks_this = false;
  const std::span<const tickclash::RunEffect> whole(act.effect.run.get(), 1);
  ForEachWritten(whole, [&](const tickclash::RunEffect& part) {
    picks_this = picks_this || part.pick == DeckPickMode::kThis;
  });
  const int place = act.scope.own.serial - 1;
  return picks_this && place < act.fight().deck_size ? place : -1;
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
  const int place = OwnPlace(act);
  const auto same = std::find_if(fight.deeds.begin(), fight.deeds.end(), [&](const Deed& deed) {
    return deed.effect == effect && deed.value == act.value && deed.place == place;
  });
  if (same != fight.deeds.end()) {
    same->times = AddCapped(same->times, 1);
  } else if (!fight.deeds.full() || act.engine.Meet(Limit::kDeeds)) {
    fight.deeds.push_back({effect, act.value, 1, place});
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
