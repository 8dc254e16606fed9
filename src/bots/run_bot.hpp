#pragma once

#include "bots/bot.hpp"
#include "bots/knowledge.hpp"
#include "run/run_manager.hpp"

namespace tickclash::bots {

/// Makes every decision of a run. It never reads the run's seed.
class RunBot {
 public:
  RunBot(const Policy& policy, const Knowledge& knowledge, BotSpec spec, Seed seed)
      : policy_(&policy),
        seed_(seed),
        mind_{&knowledge.fights, spec, Random(), &knowledge},
        fighter_(policy, knowledge.fights, spec, seed) {}
  RunBot(const Knowledge& knowledge, BotSpec spec, Seed seed)
      : RunBot(PolicyOf(spec.kind), knowledge, spec, seed) {}

  /// A legal command. The run must not be over.
  RunCommand Choose(const RunManager& run);

  /// See `Mind::check_in`. Before the first choice.
  void SetCheckIn(std::function<void()> check_in) { mind_.check_in = std::move(check_in); }

 private:
  const Policy* policy_;
  Seed seed_;
  int floors_ = -1;  ///< Climbed when the streams were last begun.
  Mind mind_;        ///< For all but fights.
  Bot fighter_;
};

}  // namespace tickclash::bots
