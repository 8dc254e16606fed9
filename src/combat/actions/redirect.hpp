#pragma once

#include "combat/engine/effects.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::redirect_action {

enum class Onto : std::uint8_t { kSelf, kItself, kItsAlly, kAlly };

inline const Actor* NearestAlly(const FightState& fight, const Actor& actor) {
  return NearestWhere(fight, actor, AreAllies);
}

inline const Actor* Victim(const Act& act) {
  switch (static_cast<Onto>(act.Own("onto"))) {
    case Onto::kSelf: return act.fight().Find(act.scope.user);
    case Onto::kItself: return &act.target;
    case Onto::kItsAlly: return NearestAlly(act.fight(), act.target);
    case Onto::kAlly: return NearestAlly(act.fight(), act.user);
  }
  return nullptr;
}

inline constexpr VerbInfo kInfo{
    .name = "redirect",
    .help = "Turns the attack under way on another target, at any distance, friend or foe.",
    .object = Object::kUnderWay,
    .own_key = OwnKey{"onto",
                      "the user; the attacker itself; or the nearest ally of the attacker's, or of "
                      "the user's.",
                      "self itself its_ally ally"},
};

inline int Perform(const Act& act) {
  Actor& attacker = act.target;
  const Actor* victim = Victim(act);
  if (!attacker.IsAttacking() || attacker.action->choice != Choice::kEnemy || victim == nullptr)
    return 0;
  attacker.turned_on = victim->id;
  act.engine.Emit({.kind = EventKind::kRedirected, .actor = attacker.id, .other = victim->id});
  return 1;
}

inline std::string_view Sentence(const Effect& effect) {
  const Expression* onto = effect.Own("onto");
  switch (static_cast<Onto>(onto != nullptr ? onto->constant.Floor() : 0)) {
    case Onto::kSelf: break;
    case Onto::kItself: return "{user} [turns|turn] {whose} attack back on the attacker";
    case Onto::kItsAlly: return "{user} [turns|turn] {whose} attack on the attacker's nearest ally";
    case Onto::kAlly: return "{user} [turns|turn] {whose} attack on {user's} nearest ally";
  }
  return "{user} [takes|take] {whose} attack upon {oneself}";
}

}  // namespace tickclash::engine::redirect_action
