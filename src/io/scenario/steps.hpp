#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "combat/command.hpp"
#include "combat/fight_state.hpp"

/// Steps name cards and actors, while commands point at them; these turn one into the other.
namespace tickclash::io {

/// Whether the step is a `play` or a `skip`.
inline bool IsDecision(const Step& step) {
  return step.kind == StepKind::kPlay || step.kind == StepKind::kSkip;
}

struct StepCommand {
  Command command;
  /// Why it is not legal now, if it is not.
  Refusal refusal = Refusal::kNone;
};

/// What a `play`, `refuse` or `skip` step means in the fight as it stands.
StepCommand CommandOfStep(const FightState& fight, const Step& step);

/// The step that means this command, which must be legal.
Step StepOfCommand(const FightState& fight, Command command);

struct Replay {
  /// One for each decision, up to the first that is not legal.
  std::vector<Command> commands;
  /// Why that one is not, and its position among the steps.
  Refusal refusal = Refusal::kNone;
  std::size_t refused_step = 0;
};

/// Plays the decisions among `steps`, passing over the other steps.
Replay CommandsOfSteps(const Content& content, const FightSetup& setup, Seed seed,
                       std::span<const Step> steps);

}  // namespace tickclash::io
