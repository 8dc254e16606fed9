#include "combat/engine/block.hpp"

#include <cstdlib>

#include "combat/engine/timers.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void AddBlock(FightState& fight, Actor& actor, int amount, int expiry) {
  int place = actor.block.size();
  while (place > 0 && actor.block[place - 1].expiry > expiry) --place;
  if (place > 0 && actor.block[place - 1].expiry == expiry) {
    actor.block[place - 1].amount += amount;
  } else if (actor.block.full()) {
    actor.block.back().amount += amount;
  } else {
    actor.block.insert(place, {amount, expiry});
    fight.next_expiry = std::min(fight.next_expiry, expiry);
  }
}

int BlockEndingBy(const Actor& actor, int tick) {
  int ending = 0;
  for (const BlockGain gain : actor.block) ending += gain.expiry <= tick ? gain.amount : 0;
  return ending;
}

}  // namespace

int GainBlock(Engine& engine, Actor& actor, int amount, int duration) {
  amount = std::min(amount, kMaxValue - TotalBlock(actor));
  if (amount == 0) return 0;
  AddBlock(engine.fight, actor, amount, ExpiryAfter(engine.fight, duration));
  engine.Emit({.kind = EventKind::kBlockGained, .actor = actor.id, .amount = amount});
  return amount;
}

int SpendBlock(Actor& actor, int amount) {
  int spent = 0;
  while (spent < amount && !actor.block.empty()) {
    const int part = std::min(amount - spent, actor.block[0].amount);
    spent += part;
    actor.block[0].amount -= part;
    if (actor.block[0].amount == 0) actor.block.erase(0);
  }
  return spent;
}

void SpareBlock(Engine& engine, int tick) {
  FightState& fight = engine.fight;
  const auto is_ending = [&](const Actor& actor) { return BlockEndingBy(actor, tick) > 0; };
  for (const ActorId id : LivingWhere(fight, is_ending)) {
    if (fight.Find(id) == nullptr) continue;
    const int ending = BlockEndingBy(*fight.Find(id), tick);
    Cause cause{.amount = ending, .by = id};
    const int lost = Permits(engine, id, Moment::kBeforeBlockExpires, cause) ? cause.amount : 0;
    Actor* actor = fight.Find(id);
    if (actor == nullptr || lost >= ending) continue;
    const int spared = SpendBlock(*actor, std::min(ending - lost, BlockEndingBy(*actor, tick)));
    const int duration = std::max(engine.rules().block_ticks, 1);
    if (spared > 0) AddBlock(fight, *actor, spared, ExpiryAfter(fight, duration));
  }
}

int ExpireBlock(Engine& engine, Actor& actor, int tick) {
  while (!actor.block.empty()) {
    const BlockGain soonest = actor.block[0];
    if (soonest.expiry > tick) return soonest.expiry;
    actor.block.erase(0);
    engine.Emit({.kind = EventKind::kBlockExpired, .actor = actor.id, .amount = soonest.amount});
  }
  return kNever;
}

int ChangeShields(Engine& engine, Actor& actor, int change) {
  change = std::clamp(actor.shields + change, 0, kMaxValue) - actor.shields;
  if (change == 0) return 0;
  actor.shields += change;
  engine.Emit({.kind = EventKind::kShieldsChanged, .actor = actor.id, .amount = change});
  return std::abs(change);
}

}  // namespace tickclash::engine
