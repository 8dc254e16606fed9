#include "ui/combat/chooser.hpp"

#include <algorithm>

#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash::ui::combat {
namespace {

/// A range of costs may depend on the target.
Command AimedAt(const FightState& fight, Command command, ActorId target) {
  command.target = target;
  if (command.ticks == 0) return command;
  const CostRange costs = CostsOf(fight, CardOf(fight, command), target);
  return command.Costing(std::clamp<int>(command.ticks, costs.low, costs.high));
}

}  // namespace

int PlaceOf(Command command) { return command.IsUse() ? kFirstItem + command.index : command.card; }

Card CardAt(const FightState& fight, int place) {
  return CardOf(fight,
                place >= kFirstItem ? Command::Use(place - kFirstItem) : Command::Play(place));
}

const Action& ActionAt(const FightState& fight, int place) {
  return fight.content->cards[CardAt(fight, place).def].action;
}

Refusal CheckAimedAt(const FightState& fight, Command command, ActorId target) {
  const Refusal refusal = CheckCommand(fight, AimedAt(fight, command, target));
  const bool of_pick = refusal == Refusal::kNeedsCardChoice || refusal == Refusal::kBadCardChoice;
  return of_pick ? Refusal::kNone : refusal;
}

int Chooser::PlanNumber(int place) const {
  const auto found = std::ranges::find(plan_, place, PlaceOf);
  return found == plan_.end() ? 0 : static_cast<int>(found - plan_.begin()) + 1;
}

bool Chooser::MayPick(const FightState& fight, int card) const {
  if (!picking_) return false;
  Command tried = *held_;
  tried.chosen = static_cast<std::int8_t>(card);
  return CheckCommand(fight, tried) == Refusal::kNone;
}

void Chooser::Select(Command command) {
  held_ = command;
  picking_ = !command.target && command.ticks == 0 && command.chosen != kNoCard;
}

void Chooser::AimAt(const FightState& fight, ActorId target) {
  if (aiming() && CheckAimedAt(fight, *held_, target) == Refusal::kNone) {
    held_ = AimedAt(fight, *held_, target);
  }
}

void Chooser::Pick(const FightState& fight, int card) {
  if (MayPick(fight, card)) held_->chosen = static_cast<std::int8_t>(card);
}

void Chooser::SetCost(const FightState& fight, int ticks) {
  if (costing() && ticks > 0 && CheckCommand(fight, held_->Costing(ticks)) == Refusal::kNone) {
    held_ = held_->Costing(ticks);
  }
}

void Chooser::StepCost(const FightState& fight, int step) {
  if (!costing()) return;
  const CostRange costs = CostsOf(fight, CardOf(fight, *held_), held_->target);
  const int before = held_->ticks;
  for (int ticks = before + step;
       ticks >= costs.low && ticks <= costs.high && held_->ticks == before; ticks += step) {
    SetCost(fight, ticks);
  }
}

void Chooser::Cycle(const FightState& fight, std::span<const ActorId> left_to_right, int step) {
  const Command before = *held_;
  const int count = picking_ ? fight.hand.size() : static_cast<int>(left_to_right.size());
  int at = picking_ ? before.chosen
                    : static_cast<int>(std::ranges::find(left_to_right, before.target) -
                                       left_to_right.begin());
  for (int tried = 0; tried < count && *held_ == before; ++tried) {
    at = (at + step + count) % count;
    if (picking_) {
      Pick(fight, at);
    } else {
      AimAt(fight, left_to_right[at]);
    }
  }
}

std::optional<Command> Chooser::Confirm() {
  if (!held_ || picking_ || held_->chosen == kNoCard) return held_;
  picking_ = true;
  return std::nullopt;
}

bool Chooser::Cancel() {
  const bool any = held_ || !plan_.empty();
  if (!held_) plan_.clear();
  held_.reset();
  picking_ = false;
  return any;
}

void Chooser::TogglePlanned(Command command) {
  if (held_ && !held_->IsSkip() && !Holds(PlaceOf(command)) && PlanNumber(PlaceOf(*held_)) == 0) {
    plan_.push_back(*held_);
  }
  if (const int number = PlanNumber(PlaceOf(command)); number > 0) {
    plan_.erase(plan_.begin() + number - 1);
  } else if (!command.IsSkip()) {
    plan_.push_back(command);
  }
  held_.reset();
  picking_ = false;
}

std::vector<Command> Chooser::Intended() const {
  if (!held_) return plan_;
  if (PlanNumber(PlaceOf(*held_)) != 1) return {*held_};
  std::vector<Command> commands = plan_;
  commands.front() = *held_;
  return commands;
}

void Chooser::NotePlayed(Command command) {
  if (command.IsAnswer()) return;
  plan_.erase(plan_.begin(), PlanNumber(PlaceOf(command)) == 1 ? plan_.begin() + 1 : plan_.end());
  held_.reset();
  picking_ = false;
}

void Chooser::Follow(const FightState& fight) {
  std::vector<Serial> now;
  for (int place = 0; place < kFirstItem + kMaxItems; ++place)
    now.push_back(CardAt(fight, place).serial);
  const auto moved = [&](int place) {
    const auto found = std::ranges::find(now, serials_[place]);
    return found == now.end() ? kNoCard : static_cast<int>(found - now.begin());
  };
  auto planned = plan_.begin();
  for (; planned != plan_.end(); ++planned) {
    const int place = moved(PlaceOf(*planned));
    const int chosen = planned->chosen == kNoCard ? kNoCard : moved(planned->chosen);
    if (place == kNoCard || (chosen == kNoCard && planned->chosen != kNoCard)) break;
    if (planned->target && fight.Find(planned->target) == nullptr) break;
    *planned = (planned->IsUse() ? Command::Use(place - kFirstItem, planned->target, chosen)
                                 : Command::Play(place, planned->target, chosen))
                   .Costing(planned->ticks);
  }
  plan_.erase(planned, plan_.end());
  serials_ = std::move(now);
}

}  // namespace tickclash::ui::combat
