#pragma once

#include <string>

#include "combat/combat_manager.hpp"
#include "defs/bot.hpp"

namespace tickclash::lab {

class Appraisal;

/// Makes the player's decisions in a fight. A choice depends only on the bot's own seed and on
/// what a player can see: whatever it tries, it tries on copies with the hidden part resampled.
class Bot {
 public:
  /// `appraisal` is of the fights' content, and outlives the bot.
  Bot(const Appraisal& appraisal, BotSpec spec, Seed seed)
      : appraisal_(&appraisal), spec_(spec), random_(seed) {}

  /// A legal command. The fight must be paused.
  Command Choose(const CombatManager& fight);

 private:
  const Appraisal* appraisal_;
  BotSpec spec_;
  Random random_;
};

/// The planner's choice in a paused fight, in a few milliseconds. Asking again gives the same.
Command Hint(const CombatManager& fight);

/// As the command line asks for it: "planner", "planner --budget 900 --no-clash".
std::string Describe(const BotSpec& spec);

}  // namespace tickclash::lab
