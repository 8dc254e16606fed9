#pragma once

#include "combat/engine/scope.hpp"
#include "combat/preview.hpp"

namespace tickclash::engine {

/// Hits land without a crit, morale holds, every other chance fails, and a roll gives its lowest.
class PlainDice final : public Dice {
 public:
  bool Roll(Luck luck, Decimal /*chance*/) override {
    return luck == Luck::kHit || luck == Luck::kMorale;
  }
  int Pick(int /*count*/) override { return 0; }
};

/// Whom the numbers of an action are against. One at all enemies has no `chosen` target: a move
/// then counts against the nearest, and a card against the only one, if there is only one.
ActorId MeasuredAgainst(const FightState& fight, ActorId user, const Action* action,
                        ActorId chosen);

/// Takes the numbers of one user's effects as the engine comes to each.
class Gauge final : public Probe {
 public:
  /// `target` is whom effects on enemies are measured against, if anyone.
  Gauge(ActorId user, ActorId target) : user_(user), target_(target) {}

  /// Adds these effects, and all inside them, with their numbers as the fight stands.
  void Watch(const FightState& fight, const Scope& scope, const std::vector<Effect>& effects);

  void BeforeEffect(const FightState& fight, const Scope& scope, const Effect& effect) override;
  void AmountChanged(const Effect& effect, ActorId target, int amount) override;

  const std::vector<EffectPreview>& effects() const { return effects_; }

 private:
  EffectPreview* Find(const Effect& effect);
  EffectPreview Measure(const FightState& fight, const Scope& scope, const Effect& effect) const;
  void MeasureInside(const FightState& fight, const Scope& scope, const Effect& effect);

  ActorId user_;
  ActorId target_;
  std::vector<EffectPreview> effects_;
  std::vector<const Effect*> changed_;
};

}  // namespace tickclash::engine
