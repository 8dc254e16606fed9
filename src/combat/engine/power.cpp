#include "combat/engine/power.hpp"

#include "combat/engine/health.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// Adds up the damage that is certain, from the fight as it stands.
class PowerSum {
 public:
  /// `counted` is the targets whose damage counts.
  PowerSum(const FightState& fight, const Scope& scope, ActorId against, AimSet counted)
      : fight_(fight), user_(fight.At(scope.user.slot())), scope_(scope), counted_(counted) {
    scope_.target = against;
    scope_.shallow = true;
  }

  std::int64_t OfAction() {
    const Action& action = *scope_.action;
    const int bonus = StatOf(fight_, user_, Stat::kPower, {&action, {}, scope_.target, scope_.own});
    if (action.power) return bonus + Evaluate(fight_, scope_, *action.power);
    scope_.engine = nullptr;
    return bonus + OfList(action.effects, std::nullopt);
  }

 private:
  static constexpr std::int64_t kMost = std::int64_t{1} << 50U;

  /// `bound` is what a group around them has made of `enemy`.
  std::int64_t OfList(const std::vector<Effect>& effects, std::optional<Aim> bound) {
    std::int64_t sum = 0;
    for (const Effect& effect : effects) {
      const bool is_chosen = effect.aim == Aim::kEnemy || effect.aim == Aim::kAlly;
      const std::optional<Aim> aim = effect.aim == Aim::kSelf ? bound
                                     : is_chosen              ? bound.value_or(effect.aim)
                                                              : effect.aim;
      if (effect.chance) continue;
      const bool holds = Holds(fight_, scope_, effect.condition);
      sum += holds ? OfEffect(effect, aim) : OfList(effect.flow.otherwise, aim);
      sum = std::min(sum, kMost);
    }
    return sum;
  }

  std::int64_t OfEffect(const Effect& effect, std::optional<Aim> aim) {
    switch (effect.verb) {
      case Verb::kDamage:
        return (counted_ & Bit(aim.value_or(Aim::kSelf))) != 0 ? OfDamage(effect) : 0;
      case Verb::kGroup:
        return effect.after ? 0
                            : Times(EvaluateOr(fight_, scope_, effect.flow.repeat, 1)) *
                                  OfList(effect.flow.effects, aim);
      case Verb::kUse: return OfKeyword(effect, aim);
      case Verb::kChoose: return OfWeakestOption(effect, aim);
      case Verb::kLet:
        for (const NamedValue& let : effect.flow.lets)
          scope_.Set(let.var, Evaluate(fight_, scope_, let.value));
        return 0;
      default: return 0;
    }
  }

  static std::int64_t Times(int times) { return std::clamp(times, 0, kMaxRepeats); }

  std::int64_t OfDamage(const Effect& effect) const {
    const HitInputs hit =
        InputsOfHit(fight_, scope_, user_, nullptr, effect, ValueOf(fight_, scope_, effect));
    const int hits = Evaluate(fight_, scope_, effect.hits);
    return HitPower(fight_.rules().damage, hit.value, hit.stat, hit.damage_dealt) *
           (effect.hits.IsConstant() ? hits : Times(hits));
  }

  std::int64_t OfKeyword(const Effect& effect, std::optional<Aim> aim) {
    const auto outer = scope_.vars;
    scope_.Set(kValueVar, ValueOf(fight_, scope_, effect));
    const std::int64_t power = OfList(fight_.content->keywords[effect.keyword].effects, aim);
    scope_.vars = outer;
    return power;
  }

  std::int64_t OfWeakestOption(const Effect& effect, std::optional<Aim> aim) {
    std::optional<std::int64_t> weakest;
    for (const Option<Effect>& option : effect.flow.options) {
      if (!Holds(fight_, scope_, option.condition)) continue;
      weakest = std::min(weakest.value_or(kMost), OfList(option.effects, aim));
    }
    return weakest.value_or(0);
  }

  const FightState& fight_;
  const Actor& user_;
  Scope scope_;
  AimSet counted_;
};

AimSet AimsAt(const Scope& card, const Actor* enemy) {
  const bool is_chosen = enemy == nullptr || enemy->id == card.chosen;
  return Bit(Aim::kAllEnemies) | Bit(is_chosen ? Aim::kEnemy : Aim::kOtherEnemies);
}

}  // namespace

bool CardReaches(const FightState& fight, const Scope& card, const Actor& enemy) {
  const Actor& player = fight.player();
  return AreHostile(player, enemy) && InReach(player, *card.action, enemy) &&
         (card.action->damage_aims & AimsAt(card, &enemy)) != 0;
}

std::int64_t PowerOfCard(const FightState& fight, const Scope& card, const Actor* enemy) {
  return PowerSum(fight, card, enemy != nullptr ? enemy->id : ActorId{}, AimsAt(card, enemy))
      .OfAction();
}

std::int64_t PowerOfMove(const FightState& fight, const Scope& move) {
  return PowerSum(fight, move, kPlayerId, ~AimSet{0}).OfAction();
}

}  // namespace tickclash::engine
