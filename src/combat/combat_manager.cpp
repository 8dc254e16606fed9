#include "combat/combat_manager.hpp"

#include "combat/engine/clock.hpp"
#include "combat/legality.hpp"

namespace tickclash {

[[gnu::flatten]] CombatManager::CombatManager(const Content& content, const FightSetup& setup,
                                              Seed seed, EventSink* sink) {
  state_.content = &content;
  engine::Engine engine(state_, sink);
  engine::StartFight(engine, setup, seed);
}

Refusal CombatManager::Begin(Command command, EventSink* sink) {
  const Refusal refusal = CheckCommand(state_, command);
  if (refusal != Refusal::kNone) return refusal;
  engine::Engine engine(state_, sink);
  engine::BeginCommand(engine, command);
  return refusal;
}

void CombatManager::Tick(EventSink* sink) {
  if (over() || paused()) return;
  engine::Engine engine(state_, sink);
  engine::RunTick(engine, {state_.tick + 1});
}

void CombatManager::RunToPause(EventSink* sink) {
  engine::Engine engine(state_, sink);
  engine::RunUntilPause(engine);
}

[[gnu::flatten]] Refusal CombatManager::Play(Command command, EventSink* sink) {
  const Refusal refusal = CheckCommand(state_, command);
  if (refusal != Refusal::kNone) return refusal;
  engine::Engine engine(state_, sink);
  engine::BeginCommand(engine, command);
  engine::RunUntilPause(engine);
  return refusal;
}

void CombatManager::ResampleHidden(Seed seed) { engine::ResampleHidden(state_, seed); }

}  // namespace tickclash
