#include "run/run_manager.hpp"

#include <stdexcept>

#include "run/custom.hpp"
#include "run/flow/battle.hpp"
#include "run/flow/choices.hpp"
#include "run/flow/chronicler.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/questions.hpp"
#include "run/flow/rooms.hpp"
#include "run/flow/shop.hpp"

namespace tickclash {
namespace {

RunSetup CheckedSetup(const Game& game, RunSetup setup) {
  if (!game.run.CanPlayRuns()) {
    throw std::invalid_argument("a run needs two classes, a specialization and an act");
  }
  if (!Contains(game.run.builds, setup.build))
    throw std::invalid_argument("there is no such build");
  if (setup.difficulty < 1 || setup.difficulty > game.run.TopDifficulty()) {
    throw std::invalid_argument("the difficulty must be from 1 to " +
                                std::to_string(game.run.TopDifficulty()));
  }
  CheckModifiers(game, setup.modifiers);
  return setup;
}

void ChooseOption(RunContext& context, int index) {
  if (PhaseOf(context.run) == Phase::kChoose) return AnswerChoice(context, index);
  for (const OptionView& option : ViewOptions(context.game, context.run)) {
    if (option.index == index) Choose(context, option);
  }
}

}  // namespace

RunManager::RunManager(const Game& game, RunSetup setup, RunLog* log)
    : RunManager(&game, StartingState(game, CheckedSetup(game, std::move(setup)))) {
  RunContext context{game, state_, log};
  BeginRun(context);
  MoveOn(log);
}

RunManager RunManager::Resume(const Game& game, RunState state) {
  RunManager run(&game, std::move(state));
  if (run.phase() == Phase::kFight) run.fight_ = StartFight(game, run.state_);
  run.MoveOn(nullptr);
  return run;
}

Phase RunManager::phase() const { return PhaseOf(state_); }

RunRefusal RunManager::Apply(RunCommand command, RunLog* log, EventSink* sink) {
  using Kind = RunCommand::Kind;
  if (command.kind == Kind::kFight) return ApplyInFight(command.fight, log, sink);
  if (const RunRefusal refusal = Check(command); refusal != RunRefusal::kNone) return refusal;
  RunContext context{*game_, state_, log};
  switch (command.kind) {
    case Kind::kContinue: phase() == Phase::kPickCard ? EndPick(context) : Continue(context); break;
    case Kind::kDiscardItem: LoseItem(context, command.index); break;
    case Kind::kTravel: Travel(context, command.index); break;
    case Kind::kDeploy:
      Deploy(state_, command.index);
      BeginFight();
      break;
    case Kind::kTake: TakeOffered(context, command.index, command.item); break;
    case Kind::kPickCard: PickDeckCard(context, command.index); break;
    case Kind::kChoose: ChooseOption(context, command.index); break;
    case Kind::kBuy: Buy(context, command.index); break;
    case Kind::kBuyRemoval: BuyRemoval(context, command.index); break;
    case Kind::kBet:
      PlayMatch(context, command.index, game_->arena.wager.stakes[command.item]);
      break;
    case Kind::kTamper: TamperWith(context, command.index, command.item); break;
    default: PlayMatch(context, 0, 0);
  }
  MoveOn(log);
  return RunRefusal::kNone;
}

RunRefusal RunManager::ApplyInFight(Command command, RunLog* log, EventSink* sink) {
  if (phase() != Phase::kFight) return RunRefusal::kWrongPhase;
  if (fight_->combat.Play(command, sink) != Refusal::kNone) return RunRefusal::kIllegalInFight;
  fight_->commands.push_back(command);
  if (fight_->combat.over()) MoveOn(log);
  return RunRefusal::kNone;
}

void RunManager::BeginFight() {
  state_.room.stage = Stage::kFight;
  fight_ = StartFight(*game_, state_);
}

void RunManager::MoveOn(RunLog* log) {
  RunContext context{*game_, state_, log};
  while (!AwaitsAnswer(context) && !over()) {
    const Stage stage = state_.room.stage;
    if (stage == Stage::kMuster &&
        (LivingCompanions(state_) == 0 || DeployLimit(*game_, state_) == 0)) {
      BeginFight();
    } else if (stage == Stage::kFight && fight_->combat.over()) {
      SettleFight(context, *fight_);
    } else {
      break;
    }
  }
  ChronicleSights(*game_, state_);
}

void RunManager::Abandon() {
  if (!over()) EndRun(state_, RunOutcome::kAbandoned);
}

void RunManager::NoteAssists(Assists assists) {
  state_.assists.hint = state_.assists.hint || assists.hint;
  state_.assists.undo = state_.assists.undo || assists.undo;
}

void RunManager::ResampleHidden(Seed seed) {
  // Its fight could no longer be played again.
  state_.setup.chronicled = false;
  state_.setup.seed = seed;
  if (!state_.room.wager) state_.room.bout.seed = NextSeed(*game_, state_, RunStream::kArena);
  if (phase() != Phase::kFight) return;
  fight_->seed = NextSeed(*game_, state_, RunStream::kFights);
  fight_->combat.ResampleHidden(fight_->seed);
}

}  // namespace tickclash
