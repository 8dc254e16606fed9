#include "lab/sim/danger.hpp"

#include <algorithm>

namespace tickclash::lab {
namespace {

/// Calls `visit` with each stretch of neighbours that have the same `key`.
template <class Key, class Visit>
void ForEachStretch(std::span<const FightRecord> fights, Key key, const Visit& visit) {
  while (!fights.empty()) {
    std::size_t count = 1;
    while (count < fights.size() && fights[count].*key == fights[0].*key) ++count;
    visit(fights.first(count));
    fights = fights.subspan(count);
  }
}

}  // namespace

int NumberOf(const Game& game, ActId act) {
  const std::vector<ActId>& order = game.run.act_order;
  return static_cast<int>(std::find(order.begin(), order.end(), act) - order.begin()) + 1;
}

void Danger::Add(std::span<const FightRecord> fights) {
  const auto any = [](const FightRecord&) { return true; };
  const auto ordinary = [](const FightRecord& fight) { return fight.room == RoomKind::kFight; };
  entry_health.Add(ShareOf(Measure::kEntryHealth, fights, any));
  hp_lost.Add(ShareOf(Measure::kHpLost, fights, any));
  free.Add(ShareOf(Measure::kFreeRate, fights, any));
  ordinary_free.Add(ShareOf(Measure::kFreeRate, fights, ordinary));
  ordinary_overlap.Add(ShareOf(Measure::kOverlapRate, fights, ordinary));
}

DangerCurve::DangerCurve(const Game& game) {
  for (const ActId act : game.run.act_order) {
    acts.push_back({{}, std::vector<Danger>(game.run.acts[act].map.floors + 2)});
  }
}

void DangerCurve::Add(const Game& game, const RunRecord& run) {
  const int last_act = NumberOf(game, run.act) - 1;
  ++all.reached;
  for (int act = 0; act <= last_act; ++act) {
    ++acts[act].all.reached;
    const std::span floors(acts[act].floors);
    for (Danger& floor : act < last_act ? floors : floors.first(run.floor + 1)) ++floor.reached;
  }
  if (!run.won()) {
    for (Danger* at : {&all, &acts[last_act].all, &acts[last_act].floors[run.floor]}) ++at->defeats;
  }
  all.Add(run.fights);
  ForEachStretch(run.fights, &FightRecord::act, [&](std::span<const FightRecord> in_act) {
    OfAct& act = acts[NumberOf(game, in_act[0].act) - 1];
    act.all.Add(in_act);
    ForEachStretch(in_act, &FightRecord::floor, [&](std::span<const FightRecord> on_floor) {
      act.floors[on_floor[0].floor].Add(on_floor);
    });
  });
}

}  // namespace tickclash::lab
