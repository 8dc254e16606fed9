#include "run/flow/holdings.hpp"

#include "run/flow/effects.hpp"
#include "run/flow/pools.hpp"

namespace tickclash {
namespace {

using Told = RunResult::Kind;

ActorDefId ActorOf(const Companion* who) { return who != nullptr ? who->actor : ActorDefId{}; }

void ReplaceDeckCard(RunContext& context, int place, CardId becomes) {
  if (!becomes) return;
  context.Tell({.kind = Told::kCardChanged, .card = context.run.deck[place], .becomes = becomes});
  context.run.deck[place] = becomes;
}

CardId RollTransformation(RunContext& context, CardId card) {
  const CardId plain = context.game.content.cards[card].upgrade_of;
  const std::vector<CardId> rolled = RollCards(
      context,
      {.count = 1, .rarities = context.rules().card_rarity, .except = plain ? plain : card});
  return rolled.empty() ? CardId{} : rolled.front();
}

}  // namespace

int HpOf(const RunState& run, const Companion* who) { return who != nullptr ? who->hp : run.hp; }

int MaxHpOf(const RunState& run, const Companion* who) {
  return who != nullptr ? who->max_hp : run.max_hp;
}

IntRange MaxHpRange(const Game& game, const RunState& run, const Companion* who) {
  if (who != nullptr) return {1, kMaxValue};
  return game.run.classes[run.setup.build.primary].max_hp_range;
}

void EndRun(RunState& run, RunOutcome outcome) {
  run.outcome = outcome;
  run.picks.clear();
  run.offers.clear();
}

void ChangeHp(RunContext& context, Companion* who, int change) {
  int& hp = who != nullptr ? who->hp : context.run.hp;
  change = std::clamp(change, -hp, MaxHpOf(context.run, who) - hp);
  if (hp == 0 || change == 0) return;
  hp += change;
  context.Tell({.kind = Told::kHp, .amount = change, .companion = ActorOf(who)});
  if (hp > 0) return;
  if (who == nullptr) {
    EndRun(context.run, RunOutcome::kDied);
  } else {
    who->deployed = false;
    context.Tell({.kind = Told::kFell, .companion = who->actor});
  }
}

void ChangeMaxHp(RunContext& context, Companion* who, int change) {
  int& max_hp = who != nullptr ? who->max_hp : context.run.max_hp;
  const IntRange range = MaxHpRange(context.game, context.run, who);
  change = std::clamp(max_hp + change, range.low, range.high) - max_hp;
  if (change == 0) return;
  max_hp += change;
  context.Tell({.kind = Told::kMaxHp, .amount = change, .companion = ActorOf(who)});
  ChangeHp(context, who, change > 0 ? change : std::min(0, max_hp - HpOf(context.run, who)));
}

void ChangeGold(RunContext& context, int change) {
  RunState& run = context.run;
  change = std::clamp(change, -run.gold, kMaxValue - run.gold);
  if (change == 0) return;
  run.gold += change;
  AddCapped(run.tally.gold_earned, std::max(0, change));
  context.Tell({.kind = Told::kGold, .amount = change});
}

void GainXp(RunContext& context, int xp) {
  RunState& run = context.run;
  const int per_level = context.rules().xp_per_level;
  if (xp < 1) return;
  AddCapped(run.xp, xp);
  context.Tell({.kind = Told::kXp, .amount = xp});
  while (run.xp >= per_level && run.level < kMaxRunLevel && !context.over()) {
    run.xp -= per_level;
    context.Tell({.kind = Told::kLevelUp, .amount = ++run.level});
    if (--context.triggers_left >= 0) RunEffects(context, context.rules().on_level_up);
    FireTriggers(context, RunMoment::kLevelUp);
  }
}

void GainStat(RunContext& context, Stat stat, int change) {
  std::int32_t& gained = context.run.gained_stats[stat];
  change = std::clamp(gained + change, -kMaxValue, kMaxValue) - gained;
  if (change == 0) return;
  gained += change;
  context.Tell({.kind = Told::kStat, .amount = change, .stat = stat});
}

void Bless(RunContext& context, Blessing blessing) {
  context.Tell({.kind = Told::kBlessed, .amount = blessing.stacks, .status = blessing.status});
  for (Blessing& held : context.run.blessings) {
    if (held.status != blessing.status || held.fights != blessing.fights) continue;
    AddCapped(held.stacks, blessing.stacks);
    return;
  }
  context.run.blessings.push_back(blessing);
}

bool IsDeckFull(const RunState& run) { return std::ssize(run.deck) >= kMaxDeck; }

void AddCard(RunContext& context, CardId card) {
  if (IsDeckFull(context.run)) return;
  context.run.deck.push_back(card);
  context.Tell({.kind = Told::kCardAdded, .card = card});
}

void ChangeDeckCard(RunContext& context, RunVerb verb, int place) {
  std::vector<CardId>& deck = context.run.deck;
  const CardId card = deck[place];
  if (verb == RunVerb::kRemoveCard) {
    deck.erase(deck.begin() + place);
    context.Tell({.kind = Told::kCardRemoved, .card = card});
  } else if (verb == RunVerb::kUpgradeCard) {
    ReplaceDeckCard(context, place, context.game.content.cards[card].upgrade);
  } else if (verb == RunVerb::kTransformCard) {
    ReplaceDeckCard(context, place, RollTransformation(context, card));
  } else {
    AddCard(context, card);
  }
}

void GainRelic(RunContext& context, RelicId relic) {
  if (context.over() || HasRelic(context.run, relic)) return;
  context.run.relics.push_back(relic);
  context.Tell({.kind = Told::kRelicGained, .relic = relic});
  FirePerk(context, context.game.run.relics[relic].perk, relic, RunMoment::kPickup);
}

void LoseRelic(RunContext& context, RelicId relic) {
  std::erase(context.run.relics, relic);
  context.Tell({.kind = Told::kRelicLost, .relic = relic});
}

bool IsRosterFull(const Game& game, const RunState& run) {
  return LivingCompanions(run) >= game.run.rules.roster_limit ||
         std::ssize(run.roster) >= kMaxRecruits;
}

bool CanRecruit(const Game& game, const RunState& run, ActorDefId companion) {
  return !IsRosterFull(game, run) &&
         std::none_of(run.roster.begin(), run.roster.end(),
                      [&](const Companion& met) { return met.actor == companion; });
}

void Recruit(RunContext& context, ActorDefId companion) {
  if (!CanRecruit(context.game, context.run, companion)) return;
  const Traits& traits = context.game.content.actors[companion].traits;
  context.run.roster.push_back({companion, traits.hp, traits.max_hp, true});
  context.Tell({.kind = Told::kRecruited, .amount = traits.hp, .companion = companion});
}

}  // namespace tickclash
