#include "combat/combat_manager.hpp"

#include <new>

#include "combat/engine/clock.hpp"
#include "combat/engine/questions.hpp"
#include "combat/legality.hpp"

namespace tickclash {

CombatManager::CombatManager(const Content& content, const FightSetup& setup, Seed seed,
                             EventSink* sink) {
  new (&fight) FightState;
  fight.content = &content;
  engine::Engine engine(fight, sink);
  engine::StartFight(engine, setup, seed);
  engine::Settle(engine);
}

Refusal CombatManager::Begin(Command command, EventSink* sink) {
  const Refusal refusal = CheckCommand(fight, command);
  if (refusal != Refusal::kNone) return refusal;
  engine::Engine engine(fight, sink);
  engine::Obey(engine, command);
  engine::Settle(engine);
  return refusal;
}

void CombatManager::Tick(EventSink* sink) {
  if (over() || paused()) return;
  engine::Engine engine(fight, sink);
  engine::RunNextTick(engine, fight.tick + 1);
  engine::Settle(engine);
}

void CombatManager::RunToPause(EventSink* sink) {
  if (paused()) return;
  engine::Engine engine(fight, sink);
  engine::RunUntilPause(engine);
  engine::Settle(engine);
}

[[gnu::flatten]] Refusal CombatManager::Play(Command command, EventSink* sink) {
  const Refusal refusal = CheckCommand(fight, command);
  if (refusal != Refusal::kNone) return refusal;
  engine::Engine engine(fight, sink);
  engine::Obey(engine, command);
  engine::RunUntilPause(engine);
  engine::Settle(engine);
  return refusal;
}

void CombatManager::ResampleHidden(Seed seed) { engine::ResampleHidden(fight, seed); }

}  // namespace tickclash
