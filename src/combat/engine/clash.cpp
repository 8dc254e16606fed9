#include "combat/engine/clash.hpp"

#include "combat/engine/health.hpp"
#include "combat/engine/tempo.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

bool IsAimedDamage(const Effect& effect, const Scope& card, const Actor* enemy) {
  if (effect.verb != Verb::kDamage) return false;
  if (effect.aim == Aim::kEnemy) return enemy == nullptr || enemy->id == card.chosen;
  return effect.aim == Aim::kAllEnemies;
}

/// `counts` says which of the action's effects are part of the sum.
template <class Counts>
std::int64_t PowerOf(const FightState& fight, const Scope& scope, const Actor& user,
                     Counts counts) {
  const Action& action = *scope.action;
  std::int64_t power = StatOf(fight, user, Stat::kPower, {&action});
  if (action.power) return power + Evaluate(fight, scope, *action.power);
  for (const Effect& effect : action.effects) {
    if (!counts(effect) || effect.chance || !Holds(fight, scope, effect.condition)) continue;
    const HitInputs hit =
        InputsOfHit(fight, user, nullptr, action, effect, ValueOf(fight, scope, effect));
    power += std::int64_t{HitPower(fight.rules().damage, hit.value, hit.stat, hit.damage_dealt)} *
             std::max(Evaluate(fight, scope, effect.hits), 0);
  }
  return power;
}

bool CanClash(const Actor& actor) { return actor.IsAttacking() && actor.action->clashable; }

/// The Clashes, as the events that will tell of them.
using Clashes = StaticVector<Event, kMaxActors>;

void DecideClashes(Engine& engine, const Scope& card, const ActorIds& due, Clashes& clashes) {
  const FightState& fight = engine.fight;
  for (const ActorId id : due) {
    const Actor& enemy = fight.At(id.slot());
    if (!CanClash(enemy) || !CardReaches(fight, card, enemy)) continue;
    const std::int64_t card_power = PowerOfCard(fight, card, &enemy);
    const std::int64_t move_power = PowerOfMove(fight, enemy, *enemy.action);
    const bool strong_enough = card_power >= 1 && card_power >= move_power;
    const Event event{.kind = strong_enough ? EventKind::kClash : EventKind::kClashTooWeak,
                      .actor = id,
                      .other = kPlayerId,
                      .amount = ShownPower(card_power),
                      .detail = ShownPower(move_power),
                      .action = enemy.action,
                      .card = fight.in_play.card};
    if (strong_enough) {
      clashes.push_back(event);
    } else {
      engine.Emit(event);
    }
  }
}

void ApplyClash(Engine& engine, const Scope& card, const Event& clash) {
  FightState& fight = engine.fight;
  if (engine.over() || fight.Find(clash.actor) == nullptr) return;
  engine.Emit(clash);
  TakePoise(engine, *fight.Find(clash.actor), 1, card);
  if (Actor* enemy = fight.Find(clash.actor)) FinishMove(engine, *enemy);
}

[[gnu::noinline]] void ClashWithCard(Engine& engine, ActorIds& due) {
  FightState& fight = engine.fight;
  Scope card = ScopeOfCardInPlay(fight, *fight.player().action);
  Clashes clashes;
  DecideClashes(engine, card, due, clashes);
  // Every move is negated before any trigger can kill or delay its owner.
  for (const Event& clash : clashes) StopAction(fight.At(clash.actor.slot()));
  card.clashed = fight.in_play.clashed = clashes.size();
  fight.tally.clashes += clashes.size();
  for (const Event& clash : clashes) ApplyClash(engine, card, clash);
  for (const Event& clash : clashes) {
    FireForBoth(engine, {kPlayerId, Bit(Moment::kClash)}, {clash.actor, Bit(Moment::kClash)},
                {.card = card.card, .clashed = card.clashed});
  }
  for (int index = due.size() - 1; index >= 0; --index) {
    const Actor* actor = fight.Find(due[index]);
    if (actor == nullptr || actor->activity != Activity::kActing) due.erase(index);
  }
}

}  // namespace

bool CardReaches(const FightState& fight, const Scope& card, const Actor& enemy) {
  const Actor& player = fight.player();
  if (!AreHostile(player, enemy) || !InReach(player, *card.action, enemy)) return false;
  return std::any_of(card.action->effects.begin(), card.action->effects.end(),
                     [&](const Effect& effect) { return IsAimedDamage(effect, card, &enemy); });
}

std::int64_t PowerOfCard(const FightState& fight, Scope card, const Actor* enemy) {
  card.target = enemy != nullptr ? enemy->id : ActorId{};
  return PowerOf(fight, card, fight.player(),
                 [&](const Effect& effect) { return IsAimedDamage(effect, card, enemy); });
}

std::int64_t PowerOfMove(const FightState& fight, const Actor& user, const Action& move) {
  const Scope scope{.action = &move, .user = user.id, .chosen = kPlayerId, .target = kPlayerId};
  return PowerOf(fight, scope, user,
                 [](const Effect& effect) { return effect.verb == Verb::kDamage; });
}

void ResolveClashes(Engine& engine, ActorIds& due) {
  if (due.size() > 1 && due[0] == kPlayerId && CanClash(engine.fight.player())) {
    ClashWithCard(engine, due);
  }
}

}  // namespace tickclash::engine
