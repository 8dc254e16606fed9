#include "bots/guesses.hpp"

#include <algorithm>

namespace tickclash::bots {
namespace {

float GuessVariable(const Variable& variable, Setting setting) {
  const float blow = setting.pace * kTypicalActionTicks;
  switch (variable.field) {
    case Field::kStacks: return setting.stacks;
    case Field::kTick: return Appraisal::kTypicalFightTicks / 2;
    case Field::kMaxHp: return 6 * blow;
    case Field::kHp: return 4 * blow;
    case Field::kDealt:
    case Field::kAmount: return blow;
    case Field::kBlock: return blow / 2;
    case Field::kCardTicks:
    case Field::kTicksLeft:
    case Field::kDrawPile:
    case Field::kDiscardPile: return kTypicalActionTicks;
    case Field::kHand: return 4;
    case Field::kStatus:
    case Field::kTurn:
    case Field::kDistance:
    case Field::kReach:
    case Field::kStat: return 2;
    case Field::kClashes:
    case Field::kPoise:
    case Field::kEnemies: return 1.5F;
    case Field::kExhaustPile:
    case Field::kAlive: return 1;
    case Field::kAttacking:
    case Field::kMinions:
    case Field::kAllies:
    case Field::kCardType: return 0.6F;
    case Field::kWon:
    case Field::kLost: return 0;
    default: return 0.3F;
  }
}

}  // namespace

float GuessValue(const Expression& expression, Setting setting) {
  float sum = ToFloat(expression.constant);
  for (const Term& term : expression.terms) {
    sum += GuessVariable(term.variable, setting) * ToFloat(term.factor);
  }
  return sum;
}

float GuessValue(const Effect& effect, Setting setting) {
  float value = GuessValue(effect.value, setting);
  if (effect.min) value = std::max(value, GuessValue(*effect.min, setting));
  if (effect.max) value = std::min(value, GuessValue(*effect.max, setting));
  return value;
}

float GuessOdds(const Condition& condition) {
  float odds = 1;
  for (const Clause& clause : condition.all) odds *= clause.any.size() > 1 ? 0.6F : 0.45F;
  return odds;
}

float GuessTargets(Aim aim, Side user) {
  switch (aim) {
    case Aim::kAllEnemies:
    case Aim::kNearby: return user == Side::kPlayer ? 1.5F : 1.1F;
    case Aim::kAllAllies: return 1.5F;
    case Aim::kMinions: return user == Side::kPlayer ? 0.6F : 1.5F;
    default: return 1;
  }
}

float GuessRate(const Trigger& trigger, Side bearer) {
  const bool player = bearer == Side::kPlayer;
  switch (trigger.when) {
    case Moment::kInterval: return 1 / static_cast<float>(std::max(1, trigger.every));
    case Moment::kCardPlayed:
    case Moment::kCardDrawn: return 1 / 6.0F;
    case Moment::kHit: return player ? 1 / 8.0F : 1 / 20.0F;
    case Moment::kAttacked: return player ? 1 / 16.0F : 1 / 11.0F;
    case Moment::kDamaged: return player ? 1 / 30.0F : 1 / 12.0F;
    case Moment::kClash: return 1 / 30.0F;
    case Moment::kStaggered: return player ? 0 : 1 / 55.0F;
    case Moment::kStaggerDealt: return player ? 1 / 45.0F : 0;
    case Moment::kKill: return player ? 1 / 70.0F : 0;
    case Moment::kCrit:
    case Moment::kSkip:
    case Moment::kCardExhausted: return 1 / 55.0F;
    case Moment::kFightStart:
    case Moment::kDeath:
    case Moment::kFightEnd:
    case Moment::kBeforeDeath:
    case Moment::kExpire: return 0;
    case Moment::kActionBegun: return 1 / 8.0F;
    default: return 1 / 30.0F;
  }
}

}  // namespace tickclash::bots
