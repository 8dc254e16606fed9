#include "combat/engine/readings.hpp"

#include "combat/engine/counts.hpp"
#include "combat/engine/places.hpp"
#include "combat/engine/power.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::readings {
namespace {

/// The `numbers` of whatever the running effect is written on.
std::span<const NamedValue> NumbersOf(const Content& content, const Scope& scope) {
  if (scope.status) return content.statuses[scope.status].numbers;
  if (scope.own.def) return content.cards[scope.own.def].action.numbers;
  return scope.action != nullptr ? scope.action->numbers : std::span<const NamedValue>{};
}

}  // namespace

const Cause& CauseOf(const Reading& reading) {
  static constexpr Cause kNothing;
  return reading.scope.cause != nullptr ? *reading.scope.cause : kNothing;
}

int Ended(const Reading& reading, Outcome outcome) {
  const FightState& fight = reading.fight;
  return Bit((fight.outcome != Outcome::kOngoing ? fight.outcome : fight.ending) == outcome);
}

int Stacks(const Reading& reading) {
  const Actor* bearer = reading.scope.User(reading.fight);
  if (bearer == nullptr) return 0;
  return StacksOf(reading.fight, *bearer, reading.scope.status) + reading.scope.stacks_aside;
}

int Roll(const Reading& reading) {
  const Variable& roll = reading.variable;
  Engine* engine = reading.scope.engine;
  return roll.low + (engine != nullptr ? engine->Pick(roll.high - roll.low + 1) : 0);
}

int VarValue(const Reading& reading) {
  const VarId wanted{reading.variable.argument};
  for (const engine::VarValue known : reading.scope.vars) {
    if (known.var == wanted) return known.value;
  }
  for (const NamedValue& number : NumbersOf(*reading.fight.content, reading.scope)) {
    if (number.var == wanted) return Evaluate(reading.fight, reading.scope, number.value);
  }
  return 0;
}

int Counted(const Reading& reading) {
  return CountOf(reading.fight, *reading.actor, reading.variable.argument);
}

int ClashMargin(const Reading& reading) {
  const FightState& fight = reading.fight;
  const auto was_met = [&](const Actor& actor) {
    return actor.id && actor.met_by > 0 && actor.met_by == fight.tally.decisions;
  };
  // By slot, as the card may have killed it since.
  const Actor& target = fight.At(reading.scope.target.slot());
  if (target.id == reading.scope.target && was_met(target)) return target.clash_margin;
  const auto first = std::find_if(fight.actors.begin(), fight.actors.end(), was_met);
  const bool is_another = reading.scope.target && reading.scope.target != kPlayerId;
  return first == fight.actors.end() || is_another ? 0 : first->clash_margin;
}

int CardIs(const Reading& reading, Card card, Argument by) {
  if (!card.def) return 0;
  const CardDef& def = reading.fight.content->cards[card.def];
  const std::uint16_t wanted = reading.variable.argument;
  switch (by) {
    case Argument::kTag: return Bit(def.action.tags.Has(TagId{wanted}));
    case Argument::kActionType: return Bit(def.action.type == static_cast<ActionType>(wanted));
    case Argument::kCard: return Bit(card.def.index == wanted || def.upgrade_of.index == wanted);
    default: return 1;
  }
}

int CountCards(const Reading& reading, Zone zone, Argument by) {
  int count = 0;
  ForEachCard(reading.fight, [&](Card card, Whereabouts where) {
    const bool counts = zone == Zone::kAny ? where.zone != Zone::kItems : where.zone == zone;
    if (counts) count += CardIs(reading, card, by);
  });
  const bool has_left = zone == Zone::kHand && reading.scope.cards_leaving > 0;
  return count - (has_left ? CardIs(reading, reading.scope.own, by) : 0);
}

int SumOfSame(const Reading& reading, Argument by) {
  int sum = 0;
  ForEachCard(reading.fight, [&](Card card, Whereabouts /*where*/) {
    if (!reading.scope.same.contains(card.serial)) return;
    sum = AddCapped(
        sum, by == Argument::kNone ? CostOf(reading.fight, card) : CardIs(reading, card, by));
  });
  return sum;
}

int CounterValue(const Reading& reading) {
  const CounterId counter{reading.variable.argument};
  const Scope& scope = reading.scope;
  const bool is_own = scope.own.def && !scope.card_is_candidate &&
                      reading.fight.content->cards[scope.own.def].FindCounter(counter) != nullptr;
  const Card card = is_own ? scope.own : scope.card;
  return card.def ? CounterOf(reading.fight, card, counter) : 0;
}

int Upgraded(const Reading& reading) {
  const CardId card = reading.scope.card.def;
  return Bit(card && reading.fight.content->cards[card].upgrade_of);
}

int Minions(const Reading& reading) {
  return CountRelated(reading, [](const Actor& actor, const Actor& other) {
    return other.summoner == actor.id && !other.IsProp();
  });
}

int CountRelated(const Reading& reading, bool (*related)(const Actor&, const Actor&)) {
  int count = 0;
  for (const int slot : reading.fight.living) {
    count += Bit(related(*reading.actor, reading.fight.At(slot)));
  }
  return count;
}

int SumOfEnemies(const Reading& reading, int (*read)(const Reading&)) {
  int sum = 0;
  for (const Actor* other : LivingActors(reading.fight)) {
    if (!AreHostile(*reading.actor, *other)) continue;
    sum = AddCapped(sum, read({reading.fight, reading.scope, reading.variable, other}));
  }
  return sum;
}

int InState(const Reading& reading) {
  const Actor& actor = *reading.actor;
  if (!actor.def || actor.IsProp()) return 0;
  const StateDef& state = reading.fight.content->actors[actor.def].states[actor.turn.state];
  return Bit(state.name.index == reading.variable.argument);
}

int StatInHundredths(const Reading& reading) {
  const auto stat = static_cast<Stat>(reading.variable.argument);
  const int value = reading.scope.shallow ? reading.actor->stats[stat]
                                          : StatOf(reading.fight, *reading.actor, stat);
  return IsShare(stat) ? value : Decimal::Whole(value).hundredths;
}

int HasRank(const Reading& reading) {
  const Actor& actor = *reading.actor;
  return Bit(actor.def && !actor.IsProp() &&
             reading.fight.content->actors[actor.def].rank ==
                 static_cast<Rank>(reading.variable.argument));
}

int StatusesOfKind(const Reading& reading) {
  int count = 0;
  for (const ActiveStatus status : reading.actor->statuses) {
    count += Bit(reading.fight.content->statuses[status.id()].kind ==
                 static_cast<StatusKind>(reading.variable.argument));
  }
  return count;
}

int AttackPower(const Reading& reading) {
  const Actor& actor = *reading.actor;
  if (reading.scope.shallow || !actor.IsAttacking()) return 0;
  const FightState& fight = reading.fight;
  const Scope scope = ScopeOfAction(fight, actor, *actor.action);
  return ShownPower(actor.IsPlayer() ? PowerOfCard(fight, scope, fight.Find(scope.chosen))
                                     : PowerOfMove(fight, scope));
}

}  // namespace tickclash::engine::readings
