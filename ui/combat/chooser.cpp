#include "ui/combat/chooser.hpp"

#include <algorithm>

#include "combat/legality.hpp"

namespace tickclash::ui::combat {

const Action& ActionAt(const FightState& fight, int card) {
  return fight.content->cards[fight.hand[card].def].action;
}

int Chooser::PlanNumber(int card) const {
  for (std::size_t at = 0; at < plan_.size(); ++at) {
    if (plan_[at].card == card) return static_cast<int>(at) + 1;
  }
  return 0;
}

void Chooser::Select(Command command) {
  held_ = command;
  picking_ = !command.target && command.chosen != kNoCard;
}

void Chooser::AimAt(const FightState& fight, ActorId target) {
  if (aiming() && CheckTarget(fight, held_->card, target) == Refusal::kNone) held_->target = target;
}

void Chooser::Pick(const FightState& fight, int card) {
  if (picking_ && CanChoose(fight, held_->card, card)) {
    held_->chosen = static_cast<std::int8_t>(card);
  }
}

void Chooser::Cycle(const FightState& fight, std::span<const ActorId> left_to_right, int step) {
  const Command before = *held_;
  const int count = picking_ ? fight.hand.size() : static_cast<int>(left_to_right.size());
  int at =
      picking_
          ? before.chosen
          : static_cast<int>(std::find(left_to_right.begin(), left_to_right.end(), before.target) -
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
  if (held_ && !held_->IsSkip() && !Holds(command.card) && PlanNumber(held_->card) == 0) {
    plan_.push_back(*held_);
  }
  if (const int number = PlanNumber(command.card); number > 0) {
    plan_.erase(plan_.begin() + number - 1);
  } else if (!command.IsSkip()) {
    plan_.push_back(command);
  }
  held_.reset();
  picking_ = false;
}

std::vector<Command> Chooser::Intended() const {
  if (!held_) return plan_;
  if (PlanNumber(held_->card) != 1) return {*held_};
  std::vector<Command> commands = plan_;
  commands.front() = *held_;
  return commands;
}

void Chooser::NotePlayed(const FightState& before, Command command) {
  if (PlanNumber(command.card) == 1) {
    plan_.erase(plan_.begin());
  } else {
    plan_.clear();
  }
  for (Command& planned : plan_) {
    if (planned.card > command.card) --planned.card;
    if (planned.chosen > command.card) --planned.chosen;
  }
  expected_hand_.clear();
  for (int card = 0; card < before.hand.size(); ++card) {
    if (card != command.card) expected_hand_.push_back(before.hand[card].def);
  }
  held_.reset();
  picking_ = false;
}

void Chooser::Recheck(const FightState& fight) {
  const auto broken = [&](Command planned) {
    return planned.card >= fight.hand.size() ||
           fight.hand[planned.card].def != expected_hand_[planned.card] ||
           (planned.target && fight.Find(planned.target) == nullptr);
  };
  plan_.erase(std::find_if(plan_.begin(), plan_.end(), broken), plan_.end());
}

}  // namespace tickclash::ui::combat
