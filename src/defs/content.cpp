#include "defs/content.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "defs/aims.hpp"
#include "defs/walk.hpp"

namespace tickclash {
namespace {

void FinishEffects(std::vector<Effect>& effects) {
  ForEachWritten(effects, [](Effect& effect) {
    const bool is_fixed = effect.condition.IsAlways() && !effect.chance && !effect.min &&
                          !effect.max && effect.value.IsConstant();
    effect.fixed_value = is_fixed ? std::max(effect.value.constant.Floor(), 0) : 0;
    effect.hits_once = effect.hits.IsConstant() && effect.hits.constant.Floor() == 1;
  });
}

int PlaceOfCardChoice(const Content& content, const Action& action) {
  if (ChoosingEffect(content, action) == nullptr) return -1;
  const auto is_chosen = [](const Effect& effect) { return effect.pick == Pick::kChosen; };
  const auto found = std::find_if(action.effects.begin(), action.effects.end(), is_chosen);
  return found == action.effects.end() ? 0 : static_cast<int>(found - action.effects.begin());
}

void FinishAction(const Content& content, Action& action) {
  FinishEffects(action.on_start);
  FinishEffects(action.during.effects);
  FinishEffects(action.effects);
  const Aims all = AimsOf(content, action);
  const Aims landing = AimsOf(content, action.effects);
  action.is_attack = landing.damage_now;
  action.damage_aims = landing.damage_aims;
  action.aims_at_enemy = landing.at_enemies;
  action.choice = all.enemy != nullptr  ? Choice::kEnemy
                  : all.ally != nullptr ? Choice::kAlly
                                        : Choice::kNone;
  action.card_choice = PlaceOfCardChoice(content, action);
  action.type = action.written_type.value_or(all.damage ? ActionType::kAttack : ActionType::kSkill);
}

/// `owner` is a status or a card.
void FinishTriggers(const Content& content, auto& owner) {
  owner.moments = owner.overheard = 0;
  for (Trigger& trigger : owner.triggers) {
    FinishAction(content, trigger.action);
    owner.moments |= Bit(trigger.when);
    if (trigger.of != Whose::kSelf) owner.overheard |= Bit(trigger.when);
  }
}

void FinishCard(const Content& content, CardDef& card, CardId id) {
  Action& action = card.action;
  FinishAction(content, action);
  FinishTriggers(content, card);
  action.card = id;
  const auto bit = [](bool has, Trait trait) { return has ? Bit(trait) : 0; };
  card.traits = static_cast<TraitSet>(
      bit(card.exhaust, Trait::kExhaust) | bit(card.retain, Trait::kRetain) |
      bit(card.innate, Trait::kInnate) | bit(card.unplayable, Trait::kUnplayable) |
      bit(card.fleeting, Trait::kFleeting) | bit(action.ticks == 0, Trait::kInstant));
  card.is_plain = action.ticks > 0 && !card.unplayable && !card.retain &&
                  card.requirement.IsAlways() && !action.reach && action.choice != Choice::kAlly &&
                  action.card_choice < 0 && action.spare_ticks == 0 && card.counters.empty() &&
                  card.triggers.empty() && !card.forbids && !card.item;
}

bool MoreIsWorse(Stat stat) {
  return stat == Stat::kDamageTaken || stat == Stat::kTicks || stat == Stat::kRecovery ||
         stat == Stat::kPoiseTaken || stat == Stat::kStaggerTaken;
}

bool HarmsBearer(const Content& content, const StatusDef& status) {
  bool harms = status.forbids.has_value();
  for (const Trigger& trigger : status.triggers) {
    ForEachEffect(content, trigger.action, [&harms](const Effect& effect) {
      harms |= effect.verb == Verb::kLoseHp && effect.aim == Aim::kSelf;
    });
  }
  return harms || std::any_of(status.modified.begin(), status.modified.end(), [&](Stat stat) {
           return (status.modifiers[stat] > 0) == MoreIsWorse(stat);
         });
}

void FinishStatus(const Content& content, StatusDef& status) {
  FinishTriggers(content, status);
  status.modified.clear();
  for (int index = 0; index < kStatCount; ++index) {
    if (status.modifiers.values[index] != 0) status.modified.push_back(static_cast<Stat>(index));
  }
  status.limited = 0;
  for (const ModifierFormula& formula : status.formulas) status.limited |= Bit(formula.stat);
  if (!status.only.IsAny() || !status.condition.IsAlways()) {
    for (const Stat stat : status.modified) status.limited |= Bit(stat);
  }
  status.kind = status.written_kind.value_or(HarmsBearer(content, status) ? StatusKind::kDebuff
                                                                          : StatusKind::kBuff);
}

void MarkCardsOwnStatuses(Content& content) {
  std::map<StatusId, std::set<CardId>> givers;
  for (const CardDef& card : content.cards) {
    const CardId family = card.upgrade_of ? card.upgrade_of : card.action.card;
    ForEachEffect(content, card.action, [&](const Effect& effect) {
      if (effect.verb == Verb::kApply && effect.status) givers[effect.status].insert(family);
    });
  }
  for (const auto& [status, cards] : givers)
    content.statuses[status].is_one_cards_own = cards.size() == 1;
}

void FinishActor(const Content& content, ActorDef& actor) {
  for (MoveDef& move : actor.moves) FinishAction(content, move.action);
  for (StateDef& state : actor.states) {
    FinishAction(content, state.on_enter);
    state.turn_ticks = 0;
    for (const int move : state.sequence) {
      const Action& action = actor.moves[move].action;
      const int recovery = action.recovery ? std::max(action.recovery->constant.Floor(), 0) : 0;
      state.turn_ticks = std::min(kMaxValue, state.turn_ticks + action.ticks + recovery);
    }
  }
}

void SurveyEffects(Content& content) {
  content.may_ask = content.uses_pool = false;
  ForEachEffect(content, [&content](const Effect& effect) {
    content.may_ask |= effect.pick == Pick::kAsked || effect.aim == Aim::kAskedEnemy ||
                       effect.verb == Verb::kChoose;
    // A card that another plays asks for what it would have had chosen.
    content.may_ask |= effect.verb == Verb::kPlayCard;
    content.uses_pool |=
        effect.from == Zone::kPool || (effect.verb == Verb::kTransformCard && !effect.card);
  });
  content.counted = 0;
  for (const CountDef& count : content.counts) content.counted |= Bit(count.moment);
}

}  // namespace

void Finish(Content& content) {
  for (KeywordDef& keyword : content.keywords) FinishEffects(keyword.effects);
  for (std::size_t index = 0; CardDef & card : content.cards) {
    FinishCard(content, card, CardId::At(index++));
  }
  for (StatusDef& status : content.statuses) FinishStatus(content, status);
  MarkCardsOwnStatuses(content);
  for (std::size_t index = 0; ActorDef & actor : content.actors) {
    if (!actor.kind) actor.kind = ActorDefId::At(index);
    FinishActor(content, actor);
    ++index;
  }
  SurveyEffects(content);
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
