#include "combat/engine/plan_runner.hpp"

#include "combat/engine/clock.hpp"
#include "combat/legality.hpp"

namespace tickclash::engine {

PlanRunner::PlanRunner(const FightState& fight) {
  for (int place = 0; place < fight.hand.size(); ++place) origins_.push_back(place);
}

void PlanRunner::OnEvent(const Event& event, const FightState& fight) {
  const bool takes_card = event.kind == EventKind::kActionBegun ||
                          event.kind == EventKind::kCardDiscarded ||
                          event.kind == EventKind::kCardExhausted;
  if (takes_card && event.actor == kPlayerId && event.detail != kNoCard)
    origins_.erase(event.detail);
  if (origins_.size() < fight.hand.size()) origins_.push_back(kNoCard);
}

int PlanRunner::Run(Engine& engine, Plan plan) {
  RunUntilPause(engine);
  int played = 0;
  for (const Command& planned : plan) {
    const Command command =
        Command::Play(PlaceOf(planned.card), planned.target, PlaceOf(planned.chosen));
    if (CheckCommand(engine.fight, command) != Refusal::kNone) break;
    BeginCommand(engine, command);
    RunUntilPause(engine);
    ++played;
  }
  return played;
}

int PlanRunner::PlaceOf(int first_place) const {
  if (first_place == kNoCard) return kNoCard;
  const int* found = std::find(origins_.begin(), origins_.end(), first_place);
  return found == origins_.end() ? kMaxHand : static_cast<int>(found - origins_.begin());
}

}  // namespace tickclash::engine
