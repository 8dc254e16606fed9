#pragma once

#include <algorithm>
#include <span>

#include "run/queries.hpp"
#include "run/run_result.hpp"

// This folder holds the rules that change a run. Only `RunManager` calls into it.

namespace tickclash {

/// What the steps of one command share.
struct RunContext {
  const Game& game;
  RunState& run;
  RunLog* log = nullptr;
  /// Triggers may set one another off, so one command has only so many.
  int triggers_left = 500;

  const RunRules& rules() const { return game.run.rules; }
  const ActDef& act() const { return game.run.acts[run.act]; }
  bool over() const { return run.outcome != RunOutcome::kOngoing; }

  void Tell(const RunResult& result) const {
    if (log != nullptr) log->push_back(result);
  }

  /// A stream that this room has not used yet.
  Random NewStream(RunStream stream);
};

/// The seed of the stream that `NewStream` would give next.
Seed NextSeed(const Game& game, const RunState& run, RunStream stream);

/// A position in `weights`, by weight; -1 if they are all 0.
int PickWeighted(std::span<const int> weights, Random& random);

/// `value` changed by a share in hundredths, floored, within 0 and `kMaxValue`.
int ScaleByShare(int value, int share);

/// Adds to a count that stops at `kMaxValue`.
inline void AddCapped(int& count, int more) { count = std::min(kMaxValue, count + more); }

template <class Item>
bool Contains(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

template <class Item>
const Item& PickEvenly(const std::vector<Item>& items, Random& random) {
  return items[random.Below(static_cast<int>(items.size()))];
}

/// The run's own difficulty level and those below it.
std::span<const DifficultyId> DifficultiesOf(const Game& game, const RunState& run);

/// Calls `visit(perk, relic)` for each difficulty level, with an empty id, and then each relic.
template <class Visit>
void ForEachPerk(const Game& game, const RunState& run, const Visit& visit) {
  for (const DifficultyId id : DifficultiesOf(game, run)) {
    visit(game.run.difficulties[id].perk, RelicId{});
  }
  for (const RelicId id : run.relics) visit(game.run.relics[id].perk, id);
}

}  // namespace tickclash
