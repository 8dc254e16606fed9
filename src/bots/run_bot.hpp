#pragma once

#include "bots/bot.hpp"
#include "run/run_manager.hpp"

namespace tickclash::bots {

/// Makes every decision of a run. It never reads the run's seed.
class RunBot {
 public:
  RunBot(const Policy& policy, const Appraisal& appraisal, BotSpec spec, Seed seed)
      : policy_(&policy),
        seed_(seed),
        mind_{&appraisal, spec, Random()},
        fighter_(policy, appraisal, spec, seed) {}
  RunBot(const Appraisal& appraisal, BotSpec spec, Seed seed)
      : RunBot(PolicyOf(spec.kind), appraisal, spec, seed) {}

  /// A legal command. The run must not be over.
  RunCommand Choose(const RunManager& run);

 private:
  const Policy* policy_;
  Seed seed_;
  int floors_ = -1;  ///< Climbed when the streams were last begun.
  Mind mind_;        ///< For all but fights.
  Bot fighter_;
};

}  // namespace tickclash::bots
