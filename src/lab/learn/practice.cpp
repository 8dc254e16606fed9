#include "lab/learn/practice.hpp"

#include <algorithm>
#include <optional>

#include "bots/bot.hpp"
#include "bots/judge.hpp"
#include "bots/ledger.hpp"
#include "combat/legality.hpp"

namespace tickclash::lab {
namespace {

constexpr Decimal kStrayChance{4};
constexpr std::size_t kMostPracticeCommands = 200;
/// The lambda of temporal-difference learning: how much of a position's target is what came of it
/// later, rather than what the next position was judged to be worth.
constexpr float kHindsight = 0.7F;

struct Judged {
  Experience::Sample sample;
  float guess;
  float value;
  bool strayed;
};

Judged KeepPosition(const Pupil& pupil, const FightState& fight, bool strayed) {
  const bots::Reading reading = bots::ReadPosition(*pupil.appraisal, fight);
  // The more a fight has still to cost, the less certain the lesson.
  const float to_go = std::abs(bots::Standing(*pupil.appraisal, fight) - reading.value);
  Experience::Sample sample{.begin = static_cast<int>(pupil.experience->inputs.size()),
                            .weight = 1 / (1 + (to_go / (3 * pupil.appraisal->unit())))};
  for (const int end : reading.inputs.ends)
    sample.ends[sample.parts++] = static_cast<std::int16_t>(end);
  std::vector<bots::Input>& inputs = pupil.experience->inputs;
  if (!strayed) inputs.insert(inputs.end(), reading.inputs.all.begin(), reading.inputs.all.end());
  return {sample, reading.guess, reading.value, strayed};
}

void LookBack(const Pupil& pupil, const std::vector<Judged>& positions, float came) {
  const float unit = bots::kNetworkUnits * pupil.appraisal->unit();
  constexpr float kMostTarget = 12;
  for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
    if (position->strayed) {
      came = position->value;
      continue;
    }
    pupil.experience->samples.emplace_back(position->sample).target =
        std::clamp((came - position->guess) / unit, -kMostTarget, kMostTarget);
    came = position->value + (kHindsight * (came - position->value));
  }
}

}  // namespace

std::vector<Command> Practise(const Pupil& pupil, CombatManager& fight, Random& random) {
  bots::Bot bot(*pupil.appraisal, pupil.bot, random.Next());
  std::vector<Command> commands;
  std::vector<Judged> positions;
  std::optional<YieldWatch> watch;
  if (pupil.experience != nullptr)
    watch.emplace(*pupil.appraisal, pupil.experience->yields, fight.state().tick);
  while (!fight.over() && (fight.asking() || commands.size() < kMostPracticeCommands)) {
    const bool keeps = pupil.experience != nullptr && !fight.asking();
    const bool strays = keeps && random.Roll(kStrayChance);
    if (keeps) positions.push_back(KeepPosition(pupil, fight.state(), strays));
    fight.Play(
        commands.emplace_back(strays ? RandomCommand(fight.state(), random) : bot.Choose(fight)),
        watch ? &*watch : nullptr);
  }
  if (positions.empty()) return commands;
  LookBack(pupil, positions,
           fight.over() ? bots::Standing(*pupil.appraisal, fight.state())
                        : bots::ReadPosition(*pupil.appraisal, fight.state()).value);
  return commands;
}

double TollOf(const RunState& run, const FightState& begun, const FightState& ended) {
  double cost = run.hp - ended.player().hp;
  if (ended.outcome != Outcome::kWon) {
    const double left = bots::HostileHealth(ended);
    const double dealt = std::max(1.0, bots::HostileHealth(begun) - left);
    cost = std::max(cost, run.hp / 2.0) * (1 + std::min(1.5, left / dealt));
  }
  cost += bots::CompanyWorth(begun) - bots::CompanyWorth(ended) -
          bots::Real(ended.player().max_hp - run.max_hp);
  return bots::Log(std::max(bots::kTollFloor + (cost / run.max_hp), bots::kTollFloor / 2));
}

}  // namespace tickclash::lab
