#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

/// Runs the effects, unless triggers have set one another off for too long.
void RunAsTrigger(RunContext& context, const std::vector<RunEffect>& effects,
                  const RunHappening& event);

/// Runs the triggers of every perk held: the difficulty levels', and then each relic's.
void FireTriggers(RunContext& context, RunMoment moment, RunHappening event = {});
void FirePickup(RunContext& context, RelicId relic);
void FireModifierPickups(RunContext& context);

/// A trigger whose effects are still to run.
struct DueTrigger {
  const RunTrigger* trigger = nullptr;
  RelicId relic;   ///< Empty for a difficulty level.
  int number = 0;  ///< As in `RunTriggerCount`.
};

/// Lets the `before` triggers change the amount, which is 0 once it is cancelled.
std::vector<DueTrigger> Intercept(RunContext& context, RunMoment before, RunHappening& event);
void RunDue(RunContext& context, const std::vector<DueTrigger>& due, const RunHappening& event);

/// The amount that `Intercept` would leave.
int Foresee(const Game& game, const RunState& run, RunMoment before, int amount);

/// Something happens, in this order: the `before` triggers change it, `make(event)` makes it so and
/// returns how much, their effects run, and then the triggers of `after`.
template <class Make>
int Happen(RunContext& context, RunMoment before, RunMoment after, RunHappening event,
           const Make& make) {
  if (event.amount < 1) return 0;
  const FollowedPlaces followed(context, {&event.place, 1});
  const std::vector<DueTrigger> due = Intercept(context, before, event);
  const int done = event.amount > 0 ? make(event) : 0;
  event.amount = done;
  RunDue(context, due, event);
  if (event.place != kNoPlace) event.card = context.run.deck[event.place];
  if (done > 0) FireTriggers(context, after, event);
  return done;
}

}  // namespace tickclash
