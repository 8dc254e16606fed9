#pragma once

#include "io/save/archive.hpp"

namespace tickclash::io::save {

/// A command in a scenario's words. They stay text, since a name that has gone only restarts the
/// fight.
struct SavedCommand {
  std::string play;  ///< Empty, like `use` and `answer`, for Skip.
  int copy = 1;
  std::string target;
  std::string choose;
  int choose_copy = 1;
  std::string use;
  int ticks = 0;
  std::optional<std::string> answer;
  bool done = false;  ///< No more cards are picked.

  friend bool operator==(const SavedCommand&, const SavedCommand&) = default;
};

/// The commands so far, and where they led.
struct SavedFight {
  std::vector<SavedCommand> commands;
  int tick = 0;
  int hp = 0;
  std::uint64_t digest = 0;  ///< Of all that the player saw. Version 1 has none.

  friend bool operator==(const SavedFight&, const SavedFight&) = default;
};

void AsCommand(Archive& archive, SavedCommand& command);
/// The command must be legal.
SavedCommand NameCommand(const FightState& fight, Command command);
/// Nothing unless it is legal. `former_names` are those that version 1 gave to actors.
std::optional<Command> FindCommand(const FightState& fight, const SavedCommand& saved,
                                   bool former_names = false);

void AsFight(Archive& archive, SavedFight& fight);

SavedFight NameCommands(const Content& content, const RunFight& fight);

/// Plays the commands again, up to one that is not legal or would end the fight. Returns whether
/// they lead to the same tick and health and, unless the content was `retuned`, to the same digest.
bool ReplayFight(RunManager& run, const SavedFight& saved, bool retuned);

}  // namespace tickclash::io::save
