#pragma once

#include <span>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash {

/// Commands to play one after another. Their places in the hand all refer to the hand as it is
/// now. A plan stops at the first command that is not legal when its time comes, and at a
/// question to which its next command is no answer.
using Plan = std::span<const Command>;

/// A number that rolls may decide.
struct Spread {
  int low = 0;
  int high = 0;
  double mean = 0;

  bool IsFixed() const { return low == high; }
};

/// A probability. 0 and 1 are exact: no outcome that was looked at says otherwise.
using Odds = double;

struct ActorForecast {
  ActorId actor;
  Spread hp;
  Spread block;
  Spread shields;
  Spread poise;
  Odds dies = 0;
  Odds clashed = 0;
  Odds staggered = 0;  ///< Newly, by any means.
};

/// What will have happened when a plan has run.
struct Forecast {
  /// Every way that the rolls can fall was run, so a fixed Spread and odds of 0 or 1 are certain.
  /// Otherwise these are estimates from samples, and must not be shown as certain.
  bool exact = true;
  Spread end_tick;
  Odds won = 0;
  Odds lost = 0;
  std::vector<ActorForecast> actors;  ///< Those alive now, in entry order.
  Odds fled = 0;
  Odds asks = 0;  ///< The fight has stopped at a question, and the figures are as of then.

  const ActorForecast* Of(ActorId actor) const;
};

/// Runs the real engine on copies. It never reads the fight's own rolls or draw order, so it
/// gives nothing away. With an empty plan it runs the action under way to its end.
Forecast ForecastPlan(const FightState& fight, Plan plan);

}  // namespace tickclash
