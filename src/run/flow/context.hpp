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
  // Triggers may set one another off, so one command has only so much of each.
  int triggers_left = kMaxRunTriggers;
  int steps_left = kMaxRunSteps;
  int nesting = 0;
  unsigned limits_met = 0;
  bool consoling = false;                ///< Cards have just been declined.
  std::vector<std::span<int>> followed;  ///< See `FollowedPlaces`.

  const RunRules& rules() const { return game.run.rules; }
  const ActDef& act() const { return game.run.acts[run.act]; }
  bool over() const { return run.outcome != RunOutcome::kOngoing; }

  void Tell(const RunResult& result) const {
    if (log != nullptr) log->push_back(result);
  }

  /// Tells, once, that a limit was met.
  void Meet(RunLimit limit);
  /// The lesser of the two, and the limit is met if that is `most`.
  int Within(int wanted, int most, RunLimit limit);

  /// A stream that this room has not used yet.
  Random NewStream(RunStream stream);
};

/// Keeps places in the deck true while cards are removed. That of a removed card becomes
/// `kNoPlace`.
class FollowedPlaces {
 public:
  FollowedPlaces(RunContext& context, std::span<int> places) : context_(context) {
    context.followed.push_back(places);
  }
  FollowedPlaces(const FollowedPlaces&) = delete;
  FollowedPlaces& operator=(const FollowedPlaces&) = delete;
  ~FollowedPlaces() { context_.followed.pop_back(); }

 private:
  RunContext& context_;
};

/// The seed of the stream that `NewStream` would give next.
Seed NextSeed(const Game& game, const RunState& run, RunStream stream);

/// A position in `weights`, by weight; -1 if they are all 0.
int PickWeighted(std::span<const int> weights, Random& random);

/// `value` changed by a share in hundredths, floored, within 0 and `kMaxValue`.
int ScaleByShare(int value, int share);

int CountOf(const auto& items) { return static_cast<int>(items.size()); }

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

/// All but `count` of these places, by a roll, and every other place below `size`.
std::vector<int> RollLeftOut(RunContext& context, std::vector<int> open, int count, int size);

/// Calls `visit(perk, relic)` for each difficulty level and custom modifier, with an empty id, and
/// then for each relic.
template <class Visit>
void ForEachPerk(const Game& game, const RunState& run, const Visit& visit) {
  for (const DifficultyId id : DifficultiesOf(game, run)) {
    visit(game.run.difficulties[id].perk, RelicId{});
  }
  for (const CustomModifierId id : run.setup.modifiers) {
    visit(game.run.custom_modifiers[id].perk, RelicId{});
  }
  for (const RelicId id : run.relics) visit(game.run.relics[id].perk, id);
}

}  // namespace tickclash
