#include "combat/engine/plan_runner.hpp"

#include "combat/engine/clock.hpp"
#include "combat/engine/questions.hpp"
#include "combat/legality.hpp"

namespace tickclash::engine {
namespace {

/// Where the card that was at `place` is now; past the end of any hand if it has left.
int PlaceNow(std::span<const Card> then, std::span<const Card> now, int place) {
  if (place == kNoCard) return kNoCard;
  if (place < 0 || place >= std::ssize(then)) return kMaxHand;
  const auto found = std::ranges::find(now, then[place].serial, &Card::serial);
  return found == now.end() ? kMaxHand : static_cast<int>(found - now.begin());
}

}  // namespace

PlanRunner::PlanRunner(const FightState& fight, Plan plan, Unanswered unanswered)
    : first_hand_(fight.hand), first_items_(fight.items), plan_(plan), unanswered_(unanswered) {}

void PlanRunner::OnEvent(const FightState& fight) {
  for (Card& card : first_hand_) {
    if (std::ranges::find(fight.hand, card.serial, &Card::serial) == fight.hand.end())
      card.serial = 0;
  }
}

int PlanRunner::Run(Engine& engine) {
  engine.answers = this;
  if (engine.fight.IsAsking()) Resume(engine);
  RunUntilPause(engine);
  while (played_ < plan_.size() && !asked_at_) {
    const Command command = Follow(engine.fight, plan_[played_]);
    if (CheckCommand(engine.fight, command) != Refusal::kNone) break;
    ++played_;
    Obey(engine, command);
    RunUntilPause(engine);
  }
  Settle(engine);
  return static_cast<int>(played_);
}

std::optional<Command> PlanRunner::Next(const FightState& fight) {
  if (!asked_at_ && played_ < plan_.size() &&
      CheckCommand(fight, plan_[played_]) == Refusal::kNone) {
    return plan_[played_++];
  }
  if (!asked_at_) asked_at_ = fight.tick;
  if (unanswered_ == Unanswered::kStop) return std::nullopt;
  return DefaultAnswer(fight.question);
}

Command PlanRunner::Follow(const FightState& fight, Command planned) const {
  const auto in_hand = [&](int place) {
    return static_cast<std::int8_t>(PlaceNow(first_hand_.span(), fight.hand.span(), place));
  };
  planned.card = in_hand(planned.card);
  planned.chosen = in_hand(planned.chosen);
  if (planned.IsUse()) {
    planned.index =
        static_cast<std::int16_t>(PlaceNow(first_items_.span(), fight.items.span(), planned.index));
  }
  return planned;
}

}  // namespace tickclash::engine
