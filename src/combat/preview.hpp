#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "combat/damage.hpp"
#include "combat/fight_state.hpp"

namespace tickclash {

// An action's numbers if it resolved in the fight as it stands. The engine runs it on a copy, where
// hits land without a crit and nobody dies, so each effect sees what the earlier ones did. For what
// will have happened by the next pause, see `combat/forecast.hpp`.

/// An effect's value as it stands in a fight; for `damage`, one hit after all factors.
struct LiveValue {
  int value = 0;
  int hits = 1;  ///< For a group, its repeats.
  bool condition_holds = true;
  bool against_target = false;  ///< Without one, what reads `target.` is not known yet.
  const Effect* effect = nullptr;
  int written = 0;  ///< The value before the damage formula and `before` triggers.
};

struct EffectPreview {
  LiveValue live;  ///< For `damage`: one hit without a crit, once no shield is in the way.
  HitInputs hit;   ///< For `damage`: give it to `DamageFactors` to explain the number.
  bool meets_shield = false;  ///< The first hit would spend an armor shield.
  Decimal hit_chance = kOne;
  Decimal crit_chance;
  ActorId affected;  ///< Whom the numbers are against, if anyone.
  int runs = 0;      ///< How often it came up; 0 if it is for later, or in a branch not taken.
};

/// One of the `numbers`, as it stands.
struct LiveNumber {
  VarId var;
  int value = 0;
};

struct ActionPreview {
  int ticks = 0;
  Decimal reach;
  int power = 0;       ///< 0 unless it is an attack.
  ActorId target;      ///< Whom the numbers are against, if anyone.
  bool walks = false;  ///< A move with nobody in reach, which would be spent on walking.
  int recovery = 0;
  /// One for each of the action's `effects`, in order; then those inside them, and those of its
  /// wind-up, pulses and keywords.
  std::vector<EffectPreview> effects;
  std::vector<LiveNumber> numbers;

  /// Null if the action does not hold it.
  const EffectPreview* Of(const Effect& effect) const;
  std::vector<LiveValue> LiveValues() const;
};

/// Without a target, the numbers count only the player's side of the formula. `ticks` is the cost
/// chosen, or 0 for the lowest. The card may be in the hand, under way, an item, or not in the
/// fight at all.
ActionPreview PreviewCard(const FightState& fight, Card card, ActorId target = {}, int ticks = 0);
ActionPreview PreviewMove(const FightState& fight, const Actor& user, const Action& move);
/// Of a later effect, if it ran now.
ActionPreview PreviewLater(const FightState& fight, const Later& later);
/// Of all the triggers of a status that the bearer has, if each ran now.
ActionPreview PreviewStatus(const FightState& fight, const Actor& bearer, StatusId status);

/// The powers that a Clash compares. Neither allocates, so bots can afford them.
std::int64_t CardPower(const FightState& fight, Card card, const Actor& target, int ticks = 0);
std::int64_t MovePower(const FightState& fight, const Actor& user, const Action& move);

/// A copy in which the player keeps only the statuses that do not run out.
FightState WithoutTimedStatuses(const FightState& real);

/// The place of the card that `pick: oldest` with this filter would take now.
std::optional<int> OldestInHand(const FightState& fight, const Filter& only);

}  // namespace tickclash
