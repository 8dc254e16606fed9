#pragma once

#include <string>
#include <vector>

#include "combat/command.hpp"
#include "defs/content.hpp"

namespace tickclash::io {

/// All that it takes to repeat a fight.
struct RecordedFight {
  std::string id = "recorded";
  /// The scenario's `text`; may be empty.
  std::string text;
  FightSetup setup;
  Seed seed = kDefaultSeed;
  /// Written up to the first that is not legal.
  std::vector<Command> commands;
};

/// A pack with one scenario that, laid over the same content, replays the fight exactly. Its last
/// step expects the tick, the outcome and everyone's health as they then stand.
std::string WriteScenario(const Content& content, const RecordedFight& fight);

}  // namespace tickclash::io
