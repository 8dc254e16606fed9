#pragma once

#include <cstdint>
#include <vector>

#include "combat/damage.hpp"
#include "combat/fight_state.hpp"
#include "defs/text.hpp"

namespace tickclash {

// An action's numbers if it resolved in the fight as it stands. Each effect is judged alone; for
// what will have happened by the next pause, see `combat/forecast.hpp`.

struct EffectPreview {
  LiveValue live;  ///< For `damage`: one hit without a crit, once no shield is in the way.
  HitInputs hit;   ///< For `damage`: give it to `DamageFactors` to explain the number.
  bool meets_shield = false;  ///< The first hit would spend an armor shield.
  Decimal hit_chance = kOne;
  Decimal crit_chance;
};

struct ActionPreview {
  int ticks = 0;
  Decimal reach;
  int power = 0;       ///< 0 unless it is an attack.
  ActorId target;      ///< Whom the numbers are against, if anyone.
  bool walks = false;  ///< A move with nobody in reach, which would be spent on walking.
  std::vector<EffectPreview> effects;

  /// For `DescribeCard` and `DescribeMove`.
  std::vector<LiveValue> LiveValues() const;
};

/// Without a target, the numbers count only the player's side of the formula.
ActionPreview PreviewCard(const FightState& fight, Card card, ActorId target = {});
ActionPreview PreviewMove(const FightState& fight, const Actor& user, const Action& move);

/// The powers that a Clash compares. Neither allocates, so bots can afford them.
std::int64_t CardPower(const FightState& fight, Card card, const Actor& target);
std::int64_t MovePower(const FightState& fight, const Actor& user, const Action& move);

}  // namespace tickclash
