#include "bots/judge.hpp"

#include <algorithm>

#include "bots/senses.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

// In `Appraisal::unit`.
constexpr float kTickCost = 0.004F;
constexpr float kDecisionCost = 0.008F;
constexpr float kDefeatCost = 6;
constexpr float kFlightCost = 3;
constexpr float kItemWorth = 1;
constexpr float kCardInHand = 0.05F;

/// A companion's life and each of its health, beside the player's health.
constexpr float kCompanionLife = 0.4F;
constexpr float kCompanionHealth = 0.3F;
/// What a defeat costs more for each health that the enemies have left, so that a bot fights on.
constexpr float kUnfinished = 0.2F;

constexpr float kPatienceTicks = 80;

float Guess(const Appraisal& appraisal, const FightState& fight, const Race& race) {
  const float missing = Real(std::max(-1, fight.rules().hand_size - race.playable));
  return Standing(appraisal, fight) - race.harm -
         (appraisal.unit() * ((kTickCost * race.length) + (kCardInHand * missing)));
}

float Correction(const Appraisal& appraisal, const Network::Sums& shared, const Inputs& inputs) {
  return appraisal.network().Evaluate(shared, inputs) * kNetworkUnits * appraisal.unit();
}

}  // namespace

float HostileHealth(const FightState& fight) {
  float health = 0;
  for (const int slot : fight.living) {
    if (AreHostile(fight.player(), fight.At(slot))) health += Real(fight.At(slot).hp);
  }
  return health;
}

float CompanyWorth(const FightState& fight) {
  float worth = 0;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (actor.role != Role::kCompanion || actor.summoner) continue;
    worth += (kCompanionLife * Real(actor.max_hp)) + (kCompanionHealth * Real(actor.hp));
  }
  return worth;
}

float Standing(const Appraisal& appraisal, const FightState& fight) {
  const Actor& player = fight.player();
  const float unit = appraisal.unit();
  const float time = (kTickCost * Real(fight.tick)) + (kDecisionCost * Real(fight.tally.decisions));
  const float kept = Real(player.max_hp) + CompanyWorth(fight) +
                     (unit * ((kItemWorth * Real(fight.items.size())) - time));
  if (fight.outcome == Outcome::kLost || fight.outcome == Outcome::kTimeout) {
    const float unfinished = std::min(kUnfinished * HostileHealth(fight), kDefeatCost * unit);
    return kept - (kDefeatCost * unit) - unfinished;
  }
  return kept + Real(player.hp) - (fight.outcome == Outcome::kFled ? kFlightCost * unit : 0);
}

Reading ReadPosition(const Appraisal& appraisal, const FightState& fight) {
  const Race race(appraisal, fight, true);
  Reading reading;
  SenseDeck(appraisal, fight, reading.inputs);
  SensePosition(appraisal, fight, race, reading.inputs);
  reading.guess = Guess(appraisal, fight, race);
  reading.value = reading.guess + Correction(appraisal, {}, reading.inputs);
  return reading;
}

Judge::Judge(const Appraisal& appraisal, const FightState& now, bool foresee_clashes)
    : appraisal_(appraisal), foresee_clashes_(foresee_clashes) {
  Inputs deck;
  SenseDeck(appraisal, now, deck);
  deck_ = appraisal.network().Sum(deck.all.span());

  const Race race(appraisal, now, false);
  tick_cost_ = kTickCost * appraisal.unit();
  for (const Foe& foe : race.foes) tick_cost_ += foe.threat / 5;
  float patience = kPatienceTicks;
  for (const Foe& foe : race.foes) {
    patience += 2 * Real(foe.actor->max_hp) / std::max(race.own_pace, appraisal.unit() / 50);
  }
  const float limit = Real(now.rules().tick_limit);
  const float overdue = (Real(now.tick) / std::max(1.0F, std::min(patience, limit / 3))) - 1;
  // It grows without bound toward the tick limit, so that no gain from stalling can outweigh it.
  const float urgency = limit / std::max(1.0F, limit - Real(now.tick));
  impatience_ = std::max(0.0F, overdue) * urgency * urgency;
}

Judgement Judge::operator()(const FightState& fight) const {
  if (fight.outcome != Outcome::kOngoing) return {Standing(appraisal_, fight)};
  const Race race(appraisal_, fight, foresee_clashes_);
  Inputs inputs;
  SensePosition(appraisal_, fight, race, inputs);
  return {Guess(appraisal_, fight, race) + Correction(appraisal_, deck_, inputs),
          race.foes.empty() ? ActorId{} : race.foes[0].actor->id};
}

float Judge::Bonus(const FightState& fight, Command command) const {
  if (impatience_ == 0) return 0;
  const CardId card = CardOf(fight, command).def;
  return card ? impatience_ * appraisal_.Of(card).blow.base : 0;
}

}  // namespace tickclash::bots
