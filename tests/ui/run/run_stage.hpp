#pragma once

#include <functional>
#include <memory>

#include "io/save/data_folder.hpp"
#include "support/runs.hpp"
#include "ui/app/harness.hpp"
#include "ui/run/run_menu.hpp"

namespace tickclash::test {

using GameChange = std::function<void(Game&)>;

inline std::shared_ptr<const Game> Changed(const Game& original, const GameChange& change) {
  auto game = std::make_shared<Game>(original);
  change(*game);
  return game;
}

/// Every run then begins on the map, with this room on the whole first floor.
inline void BeginWithRoom(Game& game, RoomKind kind) {
  ActDef& act = game.run.acts[game.run.act_order.front()];
  act.opening = {};
  std::erase_if(act.map.fixed, [](const auto& fixed) { return fixed.first == 1; });
  act.map.fixed.insert(act.map.fixed.begin(), {1, kind});
}

inline void WeakenEnemies(Game& game) {
  for (ActorDef& actor : game.content.actors) {
    if (actor.role == Role::kEnemy) actor.traits.hp = actor.traits.max_hp = 1;
  }
}

/// Acts of two floors, so that a whole run is soon played.
inline void ShortenActs(Game& game) {
  for (ActDef& act : game.run.acts) act.map = {.floors = 2, .width = 2, .paths = 2, .weights = {1}};
}

inline bool IsAtBoss(const RunManager& run) {
  return run.phase() == Phase::kFight && run.state().room.kind == RoomKind::kBoss;
}

/// A command that gets on with the run: an attack if there is one, and else the first.
inline RunCommand EagerCommand(const RunManager& run) {
  const std::vector<RunCommand> legal = run.LegalCommands();
  if (run.phase() != Phase::kFight) return legal.front();
  const FightState& fight = run.fight()->combat.state();
  for (const RunCommand command : legal) {
    if (command.fight.card != kNoCard && command.fight.chosen == kNoCard &&
        fight.content->cards[fight.hand[command.fight.card].def].action.is_attack) {
      return command;
    }
  }
  // An enemy may ask a question, or forbid Skip.
  const RunCommand skip = RunCommand::Fight(Command::Skip());
  return run.Check(skip) == RunRefusal::kNone ? skip : legal.front();
}

/// Starts a run of the app's content, and plays it behind the screens until `wanted` holds.
inline void PlayUntil(ui::App& app, const std::function<bool(const RunManager&)>& wanted,
                      Seed seed = 1) {
  io::DataFolder& saves = app.saves();
  saves.StartRun({app.game()->run.builds.front(), seed});
  while (!wanted(*saves.run())) {
    if (saves.run()->over()) throw std::runtime_error("the run ended before it was as wanted");
    saves.Apply(EagerCommand(*saves.run()));
  }
}

inline void ShowRun(ui::Harness& harness) {
  harness.Show(ui::MakeRunScreen(harness.app()));
  harness.Settle();
}

/// Shows the first screen of that phase.
inline void ShowPhase(ui::Harness& harness, Phase phase) {
  PlayUntil(harness.app(), [phase](const RunManager& run) { return run.phase() == phase; });
  ShowRun(harness);
}

}  // namespace tickclash::test
