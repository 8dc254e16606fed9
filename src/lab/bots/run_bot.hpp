#pragma once

#include "lab/bots/bot.hpp"
#include "run/run_manager.hpp"

namespace tickclash::lab {

/// Makes every decision of a run. Outside fights `random` picks evenly among the legal commands,
/// and the others take what they value most; `greedy` looks at the next room and `planner` at the
/// whole map. None reads the run's seed or tries a command to see what it rolls.
class RunBot {
 public:
  RunBot(const Appraisal& appraisal, BotSpec spec, Seed seed)
      : appraisal_(appraisal), spec_(spec), seed_(seed), fighter_(appraisal, spec, seed) {}

  /// A legal command. The run must not be over.
  RunCommand Choose(const RunManager& run);

 private:
  RunCommand ChooseByValue(const RunManager& run);

  const Appraisal& appraisal_;
  BotSpec spec_;
  Seed seed_;
  int floors_ = -1;  ///< Climbed when the streams were last begun.
  Bot fighter_;
  Random random_;
};

}  // namespace tickclash::lab
