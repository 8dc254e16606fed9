#pragma once

#include <optional>
#include <vector>

#include "combat/combat_manager.hpp"
#include "run/run_command.hpp"
#include "run/run_result.hpp"
#include "run/run_state.hpp"

namespace tickclash {

/// A fight of a run. Its commands, played from its setup and seed, lead to `combat`.
struct RunFight {
  Battle battle;
  FightSetup setup;  ///< The encounter's lineup, then the deployed companions.
  Seed seed = 0;
  CombatManager combat;
  std::vector<Command> commands;
};

/// The one door to a run: commands go in, results come out. It is a plain value, so a copy is a
/// snapshot. The same setup and commands give the same run. The Game must outlive it.
class RunManager {
 public:
  /// Begins a run. Throws std::invalid_argument if the game has no acts, or no such build,
  /// difficulty or set of custom modifiers.
  RunManager(const Game& game, RunSetup setup, RunLog* log = nullptr);
  /// Takes up a run at that state. A fight that was under way is at its start.
  static RunManager Resume(const Game& game, RunState state);

  const Game& game() const { return *game_; }
  const RunState& state() const { return state_; }
  Phase phase() const;
  bool over() const { return state_.outcome != RunOutcome::kOngoing; }

  /// The fight under way, or else the one that ended last, if any. The run moves on in the command
  /// that ends a fight, so a screen animates a copy of `combat`.
  const RunFight* fight() const { return fight_ ? &*fight_ : nullptr; }

  /// Every legal command; of equal cards in the deck, only the first. Continue comes last. Empty
  /// only when the run is over.
  std::vector<RunCommand> LegalCommands() const;
  RunRefusal Check(RunCommand command) const;

  /// A refused command changes nothing. A fight's command runs to the next pause, telling `sink`,
  /// and costs next to nothing beyond that.
  RunRefusal Apply(RunCommand command, RunLog* log = nullptr, EventSink* sink = nullptr);

  /// Gives the run up.
  void Abandon();

  /// Marks the run for these, beside any that it is marked for already.
  void NoteAssists(Assists assists);

  /// Replaces every roll that has not been seen, so that a search on a copy cannot cheat. The copy
  /// is no longer fit to save.
  void ResampleHidden(Seed seed);

 private:
  friend class RunStage;

  RunManager(const Game* game, RunState state) : game_(game), state_(std::move(state)) {}

  RunRefusal ApplyInFight(Command command, RunLog* log, EventSink* sink);
  void BeginFight();
  /// Does all that needs no decision.
  void MoveOn(RunLog* log);

  const Game* game_;
  RunState state_;
  std::optional<RunFight> fight_;
};

}  // namespace tickclash
