#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "combat/combat_manager.hpp"

/// Steps name cards and actors, while commands point at them; these turn one into the other.
namespace tickclash::io {

/// Whether the step is a `play`, a `use`, an `answer` or a `skip`.
inline bool IsDecision(const Step& step) {
  return step.kind == StepKind::kPlay || step.kind == StepKind::kSkip ||
         step.kind == StepKind::kAnswer;
}

struct StepCommand {
  Command command;
  /// Why it is not legal now, if it is not.
  Refusal refusal = Refusal::kNone;
};

/// What a decision or a `refuse` means in the fight as it stands. An `answer` may take several
/// commands, of which this is the one at `part`.
StepCommand CommandOfStep(const FightState& fight, const Step& step, std::size_t part = 0);

/// Plays all the commands of a decision, and adds them to `played`. Stops at one that is refused.
Refusal PlayStep(CombatManager& fight, const Step& step, std::vector<Command>& played,
                 EventSink* sink = nullptr);

/// What the open question offers, as an `answer` names each.
std::vector<std::string> NamesOfAnswers(const FightState& fight);

/// The step that means this command, which must be legal.
Step StepOfCommand(const FightState& fight, Command command);

/// "Strike at Goblin", "Answer: Hit".
std::string DescribeDecision(const Content& content, const Step& step);

struct Replay {
  /// Those of each decision, up to the first that is not legal.
  std::vector<Command> commands;
  /// Why that one is not, and its position among the steps.
  Refusal refusal = Refusal::kNone;
  std::size_t refused_step = 0;
};

/// Plays the decisions among `steps`, passing over the other steps.
Replay CommandsOfSteps(const Content& content, const FightSetup& setup, Seed seed,
                       std::span<const Step> steps);

}  // namespace tickclash::io
