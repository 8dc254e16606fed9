#include "run/flow/battle.hpp"

#include <bit>

#include "combat/queries.hpp"
#include "run/flow/chronicler.hpp"
#include "run/flow/deck.hpp"
#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/pools.hpp"
#include "run/flow/rooms.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

constexpr bool InMask(int mask, std::size_t place) { return ((mask >> place) & 1) != 0; }

int LevelAbove(int level, const ActorDef& actor) {
  return std::clamp(level + actor.traits.stats[Stat::kLevel] - 1, 1, kMaxValue);
}

EnemyBoost TotalBoost(const Game& game, const RunState& run, Rank rank) {
  EnemyBoost total;
  const auto add = [&](const std::vector<EnemyBoost>& boosts) {
    for (const EnemyBoost& boost : boosts) {
      if (boost.rank && *boost.rank != rank) continue;
      total.hp = {std::clamp((total.hp + boost.hp).hundredths, -kMaxValue, kMaxValue)};
      total.levels = std::clamp(total.levels + boost.levels, -kMaxValue, kMaxValue);
      AddStacks(total.statuses, boost.statuses);
    }
  };
  for (const DifficultyId id : DifficultiesOf(game, run)) add(game.run.difficulties[id].enemies);
  for (const CustomModifierId id : run.setup.modifiers) add(game.run.custom_modifiers[id].enemies);
  return total;
}

void Toughen(const Game& game, const RunState& run, int level, Placement& placed) {
  const ActorDef& actor = game.content.actors[placed.actor];
  const EnemyBoost boost =
      actor.role == Role::kEnemy ? TotalBoost(game, run, actor.rank) : EnemyBoost{};
  placed.level =
      LevelAbove(actor.role == Role::kCompanion ? run.level : level + boost.levels, actor);
  AddStacks(placed.statuses, boost.statuses);
  if (boost.hp == Decimal{}) return;
  placed.hp = std::max(1, ScaleByShare(actor.traits.hp, boost.hp.hundredths));
  placed.max_hp = std::max(1, ScaleByShare(actor.traits.max_hp, boost.hp.hundredths));
}

int DeployLimitIn(const Game& game, const RunState& run, EncounterId encounter) {
  const auto others = encounter ? std::ssize(game.content.encounters[encounter].lineup) : 1;
  const int room = game.content.rules.actor_limit - 1 - static_cast<int>(others);
  const int limit = game.run.rules.deploy_limit + RunStatOf(game, run, RunStat::kDeployLimit);
  return std::max(0, std::min(limit, room));
}

int DeployedWithin(const RunState& run, int limit) {
  int mask = 0;
  for (std::size_t place = 0; place < run.roster.size(); ++place) {
    if (run.roster[place].deployed && limit-- > 0) mask |= 1 << place;
  }
  return mask;
}

/// `companion` still has the health with which they entered the fight.
bool IsCarriedOut(const Game& game, const Companion& companion, const FightState& end) {
  const std::optional<int> safe = SafeHealth(game, companion);
  return safe && companion.hp >= *safe && end.outcome == Outcome::kWon;
}

void CarryWounds(RunContext& context, const RunFight& fight) {
  RunState& run = context.run;
  const FightState& end = fight.combat.state();
  const int mask = UsualDeployment(context.game, run);
  int in_lineup = static_cast<int>(fight.setup.lineup.size()) - std::popcount<unsigned>(mask);
  for (std::size_t place = 0; place < run.roster.size(); ++place) {
    if (!InMask(mask, place)) continue;
    Companion& companion = run.roster[place];
    const ActorId id = ActorId::InLineup(in_lineup++);
    const Actor* actor = end.Find(id);
    const int hp = actor != nullptr ? actor->hp : HealthOnFleeing(end, id);
    const bool carried = hp <= 0 && IsCarriedOut(context.game, companion, end);
    ChangeHp(context, &companion, (carried ? 1 : hp) - companion.hp);
    if (!carried) continue;
    // Sending them in again must be a choice, and not the usual deployment.
    companion.deployed = false;
    context.Tell({.kind = RunResult::Kind::kCarriedOut, .companion = companion.actor});
  }
  AddCapped(run.tally.hp_lost, std::max(0, run.hp - end.player().hp));
  MoveMaxHp(context, nullptr, end.player().max_hp - run.max_hp);
  ChangeHp(context, nullptr, end.player().hp - run.hp);
}

void CarryHoldings(RunContext& context, const FightState& end) {
  RunState& run = context.run;
  std::vector<ItemId> kept;
  kept.reserve(end.items.size());
  for (const Card card : end.items) kept.push_back(context.game.content.cards[card.def].item);
  for (int place = CountOf(run.items) - 1; place >= 0; --place) {
    const ItemId item = run.items[place];
    if (std::ranges::count(run.items, item) > std::ranges::count(kept, item))
      LoseItem(context, place);
  }
  run.items = std::move(kept);
  run.marks = LastingMarks(end);
  TidyMarks(context.game, run);
  for (const TriggerCount& now : LastingTriggerCounts(end)) {
    std::erase_if(run.trigger_counts, [&](const TriggerCount& was) {
      return was.status == now.status && was.trigger == now.trigger;
    });
    run.trigger_counts.push_back(now);
  }
}

void CarryOutDeeds(RunContext& context, const FightState& end) {
  std::vector<int> places;
  places.reserve(end.deeds.size());
  for (const Deed& deed : end.deeds) places.push_back(deed.place);
  const FollowedPlaces followed(context, places);
  for (std::size_t at = 0; const Deed& deed : end.deeds) {
    const int& place = places[at++];
    const RunEffect& effect = *deed.effect;
    for (int time = 0; time < deed.times && context.steps_left > 0; ++time) {
      if (!ActsAtOnce(effect)) {
        Perform(context,
                {.tasks = {{.effect = &effect, .bonus = deed.value}}, .event = {.place = place}});
        continue;
      }
      // The player's part has been done in the fight.
      const int amount = std::max(0, effect.value.constant.Floor() + deed.value);
      ForEachTarget(context.run, effect, [&](Companion* who) {
        if (who != nullptr)
          ChangeMaxHp(context, who, effect.verb == RunVerb::kGainMaxHp ? amount : -amount);
      });
    }
  }
}

/// The share of the lineup's enemies that did not flee.
Decimal ShareDefeated(const Game& game, const RunFight& fight) {
  int enemies = 0;
  int fled = 0;
  for (int at = 0; at < CountOf(fight.setup.lineup); ++at) {
    if (game.content.actors[fight.setup.lineup[at].actor].role != Role::kEnemy) continue;
    ++enemies;
    fled += HealthOnFleeing(fight.combat.state(), ActorId::InLineup(at)) > 0 ? 1 : 0;
  }
  return fled == 0 ? kOne : Decimal{Decimal::kScale * (enemies - fled) / enemies};
}

void Retreat(RunContext& context) {
  Room& room = context.run.room;
  if (room.kind == RoomKind::kBoss &&
      room.rolls[static_cast<int>(RunStream::kFights)] >= kMaxFlights) {
    context.Meet(RunLimit::kFlights);
    return EndRun(context.run, RunOutcome::kTimeout);
  }
  room.fled = true;
  room.stage = Stage::kSpoils;
  room.page = kNoPage;
  room.gold_found = room.xp_found = 0;
  context.Tell({.kind = RunResult::Kind::kFled});
  FireTriggers(context, RunMoment::kFled);
}

void CountFight(RunTally& tally, const FightState& end) {
  AddCapped(tally.clashes, end.tally.clashes);
  AddCapped(tally.staggers, end.tally.staggers);
  AddCapped(tally.attacks_due, end.tally.attacks_due);
  AddCapped(tally.decisions, end.tally.decisions);
  AddCapped(tally.ticks, end.tick);
}

void SpendBlessings(std::vector<Blessing>& blessings) {
  std::erase_if(blessings, [](const Blessing& blessing) { return blessing.fights == 1; });
  for (Blessing& blessing : blessings) blessing.fights = std::max(0, blessing.fights - 1);
}

void WinFight(RunContext& context, RewardKind rewards, Decimal share) {
  RunState& run = context.run;
  const bool elite = rewards == RewardKind::kElite || rewards == RewardKind::kOverLevelled;
  const bool boss = run.room.kind == RoomKind::kBoss;
  AddCapped(run.tally.fights, 1);
  AddCapped(run.tally.elites, elite ? 1 : 0);
  AddCapped(run.tally.bosses, boss ? 1 : 0);
  if (boss && run.act == context.game.run.act_order.back()) {
    EndRun(run, RunOutcome::kWon);
    return;
  }
  GrantSpoils(context, share == Decimal{} ? RewardKind::kNone : rewards, share);
  FireTriggers(context, RunMoment::kFightWon);
  if (elite) FireTriggers(context, RunMoment::kEliteWon);
  if (boss) FireTriggers(context, RunMoment::kBossWon);
}

}  // namespace

Stats PlayerStats(const Game& game, const RunState& run) {
  const Build build = run.setup.build;
  const Stats& base = game.run.classes[build.primary].traits.stats;
  const Stats secondary =
      build.HasSecondary() ? game.run.classes[build.secondary].secondary_stats : Stats{};
  Stats stats;
  for (int at = 0; at < kStatCount; ++at) {
    const int sum = base.values[at] + secondary.values[at] + run.gained_stats.values[at];
    stats.values[at] = std::clamp(sum, 0, kMaxValue);
  }
  // Somebody who always hits would start to miss if given a grade.
  stats[Stat::kAccuracy] =
      base[Stat::kAccuracy] == 0 ? 0 : std::clamp(stats[Stat::kAccuracy], 1, kTopGrade);
  stats[Stat::kLevel] = run.level;
  return stats;
}

PlayerSetup PlayerOf(const Game& game, const RunState& run) {
  PlayerSetup player{.name = game.run.specializations[run.setup.build.specialization].name,
                     .traits = game.run.classes[run.setup.build.primary].traits,
                     .deck = run.deck,
                     .items = run.items,
                     .marks = run.marks,
                     .trigger_counts = run.trigger_counts};
  if (game.content.uses_pool) player.pool = OfferableCards(game, run);
  for (const auto& [variable, name] : game.content.run_variables)
    player.run_values.emplace_back(variable, ReadRunVariable(game, run, variable).Floor());
  Traits& traits = player.traits;
  traits.hp = run.hp;
  traits.max_hp = run.max_hp;
  traits.stats = PlayerStats(game, run);
  ForEachPerk(game, run, [&](const Perk& perk, RelicId /*relic*/) {
    AddStacks(traits.statuses, perk.statuses);
  });
  for (const Blessing& blessing : run.blessings) {
    AddStacks(traits.statuses, {{blessing.status, blessing.stacks}});
  }
  return player;
}

FightSetup SetUpBattle(const Game& game, const RunState& run, const Battle& battle) {
  FightSetup setup{PlayerOf(game, run), game.content.encounters[battle.encounter].lineup};
  for (Placement& placed : setup.lineup) Toughen(game, run, battle.level, placed);
  const int mask = DeployedWithin(run, DeployLimitIn(game, run, battle.encounter));
  for (std::size_t place = 0; place < run.roster.size(); ++place) {
    if (!InMask(mask, place)) continue;
    const Companion& companion = run.roster[place];
    setup.lineup.push_back({companion.actor, companion.hp, companion.max_hp,
                            LevelAbove(run.level, game.content.actors[companion.actor])});
  }
  return setup;
}

Threat ThreatAt(const Game& game, const RunState& run, const MapNode& node) {
  Rank rank = node.kind == RoomKind::kElite ? Rank::kElite : Rank::kStandard;
  if (node.kind == RoomKind::kBoss) rank = Rank::kBoss;
  const int level = std::max(1, node.level + TotalBoost(game, run, rank).levels);
  const int gap = game.content.rules.damage.level_gap;
  return {level, static_cast<int>(level - run.level >= gap) - (run.level - level >= gap ? 1 : 0)};
}

int DeployLimit(const Game& game, const RunState& run) {
  const bool coming = run.room.battle && run.room.stage != Stage::kSpoils;
  return DeployLimitIn(game, run, coming ? run.room.battle->encounter : EncounterId{});
}

int UsualDeployment(const Game& game, const RunState& run) {
  return DeployedWithin(run, DeployLimit(game, run));
}

RunRefusal CheckDeployment(const Game& game, const RunState& run, int mask) {
  if (mask < 0 || (mask >> run.roster.size()) != 0) return RunRefusal::kNoSuchThing;
  for (std::size_t place = 0; place < run.roster.size(); ++place) {
    if (InMask(mask, place) && run.roster[place].IsFallen()) return RunRefusal::kFallen;
  }
  return std::popcount<unsigned>(mask) > DeployLimit(game, run) ? RunRefusal::kTooManyDeployed
                                                                : RunRefusal::kNone;
}

void Deploy(RunState& run, int mask) {
  for (std::size_t place = 0; place < run.roster.size(); ++place) {
    run.roster[place].deployed = InMask(mask, place);
  }
}

RunFight StartFight(const Game& game, const RunState& run) {
  FightSetup setup = SetUpBattle(game, run, *run.room.battle);
  const Seed seed = NextSeed(game, run, RunStream::kFights);
  const CombatManager combat(game.content, setup, seed);
  return {*run.room.battle, std::move(setup), seed, combat, {}};
}

void SettleFight(RunContext& context, const RunFight& fight) {
  RunState& run = context.run;
  const FightState& end = fight.combat.state();
  ChronicleFight(context.game, run, fight);
  CarryWounds(context, fight);
  CarryHoldings(context, end);
  CountFight(run.tally, end);
  SpendBlessings(run.blessings);
  // An event may hold a second fight.
  context.NewStream(RunStream::kFights);
  if (end.outcome == Outcome::kWon || end.outcome == Outcome::kFled) {
    CarryOutDeeds(context, end);
    if (context.over()) return;
    if (end.outcome == Outcome::kFled) return Retreat(context);
    WinFight(context, fight.battle.rewards, ShareDefeated(context.game, fight));
  } else {
    run.killer =
        end.tally.killer ? context.game.content.actors[end.tally.killer].kind : ActorDefId{};
    EndRun(run, end.outcome == Outcome::kLost ? RunOutcome::kDied : RunOutcome::kTimeout);
  }
}

}  // namespace tickclash
