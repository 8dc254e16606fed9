#include "bots/run_bot.hpp"

namespace tickclash::bots {

RunCommand RunBot::Choose(const RunManager& run) {
  // Fresh streams on each floor keep two runs of one seed alike after their choices have parted.
  if (const int floors = run.state().tally.floors; floors != floors_) {
    floors_ = floors;
    mind_.random = Random(DeriveSeed(seed_, floors));
    fighter_ = Bot(*policy_, *mind_.appraisal, mind_.spec, mind_.random.Next());
    fighter_.SetCheckIn(mind_.check_in);
  }
  if (run.phase() == Phase::kFight) return RunCommand::Fight(fighter_.Choose(run.fight()->combat));
  return policy_->ChooseInRun(run, mind_);
}

}  // namespace tickclash::bots
