#include "combat/engine/turns.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/battlefield.hpp"
#include "combat/engine/costs.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/stats.hpp"

namespace tickclash::engine {
namespace {

struct NextState {
  int state = 0;
  TurnCause cause = TurnCause::kFixed;
};

bool Passes(Engine& engine, const Actor& actor, const Transition& transition, TurnCause& cause) {
  Scope scope = ScopeOutsideActions(actor.id);
  scope.engine = &engine;
  if (!transition.condition.IsAlways()) {
    const auto is_roll = [](const Variable& variable) { return variable.field == Field::kRoll; };
    const bool rolls = AnyVariable(transition.condition, is_roll);
    cause = std::max(cause, rolls ? TurnCause::kChance : TurnCause::kCondition);
    if (!Holds(engine.fight, scope, transition.condition)) return false;
  }
  if (!transition.chance) return true;
  const Decimal chance = ChanceOf(engine.fight, scope, transition);
  if (transition.chance_formula) cause = std::max(cause, TurnCause::kCondition);
  if (chance > Decimal{} && chance < kOne) cause = TurnCause::kChance;
  return engine.Roll(Luck::kTransition, chance);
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

/// Returns whether the state's `on_enter` effects ran.
bool EnterState(Engine& engine, Actor& actor, int state) {
  actor.turn.state = static_cast<std::uint8_t>(state);
  engine.Emit({.kind = EventKind::kStateEntered, .actor = actor.id, .amount = state});
  const Action& on_enter = engine.content.actors[actor.def].states[state].on_enter;
  if (on_enter.effects.empty()) return false;
  Scope scope(OriginOfMove(engine.fight, actor, on_enter));
  return RunTriggered(engine, scope, on_enter.effects);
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

/// Returns whether any effects ran.
bool BeginMove(Engine& engine, Actor& actor, const ActorDef& def) {
  const FightState& fight = engine.fight;
  TurnState& turn = actor.turn;
  const Action& move = def.moves[def.states[turn.state].sequence[turn.next_move]].action;
  const int ticks = CostOfMove(fight, actor, move, turn.next_move == 0, &engine);
  ++turn.next_move;
  // Steadfastness covers only the move begun on the tick of recovery.
  if (actor.begun != fight.tick) turn.steadfast = false;
  StartAction(engine, actor, &move, ticks);
  engine.Emit(
      {.kind = EventKind::kActionBegun, .actor = actor.id, .amount = ticks, .action = &move});
  return WindUp(engine, actor);
}

void Recover(Engine& engine, Actor& actor, const ActorDef& def) {
  actor.activity = Activity::kIdle;
  actor.begun = engine.fight.tick;
  actor.turn.steadfast = true;
  if (actor.poise == 0) actor.poise = def.poise;
  engine.Emit({.kind = EventKind::kRecovered, .actor = actor.id});
}

/// Returns whether any effects ran.
bool Proceed(Engine& engine, Actor& actor) {
  if (actor.activity == Activity::kRecovering) EndRecovery(engine, actor);
  if (actor.IsPlayer()) return false;
  const ActorDef& def = engine.content.actors[actor.def];
  if (actor.IsStaggered()) Recover(engine, actor, def);
  return (!actor.turn.open && BeginTurn(engine, actor, def)) || BeginMove(engine, actor, def);
}

bool IsReady(const FightState& fight, const Actor& actor) {
  if (actor.activity == Activity::kActing) return false;
  return actor.activity == Activity::kIdle ? !actor.IsProp() && !actor.IsPlayer()
                                           : actor.due <= fight.tick;
}

/// With nobody in reach, a move is spent on walking up. Returns whether it was.
bool WalksInstead(Engine& engine, Actor& actor, const Scope& scope) {
  const Action& move = *scope.action;
  if (!move.aims_at_enemy || (scope.chosen && move.choice == Choice::kEnemy)) return false;
  const Actor* nearest = NearestHostile(engine.fight, actor);
  if (nearest == nullptr) return true;
  if (InReach(actor, move, *nearest)) return false;
  Walk(engine, actor, *nearest, ReachOf(actor, move));
  return true;
}

void CheckMorale(Engine& engine, Actor& actor) {
  const int morale = StatOf(engine.fight, actor, Stat::kMorale);
  if (morale == 0 || morale == kTopGrade) return;
  if (engine.Roll(Luck::kMorale, engine.rules().morale.pass[morale - 1])) return;
  actor.turn.shaken_next = true;
  engine.Emit({.kind = EventKind::kMoraleFailed, .actor = actor.id});
}

}  // namespace

void BeginMoves(Engine& engine) {
  FightState& fight = engine.fight;
  // Effects on entering a state or beginning a move can change anyone, so the walk starts over
  // after them; `trigger_limit` bounds how often.
  for (int index = 0; index < fight.living.size(); ++index) {
    Actor& actor = fight.At(fight.living[index]);
    if (!IsReady(fight, actor) || !Proceed(engine, actor)) continue;
    if (engine.over()) return;
    index = -1;
  }
}

void ResolveMove(Engine& engine, Actor& actor) {
  Scope scope = ScopeOfAction(engine.fight, actor, *actor.action);
  StopAction(actor);
  if (!WalksInstead(engine, actor, scope)) {
    Land(engine, actor, scope);
    BeginRecovery(engine, scope);
  }
  if (Actor* survivor = engine.fight.Find(scope.user)) FinishMove(engine, *survivor);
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

bool ForceState(Engine& engine, Actor& actor, StateNameId name) {
  if (actor.IsPlayer()) return false;
  const std::vector<StateDef>& states = engine.content.actors[actor.def].states;
  const auto found = std::find_if(states.begin(), states.end(),
                                  [&](const StateDef& state) { return state.name == name; });
  const auto state = static_cast<int>(found - states.begin());
  if (found == states.end() || state == actor.turn.state) return false;
  DropTurn(engine.fight, actor);
  actor.turn.state_forced = true;
  EnterState(engine, actor, state);
  return true;
}

}  // namespace tickclash::engine
