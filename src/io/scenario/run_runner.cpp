#include "io/scenario/run_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "combat/limits_met.hpp"
#include "defs/run/vocabulary.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/text.hpp"
#include "run/queries.hpp"
#include "run/stage.hpp"
#include "run/text.hpp"
#include "text/run_formula.hpp"

namespace tickclash::io {
namespace {

/// What a step could name, each with the command that would take it.
using NamedCommands = std::vector<std::pair<std::string, RunCommand>>;

NamedCommands NameOptions(const Game& game, const RunState& run) {
  NamedCommands named;
  if (PhaseOf(run) == Phase::kChoose) {
    for (const ChoiceView& view : ViewChoice(game, run))
      named.emplace_back(view.def->label, RunCommand::Choose(view.index));
  } else {
    for (const OptionView& view : ViewOptions(game, run))
      named.emplace_back(view.def->label, RunCommand::Choose(view.index));
  }
  return named;
}

NamedCommands NameThings(const Game& game, const RunState& run, RunStepKind kind) {
  const Content& content = game.content;
  NamedCommands named;
  const auto add = [&](const auto& ids, const auto& table, const auto& command) {
    for (int at = 0; const auto id : ids) named.emplace_back(table[id].id, command(at++));
  };
  if (kind == RunStepKind::kPick) add(run.deck, content.cards, RunCommand::PickCard);
  if (kind == RunStepKind::kRemove) add(run.deck, content.cards, RunCommand::BuyRemoval);
  if (kind == RunStepKind::kDiscard) add(run.items, content.items, RunCommand::DiscardItem);
  for (int at = 0; kind == RunStepKind::kTake && at < std::ssize(run.offers); ++at) {
    const auto take = [at](int item) { return RunCommand::Take(at, item); };
    add(run.offers[at].cards, content.cards, take);
    add(run.offers[at].relics, game.run.relics, take);
    add(run.offers[at].items, content.items, take);
  }
  for (int at = 0; kind == RunStepKind::kBuy && at < std::ssize(run.room.wares); ++at) {
    const Ware& ware = run.room.wares[at];
    if (ware.card) named.emplace_back(content.cards[ware.card].id, RunCommand::Buy(at));
    if (ware.relic) named.emplace_back(game.run.relics[ware.relic].id, RunCommand::Buy(at));
    if (ware.companion) named.emplace_back(content.actors[ware.companion].id, RunCommand::Buy(at));
    if (ware.item) named.emplace_back(content.items[ware.item].id, RunCommand::Buy(at));
  }
  return named;
}

NamedCommands NameArenaDeeds(const arena::WagerDef& terms, const RunStep& step) {
  NamedCommands named;
  if (step.kind == RunStepKind::kBet) {
    for (int at = 0; const int stake : terms.stakes)
      named.emplace_back(std::to_string(stake), RunCommand::Bet(step.bot - 1, at++));
  } else {
    for (int at = 0; const arena::TamperDef& tamper : terms.tampers)
      named.emplace_back(tamper.name, RunCommand::Tamper(step.bot - 1, at++));
  }
  return named;
}

NamedCommands NameCommands(const Game& game, const RunState& run, const RunStep& step) {
  if (step.kind == RunStepKind::kChoose) return NameOptions(game, run);
  if (step.kind == RunStepKind::kBet || step.kind == RunStepKind::kTamper)
    return NameArenaDeeds(game.arena.wager, step);
  return NameThings(game, run, step.kind);
}

std::string_view Awaited(Phase phase) {
  switch (phase) {
    case Phase::kMap: return "the player is on the map";
    case Phase::kFight: return "a fight is under way";
    case Phase::kPickCard: return "a card must be picked";
    case Phase::kChoose: return "an option must be chosen";
    case Phase::kReward: return "a reward is open";
    case Phase::kOver: return "the run is over";
    default: return "a room is open";
  }
}

class RunScenarioPlayer {
 public:
  explicit RunScenarioPlayer(RunManager run) : run_(std::move(run)) {}

  std::vector<StepFailure> Take(const RunStep& step, RunLog& log) {
    if (step.kind == RunStepKind::kExpect) return Expect(step.expectation);
    std::vector<StepFailure> failures =
        step.kind == RunStepKind::kInFight ? Fight(step.in_fight, log) : Act(step, log);
    if (run_.phase() == Phase::kDeploy)
      run_.Apply(RunCommand::Deploy(UsualDeployment(run_.game(), run_.state())), &log);
    if (!step.refused) return failures;
    if (failures.empty()) return {{.expected = "the step is refused", .actual = "it is legal"}};
    return {};
  }

  /// Adds those of the step that led to `log`, and of the latest fight, that are not there yet.
  void ListLimits(const RunLog& log, std::vector<std::string>& limits) const {
    const RunFight* fight = run_.fight();
    std::vector<std::string> met =
        ExplainLimits(fight != nullptr ? fight->combat.state().tally.limits_met : 0);
    for (const RunResult& result : log) {
      if (result.kind == RunResult::Kind::kLimit) {
        met.push_back(DescribeResult(run_.game(), result).text);
      }
    }
    for (std::string& limit : met) {
      if (std::ranges::count(limits, limit) == 0) limits.push_back(std::move(limit));
    }
  }

 private:
  std::vector<StepFailure> Expect(const Condition& expectation) const {
    const Game& game = run_.game();
    const text::RunFormulas words(game.content, *game.run.names);
    std::vector<StepFailure> failures;
    for (const Clause& clause : expectation.all) {
      if (ConditionHolds(game, run_.state(), {{clause}})) continue;
      std::vector<std::string> written;
      std::vector<std::string> values;
      for (const Comparison& comparison : clause.any) written.push_back(comparison.source);
      AnyVariable(Condition{{clause}}, [&](const Variable& variable) {
        values.push_back(fmt::format("{} is {}", words.Of(Expression{{}, {Term{variable}}}),
                                     ToString(ReadRunVariable(game, run_.state(), variable))));
        return false;
      });
      failures.push_back({.expected = Join(written, " or "),
                          .actual = values.empty() ? "it does not hold" : Join(values, ", ")});
    }
    return failures;
  }

  std::vector<StepFailure> Fight(const Step& step, RunLog& log) {
    if (run_.fight() == nullptr || (IsDecision(step) && run_.phase() != Phase::kFight)) {
      return {{.expected = "a fight", .actual = std::string(Awaited(run_.phase()))}};
    }
    CombatManager trial = run_.fight()->combat;
    std::vector<Command> commands;
    std::vector<StepFailure> failures = TakeStep(trial, step, commands);
    for (const Command command : commands) run_.Apply(RunCommand::Fight(command), &log);
    return failures;
  }

  std::vector<StepFailure> Act(const RunStep& step, RunLog& log) {
    if (step.kind == RunStepKind::kContinue)
      return Give(RunCommand::Continue(), "the run can continue", log);
    if (step.kind == RunStepKind::kEnter || step.kind == RunStepKind::kEffects) {
      const Phase phase = run_.phase();
      if (phase == Phase::kFight || phase == Phase::kPickCard || phase == Phase::kChoose ||
          phase == Phase::kOver) {
        return {{.expected = "nothing is waiting", .actual = std::string(Awaited(phase))}};
      }
      step.kind == RunStepKind::kEnter ? RunStage::Enter(run_, step, &log)
                                       : RunStage::Perform(run_, step.effects, &log);
      return {};
    }
    // So that a scenario need not hunt for a seed that draws its option.
    if (step.kind == RunStepKind::kChoose) RunStage::ShowEveryOption(run_);
    const std::string wanted =
        step.kind == RunStepKind::kBet ? std::to_string(step.stake) : step.name;
    const std::string expected =
        Quoted(wanted) + " can be " + (step.kind == RunStepKind::kChoose ? "chosen" : "had");
    std::vector<std::string> names;
    int copy = step.in_fight.card.copy;
    for (const auto& [name, command] : NameCommands(run_.game(), run_.state(), step)) {
      if (SameWord(Trim(name), Trim(wanted)) && --copy == 0) return Give(command, expected, log);
      names.push_back(name);
    }
    return {
        {.expected = expected, .actual = fmt::format("it is not among [{}]", Join(names, ", "))}};
  }

  std::vector<StepFailure> Give(RunCommand command, const std::string& expected, RunLog& log) {
    const RunRefusal refusal = run_.Apply(command, &log);
    if (refusal == RunRefusal::kNone) return {};
    return {{.expected = expected,
             .actual = std::string(refusal == RunRefusal::kWrongPhase ? Awaited(run_.phase())
                                                                      : Explain(refusal))}};
  }

  RunManager run_;
};

}  // namespace

std::vector<StepFailure> RunScenario(const Game& game, const RunScenarioDef& scenario,
                                     std::vector<std::string>* trace, std::optional<Seed> seed,
                                     std::vector<std::string>* limits) {
  std::optional<RunScenarioPlayer> player;
  try {
    player.emplace(
        RunStage::Begin(game, scenario, seed.value_or(scenario.seed.value_or(kDefaultSeed))));
  } catch (const std::invalid_argument& error) {
    return {{.place = scenario.place, .expected = "the run begins", .actual = error.what()}};
  }
  for (int number = 1; const RunStep& step : scenario.steps) {
    RunLog log;
    std::vector<StepFailure> failures = player->Take(step, log);
    if (limits != nullptr) player->ListLimits(log, *limits);
    for (const RunResult& result : log) {
      const std::string line = DescribeResult(game, result).text;
      if (trace != nullptr && !line.empty())
        trace->push_back(fmt::format("step {:<5}{}", number, line));
    }
    for (StepFailure& failure : failures) {
      failure.place = step.in_fight.place;
      failure.step = number;
    }
    if (!failures.empty()) return failures;
    ++number;
  }
  return {};
}

std::string Render(const RunScenarioDef& scenario, const StepFailure& failure) {
  return fmt::format("{}: error: {} fails at step {}: expected {}, but {}\n",
                     FormatPlace(failure.place), scenario.id, failure.step, failure.expected,
                     failure.actual);
}

}  // namespace tickclash::io
