#include "io/scenario/runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/combat_manager.hpp"
#include "combat/queries.hpp"
#include "defs/vocabulary.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

std::string SpellField(const Content& content, const Variable& variable) {
  if (variable.field == Field::kStat)
    return std::string(NameOf(static_cast<Stat>(variable.argument)));
  const auto known = variable.subject == Subject::kFight ? FightVariables() : ActorVariables();
  const VariableInfo& info =
      *std::find_if(known.begin(), known.end(),
                    [&](const VariableInfo& one) { return one.field == variable.field; });
  std::string name(info.name);
  switch (info.argument) {
    case Argument::kStatus: return name + "." + content.statuses[StatusId{variable.argument}].id;
    case Argument::kState:
      return name + "." + content.state_names[StateNameId{variable.argument}].id;
    default: return name;
  }
}

std::string SpellVariable(const Content& content, const Variable& variable) {
  std::string field = SpellField(content, variable);
  switch (variable.subject) {
    case Subject::kSelf: return "self." + field;
    case Subject::kTarget: return "target." + field;
    case Subject::kPlayer:
    case Subject::kNamed: return ScenarioName(content, variable.actor) + "." + field;
    default: return field;
  }
}

/// The value of each variable that the clause names.
std::string ActualValues(const FightState& fight, const Clause& clause) {
  std::vector<std::string> values;
  for (const Comparison& comparison : clause.any) {
    for (const Expression* side : {&comparison.left, &comparison.right}) {
      for (const Term& term : side->terms) {
        const Variable& variable = term.variable;
        const bool gone =
            variable.subject == Subject::kNamed && FindActor(fight, variable.actor) == nullptr;
        std::string value =
            fmt::format("{} is {}{}", SpellVariable(*fight.content, variable),
                        ToString(ReadVariable(fight, variable)), gone ? " (dead or absent)" : "");
        if (std::count(values.begin(), values.end(), value) == 0)
          values.push_back(std::move(value));
      }
    }
  }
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
  const std::string& card = content.cards[step.card.card].id;
  return step.target ? card + " at " + ScenarioName(content, *step.target) : card;
}

std::string ExplainRefusal(const FightState& fight, Refusal refusal) {
  std::string reason(Explain(refusal));
  if (refusal == Refusal::kFightOver) {
    return reason + (fight.outcome == Outcome::kWon    ? " (won)"
                     : fight.outcome == Outcome::kLost ? " (lost)"
                                                       : " (timed out)");
  }
  if (refusal != Refusal::kNoSuchCard) return reason;
  std::vector<std::string> hand;
  for (const Card card : fight.hand) hand.push_back(fight.content->cards[card.def].id);
  return fmt::format("{}, which holds [{}]", reason, Join(hand, ", "));
}

std::vector<StepFailure> RunStep(CombatManager& fight, const Step& step, EventSink* sink) {
  const FightState& state = fight.state();
  if (step.kind == StepKind::kSay) return {};
  if (step.kind == StepKind::kExpect) return CheckExpectation(state, step.expectation);
  const auto [command, refusal] = CommandOfStep(state, step);
  const bool legal = refusal == Refusal::kNone;
  if (step.kind == StepKind::kRefuse) {
    if (!legal) return {};
    return {
        {.expected = SpellDecision(*state.content, step) + " is refused", .actual = "it is legal"}};
  }
  if (!legal) {
    return {{.expected = SpellDecision(*state.content, step) + " can be played",
             .actual = ExplainRefusal(state, refusal)}};
  }
  fight.Play(command, sink);
  return {};
}

}  // namespace

std::vector<StepFailure> RunScenario(const Content& content, const ScenarioDef& scenario,
                                     EventSink* sink, std::optional<Seed> seed) {
  CombatManager fight(content, scenario.setup, seed.value_or(scenario.seed.value_or(kDefaultSeed)),
                      sink);
  for (int number = 1; const Step& step : scenario.steps) {
    std::vector<StepFailure> failures = RunStep(fight, step, sink);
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
