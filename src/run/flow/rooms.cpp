#include "run/flow/rooms.hpp"

#include "arena/wager.hpp"
#include "run/flow/choices.hpp"
#include "run/flow/chronicler.hpp"
#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/pools.hpp"
#include "run/flow/questions.hpp"
#include "run/flow/shop.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

void OpenEvent(RunContext& context, EventId event) {
  context.run.room.event = event;
  context.run.events_met.push_back(event);
  TurnToPage(context, 0);
}

void OpenAct(RunContext& context) {
  RunEffects(context, context.act().on_start);
  FireTriggers(context, RunMoment::kActStart);
  const EventId opening = context.act().opening;
  if (opening && CanMeet(context.game, context.run, opening)) OpenEvent(context, opening);
}

RewardKind RewardsOf(const MapNode& node) {
  if (node.kind == RoomKind::kBoss) return RewardKind::kBoss;
  if (node.kind != RoomKind::kElite) return RewardKind::kFight;
  return node.over_levelled ? RewardKind::kOverLevelled : RewardKind::kElite;
}

void MeetEnemies(RunContext& context) {
  RunState& run = context.run;
  run.room.stage = Stage::kMuster;
  if (run.room.battle) return;
  Random random = context.NewStream(RunStream::kEncounters);
  const EncounterId encounter =
      PickEvenly(PossibleEncounters(context.game, run, run.room.kind), random);
  run.encounters_met.push_back(encounter);
  run.room.battle = {encounter, run.node()->level, RewardsOf(*run.node())};
}

void EnterEvent(RunContext& context) {
  if (const EventId event = context.run.room.event ? context.run.room.event : RollEvent(context)) {
    FireTriggers(context, RunMoment::kEvent);
    OpenEvent(context, event);
  } else {
    context.run.room.kind = RoomKind::kFight;
    MeetEnemies(context);
  }
}

void EnterArena(RunContext& context) {
  Room& room = context.run.room;
  // A save may be opened with content that has lost its Arena.
  if (context.game.arena.bots.empty()) return;
  room.bout =
      arena::DrawBout(context.game.arena, NextSeed(context.game, context.run, RunStream::kArena));
  room.stage = Stage::kOpen;
}

void LeaveSpoils(RunContext& context) {
  Room& room = context.run.room;
  if (std::exchange(room.fled, false) && room.kind == RoomKind::kBoss) {
    room.stage = Stage::kMuster;
    return;
  }
  room.battle.reset();
  room.story.clear();
  room.stage = Stage::kDone;
  const int next_act = ActNumber(context.game, context.run) + 1;
  if (room.kind != RoomKind::kBoss) {
    if (room.page != kNoPage) TurnToPage(context, room.page);
  } else if (next_act > std::ssize(context.game.run.act_order)) {
    EndRun(context.run, RunOutcome::kWon);
  } else {
    ChronicleRoom(context.game, context.run);
    BeginAct(context, next_act);
    OpenAct(context);
  }
}

}  // namespace

RunState StartingState(const Game& game, RunSetup setup) {
  const ClassDef& primary = game.run.classes[setup.build.primary];
  const SpecializationDef& specialization = game.run.specializations[setup.build.specialization];
  RunState run;
  run.max_hp =
      std::clamp(primary.traits.max_hp, primary.max_hp_range.low, primary.max_hp_range.high);
  run.hp = std::min(primary.traits.hp, run.max_hp);
  run.gold = game.run.rules.starting_gold;
  run.level = std::clamp(primary.traits.stats[Stat::kLevel], 1, kMaxRunLevel);
  run.deck = primary.deck;
  if (setup.build.HasSecondary()) {
    const std::vector<CardId>& share = game.run.classes[setup.build.secondary].secondary_deck;
    run.deck.insert(run.deck.end(), share.begin(), share.end());
  }
  run.deck.insert(run.deck.end(), specialization.deck.begin(), specialization.deck.end());
  if (specialization.passive) run.relics.push_back(specialization.passive);
  run.flags.resize(game.run.flags.size());
  run.setup = std::move(setup);
  return run;
}

void BeginAct(RunContext& context, int number) {
  const Game& game = context.game;
  RunState& run = context.run;
  run.act = game.run.act_order[number - 1];
  run.path.clear();
  run.encounters_met.clear();
  run.room = {};
  run.map = GenerateMap(game, context.act(), NextSeed(game, run, RunStream::kMap),
                        {Decimal{RunStatOf(game, run, RunStat::kElites)},
                         Decimal{RunStatOf(game, run, RunStat::kOverLevelledChance)}});
  context.Tell({.kind = RunResult::Kind::kActBegun, .amount = number});
}

void BeginRun(RunContext& context) {
  BeginAct(context, 1);
  FireTriggers(context, RunMoment::kPickup);
  OpenAct(context);
}

void Travel(RunContext& context, int place) {
  RunState& run = context.run;
  ChronicleRoom(context.game, run);
  run.path.push_back(place);
  AddCapped(run.tally.floors, 1);
  run.room = {.kind = run.node()->kind};
  EnterRoom(context);
}

void EnterRoom(RunContext& context) {
  RunState& run = context.run;
  FireTriggers(context, RunMoment::kRoom);
  if (context.over()) return;
  switch (run.room.kind) {
    case RoomKind::kFight:
    case RoomKind::kElite:
    case RoomKind::kBoss: MeetEnemies(context); break;
    case RoomKind::kEvent: EnterEvent(context); break;
    case RoomKind::kArena: EnterArena(context); break;
    case RoomKind::kShop:
      StockShop(context);
      FireTriggers(context, RunMoment::kShop);
      break;
    case RoomKind::kTreasure:
      GrantSpoils(context, RewardKind::kTreasure);
      FireTriggers(context, RunMoment::kTreasure);
      break;
    case RoomKind::kRest:
      run.room.stage = Stage::kOpen;
      FireTriggers(context, RunMoment::kRest);
      break;
  }
}

void Continue(RunContext& context) {
  Room& room = context.run.room;
  const bool had_offers = !context.run.offers.empty();
  DeclineOffers(context);
  if (context.over()) return;
  if (room.stage == Stage::kSpoils) {
    LeaveSpoils(context);
  } else if (!had_offers) {
    room.stage = room.battle ? Stage::kMuster : Stage::kDone;
  }
}

void GrantSpoils(RunContext& context, RewardKind kind, Decimal share) {
  const Game& game = context.game;
  RunState& run = context.run;
  const RewardRules& rules = context.rules().rewards[static_cast<int>(kind)];
  const int gold = context.NewStream(RunStream::kGold).Between(rules.gold.low, rules.gold.high);
  run.room.stage = Stage::kSpoils;
  const auto earned = [&](int amount, RunStat stat) {
    return ScaleByShare(ScaleByShare(amount, RunStatOf(game, run, stat)),
                        (share - kOne).hundredths);
  };
  const int gold_earned = earned(gold, RunStat::kGold);
  const int xp_earned = earned(rules.xp, RunStat::kXp);
  if (rules.cards > 0) {
    const int count = rules.cards + RunStatOf(game, run, RunStat::kCardChoices);
    run.offers.push_back(
        {.cards = RollCards(
             context, {.count = context.Within(std::max(count, 1), kMaxOffered, RunLimit::kOffered),
                       .rarities = rules.card_rarity,
                       .upgraded_chance = UpgradedChance(context)})});
  }
  if (rules.relics > 0) {
    run.offers.push_back({.relics = RollRelics(context, rules.relics, rules.relic_rarity)});
  }
  if (rules.item_chance > Decimal{} && !game.run.item_pool.empty() &&
      context.NewStream(RunStream::kItems).Roll(rules.item_chance)) {
    run.offers.push_back({.items = RollItems(context, 1)});
  }
  std::erase_if(run.offers, [](const Offer& offer) { return offer.size() == 0; });
  run.room.gold_found = GainGold(context, gold_earned);
  run.room.xp_found = GainXp(context, xp_earned);
  RunEffects(context, rules.effects);
}

void TamperWith(RunContext& context, int bot, int tamper) {
  context.run.room.bout.tampering = {bot, tamper};
  ChangeGold(context, -context.game.arena.wager.tampers[tamper].cost);
}

void PlayMatch(RunContext& context, int bot, int stake) {
  const arena::ArenaDef& arena = context.game.arena;
  Room& room = context.run.room;
  arena::Match match(arena, room.bout);
  match.PlayToEnd();
  context.run.arena_results.Record(match);
  const bool won = stake > 0 && match.winner() == bot;
  room.wager = {bot, stake, won ? arena::ComputeOdds(arena, room.bout)[bot].Winnings(stake) : 0};
  room.stage = Stage::kTold;
  ChangeGold(context, -stake);
  GainGold(context, room.wager->winnings);
}

}  // namespace tickclash
