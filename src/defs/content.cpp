#include "defs/content.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tickclash {
namespace {

void FinishEffect(Effect& effect) {
  const bool is_fixed = effect.condition.IsAlways() && !effect.chance && !effect.min &&
                        !effect.max && effect.value.IsConstant();
  effect.fixed_value = is_fixed ? std::max(effect.value.constant.Floor(), 0) : 0;
  effect.hits_once = effect.hits.IsConstant() && effect.hits.constant.Floor() == 1;
}

void FinishAction(Action& action) {
  for (int index = 0; Effect & effect : action.effects) {
    FinishEffect(effect);
    action.is_attack |= effect.verb == Verb::kDamage;
    action.aims_at_enemy |= IsEnemyAim(effect.aim);
    if (effect.aim == Aim::kEnemy) action.choice = Choice::kEnemy;
    if (effect.aim == Aim::kAlly && action.choice == Choice::kNone) action.choice = Choice::kAlly;
    if (effect.pick == Pick::kChosen && action.card_choice < 0) action.card_choice = index;
    ++index;
  }
  action.type =
      action.written_type.value_or(action.is_attack ? ActionType::kAttack : ActionType::kSkill);
}

void FinishCard(CardDef& card) {
  Action& action = card.action;
  FinishAction(action);
  card.is_plain = action.ticks > 0 && !card.unplayable && !card.retain &&
                  card.requirement.IsAlways() && !action.reach && action.choice != Choice::kAlly &&
                  action.card_choice < 0;
}

bool HarmsBearer(const StatusDef& status) {
  for (const Trigger& trigger : status.triggers) {
    for (const Effect& effect : trigger.action.effects) {
      if (effect.verb == Verb::kLoseHp && effect.aim == Aim::kSelf) return true;
    }
  }
  return std::any_of(status.modified.begin(), status.modified.end(), [&](Stat stat) {
    const bool more_is_worse = stat == Stat::kDamageTaken || stat == Stat::kTicks;
    return (status.modifiers[stat] > 0) == more_is_worse;
  });
}

void FinishStatus(StatusDef& status) {
  for (Trigger& trigger : status.triggers) {
    FinishAction(trigger.action);
    status.moments |= Bit(trigger.when);
  }
  status.modified.clear();
  for (int index = 0; index < kStatCount; ++index) {
    if (status.modifiers.values[index] != 0) status.modified.push_back(static_cast<Stat>(index));
  }
  status.kind =
      status.written_kind.value_or(HarmsBearer(status) ? StatusKind::kDebuff : StatusKind::kBuff);
}

void MarkCardsOwnStatuses(Content& content) {
  std::map<StatusId, std::set<CardId>> givers;
  for (std::size_t index = 0; const CardDef& card : content.cards) {
    const CardId family = card.upgrade_of ? card.upgrade_of : CardId::At(index);
    for (const Effect& effect : card.action.effects) {
      if (effect.verb == Verb::kApply) givers[effect.status].insert(family);
    }
    ++index;
  }
  for (const auto& [status, cards] : givers)
    content.statuses[status].is_one_cards_own = cards.size() == 1;
}

void FinishActor(ActorDef& actor) {
  for (MoveDef& move : actor.moves) FinishAction(move.action);
  for (StateDef& state : actor.states) {
    FinishAction(state.on_enter);
    state.turn_ticks = 0;
    for (const int move : state.sequence) {
      state.turn_ticks = std::min(kMaxValue, state.turn_ticks + actor.moves[move].action.ticks);
    }
  }
}

}  // namespace

void Finish(Content& content) {
  for (CardDef& card : content.cards) FinishCard(card);
  for (StatusDef& status : content.statuses) FinishStatus(status);
  MarkCardsOwnStatuses(content);
  for (std::size_t index = 0; ActorDef & actor : content.actors) {
    if (!actor.kind) actor.kind = ActorDefId::At(index);
    FinishActor(actor);
    ++index;
  }
}

Traits DefaultPlayerTraits(const Content& content) {
  Traits traits;
  traits.stats[Stat::kLevel] = 1;
  traits.stats[Stat::kSpeed] = content.rules.speed.player;
  traits.body = content.bodies.Find("flesh");
  traits.reach = content.rules.reach.melee;
  if (const FactionId heroes = content.factions.Find("heroes")) traits.factions.Add(heroes);
  return traits;
}

}  // namespace tickclash
