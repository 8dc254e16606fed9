#include "io/scenario/steps.hpp"

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

int PlaceInHand(std::span<const Card> hand, CardInHand wanted, int except = kNoCard) {
  for (int place = 0; place < std::ssize(hand); ++place) {
    if (place != except && hand[place].def == wanted.card && --wanted.copy == 0) return place;
  }
  return kNoCard;
}

CardInHand NameInHand(std::span<const Card> hand, int place, int except = kNoCard) {
  CardInHand name{hand[place].def};
  for (int earlier = 0; earlier < place; ++earlier) {
    if (earlier != except && hand[earlier].def == name.card) ++name.copy;
  }
  return name;
}

StepCommand CommandOfAnswer(const FightState& fight, const Step& step, std::size_t part) {
  Command command = Command::Done();
  if (fight.IsAsking() && part < step.answer.size()) {
    const std::vector<std::string> names = NamesOfAnswers(fight);
    int copy = part == 0 ? step.card.copy : 1;
    int index = fight.question.picked;
    while (index < std::ssize(names) &&
           (!SameWord(names[index], Trim(step.answer[part])) || --copy != 0))
      ++index;
    command = Command::Answer(index);
  }
  return {command, CheckCommand(fight, command)};
}

Step StepOfAnswer(const FightState& fight, Command command) {
  Step step{.kind = StepKind::kAnswer};
  if (command.kind == Command::Kind::kDone) return step;
  const std::vector<std::string> names = NamesOfAnswers(fight);
  step.answer = {names[command.index]};
  step.card.copy += static_cast<int>(std::count(names.begin() + fight.question.picked,
                                                names.begin() + command.index, step.answer[0]));
  step.partial = fight.question.left > 1;
  return step;
}

}  // namespace

std::vector<std::string> NamesOfAnswers(const FightState& fight) {
  const Question& question = fight.question;
  std::vector<std::string> names;
  for (const Card card : question.cards) names.push_back(fight.content->cards[card.def].id);
  for (const int option : question.options)
    names.emplace_back(Trim(question.effect->flow.options[option].label));
  for (const ActorId id : question.actors)
    names.push_back(ScenarioName(*fight.content, fight.At(id.slot()).name));
  return names;
}

StepCommand CommandOfStep(const FightState& fight, const Step& step, std::size_t part) {
  if (step.kind == StepKind::kAnswer) return CommandOfAnswer(fight, step, part);
  const Refusal not_now = CheckCommand(fight, Command::Skip());
  if (step.kind == StepKind::kSkip || not_now != Refusal::kNone) return {Command::Skip(), not_now};
  const bool is_item = step.card.card && fight.content->cards[step.card.card].item;
  const int place = PlaceInHand(is_item ? fight.items.span() : fight.hand.span(), step.card);
  if (place == kNoCard) return {{}, is_item ? Refusal::kNoSuchItem : Refusal::kNoSuchCard};
  Command command =
      (is_item ? DefaultUse(fight, place) : DefaultCommand(fight, place)).Costing(step.ticks);
  if (step.ticks < 0 && CostOf(fight, CardOf(fight, command)) == 0) command.ticks = 0;
  if (step.target) {
    const Actor* target = FindActor(fight, *step.target);
    if (target == nullptr) return {command, Refusal::kTargetGone};
    command.target = target->id;
  }
  if (step.chosen.card) {
    command.chosen =
        static_cast<std::int8_t>(PlaceInHand(fight.hand.span(), step.chosen, command.card));
    if (command.chosen == kNoCard) return {command, Refusal::kBadCardChoice};
  }
  return {command, CheckCommand(fight, command)};
}

Refusal PlayStep(CombatManager& fight, const Step& step, std::vector<Command>& played,
                 EventSink* sink) {
  const FightState& state = fight.state();
  for (std::size_t part = 0;; ++part) {
    const auto [command, refusal] = CommandOfStep(state, step, part);
    if (refusal != Refusal::kNone) return refusal;
    fight.Play(command, sink);
    played.push_back(command);
    const bool wants_more = state.IsAsking() && state.question.picked > 0;
    if (part + 1 < step.answer.size() && !wants_more) return Refusal::kBadAnswer;
    if (!wants_more || (step.partial && part + 1 == step.answer.size())) return refusal;
  }
}

Step StepOfCommand(const FightState& fight, Command command) {
  if (command.IsSkip()) return {};
  if (command.IsAnswer()) return StepOfAnswer(fight, command);
  Step step{.kind = StepKind::kPlay,
            .card = command.IsUse() ? NameInHand(fight.items.span(), command.index)
                                    : NameInHand(fight.hand.span(), command.card),
            .ticks = command.ticks};
  if (const Actor* target = fight.Find(command.target)) step.target = target->name;
  if (command.chosen != kNoCard)
    step.chosen = NameInHand(fight.hand.span(), command.chosen, command.card);
  return step;
}

std::string DescribeDecision(const Content& content, const Step& step) {
  if (step.kind == StepKind::kSkip) return "Skip";
  if (step.kind == StepKind::kAnswer) {
    std::vector<std::string> names;
    for (const std::string& answer : step.answer) {
      const CardId card = content.cards.Find(answer);
      names.push_back(card ? content.cards[card].name : answer);
    }
    return "Answer: " + (names.empty() ? "no more" : Join(names, ", "));
  }
  std::string words = content.cards[step.card.card].name;
  if (step.ticks > 0) words += " for " + Counted(step.ticks, "tick");
  return step.target ? words + " at " + DisplayName(content, *step.target) : words;
}

Replay CommandsOfSteps(const Content& content, const FightSetup& setup, Seed seed,
                       std::span<const Step> steps) {
  CombatManager fight(content, setup, seed);
  Replay replay;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (!IsDecision(steps[at])) continue;
    const Refusal refusal = PlayStep(fight, steps[at], replay.commands);
    if (refusal != Refusal::kNone) return {std::move(replay.commands), refusal, at};
  }
  return replay;
}

}  // namespace tickclash::io
