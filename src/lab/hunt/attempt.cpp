#include "lab/hunt/attempt.hpp"

#include <algorithm>

#include "combat/queries.hpp"
#include "lab/hunt/tactics.hpp"

namespace tickclash::lab {
namespace {

/// A lock may take this long to set up, and must then hold for `kLockTicks`.
constexpr int kSetUpTicks = 100;
constexpr int kLockTicks = 600;
/// An idle player must be attacked this often in that time, or there was nothing to lock.
constexpr int kLeastAttacks = 3;
/// Most locks fail at once, so only one that has held this long is worth several guesses a card.
constexpr int kPromisingTicks = 50;
constexpr int kGuesses = 4;

constexpr int kSpinTicks = 300;
/// Spinning is given up once nothing has grown for this long.
constexpr int kIdleSpinTicks = 90;
/// Damage has run away at this many times the starter deck's over the same time, `kSpinTicks` to
/// twice that, if it got there in enough steps.
constexpr int kRunawayFactor = 100;
constexpr int kRunawaySteps = 4;

/// A stall is given up if health is no higher than it was this long before.
constexpr int kHealTicks = 120;
/// Likewise thinning.
constexpr int kThinTicks = 150;

constexpr int kEndlessHealth = kMaxValue;

class DelayWatch final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& /*fight*/) override {
    delayed |= (event.kind == EventKind::kRescheduled || event.kind == EventKind::kFrozen) &&
               event.actor != kPlayerId && event.amount > 0;
  }

  bool delayed = false;
};

class GlimpseWatch final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& /*fight*/) override {
    if (event.kind == EventKind::kActionBegun && event.actor == kPlayerId) {
      played_ = event.card.serial;
    }
    if (event.kind == EventKind::kHealed && event.actor == kPlayerId) seen.healed += event.amount;
    if (event.kind == EventKind::kCardExhausted && event.card.serial != played_) ++seen.shed;
  }

  Glimpse seen;

 private:
  Serial played_ = 0;
};

/// To the enemies that were staged not to die.
int DamageDone(const FightState& fight, const FightSetup& setup) {
  int damage = 0;
  for (int at = 0; at < std::ssize(setup.lineup); ++at) {
    const Actor& actor = fight.At(ActorId::InLineup(at).slot());
    if (actor.id != ActorId::InLineup(at) || !AreHostile(fight.player(), actor)) continue;
    if (HealthOnFleeing(fight, actor.id) == 0) damage += kEndlessHealth - actor.hp;
  }
  return damage;
}

int MostStacks(const FightState& fight) {
  int most = 0;
  for (const int slot : fight.living) {
    for (const ActiveStatus& status : fight.At(slot).statuses) {
      most = std::max<int>(most, status.stacks);
    }
  }
  return most;
}

/// Tells damage that feeds on itself from one great blow, such as a share of endless health.
class Growth {
 public:
  /// True if the blow, or the stacks that may feed a later one, are clearly the greatest so far.
  bool Add(int blow, int stacks) {
    constexpr std::int64_t kLeap = 50;
    const bool harder = blow > blow_ + (blow_ / 4);
    const bool higher = stacks > stacks_ + (stacks_ / 2) + 1;
    if (higher) stacks_ = stacks;
    if (harder) {
      steps_ = blow > kLeap * std::max(blow_, stacks_) ? 0 : steps_ + 1;
      blow_ = blow;
    }
    return harder || higher;
  }
  int steps() const { return steps_; }

 private:
  int blow_ = 0;
  int stacks_ = 0;
  int steps_ = 0;
};

/// A fight in which a scheme is being tried.
class Scheming {
 public:
  Scheming(const Content& content, const Plot& plot, Seed seed)
      : content_(content),
        plot_(plot),
        seed_(seed),
        fight_(content, plot.setup, seed),
        random_(DeriveSeed(seed, HashText("scheme"))) {}

  Attempt Run() {
    if (plot_.thinner) Thin();
    switch (plot_.scheme) {
      case Scheme::kLock: Lock(); break;
      case Scheme::kSpin: Spin(); break;
      case Scheme::kHeal: Heal(); break;
    }
    attempt_.limits_met = state().tally.limits_met;
    return std::move(attempt_);
  }

 private:
  const FightState& state() const { return fight_.state(); }

  void Play(Command command, EventSink* sink = nullptr) {
    attempt_.commands.push_back(command);
    fight_.Play(command, sink);
  }

  void Thin() {
    int least = Surplus(state(), plot_.wanted);
    for (int since = 0; !fight_.over() && least > 0 && state().tick < since + kThinTicks;) {
      Play(MostThinning(fight_, plot_.wanted, random_));
      if (const int surplus = Surplus(state(), plot_.wanted); surplus < least) {
        least = surplus;
        since = state().tick;
      }
    }
  }

  void Lock() {
    // A low tick limit shortens both stretches.
    const int limit = state().rules().tick_limit;
    const int set_up = state().tick + std::min(kSetUpTicks, limit / 8);
    const int hold = std::min(kLockTicks, limit / 2);
    DelayWatch watch;
    Evader evader(Evader::Fear::kAttacks);
    int since = state().tick;
    while (!fight_.over() && since <= set_up && state().tick - since < hold) {
      const int landed = AttacksLanded(state());
      Play(evader.Choose(fight_, state().tick - since < kPromisingTicks ? 1 : kGuesses, random_),
           &watch);
      if (AttacksLanded(state()) > landed) since = state().tick;
      attempt_.nearness = std::max(attempt_.nearness, (state().tick - since) / double(hold));
    }
    if (attempt_.nearness > 0.1 && !AttacksIdlePlayer(hold)) attempt_.nearness = 0;
    attempt_.worked = !fight_.over() && attempt_.nearness >= 1;
    const bool stopped = state().tally.clashes + state().tally.staggers > 0;
    attempt_.exploit = stopped && !watch.delayed ? Exploit::kStaggerLock : Exploit::kDelayLock;
  }

  bool AttacksIdlePlayer(int ticks) const {
    CombatManager idle(content_, plot_.setup, seed_);
    while (!idle.over() && idle.state().tick < ticks) {
      idle.Play(idle.asking() ? DefaultAnswer(idle.state().question) : Command::Skip());
      if (AttacksLanded(idle.state()) >= kLeastAttacks) return true;
    }
    return false;
  }

  void Spin() {
    const int limit = std::max(1, InstantsPerTick(content_.rules));
    const auto instants =
        static_cast<int>(std::ranges::count_if(plot_.setup.player.deck, [&](CardId card) {
          return !content_.cards[card].unplayable && content_.cards[card].action.ticks == 0;
        }));
    const int least = kRunawayFactor * std::clamp(plot_.usual_damage, kSpinTicks / 3,
                                                  kEndlessHealth / (4 * kRunawayFactor));
    const int before = DamageDone(state(), plot_.setup);
    const int start = state().tick;
    const int end = start + (2 * kSpinTicks);
    const auto runaway = [&] {
      return least * std::max(1.0, (state().tick - start) / double{kSpinTicks});
    };
    Growth growth;
    int most = 0;
    int damage = 0;
    for (int grown = state().tick; !fight_.over() && !attempt_.worked &&
                                   state().tick < std::min(end, grown + kIdleSpinTicks);) {
      Play(AnyCard(state(), random_, plot_.thinner));
      const int total = DamageDone(state(), plot_.setup) - before;
      const bool grew = growth.Add(total - std::exchange(damage, total), MostStacks(state()));
      if (grew || state().instants_played > most) {
        grown = state().tick;
      }
      most = std::max(most, state().instants_played);
      const bool loops = most >= limit && most > instants;
      // Damage that feeds on missing health is bounded by the health that a player really has.
      const bool alive = state().player().max_hp - state().player().hp < 2 * plot_.real_health;
      attempt_.worked = loops || (alive && damage >= runaway() && growth.steps() >= kRunawaySteps);
      attempt_.exploit = loops ? Exploit::kInstantLoop : Exploit::kRunawayDamage;
    }
    const double ran = growth.steps() >= kRunawaySteps ? damage / runaway() : 0;
    attempt_.nearness = std::clamp(std::max((most - instants) / double(limit), ran), 0.0, 1.0);
  }

  void Heal() {
    attempt_.exploit = Exploit::kHealStall;
    // Most decks cannot heal at all, which it takes no search to see.
    if (PlayAnyhow(content_, plot_.setup, seed_).healed == 0) return;
    const Actor& player = state().player();
    const int start = plot_.setup.player.traits.hp;
    const double missing = std::max(1, player.max_hp - start);
    Evader evader(Evader::Fear::kWounds);
    int mark = player.hp;
    int mark_tick = state().tick;
    while (!fight_.over() && player.hp < player.max_hp) {
      const std::optional<Command> healing = MostHealing(fight_, random_);
      Play(healing ? *healing : evader.Choose(fight_, 1, random_));
      attempt_.nearness = std::max(attempt_.nearness, (player.hp - start) / missing);
      if (state().tick < mark_tick + kHealTicks) continue;
      if (player.hp <= mark) break;
      mark = player.hp;
      mark_tick = state().tick;
    }
    attempt_.worked = !fight_.over() && attempt_.nearness >= 1;
  }

  const Content& content_;
  const Plot& plot_;
  Seed seed_;
  CombatManager fight_;
  Random random_;
  Attempt attempt_;
};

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
  // It plays no defence, and must not run up wounds that nobody could survive.
  if (scheme == Scheme::kSpin) player.stats[Stat::kDefense] = Decimal::kScale;
  for (Placement& enemy : setup.lineup) enemy.hp = enemy.max_hp = kEndlessHealth;
  return setup;
}

Attempt TryScheme(const Content& content, const Plot& plot, Seed seed) {
  return Scheming(content, plot, seed).Run();
}

Glimpse PlayAnyhow(const Content& content, const FightSetup& staged, Seed seed) {
  GlimpseWatch watch;
  CombatManager fight(content, staged, seed, &watch);
  Random random(DeriveSeed(seed, HashText("anyhow")));
  while (!fight.over() && fight.state().tick < kSpinTicks) {
    fight.Play(AnyCard(fight.state(), random), &watch);
  }
  watch.seen.damage = DamageDone(fight.state(), staged);
  return watch.seen;
}

}  // namespace tickclash::lab
