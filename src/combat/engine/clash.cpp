#include "combat/engine/clash.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/power.hpp"
#include "combat/engine/tempo.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

bool CanClash(const Actor& actor) { return actor.IsAttacking() && actor.action->clashable; }

/// The card and one enemy's attack, weighed against each other.
struct Meeting {
  ActorId enemy;
  const Action* move;
  int card_power;
  int move_power;
  bool won;
  bool on_the_tick;
};
using Meetings = StaticVector<Meeting, kMaxActors>;

Event EventOf(const FightState& fight, const Meeting& meeting) {
  return {.kind = meeting.won ? EventKind::kClash : EventKind::kClashTooWeak,
          .actor = meeting.enemy,
          .other = kPlayerId,
          .amount = meeting.card_power,
          .detail = meeting.move_power,
          .action = meeting.move,
          .card = fight.in_play.card};
}

Meeting Weigh(Engine& engine, const Scope& card, Actor& enemy) {
  const FightState& fight = engine.fight;
  Scope move = ScopeOfAction(fight, enemy, *enemy.action);
  move.engine = &engine;
  const std::int64_t card_power = PowerOfCard(fight, card, &enemy);
  const std::int64_t move_power = PowerOfMove(fight, move);
  const Meeting meeting{enemy.id,
                        enemy.action,
                        ShownPower(card_power),
                        ShownPower(move_power),
                        card_power >= 1 && card_power >= move_power,
                        enemy.due == fight.tick};
  enemy.met_by = fight.tally.decisions;
  enemy.clash_margin = meeting.card_power - meeting.move_power;
  if (!meeting.won) engine.Emit(EventOf(fight, meeting));
  return meeting;
}

void ApplyClash(Engine& engine, const Scope& card, const Meeting& clash) {
  FightState& fight = engine.fight;
  if (engine.over() || fight.Find(clash.enemy) == nullptr) return;
  engine.Emit(EventOf(fight, clash));
  TakePoise(engine, *fight.Find(clash.enemy), 1, card);
  if (Actor* enemy = fight.Find(clash.enemy)) FinishMove(engine, *enemy);
}

void FireForMeeting(Engine& engine, const Scope& card, const Meeting& meeting) {
  Cause cause = card.AsCause();
  if (meeting.won) {
    const MomentSet clash = Bit(Moment::kClash);
    FireForBoth(engine, {kPlayerId, clash}, {meeting.enemy, clash}, cause);
    cause.other = kPlayerId;
    cause.amount = meeting.card_power - meeting.move_power;
    Fire(engine, {meeting.enemy, Bit(Moment::kClashLost)}, cause);
  } else if (meeting.on_the_tick) {
    cause.other = meeting.enemy;
    cause.amount = std::max(meeting.move_power - meeting.card_power, 1);
    Fire(engine, {kPlayerId, Bit(Moment::kClashLost)}, cause);
  }
}

[[gnu::noinline]] void ClashWithCard(Engine& engine, const ActorIds& attackers) {
  FightState& fight = engine.fight;
  Scope card = ScopeOfAction(fight, fight.player(), *fight.player().action);
  card.engine = &engine;
  Meetings meetings;
  for (const ActorId id : attackers) {
    Actor& enemy = fight.At(id.slot());
    if (CardReaches(fight, card, enemy)) meetings.push_back(Weigh(engine, card, enemy));
  }
  // Every move is negated before any trigger can kill or delay its owner.
  for (const Meeting& meeting : meetings) {
    if (!meeting.won) continue;
    StopAction(fight.At(meeting.enemy.slot()));
    card.clashed = ++fight.in_play.clashed;
    ++fight.tally.clashes;
    if (!meeting.on_the_tick) ++fight.tally.attacks_due;
  }
  for (const Meeting& meeting : meetings) {
    if (meeting.won) ApplyClash(engine, card, meeting);
  }
  if (!IsHeard(engine, Bit(Moment::kClash) | Bit(Moment::kClashLost))) return;
  for (const Meeting& meeting : meetings) FireForMeeting(engine, card, meeting);
}

}  // namespace

int ClashWindow(const FightState& fight, const Actor& enemy) {
  const Actor& player = fight.player();
  return std::max(
      StatOf(fight, player, Stat::kClashWindow, {player.action, {}, enemy.id, fight.in_play.card}) +
          StatOf(fight, enemy, Stat::kClashWindow, {enemy.action, {}, kPlayerId}),
      0);
}

void ResolveClashes(Engine& engine, const ActorIds& due) {
  const FightState& fight = engine.fight;
  if (due.empty() || due[0] != kPlayerId || !CanClash(fight.player())) return;
  const bool has_window = (fight.stats_modified & Bit(Stat::kClashWindow)) != 0;
  if (due.size() == 1 && !has_window) return;
  const ActorIds attackers = LivingWhere(fight, [&](const Actor& actor) {
    return !actor.IsPlayer() && CanClash(actor) &&
           actor.due - fight.tick <= ClashWindow(fight, actor);
  });
  if (!attackers.empty()) ClashWithCard(engine, attackers);
}

}  // namespace tickclash::engine
