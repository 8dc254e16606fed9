#pragma once

#include <functional>

#include "combat/combat_manager.hpp"
#include "defs/bot.hpp"
#include "run/run_command.hpp"

namespace tickclash {
class RunManager;
}

namespace tickclash::bots {

class Appraisal;
struct Knowledge;

/// All that one bot has to decide with, beside the position.
struct Mind {
  const Appraisal* appraisal;
  BotSpec spec;
  Random random;
  const Knowledge* knowledge = nullptr;  ///< Only in a run.
  /// Called now and then in a long search, and may throw to end it.
  std::function<void()> check_in;
};

/// A way of playing. It keeps no state, so one serves every bot on every thread. A choice depends
/// only on the mind and on what a player can see: whatever a policy tries, it tries on copies with
/// the hidden part resampled.
class Policy {
 public:
  virtual ~Policy() = default;

  /// A legal command. The fight is paused.
  virtual Command ChooseInFight(const CombatManager& fight, Mind& mind) const = 0;
  /// A legal command. The run is neither over nor in a fight.
  virtual RunCommand ChooseInRun(const RunManager& run, Mind& mind) const = 0;
};

const Policy& PolicyOf(BotKind kind);

}  // namespace tickclash::bots
