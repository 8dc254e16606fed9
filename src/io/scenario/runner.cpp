#include "io/scenario/runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/combat_manager.hpp"
#include "combat/queries.hpp"
#include "combat/variables.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// The value of each variable that the clause names.
std::string ActualValues(const FightState& fight, const Clause& clause) {
  std::vector<std::string> values;
  AnyVariable(Condition{{clause}}, [&](const Variable& variable) {
    const bool gone =
        variable.subject == Subject::kNamed && FindActor(fight, variable.actor) == nullptr;
    std::string value =
        fmt::format("{} is {}{}", Spell(*fight.content, variable),
                    ToString(ReadVariable(fight, variable)), gone ? " (dead or absent)" : "");
    if (std::count(values.begin(), values.end(), value) == 0) values.push_back(std::move(value));
    return false;
  });
  return values.empty() ? "it does not hold" : Join(values, ", ");
}

std::vector<StepFailure> CheckExpectation(const FightState& fight, const Condition& expectation) {
  std::vector<StepFailure> failures;
  for (const Clause& clause : expectation.all) {
    if (ConditionHolds(fight, {{clause}})) continue;
    std::vector<std::string> written;
    for (const Comparison& comparison : clause.any) written.push_back(comparison.source);
    failures.push_back({.expected = Join(written, " or "), .actual = ActualValues(fight, clause)});
  }
  return failures;
}

std::string SpellDecision(const Content& content, const Step& step) {
  if (step.kind == StepKind::kSkip) return "Skip";
  if (step.kind == StepKind::kAnswer)
    return fmt::format("the answer [{}]", Join(step.answer, ", "));
  const std::string& card = content.cards[step.card.card].id;
  return step.target ? card + " at " + ScenarioName(content, *step.target) : card;
}

std::string ExplainRefusal(const FightState& fight, Refusal refusal) {
  std::string reason(Explain(refusal));
  if (refusal == Refusal::kFightOver) {
    return reason + (fight.outcome == Outcome::kWon    ? " (won)"
                     : fight.outcome == Outcome::kLost ? " (lost)"
                     : fight.outcome == Outcome::kFled ? " (fled)"
                                                       : " (timed out)");
  }
  if (fight.IsAsking()) {
    const Question& question = fight.question;
    const std::vector<std::string> names = NamesOfAnswers(fight);
    return fmt::format("{}, which asks for {}{} of [{}]", reason, question.optional ? "up to " : "",
                       question.left, Join(std::span(names).subspan(question.picked), ", "));
  }
  if (refusal == Refusal::kBadAnswer) return "fewer were asked for";
  if (refusal != Refusal::kNoSuchCard) return reason;
  std::vector<std::string> hand;
  for (const Card card : fight.hand) hand.push_back(fight.content->cards[card.def].id);
  return fmt::format("{}, which holds [{}]", reason, Join(hand, ", "));
}

}  // namespace

std::vector<StepFailure> TakeStep(CombatManager& fight, const Step& step,
                                  std::vector<Command>& played, EventSink* sink) {
  const FightState& state = fight.state();
  if (step.kind == StepKind::kSay) return {};
  if (step.kind == StepKind::kExpect) return CheckExpectation(state, step.expectation);
  if (step.kind == StepKind::kRefuse) {
    if (CommandOfStep(state, step).refusal != Refusal::kNone) return {};
    return {
        {.expected = SpellDecision(*state.content, step) + " is refused", .actual = "it is legal"}};
  }

  const Refusal refusal = PlayStep(fight, step, played, sink);
  if (refusal == Refusal::kNone) return {};
  return {{.expected = SpellDecision(*state.content, step) +
                       (step.kind == StepKind::kAnswer ? " can be given" : " can be played"),
           .actual = ExplainRefusal(state, refusal)}};
}

std::vector<StepFailure> RunScenario(const Content& content, const ScenarioDef& scenario,
                                     EventSink* sink, std::optional<Seed> seed) {
  CombatManager fight(content, scenario.setup, seed.value_or(scenario.seed.value_or(kDefaultSeed)),
                      sink);
  for (int number = 1; const Step& step : scenario.steps) {
    std::vector<Command> played;
    std::vector<StepFailure> failures = TakeStep(fight, step, played, sink);
    for (StepFailure& failure : failures) {
      failure.place = step.place;
      failure.step = number;
      failure.tick = fight.state().tick;
    }
    if (!failures.empty()) return failures;
    ++number;
  }
  return {};
}

std::string Render(const ScenarioDef& scenario, const StepFailure& failure) {
  return fmt::format("{}: error: {} fails at step {}, tick {}: expected {}, but {}\n",
                     FormatPlace(failure.place), scenario.id, failure.step, failure.tick,
                     failure.expected, failure.actual);
}

}  // namespace tickclash::io
