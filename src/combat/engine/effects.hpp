#pragma once

#include <vector>

#include "combat/engine/scope.hpp"
#include "combat/verbs.hpp"

namespace tickclash::engine {

/// One effect at one target, its condition and chance passed.
struct Act {
  Engine& engine;
  Scope& scope;
  const Effect& effect;
  /// Both are alive, except in a `death` trigger, where they may be the remains.
  const Actor& user;
  Actor& target;
  int value;
  ActorId target_id = target.id;  ///< Its slot may pass to another while the effect runs.

  FightState& fight() const { return engine.fight; }
  int Evaluate(const Expression& expression) const {
    return engine::Evaluate(engine.fight, scope, expression);
  }
  /// The action's own key: an expression's value, or a word's position.
  int Own(std::string_view key, int otherwise = 0) const {
    const Expression* written = effect.Own(key);
    return written != nullptr ? Evaluate(*written) : otherwise;
  }
};

/// Runs effects in order, until they end or the user dies. Returns the sum of what they did.
int RunEffects(Engine& engine, Scope& scope, const std::vector<Effect>& effects);

/// Calls `run` while the act's target, unless that is `self`, is `enemy` and `ally`.
template <class Run>
int AtTarget(const Act& act, const Run& run) {
  Scope& scope = act.scope;
  if (act.effect.aim == Aim::kSelf) return run();
  const ActorId chosen = scope.chosen;
  const bool bound = scope.bound;
  scope.Bind(act.target_id);
  const int done = run();
  scope.chosen = chosen;
  scope.bound = bound;
  return done;
}

/// Runs effects that are written inside the act's, at its target.
int RunInside(const Act& act, const std::vector<Effect>& effects);

/// Runs effects that were set off and not played, within `trigger_limit`. `announcement` is told
/// first, if there is one. False if they were dropped.
bool RunTriggered(Engine& engine, Scope& scope, const std::vector<Effect>& effects,
                  const std::optional<Event>& announcement = {});

/// Takes one from the allowance of triggers. False, having said so, if it is spent.
bool AffordTrigger(Engine& engine);

/// Runs effects as part of whatever is running; with nothing running, judges the fight after them.
void RunAndJudge(Engine& engine, Scope& scope, const std::vector<Effect>& effects);

}  // namespace tickclash::engine
