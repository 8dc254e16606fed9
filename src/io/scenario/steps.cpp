#include "io/scenario/steps.hpp"

#include "combat/combat_manager.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash::io {
namespace {

int PlaceInHand(const Hand& hand, CardInHand wanted, int except = kNoCard) {
  for (int place = 0; place < hand.size(); ++place) {
    if (place != except && hand[place].def == wanted.card && --wanted.copy == 0) return place;
  }
  return kNoCard;
}

CardInHand NameInHand(const Hand& hand, int place, int except = kNoCard) {
  CardInHand name{hand[place].def};
  for (int earlier = 0; earlier < place; ++earlier) {
    if (earlier != except && hand[earlier].def == name.card) ++name.copy;
  }
  return name;
}

}  // namespace

StepCommand CommandOfStep(const FightState& fight, const Step& step) {
  const Refusal not_now = CheckCommand(fight, Command::Skip());
  if (step.kind == StepKind::kSkip || not_now != Refusal::kNone) return {Command::Skip(), not_now};
  const int card = PlaceInHand(fight.hand, step.card);
  if (card == kNoCard) return {{}, Refusal::kNoSuchCard};
  Command command = DefaultCommand(fight, card);
  if (step.target) {
    const Actor* target = FindActor(fight, *step.target);
    if (target == nullptr) return {command, Refusal::kTargetGone};
    command.target = target->id;
  }
  if (step.chosen.card) {
    command = Command::Play(card, command.target, PlaceInHand(fight.hand, step.chosen, card));
    if (command.chosen == kNoCard) return {command, Refusal::kBadCardChoice};
  }
  return {command, CheckCommand(fight, command)};
}

Step StepOfCommand(const FightState& fight, Command command) {
  if (command.IsSkip()) return {};
  Step step{.kind = StepKind::kPlay, .card = NameInHand(fight.hand, command.card)};
  if (const Actor* target = fight.Find(command.target)) step.target = target->name;
  if (command.chosen != kNoCard) step.chosen = NameInHand(fight.hand, command.chosen, command.card);
  return step;
}

Replay CommandsOfSteps(const Content& content, const FightSetup& setup, Seed seed,
                       std::span<const Step> steps) {
  CombatManager fight(content, setup, seed);
  Replay replay;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (!IsDecision(steps[at])) continue;
    const auto [command, refusal] = CommandOfStep(fight.state(), steps[at]);
    if (refusal != Refusal::kNone) return {std::move(replay.commands), refusal, at};
    fight.Play(command);
    replay.commands.push_back(command);
  }
  return replay;
}

}  // namespace tickclash::io
