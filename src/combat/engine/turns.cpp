#include "combat/engine/turns.hpp"

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine {
namespace {

struct NextState {
  int state = 0;
  TurnCause cause = TurnCause::kFixed;
};

bool Passes(Engine& engine, const Actor& actor, const Transition& transition, TurnCause& cause) {
  if (!transition.condition.IsAlways()) {
    cause = std::max(cause, TurnCause::kCondition);
    if (!ConditionHolds(engine.fight, transition.condition, actor.id)) return false;
  }
  if (!transition.chance) return true;
  if (*transition.chance > Decimal{} && *transition.chance < kOne) cause = TurnCause::kChance;
  return engine.Roll(Luck::kTransition, *transition.chance);
}

NextState ChooseState(Engine& engine, Actor& actor, const ActorDef& def) {
  TurnCause cause = TurnCause::kFixed;
  std::uint32_t bit = 1;
  for (const Transition& transition : def.transitions) {
    if ((actor.turn.spent_transitions & bit) == 0 && Passes(engine, actor, transition, cause)) {
      if (transition.once) actor.turn.spent_transitions |= bit;
      return {transition.state, cause};
    }
    bit <<= 1U;
  }
  for (const Transition& transition : def.states[actor.turn.state].next) {
    if (Passes(engine, actor, transition, cause)) return {transition.state, cause};
  }
  return {actor.turn.state, cause};
}

Scope ScopeOfMove(const Actor& user, const Action& action, const Actor* chosen) {
  return {.action = &action, .user = user.id, .chosen = chosen != nullptr ? chosen->id : ActorId{}};
}

[[gnu::noinline]] bool RunOnEnter(Engine& engine, const Actor& actor, const Action& on_enter) {
  Scope scope = ScopeOfMove(actor, on_enter, MoveTarget(engine.fight, actor, on_enter));
  return RunTriggered(engine, scope);
}

/// Returns whether the state's `on_enter` effects ran.
bool EnterState(Engine& engine, Actor& actor, int state) {
  actor.turn.state = static_cast<std::uint8_t>(state);
  engine.Emit({.kind = EventKind::kStateEntered, .actor = actor.id, .amount = state});
  const Action& on_enter = engine.content.actors[actor.def].states[state].on_enter;
  return !on_enter.effects.empty() && RunOnEnter(engine, actor, on_enter);
}

void SetShaken(const FightState& fight, Actor& actor, bool shaken) {
  if (actor.turn.shaken == shaken) return;
  actor.turn.shaken = shaken;
  RefreshStat(fight, actor, Stat::kSpeed);
}

/// Returns whether any effects ran.
bool BeginTurn(Engine& engine, Actor& actor, const ActorDef& def) {
  TurnState& turn = actor.turn;
  const bool was_forced = std::exchange(turn.state_forced, false);
  const bool is_first = turn.count == 0;
  const NextState next =
      was_forced || is_first ? NextState{turn.state} : ChooseState(engine, actor, def);
  const bool enters = next.state != turn.state || (is_first && !was_forced);
  turn.count = AddCapped(turn.count, 1);
  turn.open = true;
  turn.next_move = 0;
  SetShaken(engine.fight, actor, std::exchange(turn.shaken_next, false));
  engine.Emit({.kind = EventKind::kTurnBegun,
               .actor = actor.id,
               .amount = turn.count,
               .detail = static_cast<int>(next.cause)});
  return enters && EnterState(engine, actor, next.state);
}

void BeginMove(Engine& engine, Actor& actor, const ActorDef& def) {
  const FightState& fight = engine.fight;
  TurnState& turn = actor.turn;
  const Action& move = def.moves[def.states[turn.state].sequence[turn.next_move]].action;
  int ticks = std::max(move.ticks + StatOf(fight, actor, Stat::kTicks, {&move}), 1);
  if (turn.shaken && turn.next_move == 0)
    ticks = std::max(ticks + engine.rules().morale.fail_ticks, 1);
  ++turn.next_move;
  // Steadfastness covers only the move begun on the tick of recovery.
  if (actor.begun != fight.tick) turn.steadfast = false;
  StartAction(fight, actor, &move, ticks);
  engine.Emit(
      {.kind = EventKind::kActionBegun, .actor = actor.id, .amount = ticks, .action = &move});
}

void Recover(Engine& engine, Actor& actor, const ActorDef& def) {
  actor.activity = Activity::kIdle;
  actor.begun = engine.fight.tick;
  actor.turn.steadfast = true;
  if (actor.poise == 0) actor.poise = def.poise;
  engine.Emit({.kind = EventKind::kRecovered, .actor = actor.id});
}

/// Returns whether effects ran, in which case no move has begun yet.
bool Proceed(Engine& engine, Actor& actor) {
  const ActorDef& def = engine.content.actors[actor.def];
  if (actor.IsStaggered()) Recover(engine, actor, def);
  if (!actor.turn.open && BeginTurn(engine, actor, def)) return true;
  BeginMove(engine, actor, def);
  return false;
}

bool IsReady(const FightState& fight, const Actor& actor) {
  if (actor.activity == Activity::kActing) return false;
  return actor.IsStaggered() ? actor.due <= fight.tick : !actor.IsProp();
}

void CheckMorale(Engine& engine, Actor& actor) {
  const int morale = actor.stats[Stat::kMorale];
  if (morale == 0 || morale == kTopGrade) return;
  if (engine.Roll(Luck::kMorale, engine.rules().morale.pass[morale - 1])) return;
  actor.turn.shaken_next = true;
  engine.Emit({.kind = EventKind::kMoraleFailed, .actor = actor.id});
}

}  // namespace

void BeginMoves(Engine& engine) {
  FightState& fight = engine.fight;
  // The player is first among the living. Effects on entering a state can change anyone, so the
  // walk starts over after them; `trigger_limit` bounds how often.
  for (int index = 1; index < fight.living.size(); ++index) {
    Actor& actor = fight.At(fight.living[index]);
    if (!IsReady(fight, actor) || !Proceed(engine, actor)) continue;
    if (engine.over()) return;
    ListWithinReach(fight);
    index = 0;
  }
  engine.moves_to_begin = false;
}

void ResolveMove(Engine& engine, Actor& actor) {
  FightState& fight = engine.fight;
  const ActorId id = actor.id;
  const Action& move = *actor.action;
  StopAction(actor);
  engine.moves_to_begin = true;
  const Actor* nearest = move.aims_at_enemy ? NearestHostile(fight, actor) : nullptr;
  if (move.aims_at_enemy && (nearest == nullptr || !InReach(actor, move, *nearest))) {
    if (nearest != nullptr) Walk(engine, actor, *nearest, ReachOf(actor, move));
  } else {
    const Actor* chosen = move.choice == Choice::kEnemy ? nearest : MoveTarget(fight, actor, move);
    Scope scope = ScopeOfMove(actor, move, chosen);
    scope.just_chosen = true;
    engine.Emit(
        {.kind = EventKind::kActionResolving, .actor = id, .other = scope.chosen, .action = &move});
    RunEffects(engine, scope, actor);
  }
  if (Actor* survivor = fight.Find(id)) FinishMove(engine, *survivor);
}

void FinishMove(Engine& engine, Actor& actor) {
  const StateDef& state = engine.content.actors[actor.def].states[actor.turn.state];
  if (!actor.turn.open || actor.turn.next_move < state.sequence.size()) return;
  DropTurn(engine.fight, actor);
  CheckMorale(engine, actor);
}

void DropTurn(const FightState& fight, Actor& actor) {
  if (actor.activity == Activity::kActing) StopAction(actor);
  actor.turn.open = false;
  SetShaken(fight, actor, false);
}

void ForceState(Engine& engine, Actor& actor, StateNameId name) {
  if (actor.IsPlayer()) return;
  const std::vector<StateDef>& states = engine.content.actors[actor.def].states;
  const auto found = std::find_if(states.begin(), states.end(),
                                  [&](const StateDef& state) { return state.name == name; });
  const auto state = static_cast<int>(found - states.begin());
  if (found == states.end() || state == actor.turn.state) return;
  DropTurn(engine.fight, actor);
  actor.turn.state_forced = true;
  engine.moves_to_begin = true;
  EnterState(engine, actor, state);
}

}  // namespace tickclash::engine
