#include "run/flow/triggers.hpp"

#include "run/flow/effects.hpp"

namespace tickclash {
namespace {

/// Listed first, since a trigger may gain or lose relics.
std::vector<DueTrigger> Listeners(const Game& game, const RunState& run, RunMoment moment) {
  std::vector<DueTrigger> listeners;
  int of_levels = 0;
  ForEachPerk(game, run, [&](const Perk& perk, RelicId relic) {
    for (int own = 0; const RunTrigger& trigger : perk.triggers) {
      const int number = relic ? own++ : of_levels++;
      if (trigger.when == moment) listeners.push_back({&trigger, relic, number});
    }
  });
  return listeners;
}

bool Applies(const RunReading& reading, const RunTrigger& trigger) {
  const RunHappening& event = reading.script->event;
  return (!event.card || reading.Admits(trigger.only, event.card, event.place)) &&
         reading.Holds(trigger.condition);
}

/// Counts this time, and returns whether the trigger runs on it.
bool CountTime(RunState& run, const DueTrigger& due) {
  if (!due.trigger->IsCounted()) return true;
  auto kept = std::ranges::find_if(run.run_trigger_counts, [&](const RunTriggerCount& count) {
    return count.relic == due.relic && count.trigger == due.number;
  });
  if (kept == run.run_trigger_counts.end())
    kept = run.run_trigger_counts.insert(kept, {due.relic, due.number});
  AddCapped(kept->count, 1);
  return due.trigger->RunsAt(kept->count);
}

bool Hears(RunContext& context, const DueTrigger& due, const RunScript& script) {
  return !context.over() &&
         Applies({context.game, context.run, &script, nullptr, &context}, *due.trigger) &&
         CountTime(context.run, due);
}

void Announce(const RunContext& context, const DueTrigger& due) {
  if (due.relic) context.Tell({.kind = RunResult::Kind::kRelicActed, .relic = due.relic});
}

int Changed(const RunReading& reading, const RunTrigger& trigger) {
  if (trigger.cancel) return 0;
  return trigger.set ? std::max(0, reading.Value(*trigger.set)) : reading.script->event.amount;
}

void Fire(RunContext& context, const std::vector<DueTrigger>& listeners, RunHappening event) {
  const FollowedPlaces followed(context, {&event.place, 1});
  RelicId begun;
  for (const DueTrigger& due : listeners) {
    // A relic that loses itself still runs the rest of its triggers.
    if (due.relic && due.relic != begun && !HasRelic(context.run, due.relic)) continue;
    begun = due.relic;
    if (!Hears(context, due, {.event = event})) continue;
    if (context.triggers_left > 0) Announce(context, due);
    RunAsTrigger(context, due.trigger->effects, event);
  }
}

}  // namespace

int CountOfTrigger(const RunState& run, RelicId relic, int trigger) {
  for (const RunTriggerCount& kept : run.run_trigger_counts) {
    if (kept.relic == relic && kept.trigger == trigger) return kept.count;
  }
  return 0;
}

void RunAsTrigger(RunContext& context, const std::vector<RunEffect>& effects,
                  const RunHappening& event) {
  if (context.nesting == kMaxRunNesting) context.triggers_left = 0;
  if (context.triggers_left == 0) return context.Meet(RunLimit::kTriggers);
  --context.triggers_left;
  ++context.nesting;
  RunEffects(context, effects, event);
  --context.nesting;
}

void FireTriggers(RunContext& context, RunMoment moment, RunHappening event) {
  Fire(context, Listeners(context.game, context.run, moment), event);
}

void FirePickup(RunContext& context, RelicId relic) {
  std::vector<DueTrigger> listeners = Listeners(context.game, context.run, RunMoment::kPickup);
  std::erase_if(listeners, [&](const DueTrigger& due) { return due.relic != relic; });
  Fire(context, listeners, {});
}

void FireModifierPickups(RunContext& context) {
  int of_levels = 0;
  for (const DifficultyId id : DifficultiesOf(context.game, context.run))
    of_levels += CountOf(context.game.run.difficulties[id].perk.triggers);
  std::vector<DueTrigger> listeners = Listeners(context.game, context.run, RunMoment::kPickup);
  std::erase_if(listeners,
                [&](const DueTrigger& due) { return due.relic || due.number < of_levels; });
  Fire(context, listeners, {});
}

std::vector<DueTrigger> Intercept(RunContext& context, RunMoment before, RunHappening& event) {
  std::vector<DueTrigger> heard;
  for (const DueTrigger& due : Listeners(context.game, context.run, before)) {
    const RunScript script{.event = event};
    if (event.amount == 0 || !Hears(context, due, script)) continue;
    Announce(context, due);
    event.amount = Changed({context.game, context.run, &script, nullptr, &context}, *due.trigger);
    if (due.trigger->cancel) {
      context.Tell({.kind = RunResult::Kind::kPrevented,
                    .amount = static_cast<int>(before),
                    .relic = due.relic});
    }
    heard.push_back(due);
  }
  return heard;
}

void RunDue(RunContext& context, const std::vector<DueTrigger>& due, const RunHappening& event) {
  RunHappening now = event;
  const FollowedPlaces followed(context, {&now.place, 1});
  for (const DueTrigger& each : due) {
    if (!each.trigger->effects.empty()) RunAsTrigger(context, each.trigger->effects, now);
  }
}

int Foresee(const Game& game, const RunState& run, RunMoment before, int amount) {
  RunScript script{.event = {amount}};
  const RunReading reading{game, run, &script};
  for (const DueTrigger& due : Listeners(game, run, before)) {
    if (script.event.amount > 0 && Applies(reading, *due.trigger) &&
        due.trigger->RunsAt(CountOfTrigger(run, due.relic, due.number) + 1)) {
      script.event.amount = Changed(reading, *due.trigger);
    }
  }
  return script.event.amount;
}

}  // namespace tickclash
