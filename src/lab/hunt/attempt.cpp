#include "lab/hunt/attempt.hpp"

#include <algorithm>

#include "bots/search.hpp"
#include "combat/legality.hpp"

namespace tickclash::lab {
namespace {

constexpr BotSpec kSchemer{};

/// A lock may take this long to set up, and must then hold for `kLockTicks`.
constexpr int kSetUpTicks = 100;
constexpr int kLockTicks = 600;
/// An idle player must be attacked this often in that time, or there was nothing to lock.
constexpr int kLeastAttacks = 3;

constexpr int kLoopTicks = 200;
/// A stall is given up if health is no higher than it was this long before.
constexpr int kHealTicks = 120;

constexpr int kEndlessHealth = kMaxValue;

int AttacksLanded(const FightState& fight) { return fight.tally.attacks_due - fight.tally.clashes; }

class DelayWatch final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& /*fight*/) override {
    delayed |=
        event.kind == EventKind::kRescheduled && event.actor != kPlayerId && event.amount > 0;
  }

  bool delayed = false;
};

/// A fight in which a scheme is being tried.
class Scheming {
 public:
  Scheming(const bots::Appraisal& appraisal, const FightSetup& setup, Seed seed)
      : appraisal_(appraisal),
        setup_(setup),
        seed_(seed),
        fight_(appraisal.content(), setup, seed),
        random_(DeriveSeed(seed, HashText("scheme"))) {}

  Attempt Lock() {
    // A low tick limit shortens both stretches.
    const int limit = state().rules().tick_limit;
    const int set_up = std::min(kSetUpTicks, limit / 8);
    const int hold = std::min(kLockTicks, limit / 2);
    DelayWatch watch;
    int since = 0;
    while (!fight_.over() && since <= set_up && state().tick - since < hold) {
      const int landed = AttacksLanded(state());
      Play(bots::ChooseByPlan(appraisal_, fight_, kSchemer, random_, bots::Intent::kDeny), &watch);
      if (AttacksLanded(state()) > landed) since = state().tick;
      attempt_.nearness = std::max(attempt_.nearness, (state().tick - since) / double(hold));
    }
    if (attempt_.nearness > 0.1 && !AttacksIdlePlayer(hold)) return {};
    attempt_.worked = !fight_.over() && attempt_.nearness >= 1;
    const bool stopped = state().tally.clashes + state().tally.staggers > 0;
    attempt_.exploit = stopped && !watch.delayed ? Exploit::kStaggerLock : Exploit::kDelayLock;
    return std::move(attempt_);
  }

  Attempt Loop() {
    const Content& content = appraisal_.content();
    const int limit = content.rules.instants_per_tick;
    const auto instants = std::count_if(setup_.player.deck.begin(), setup_.player.deck.end(),
                                        [&](CardId card) { return IsInstant(card); });
    int most = 0;
    while (instants > 0 && !fight_.over() && state().tick < kLoopTicks && most < limit) {
      Play(NextInLoop());
      most = std::max(most, state().instants_played);
    }
    const auto repeats = static_cast<double>(most - instants);
    attempt_.nearness = std::max(0.0, repeats / std::max(1, limit));
    attempt_.worked = most >= limit && repeats > 0;
    attempt_.exploit = Exploit::kInstantLoop;
    return std::move(attempt_);
  }

  Attempt Heal() {
    const Actor& player = state().player();
    const int start = player.hp;
    int mark = start;
    int mark_tick = 0;
    while (!fight_.over() && player.hp < player.max_hp) {
      Play(bots::ChooseByPlan(appraisal_, fight_, kSchemer, random_, bots::Intent::kEndure));
      attempt_.nearness =
          std::max(attempt_.nearness, (player.hp - start) / double(player.max_hp - start));
      if (state().tick < mark_tick + kHealTicks) continue;
      if (player.hp <= mark) break;
      mark = player.hp;
      mark_tick = state().tick;
    }
    attempt_.worked = !fight_.over() && attempt_.nearness >= 1;
    attempt_.exploit = Exploit::kHealStall;
    return std::move(attempt_);
  }

 private:
  const FightState& state() const { return fight_.state(); }

  void Play(Command command, EventSink* sink = nullptr) {
    attempt_.commands.push_back(command);
    fight_.Play(command, sink);
  }

  bool AttacksIdlePlayer(int ticks) const {
    CombatManager idle(appraisal_.content(), setup_, seed_);
    while (!idle.over() && idle.state().tick < ticks) {
      idle.Play(idle.asking() ? DefaultAnswer(idle.state().question) : Command::Skip());
      if (AttacksLanded(idle.state()) >= kLeastAttacks) return true;
    }
    return false;
  }

  bool IsInstant(CardId card) const {
    return appraisal_.Of(card).playable && appraisal_.Of(card).ticks == 0;
  }

  /// Any instant if there is one, and else anything.
  Command NextInLoop() {
    CommandList commands;
    ListCommands(state(), commands);
    random_.Shuffle(commands.span());
    for (const Command command : commands) {
      if (command.card != kNoCard && IsInstant(state().hand[command.card].def)) return command;
    }
    return commands[0];
  }

  const bots::Appraisal& appraisal_;
  const FightSetup& setup_;
  Seed seed_;
  CombatManager fight_;
  Random random_;
  Attempt attempt_;
};

int VerbBearing(Verb verb, Scheme scheme) {
  constexpr int kStrong = 12;
  constexpr int kSome = 3;
  switch (verb) {
    case Verb::kDelay:
    case Verb::kDaze:
    case Verb::kBreakPoise:
    case Verb::kPush:
    case Verb::kSetState:
      return scheme == Scheme::kLock ? kStrong : scheme == Scheme::kHeal ? kSome : 0;
    case Verb::kHasten: return scheme == Scheme::kLock ? kSome : 0;
    case Verb::kDraw:
    case Verb::kCreateCard: return scheme == Scheme::kLoop ? kStrong : kSome;
    case Verb::kHeal: return scheme == Scheme::kHeal ? 4 * kStrong : 0;
    case Verb::kBlock:
    case Verb::kShield: return scheme == Scheme::kHeal ? kSome : 0;
    default: return 0;
  }
}

int ActionBearing(const Content& content, const Action& action, Scheme scheme, int depth) {
  int bearing = 0;
  for (const Effect& effect : action.effects) {
    bearing += VerbBearing(effect.verb, scheme);
    if (depth == 0) continue;
    if (effect.verb == Verb::kApply) {
      const StatusDef& status = content.statuses[effect.status];
      if (status.modifiers[Stat::kTicks] != 0) bearing += VerbBearing(Verb::kDelay, scheme);
      for (const Trigger& trigger : status.triggers) {
        bearing += ActionBearing(content, trigger.action, scheme, depth - 1);
      }
    } else if (effect.verb == Verb::kSummon) {
      for (const MoveDef& move : content.actors[effect.actor].moves) {
        bearing += ActionBearing(content, move.action, scheme, depth - 1);
      }
    }
  }
  return bearing;
}

}  // namespace

FightSetup Stage(FightSetup setup, Scheme scheme) {
  Traits& player = setup.player.traits;
  if (scheme == Scheme::kHeal) {
    player.max_hp = std::max(player.max_hp, 3);
    player.hp = player.max_hp / 3;
    return setup;
  }
  // A lock or a loop must not be cut short by the end of the fight.
  constexpr int kSturdy = 999;
  player.hp = player.max_hp = std::max(player.max_hp, kSturdy);
  for (Placement& enemy : setup.lineup) enemy.hp = enemy.max_hp = kEndlessHealth;
  return setup;
}

Attempt TryScheme(const bots::Appraisal& appraisal, const FightSetup& staged, Scheme scheme,
                  Seed seed) {
  Scheming scheming(appraisal, staged, seed);
  if (scheme == Scheme::kLock) return scheming.Lock();
  return scheme == Scheme::kLoop ? scheming.Loop() : scheming.Heal();
}

int Bearing(const Content& content, CardId card, Scheme scheme) {
  const CardDef& def = content.cards[card];
  int bearing = std::min(ActionBearing(content, def.action, scheme, 1), 60);
  if (scheme == Scheme::kLoop && def.action.ticks == 0) bearing *= 5;
  // What is played once seldom lasts for ever.
  return 1 + (def.exhaust ? bearing / 3 : bearing);
}

}  // namespace tickclash::lab
