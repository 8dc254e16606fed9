#include "combat/preview.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/costs.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/gauge.hpp"
#include "combat/engine/places.hpp"
#include "combat/engine/power.hpp"
#include "combat/engine/questions.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

using engine::Scope;

/// A copy of the fight on which effects are tried.
class Rehearsal final : engine::Answers {
 public:
  Rehearsal(const FightState& real, ActorId user, ActorId target)
      : fight(CopyOf(real, storage_)), engine_(fight, nullptr, &dice_), gauge_(user, target) {
    engine_.probe = &gauge_;
    engine_.answers = this;
    engine_.deathless = engine::Deathless::kEveryone;
    engine_.depth = 1;  // So that nothing ends the fight.
  }

  void Watch(const Scope& scope, const std::vector<Effect>& effects) {
    gauge_.Watch(fight, scope, effects);
  }
  void Run(Scope& scope, const std::vector<Effect>& effects) {
    engine::RunEffects(engine_, scope, effects);
  }

  /// The effects of an action, after its wind-up unless that has run already.
  ActionPreview OfAction(Scope& scope, bool under_way, const Actor* against) {
    const Action& action = *scope.action;
    for (const auto* effects : {&action.effects, &action.on_start, &action.during.effects})
      Watch(scope, *effects);
    if (!under_way) Run(scope, action.on_start);
    Watch(scope, action.during.effects);
    scope.engine = nullptr;
    Actor& user = fight.At(scope.user.slot());
    ActionPreview preview{.reach = ReachOf(user, action),
                          .target = against != nullptr ? against->id : ActorId{}};
    if (action.is_attack) {
      preview.power = engine::ShownPower(
          user.IsPlayer() ? engine::PowerOfCard(fight, scope, fight.Find(preview.target))
                          : engine::PowerOfMove(fight, scope));
    }
    AddNumbers(scope, action.numbers, preview);
    if (user.activity == Activity::kActing) engine::StopAction(user);
    Run(scope, action.effects);
    scope.engine = nullptr;
    preview.recovery = engine::RecoveryOf(fight, scope, user);
    return WithEffects(std::move(preview));
  }

  void AddNumbers(const Scope& scope, const std::vector<NamedValue>& numbers,
                  ActionPreview& preview) const {
    for (const NamedValue& number : numbers) {
      preview.numbers.push_back({number.var, engine::Evaluate(fight, scope, number.value)});
    }
  }

  /// Adds the numbers that triggers would have now, without running them.
  void WatchTriggers(const std::vector<Trigger>& triggers, Origin origin) {
    const Actor* nearest = NearestHostile(fight, fight.At(origin.user.slot()));
    origin.chosen = nearest != nullptr ? nearest->id : ActorId{};
    origin.is_trigger = true;
    for (const Trigger& trigger : triggers) {
      origin.action = &trigger.action;
      Watch(Scope(origin), trigger.action.effects);
    }
  }

  ActionPreview WithEffects(ActionPreview preview) const {
    preview.effects = gauge_.effects();
    return preview;
  }

 private:
  static FightState& CopyOf(const FightState& real, FightState& copy) {
    CopyUsed(static_cast<Position&>(copy), real);
    copy.outcome = Outcome::kOngoing;
    return copy;
  }

  std::optional<Command> Next(const FightState& asking) override {
    return DefaultAnswer(asking.question);
  }

  FightState storage_;
  engine::PlainDice dice_;

 public:
  FightState& fight;

 private:
  engine::Engine engine_;
  engine::Gauge gauge_;
};

/// The card leaves wherever it is, as it would on being played.
void PutInPlay(FightState& fight, Card card, ActorId target, int ticks) {
  engine::Whereabouts where = engine::Locate(fight, card.serial);
  if (card.serial == 0 && fight.player().activity == Activity::kIdle && fight.hand.contains(card)) {
    where = {Zone::kHand,
             static_cast<int>(std::ranges::find(fight.hand, card) - fight.hand.begin())};
  }
  if (where.zone <= Zone::kExhaust || where.zone == Zone::kItems) engine::Take(fight, where);
  fight.in_play = {.card = card, .target = target, .ticks = ticks};
}

/// With what its wind-up has set, if it is the move under way.
Scope ScopeOfMove(const FightState& fight, const Actor& user, const Action& move, bool under_way) {
  return under_way ? engine::ScopeOfAction(fight, user, move)
                   : Scope(engine::OriginOfMove(fight, user, move));
}

}  // namespace

const EffectPreview* ActionPreview::Of(const Effect& effect) const {
  for (const EffectPreview& known : effects) {
    if (known.live.effect == &effect) return &known;
  }
  return nullptr;
}

std::vector<LiveValue> ActionPreview::LiveValues() const {
  std::vector<LiveValue> values;
  values.reserve(effects.size());
  for (const EffectPreview& effect : effects) values.push_back(effect.live);
  return values;
}

ActionPreview PreviewCard(const FightState& fight, Card card, ActorId target, int ticks) {
  const CardDef& def = fight.content->cards[card.def];
  const bool under_way = card.serial != 0 && card.serial == fight.in_play.card.serial;
  if (ticks == 0) ticks = under_way ? fight.in_play.ticks : engine::CostAt(fight, card, target);
  Rehearsal rehearsal(fight, kPlayerId,
                      engine::MeasuredAgainst(fight, kPlayerId, &def.action, target));
  FightState& copy = rehearsal.fight;
  if (!under_way)
    PutInPlay(copy, card, def.action.choice == Choice::kNone ? ActorId{} : target, ticks);
  Scope scope = under_way ? engine::ScopeOfAction(copy, copy.player(), def.action)
                          : Scope(engine::OriginOfCard(*copy.content, copy.in_play));
  rehearsal.Watch(scope, def.action.effects);
  rehearsal.WatchTriggers(def.triggers,
                          {.user = kPlayerId, .own = card, .card = card, .card_ticks = ticks});
  ActionPreview preview = rehearsal.OfAction(scope, under_way, fight.Find(target));
  preview.ticks = ticks;
  return preview;
}

ActionPreview PreviewMove(const FightState& fight, const Actor& user, const Action& move) {
  // At its landing a move is no longer its user's action, but its tick has come.
  const bool under_way =
      user.action == &move ||
      (user.activity == Activity::kIdle && user.due == fight.tick && user.begun < fight.tick);
  Scope scope = ScopeOfMove(fight, user, move, under_way);
  const ActorId chosen = fight.Find(scope.chosen) != nullptr ? scope.chosen : ActorId{};
  const ActorId against = engine::MeasuredAgainst(fight, user.id, &move, chosen);
  Rehearsal rehearsal(fight, user.id, against);
  ActionPreview preview = rehearsal.OfAction(scope, under_way, fight.Find(against));
  preview.ticks = under_way ? user.cost : engine::CostOfMove(fight, user, move, false);
  const Actor* nearest = NearestHostile(fight, user);
  preview.walks =
      move.aims_at_enemy && !scope.turned && (nearest == nullptr || !InReach(user, move, *nearest));
  return preview;
}

ActionPreview PreviewLater(const FightState& fight, const Later& later) {
  Scope scope = engine::ScopeOfLater(fight, later);
  Rehearsal rehearsal(fight, scope.user,
                      engine::MeasuredAgainst(fight, scope.user, scope.action, scope.chosen));
  rehearsal.Watch(scope, later.effect->flow.effects);
  rehearsal.Run(scope, later.effect->flow.effects);
  return rehearsal.WithEffects({.ticks = later.due - fight.tick, .target = later.origin.chosen});
}

std::optional<int> OldestInHand(const FightState& fight, const Filter& only) {
  const Scope scope(Origin{.user = kPlayerId});
  for (int place = 0; const Card card : fight.hand) {
    if (engine::AdmitsCard(fight, scope, only, card)) return place;
    ++place;
  }
  return std::nullopt;
}

FightState WithoutTimedStatuses(const FightState& real) {
  FightState fight = real;
  Actor& player = fight.At(kPlayerId.slot());
  for (int index = player.statuses.size() - 1; index >= 0; --index) {
    if (player.statuses[index].expiry != kNever) engine::DropStatus(fight, player, index);
  }
  return fight;
}

ActionPreview PreviewStatus(const FightState& fight, const Actor& bearer, StatusId status) {
  const StatusDef& def = fight.content->statuses[status];
  const Origin origin{.user = bearer.id, .status = status};
  Rehearsal rehearsal(fight, bearer.id, {});
  rehearsal.WatchTriggers(def.triggers, origin);
  ActionPreview preview;
  rehearsal.AddNumbers(Scope(origin), def.numbers, preview);
  return rehearsal.WithEffects(std::move(preview));
}

std::int64_t CardPower(const FightState& fight, Card card, const Actor& target, int ticks) {
  if (ticks == 0) ticks = engine::CostAt(fight, card, target.id);
  return engine::PowerOfCard(fight, engine::ScopeOfCardInHand(fight, card, target.id, ticks),
                             &target);
}

std::int64_t MovePower(const FightState& fight, const Actor& user, const Action& move) {
  return engine::PowerOfMove(fight, ScopeOfMove(fight, user, move, user.action == &move));
}

}  // namespace tickclash
