#pragma once

#include <string>

#include "bots/policy.hpp"

namespace tickclash::bots {

/// Makes the player's decisions in a fight.
class Bot {
 public:
  /// `appraisal` is of the fights' content. It and `policy` outlive the bot.
  Bot(const Policy& policy, const Appraisal& appraisal, BotSpec spec, Seed seed)
      : policy_(&policy), mind_{&appraisal, spec, Random(seed)} {}
  Bot(const Appraisal& appraisal, BotSpec spec, Seed seed)
      : Bot(PolicyOf(spec.kind), appraisal, spec, seed) {}

  /// A legal command. The fight must be paused.
  Command Choose(const CombatManager& fight) { return policy_->ChooseInFight(fight, mind_); }

  /// See `Mind::check_in`.
  void SetCheckIn(std::function<void()> check_in) { mind_.check_in = std::move(check_in); }

 private:
  const Policy* policy_;
  Mind mind_;
};

/// The planner's choice in a paused fight. It reads the lore anew each time, and gives the same.
Command Hint(const CombatManager& fight);

/// As the command line asks for it: "planner", "planner --budget 900 --no-clash".
std::string Describe(const BotSpec& spec);

}  // namespace tickclash::bots
