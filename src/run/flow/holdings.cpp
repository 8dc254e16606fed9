#include "run/flow/holdings.hpp"

#include "run/flow/effects.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

using Told = RunResult::Kind;

ActorDefId ActorOf(const Companion* who) { return who != nullptr ? who->actor : ActorDefId{}; }

void GainLevels(RunContext& context) {
  RunState& run = context.run;
  const int per_level = context.rules().xp_per_level;
  while (run.xp >= per_level && !context.over()) {
    if (run.level == kMaxRunLevel) return context.Meet(RunLimit::kLevel);
    run.xp -= per_level;
    context.Tell({.kind = Told::kLevelUp, .amount = ++run.level});
    for (Companion& companion : run.roster) {
      if (!companion.IsFallen())
        ChangeMaxHp(context, &companion, context.rules().companion_hp_per_level);
    }
    RunAsTrigger(context, context.rules().on_level_up, {});
    FireTriggers(context, RunMoment::kLevelUp);
  }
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
  run.choices.clear();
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

int MoveMaxHp(RunContext& context, Companion* who, int change) {
  int& max_hp = who != nullptr ? who->max_hp : context.run.max_hp;
  const IntRange range = MaxHpRange(context.game, context.run, who);
  change = std::clamp(max_hp + change, range.low, range.high) - max_hp;
  max_hp += change;
  if (change != 0)
    context.Tell({.kind = Told::kMaxHp, .amount = change, .companion = ActorOf(who)});
  return change;
}

void ChangeMaxHp(RunContext& context, Companion* who, int change) {
  ChangeHp(context, who, std::max(0, MoveMaxHp(context, who, change)));
}

void ChangeGold(RunContext& context, int change) {
  RunState& run = context.run;
  change = context.Within(std::max(change, -run.gold), kMaxValue - run.gold, RunLimit::kGold);
  if (change == 0) return;
  run.gold += change;
  AddCapped(run.tally.gold_earned, std::max(0, change));
  context.Tell({.kind = Told::kGold, .amount = change});
}

int Heal(RunContext& context, Companion* who, int amount) {
  const auto heal = [&](int healed) {
    healed = std::min(healed, MaxHpOf(context.run, who) - HpOf(context.run, who));
    ChangeHp(context, who, healed);
    return healed;
  };
  if (who != nullptr) return heal(amount);
  if (context.run.hp == context.run.max_hp) return 0;
  return Happen(context, RunMoment::kBeforeHeal, RunMoment::kHealed, {amount},
                [&](RunHappening& event) { return heal(event.amount); });
}

int Hurt(RunContext& context, Companion* who, int amount) {
  const auto hurt = [&](int lost) {
    lost = std::min(lost, HpOf(context.run, who));
    ChangeHp(context, who, -lost);
    return lost;
  };
  if (who != nullptr) return hurt(amount);
  return Happen(
      context, RunMoment::kBeforeHpLost, RunMoment::kHpLost, {amount}, [&](RunHappening& event) {
        if (event.amount < context.run.hp) return hurt(event.amount);
        RunHappening death{1};
        const std::vector<DueTrigger> due = Intercept(context, RunMoment::kBeforeDeath, death);
        const int lost = hurt(context.run.hp - (death.amount == 0 ? 1 : 0));
        RunDue(context, due, death);
        return lost;
      });
}

int GainGold(RunContext& context, int amount) {
  return Happen(context, RunMoment::kBeforeGoldGained, RunMoment::kGoldGained, {amount},
                [&](RunHappening& event) {
                  const int had = context.run.gold;
                  ChangeGold(context, event.amount);
                  return context.run.gold - had;
                });
}

int GainXp(RunContext& context, int xp) {
  return Happen(context, RunMoment::kBeforeXpGained, RunMoment::kXpGained, {xp},
                [&](RunHappening& event) {
                  AddCapped(context.run.xp, event.amount);
                  context.Tell({.kind = Told::kXp, .amount = event.amount});
                  GainLevels(context);
                  return event.amount;
                });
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

int GainRelic(RunContext& context, RelicId relic) {
  if (context.over() || HasRelic(context.run, relic)) return 0;
  return Happen(context, RunMoment::kBeforeRelicGained, RunMoment::kRelicGained, {1},
                [&](RunHappening& /*event*/) {
                  context.run.relics.push_back(relic);
                  context.Tell({.kind = Told::kRelicGained, .relic = relic});
                  FirePickup(context, relic);
                  return 1;
                });
}

int GainItem(RunContext& context, ItemId item) {
  if (context.over()) return 0;
  if (!HasRoomForItem(context.game, context.run)) {
    context.run.offers.push_back({.items = {item}});
    return 0;
  }
  return Happen(context, RunMoment::kBeforeItemGained, RunMoment::kItemGained,
                {1, context.game.content.items[item].card}, [&](RunHappening& /*event*/) {
                  context.run.items.push_back(item);
                  context.Tell({.kind = Told::kItemGained, .item = item});
                  return 1;
                });
}

void LoseItem(RunContext& context, int place) {
  std::vector<ItemId>& items = context.run.items;
  context.Tell({.kind = Told::kItemLost, .item = items[place]});
  items.erase(items.begin() + place);
}

void LoseRelic(RunContext& context, RelicId relic) {
  std::erase(context.run.relics, relic);
  const StatusId status = context.game.run.relics[relic].status;
  std::erase_if(context.run.trigger_counts,
                [&](const TriggerCount& kept) { return kept.status == status; });
  std::erase_if(context.run.run_trigger_counts,
                [&](const RunTriggerCount& kept) { return kept.relic == relic; });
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

Companion AsRecruit(const Game& game, const RunState& run, ActorDefId actor) {
  const Traits& traits = game.content.actors[actor].traits;
  const int grown = game.run.rules.companion_hp_per_level * (run.level - 1);
  return {actor, std::min(kMaxValue, traits.hp + grown), std::min(kMaxValue, traits.max_hp + grown),
          true};
}

std::optional<int> SafeHealth(const Game& game, const Companion& companion) {
  const std::optional<Decimal>& share = game.run.rules.companion_safe_from;
  if (!share) return std::nullopt;
  return ((companion.max_hp * share->hundredths) + Decimal::kScale - 1) / Decimal::kScale;
}

void Recruit(RunContext& context, ActorDefId companion) {
  if (!CanRecruit(context.game, context.run, companion)) return;
  const Companion recruit = AsRecruit(context.game, context.run, companion);
  context.run.roster.push_back(recruit);
  context.Tell({.kind = Told::kRecruited, .amount = recruit.hp, .companion = companion});
}

}  // namespace tickclash
