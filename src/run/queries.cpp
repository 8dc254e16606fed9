#include "run/queries.hpp"

#include <numeric>

#include "run/flow/context.hpp"

namespace tickclash {
namespace {

Phase PhaseOfRoom(RoomKind kind) {
  switch (kind) {
    case RoomKind::kRest: return Phase::kRest;
    case RoomKind::kShop: return Phase::kShop;
    case RoomKind::kArena: return Phase::kArena;
    default: return Phase::kEvent;
  }
}

const std::vector<EncounterId>& PoolFor(const ActDef& act, const RunState& run, RoomKind kind) {
  // A saved map may hold an elite that retuned content has no encounter for.
  if (kind == RoomKind::kElite && !act.elites.empty()) return act.elites;
  const auto easy_met = std::count_if(run.encounters_met.begin(), run.encounters_met.end(),
                                      [&](EncounterId met) { return Contains(act.easy, met); });
  return easy_met < act.easy_fights && !act.easy.empty() ? act.easy : act.hard;
}

std::string DescribeDeath(const Game& game, const RunState& run) {
  const Room& room = run.room;
  if (run.killer) return "Slain by " + game.content.actors[run.killer].name;
  if (room.stage == Stage::kFight) {
    return "Fell fighting " + game.content.encounters[room.battle->encounter].name;
  }
  return room.event ? "Perished at " + game.run.events[room.event].name : "Perished on the way";
}

}  // namespace

Phase PhaseOf(const RunState& run) {
  if (run.outcome != RunOutcome::kOngoing) return Phase::kOver;
  if (!run.picks.empty()) return Phase::kPickCard;
  if (!run.choices.empty()) return Phase::kChoose;
  if (!run.offers.empty()) return Phase::kReward;
  switch (run.room.stage) {
    case Stage::kDone: return Phase::kMap;
    case Stage::kMuster: return Phase::kDeploy;
    case Stage::kFight: return Phase::kFight;
    case Stage::kSpoils: return Phase::kReward;
    default: return PhaseOfRoom(run.room.kind);
  }
}

int ActNumber(const Game& game, const RunState& run) {
  const std::vector<ActId>& acts = game.run.act_order;
  return static_cast<int>(std::find(acts.begin(), acts.end(), run.act) - acts.begin()) + 1;
}

std::vector<int> NextPlaces(const RunState& run) {
  if (const MapNode* node = run.node()) return node->next;
  std::vector<int> places(run.map.floors.front().size());
  std::iota(places.begin(), places.end(), 0);
  return places;
}

int RunStatOf(const Game& game, const RunState& run, RunStat stat) {
  int sum = 0;
  ForEachPerk(game, run, [&](const Perk& perk, RelicId /*relic*/) {
    sum = std::clamp(sum + perk.modifiers[static_cast<int>(stat)], -kMaxValue, kMaxValue);
  });
  return sum;
}

bool HasRelic(const RunState& run, RelicId relic) { return Contains(run.relics, relic); }

int LivingCompanions(const RunState& run) {
  return static_cast<int>(std::count_if(run.roster.begin(), run.roster.end(),
                                        [](const Companion& one) { return !one.IsFallen(); }));
}

int ItemSlots(const Game& game, const RunState& run) {
  return std::clamp(game.run.rules.item_slots + RunStatOf(game, run, RunStat::kItemSlots), 0,
                    kMaxItems);
}

bool HasRoomForItem(const Game& game, const RunState& run) {
  return CountOf(run.items) < ItemSlots(game, run);
}

const std::string& BattleArt(const Game& game, const RunState& run) {
  if (run.room.battle) {
    const std::string& own = game.content.encounters[run.room.battle->encounter].art;
    if (!own.empty()) return own;
  }
  return game.run.acts[run.act].art;
}

std::vector<EncounterId> PossibleEncounters(const Game& game, const RunState& run, RoomKind kind) {
  if (kind == RoomKind::kBoss) return {run.map.boss};
  const std::vector<EncounterId>& pool = PoolFor(game.run.acts[run.act], run, kind);
  const std::vector<EncounterId>& met = run.encounters_met;
  const auto last = std::find_first_of(met.rbegin(), met.rend(), pool.begin(), pool.end());
  // Least met first, and among those anything but the one met last.
  const auto staleness = [&](EncounterId id) {
    return std::pair(std::count(met.begin(), met.end(), id), last != met.rend() && *last == id);
  };
  auto freshest = staleness(pool.front());
  for (const EncounterId id : pool) freshest = std::min(freshest, staleness(id));
  std::vector<EncounterId> possible = pool;
  std::erase_if(possible, [&](EncounterId id) { return staleness(id) != freshest; });
  return possible;
}

const EventPage* OpenPage(const Game& game, const RunState& run) {
  const Room& room = run.room;
  if (!room.event || room.stage != Stage::kOpen) return nullptr;
  return &game.run.events[room.event].pages[room.page];
}

std::string DescribeEnding(const Game& game, const RunState& run) {
  switch (run.outcome) {
    case RunOutcome::kWon: return "Victory";
    case RunOutcome::kDied: return DescribeDeath(game, run);
    case RunOutcome::kTimeout:
      return "Ran out of time against " + game.content.encounters[run.room.battle->encounter].name;
    case RunOutcome::kAbandoned: return "Abandoned";
    default: return {};
  }
}

}  // namespace tickclash
