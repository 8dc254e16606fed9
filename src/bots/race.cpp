#include "bots/race.hpp"

#include <algorithm>

#include "combat/preview.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

/// The share of distant threats that is taken to get through block and Clashes.
constexpr float kLeak = 0.22F;
/// How much less of an attack gets through for each tick that there is to answer it.
constexpr float kAnswerPerTick = 0.09F;
/// The share of an attack's cost that is left when it is lined up.
constexpr float kLinedUp = 0.45F;
/// Play picks its cards, and so deals more than the deck's average.
constexpr float kOptimism = 1.8F;
/// Each kill wastes part of a blow.
constexpr float kOverkillTicks = 2;

/// The share of the block that statuses give which meets a blow.
constexpr float kBlockUsed = 0.35F;

constexpr int kLongestLineUp = 63;

/// The ticks on which the cards of the hand could land an attack.
class LineUps {
 public:
  explicit LineUps(const FightState& fight) : fight_(fight) {
    for (const Card card : fight.hand) {
      if (Has(*fight.content, card, Trait::kUnplayable)) continue;
      const Action& action = fight.content->cards[card.def].action;
      const int cost = std::min(CostOf(fight, card), kLongestLineUp);
      const int spare = std::min(action.spare_ticks, kLongestLineUp - cost);
      cards_.push_back({card, cost, spare, cost > 0 && HasAimedDamage(action)});
    }
    for (Held& last : cards_) {
      if (!last.attacks) continue;
      last.after = 1;
      for (const Held& other : cards_) {
        if (&other != &last) last.after |= Landings(last.after, other);
      }
      any_ |= Landings(last.after, last);
    }
  }

  int playable() const { return cards_.size(); }

  void Judge(Coming& coming, const Actor& foe, std::int64_t power) const {
    for (const Held& last : cards_) {
      if (!last.attacks || !HasBit(Landings(last.after, last), coming.ticks)) continue;
      const int cost = std::clamp(coming.ticks, last.cost, last.cost + last.spare);
      if (CardPower(fight_, last.card, foe, last.spare > 0 ? cost : 0) < power) continue;
      coming.lined_up = true;
      coming.met_at_once |= cost == coming.ticks;
    }
  }

  bool Reaches(int ticks) const { return HasBit(any_, ticks); }

 private:
  /// Bit n stands for n ticks from now.
  using Ticks = std::uint64_t;

  struct Held {
    Card card;
    int cost;
    int spare;
    bool attacks;
    Ticks after = 0;  ///< When it could begin, after some of the others.
  };

  static bool HasBit(Ticks ticks, int at) {
    return at <= kLongestLineUp && ((ticks >> at) & 1U) != 0;
  }

  static Ticks Landings(Ticks starts, const Held& card) {
    Ticks landings = starts << card.cost;
    for (int more = 0; more < card.spare; ++more) landings |= landings << 1U;
    return landings;
  }

  const FightState& fight_;
  StaticVector<Held, kMaxHand> cards_;
  Ticks any_ = 0;
};

float ExposureOf(const Actor& actor) {
  return std::max(
      0.15F, 1 + (Real(actor.stats[Stat::kDamageTaken] - actor.stats[Stat::kDefense]) * 0.01F));
}

/// The move after the one under way, or -1 if that is not settled.
int NextMove(const Actor& actor, const ActorDef& def, const ActorProfile& profile) {
  if (def.states.empty()) return -1;
  const std::vector<int>& sequence = def.states[actor.turn.state].sequence;
  if (actor.turn.open && actor.turn.next_move < sequence.size()) {
    return sequence[actor.turn.next_move];
  }
  const int state = profile.certain_next[actor.turn.state];
  return state < 0 ? -1 : def.states[state].sequence.front();
}

/// Works out what each foe's moves will cost the player.
class Threats {
 public:
  Threats(const Appraisal& appraisal, const FightState& fight, const LineUps* line_ups, bool mixed)
      : appraisal_(appraisal),
        fight_(fight),
        line_ups_(line_ups),
        mixed_(mixed),
        shields_(fight.player().shields) {}

  void Assess(Foe& foe) {
    const Actor& actor = *foe.actor;
    const ActorDef& def = fight_.content->actors[actor.def];
    const ActorProfile& profile = appraisal_.Of(actor.def);
    int until = foe.now.ticks = std::max(0, TicksLeft(fight_, actor));
    for (int move = 0; move < std::ssize(def.moves); ++move) {
      if (&def.moves[move].action == actor.action) foe.now = See(actor, move, until);
    }
    if (const int next = NextMove(actor, def, profile); next >= 0) {
      until += std::max(1, def.moves[next].action.ticks + actor.stats[Stat::kTicks]);
      foe.next = See(actor, next, until);
    }
    const float shaken = Real(def.poise - actor.poise) / Real(std::max(1, def.poise));
    const float respite = actor.IsStaggered() ? 0 : shaken * profile.turn_ticks * 0.6F;
    // The ramp keeps a slope under a foe that is about to fall.
    constexpr float kRamp = 10;
    const float active = foe.falls - Real(until) - respite;
    const float near = std::max(0.0F, active + kRamp);
    const float ticks = active > kRamp ? active : near * near * (0.25F / kRamp);
    foe.harm = Cost(foe, foe.now) + Cost(foe, foe.next) + (foe.threat * ticks * kLeak);
  }

 private:
  Coming See(const Actor& actor, int index, int ticks) {
    const Action& move = fight_.content->actors[actor.def].moves[index].action;
    Coming coming{index, ticks, appraisal_.Of(actor.def).moves[index].With(actor.stats)};
    if (!move.is_attack) return coming;
    const bool under_way = &move == actor.action;
    const bool may_clash = line_ups_ != nullptr && move.clashable && line_ups_->Reaches(ticks);
    if (under_way || may_clash) {
      const std::int64_t power = MovePower(fight_, actor, move);
      if (!move.power) coming.damage = std::max(0.0F, Real(power - actor.stats[Stat::kPower]));
      if (may_clash) line_ups_->Judge(coming, actor, power);
    }
    const Actor& player = fight_.player();
    coming.at_player = (!mixed_ || MoveTarget(fight_, actor, move) == &player) &&
                       (!under_way || InReach(actor, move, player));
    if (coming.at_player) coming.unblocked = Unblocked(coming.damage * ExposureOf(player), ticks);
    return coming;
  }

  /// After the armor and block that moves seen earlier have not used.
  float Unblocked(float damage, int ticks) {
    if (shields_ > 0) {
      --shields_;
      damage /= 4;
    }
    float block = -block_used_;
    for (const BlockGain& gain : fight_.player().block) {
      if (gain.expiry >= fight_.tick + ticks) block += Real(gain.amount);
    }
    const float absorbed = std::clamp(block, 0.0F, damage);
    block_used_ += absorbed;
    return damage - absorbed;
  }

  static float Cost(const Foe& foe, const Coming& coming) {
    const float ticks = Real(coming.ticks);
    const float lands = std::clamp(0.6F + ((foe.falls - ticks) * 0.07F), 0.0F, 1.0F);
    const float through = std::clamp(1 - ((ticks - 3) * kAnswerPerTick), kLeak, 1.0F);
    return coming.unblocked * lands * through * (coming.lined_up ? kLinedUp : 1);
  }

  const Appraisal& appraisal_;
  const FightState& fight_;
  const LineUps* line_ups_;
  bool mixed_;  ///< Foes may have somebody other than the player to hit.
  int shields_;
  float block_used_ = 0;
};

float PaceOfDeck(const Appraisal& appraisal, const FightState& fight) {
  Blow all;
  float ticks = 1;
  for (const auto pile : {fight.hand.span(), fight.piles.draw(), fight.piles.discard()}) {
    for (const Card card : pile) {
      const CardProfile& profile = appraisal.Of(card.def);
      all.Add(profile.blow);
      ticks += profile.ticks;
    }
  }
  return all.With(fight.player().stats) / ticks;
}

/// What comes in the next `ticks` with no more cards played.
class Unaided {
 public:
  Unaided(const Appraisal& appraisal, const FightState& fight, float ticks)
      : appraisal_(appraisal), fight_(fight), ticks_(ticks) {}

  void AddStatuses(const Actor& holder, StatusRow side) {
    for (const ActiveStatus& status : holder.statuses) {
      const Yield& yield = appraisal_.YieldOf(appraisal_.RowOf(status.id(), side));
      if (yield.IsNothing()) continue;
      const float ticks =
          status.expiry == kNever ? ticks_ : std::min(ticks_, Real(status.expiry - fight_.tick));
      Add(yield, Real(+status.stacks) * yield.Span(std::max(0.0F, ticks)));
    }
  }

  void AddPlayersSide() {
    for (const int slot : fight_.living) {
      const Actor& actor = fight_.At(slot);
      if (!AreHostile(fight_.player(), actor))
        AddStatuses(actor, slot == 0 ? StatusRow::kOwn : StatusRow::kFriends);
    }
    for (const Later& later : fight_.laters) {
      const Origin& origin = later.origin;
      if (origin.user != kPlayerId || (!origin.own.def && !origin.status)) continue;
      Add(appraisal_.YieldOf(appraisal_.RowOfLater(origin.own.def, origin.status)),
          std::min(1.0F, ticks_ / Real(std::max(1, later.due - fight_.tick))));
    }
  }

  float damage = 0;
  float block = 0;

 private:
  void Add(const Yield& yield, float times) {
    damage += yield.damage * times;
    block += yield.block * times;
  }

  const Appraisal& appraisal_;
  const FightState& fight_;
  float ticks_;
};

/// The share of `whole` that is left when `help` is taken off it. Help that ends a fight sooner has
/// less time to work, so some is always left.
float ShareLeft(float whole, float help) { return help > 0 ? whole / (whole + help) : 1; }

}  // namespace

Race::Race(const Appraisal& appraisal, const FightState& fight, bool clashes)
    : own_pace(PaceOfDeck(appraisal, fight)) {
  const Actor& player = fight.player();
  bool mixed = false;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (slot == 0 || actor.IsProp()) continue;
    const float threat = appraisal.Of(actor.def).each_tick.With(actor.stats);
    if (!AreHostile(player, actor)) {
      friends_pace += threat;
      mixed = true;
      continue;
    }
    mixed |= !foes.empty() && foes[0].actor->factions != actor.factions;
    const float cover =
        (Real(TotalBlock(actor)) / 2) + (Real(actor.shields) * appraisal.unit() / 2);
    const Foe foe{&actor, threat * ExposureOf(player),
                  (Real(actor.hp) + cover) / ExposureOf(actor)};
    int place = foes.size();
    while (place > 0 && foe.threat * foes[place - 1].work > foes[place - 1].threat * foe.work)
      --place;
    foes.insert(place, foe);
  }
  const float pace = std::max((own_pace * kOptimism) + friends_pace, appraisal.unit() / 20);
  const LineUps line_ups(fight);
  playable = line_ups.playable();
  Threats threats(appraisal, fight, clashes ? &line_ups : nullptr, mixed);
  float work = 0;
  for (const Foe& foe : foes) work += foe.work;
  Unaided ours(appraisal, fight, work / pace);
  ours.AddPlayersSide();
  const float ticks_for_each = ShareLeft(work, ours.damage) / pace;
  for (Foe& foe : foes) {
    const float ticks = foe.work * ticks_for_each;
    Unaided ailments(appraisal, fight, length + ticks);
    ailments.AddStatuses(*foe.actor, StatusRow::kFoes);
    foe.falls = length += (ticks * ShareLeft(foe.work, ailments.damage)) + kOverkillTicks;
    threats.Assess(foe);
    harm += foe.harm;
  }
  harm *= ShareLeft(harm, kBlockUsed * ours.block);
}

}  // namespace tickclash::bots
