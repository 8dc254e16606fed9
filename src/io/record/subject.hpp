#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/run_manager.hpp"

/// What a run's commands are about, for records, their tables and their replays.
namespace tickclash::io {

/// As a record spells it: "travel", "take".
std::string_view VerbOf(RunCommand::Kind kind);

/// The thing that a command outside a fight takes, buys or goes to.
struct ChoiceSubject {
  std::string_view kind;  ///< "card", "relic", "item", "companion", "room", "option" or "bot".
  std::string id;         ///< An option has its label. Companions are joined by "+".
  std::string name;
  CardId card;
  RelicId relic;
  ItemId item;
  ActorDefId companion;
  std::optional<int> price;  ///< In gold.
};

/// The command is legal, or one of `Alternatives`. Continue and Watch have an empty subject.
ChoiceSubject SubjectOf(const RunManager& run, RunCommand command);

/// All that the player is choosing among: the ways on the map, the rewards, the unsold wares even
/// if too dear, or the legal options. Empty in any other phase.
std::vector<RunCommand> Alternatives(const RunManager& run);

/// A legal command in words: "Take Cleave", "Play Strike at Goblin".
std::string DescribeCommand(const RunManager& run, RunCommand command);
std::string DescribeCommand(const FightState& fight, Command command);

}  // namespace tickclash::io
