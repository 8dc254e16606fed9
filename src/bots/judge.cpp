#include "bots/judge.hpp"

#include <algorithm>

#include "bots/guesses.hpp"
#include "combat/legality.hpp"
#include "combat/preview.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

/// The share of distant threats that is expected to get through block and Clashes.
constexpr float kLeak = 0.22F;
/// How much less of an attack gets through for each tick that there is to answer it.
constexpr float kAnswerPerTick = 0.09F;
/// The share of an attack's cost that is saved when cards in the hand add up to its tick.
constexpr float kLinedUp = 0.6F;
/// The share of a stagger that is credited for the poise taken toward it.
constexpr float kPoiseCredit = 0.6F;
/// Health that a tick costs even against a harmless enemy, as a share of the pace.
constexpr float kHurry = 0.03F;
/// Ticks that a playable card in the hand is worth.
constexpr float kCardInHandTicks = 1.8F;
/// Enemies are taken to fall this many times sooner than the deck's average says. Play picks its
/// cards, and a guess at the far future should not outweigh what the search has seen.
constexpr float kOptimism = 1.8F;

// In shares of the player's maximum health.
constexpr float kDeathCost = 3;
constexpr float kDangerLine = 0.25F;
constexpr float kCompanionLife = 0.2F;
constexpr float kItemWorth = 0.12F;
constexpr float kFlightCost = 0.35F;

// In the player's health, for one health of theirs.
constexpr float kCompanionHealth = 0.4F;
constexpr float kSummonHealth = 0.1F;

/// How far ahead harm counts in a fight that is not meant to end.
constexpr float kEndlessTicks = 40;

constexpr int kLongestLineUp = 63;

float AsFloat(int value) { return static_cast<float>(value); }

}  // namespace

/// The working of one judgement.
class Judge::Position {
 public:
  Position(const Judge& judge, const FightState& fight)
      : judge_(judge), known_(judge.appraisal_), fight_(fight), player_(fight.player()) {}

  Judgement Weigh() {
    const float max_hp = AsFloat(player_.max_hp);
    const float hurry = IsEndless() ? 0 : kHurry * known_.pace();
    const float clock = hurry * AsFloat(fight_.tick);
    if (fight_.outcome != Outcome::kOngoing) {
      if (fight_.outcome == Outcome::kFled && !IsEndless()) {
        return {AsFloat(player_.hp) + Company() - clock - (kFlightCost * max_hp)};
      }
      // Dying later leaves more room for luck.
      if (fight_.outcome != Outcome::kWon || IsEndless()) return {clock - (kDeathCost * max_hp)};
      return {AsFloat(player_.hp) + Company() - clock + (judge_.tick_cost_ * FullHandTicks())};
    }
    Survey();
    const ActorId focus = Race();
    float loss = 0;
    for (const Foe& foe : foes_) loss += HarmFrom(foe);
    loss -= best_line_up_;
    loss -= std::min(loss * 0.8F, (own_.guard * length_ * kLeak * 1.5F) + SpareShields());
    loss -= std::min(loss, own_.mend * length_);
    if (judge_.intent_ == Intent::kDeny) {
      loss +=
          AsFloat(fight_.tally.attacks_due - fight_.tally.clashes) * known_.pace() * kEndlessTicks;
    }
    const float left = AsFloat(player_.hp) - loss;
    const float danger = std::clamp((kDangerLine * max_hp) - left, 0.0F, max_hp) / 2;
    return {left - danger + Company() - clock - (hurry * length_) + HandWorth() + LaterWorth(),
            focus};
  }

 private:
  /// A hostile character's part in the race.
  struct Foe {
    const Actor* actor;
    float work;     ///< Damage that it takes to kill.
    float threat;   ///< Harm a tick.
    float extra;    ///< The part of `threat` that comes from its statuses, whatever its moves.
    float carried;  ///< The threat of minions that are best left to die with it.
    float falls;    ///< Ticks until it is dead.
    int master;     ///< The foe that it is left to die with, or -1.
  };

  bool IsEndless() const { return judge_.intent_ != Intent::kWin; }

  /// A won fight must not look worse for having no hand to count.
  float FullHandTicks() const { return kCardInHandTicks * AsFloat(fight_.rules().hand_size + 2); }

  float StatFactor(int stat) const {
    return 1 + (AsFloat(std::clamp(stat, 0, fight_.rules().damage.stat_max)) * judge_.stat_scale_);
  }

  /// Damage a tick, from rates before stats.
  float Offence(float physical, float magic, const Stats& base, const Flow& flow) const {
    const float scaled =
        (physical * std::max(1.0F, StatFactor(base[Stat::kStrength]) + flow.physical)) +
        (magic * std::max(1.0F, StatFactor(base[Stat::kArcane]) + flow.magic));
    return scaled * std::max(0.1F, 1 + flow.dealt);
  }

  template <class Statuses>
  void AddStatuses(Flow& flow, const Statuses& statuses, Side side) const {
    for (const ActiveStatus& status : statuses) {
      known_.Of(status.id(), side)
          .AddTo(flow, AsFloat(status.stacks), AsFloat(status.expiry - fight_.tick), horizon_);
    }
  }

  static float Exposure(const Stats& base, const Flow& flow) {
    return std::max(0.15F, 1 + flow.taken - (AsFloat(base[Stat::kDefense]) / 100));
  }

  /// Finds everyone's rates.
  void Survey() {
    int hostile_hp = 0;
    FactionSet factions;
    for (const int slot : fight_.living) {
      const Actor& actor = fight_.actors[slot];
      if (slot == 0 || actor.IsProp()) continue;
      const bool hostile = AreHostile(player_, actor);
      if (hostile) hostile_hp += actor.hp;
      mixed_ |= !hostile || (factions.bits != 0 && factions != actor.factions);
      factions = actor.factions;
    }
    horizon_ = IsEndless() ? kEndlessTicks : (AsFloat(hostile_hp) / judge_.pace_) + 3;
    AddStatuses(own_, player_.statuses, Side::kPlayer);
    AddStatuses(own_, fight_.more_player_statuses, Side::kPlayer);
    pace_ = Offence(judge_.physical_, judge_.magic_, fight_.player_base, own_) + judge_.wound_ +
            own_.strike;
    exposure_ = Exposure(fight_.player_base, own_);
    shields_ = player_.shields;
    for (const int slot : fight_.living) {
      const Actor& actor = fight_.actors[slot];
      if (slot != 0 && !actor.IsProp()) SurveyActor(actor);
    }
    pace_ = std::max(pace_, judge_.pace_ * 0.2F);
  }

  void SurveyActor(const Actor& actor) {
    const bool hostile = AreHostile(player_, actor);
    const ActorProfile& profile = known_.Of(actor.def);
    const Stats& base = fight_.content->actors[actor.def].traits.stats;
    Flow flow;
    AddStatuses(flow, actor.statuses, hostile ? Side::kEnemy : Side::kPlayer);
    const float moves = Offence(profile.physical, profile.magic, base, flow) + profile.nuisance;
    const float hp = AsFloat(actor.hp);
    if (!hostile) {
      const float staying = std::min(1.0F, 0.6F + (hp / (judge_.pace_ * 40)));
      pace_ += (moves + flow.strike) * staying;
      return;
    }
    const float change = (flow.mend + (flow.guard / 2)) * horizon_;
    const float body = change < 0 ? hp * hp / (hp - change) : hp + std::min(change, hp);
    const float cover =
        (AsFloat(TotalBlock(actor)) / 2) + (AsFloat(actor.shields) * judge_.pace_ * 4);
    const float work = ((body + cover) / Exposure(base, flow)) + (flow.reserve * horizon_);
    const float extra = std::max(flow.strike, -moves / 2);
    foes_.push_back({&actor, work, (moves * exposure_) + extra, extra, 0, 0, -1});
  }

  /// Works out when each foe falls, and returns the first.
  ActorId Race() {
    StaticVector<Foe*, kMaxActors> order;
    for (Foe& foe : foes_) {
      if (foe.actor->bound) LeaveToMaster(foe);
    }
    for (Foe& foe : foes_) {
      if (foe.master >= 0) continue;
      int place = order.size();
      while (place > 0 && Urgency(foe) > Urgency(*order[place - 1])) --place;
      order.insert(place, &foe);
    }
    // Each kill wastes part of a blow.
    constexpr float kOverkillTicks = 2;
    for (Foe* foe : order) {
      length_ = IsEndless() ? kEndlessTicks : length_ + (foe->work / pace_) + kOverkillTicks;
      foe->falls = length_;
    }
    for (Foe& foe : foes_) {
      if (foe.master >= 0) foe.falls = foes_[foe.master].falls;
    }
    return order.empty() ? ActorId{} : order[0]->actor->id;
  }

  static float Urgency(const Foe& foe) { return (foe.threat + foe.carried) / foe.work; }

  void LeaveToMaster(Foe& minion) {
    for (int index = 0; index < foes_.size(); ++index) {
      Foe& master = foes_[index];
      if (master.actor->id != minion.actor->summoner || Urgency(minion) > Urgency(master)) continue;
      minion.master = index;
      master.carried += minion.threat;
    }
  }

  /// The health that a foe is expected to take before it falls.
  float HarmFrom(const Foe& foe) {
    const Actor& actor = *foe.actor;
    const ActorDef& def = fight_.content->actors[actor.def];
    const ActorProfile& profile = known_.Of(actor.def);
    float harm = foe.extra * foe.falls * kLeak;
    int until = TicksLeft(fight_, actor);
    for (std::size_t move = 0; move < def.moves.size(); ++move) {
      if (&def.moves[move].action == actor.action) harm += MoveCost(foe, move, until);
    }
    if (const int next = NextMove(actor, def, profile); next >= 0) {
      until += std::max(1, def.moves[next].action.ticks + actor.stats[Stat::kTicks]);
      harm += MoveCost(foe, next, until);
    }
    const float shaken = AsFloat(def.poise - actor.poise) / AsFloat(std::max(1, def.poise));
    const float respite = actor.IsStaggered() ? 0 : shaken * profile.turn_ticks * kPoiseCredit;
    const float active = foe.falls - AsFloat(until) - respite;
    // The ramp keeps a slope under an enemy that is about to fall.
    constexpr float kRamp = 10;
    const float near = std::max(0.0F, active + kRamp);
    const float ticks = active > kRamp ? active : near * near / (4 * kRamp);
    return harm + ((foe.threat - foe.extra) * ticks * kLeak);
  }

  /// The move after the one under way, or -1 if that is not settled.
  static int NextMove(const Actor& actor, const ActorDef& def, const ActorProfile& profile) {
    const std::vector<int>& sequence = def.states[actor.turn.state].sequence;
    if (actor.turn.open && actor.turn.next_move < sequence.size()) {
      return sequence[actor.turn.next_move];
    }
    const int state = profile.certain_next[actor.turn.state];
    return state < 0 ? -1 : def.states[state].sequence.front();
  }

  /// What a move that lands in `ticks` is expected to cost.
  float MoveCost(const Foe& foe, std::size_t index, int ticks) {
    const Actor& actor = *foe.actor;
    const Action& move = fight_.content->actors[actor.def].moves[index].action;
    const MoveProfile& profile = known_.Of(actor.def).moves[index];
    const float lands = std::clamp(0.6F + ((foe.falls - AsFloat(ticks)) / 14), 0.0F, 1.0F);
    const float nuisance = profile.nuisance * kLeak * lands;
    if (!move.is_attack || lands == 0) return nuisance;

    float damage = Blow(actor, profile.yield.physical, profile.yield.magic);
    float power = damage;
    if (profile.varies) {
      power = static_cast<float>(MovePower(fight_, actor, move));
      if (!move.power) damage = power;
    }
    const Actor* target = mixed_ ? MoveTarget(fight_, actor, move) : &player_;
    if (target == nullptr || (&move == actor.action && !InReach(actor, move, *target))) return 0;
    if (target != &player_) {
      return AreAllies(player_, *target) ? damage * lands * kLeak * HealthWorth(*target) : 0;
    }
    const float through = std::clamp(1 - (AsFloat(ticks - 3) * kAnswerPerTick), kLeak, 1.0F);
    const float cost = (Unabsorbed(damage, profile.yield, ticks) * through * lands) + nuisance;
    if (judge_.foresee_clashes_ && move.clashable && LinesUp(ticks, power)) {
      const float stagger = foe.threat * kLeak * known_.Of(actor.def).turn_ticks * lands /
                            AsFloat(2 * std::max(1, actor.poise));
      best_line_up_ = std::max(best_line_up_, (cost + stagger) * kLinedUp);
    }
    return cost;
  }

  /// Damage with the actor's stats as they stand.
  float Blow(const Actor& actor, float physical, float magic) const {
    return ((physical * StatFactor(actor.stats[Stat::kStrength])) +
            (magic * StatFactor(actor.stats[Stat::kArcane]))) *
           std::max(0.0F, 1 + (AsFloat(actor.stats[Stat::kDamageDealt]) / 100));
  }

  /// What is left of an attack after the armor and block that earlier ones have not used.
  float Unabsorbed(float damage, const Yield& attack, int ticks) {
    const int taken = player_.stats[Stat::kDamageTaken] - player_.stats[Stat::kDefense];
    damage *= std::max(0.0F, 1 + (AsFloat(taken) / 100));
    if (shields_ > 0 && attack.physical > 0) {
      --shields_;
      damage -= damage / std::max(1.0F, attack.hits);
    }
    float block = -block_used_;
    for (const BlockGain& gain : player_.block) {
      if (gain.expiry >= fight_.tick + ticks) block += AsFloat(gain.amount);
    }
    const float absorbed = std::clamp(block, 0.0F, std::max(0.0F, damage));
    block_used_ += absorbed;
    return damage - absorbed;
  }

  float SpareShields() const { return AsFloat(shields_) * known_.pace() * kTypicalActionTicks / 2; }

  /// Whether some cards in the hand, one of them an attack of this power, cost just `ticks`.
  bool LinesUp(int ticks, float power) const {
    if (ticks > kLongestLineUp) return false;
    // Bit n says that some of the cards so far cost n ticks together.
    std::uint64_t sums = 1;
    std::uint64_t sums_with_attack = 0;
    for (const Card card : fight_.hand) {
      const CardProfile& profile = known_.Of(card.def);
      const int cost = std::max(1, profile.ticks + card.cost_change + player_.stats[Stat::kTicks]);
      if (!profile.playable || profile.ticks == 0 || cost > ticks) continue;
      sums_with_attack |= (Outmatches(profile, power) ? sums : sums_with_attack) << cost;
      sums |= sums << cost;
    }
    return ((sums_with_attack >> ticks) & 1U) != 0;
  }

  bool Outmatches(const CardProfile& card, float power) const {
    if (card.power <= 0) return false;
    const bool magic = card.yield.magic > card.yield.physical;
    const float own = Blow(player_, magic ? 0 : card.power, magic ? card.power : 0);
    // Powers are floored before they are compared.
    return AsFloat(static_cast<int>(own + 0.01F) + player_.stats[Stat::kPower] + 1) > power + 0.01F;
  }

  float HandWorth() const {
    float ticks = 0;
    for (const Card card : fight_.hand) {
      const CardProfile& profile = known_.Of(card.def);
      if (!profile.playable) continue;
      ticks += kCardInHandTicks + (profile.upgraded ? 0.3F : 0) - (AsFloat(card.cost_change) / 2);
    }
    // Cards are of less use as the end nears.
    const float most = FullHandTicks();
    return (most + ((ticks - most) * std::min(1.0F, 0.3F + (length_ / 30)))) * judge_.tick_cost_;
  }

  /// Later effects of the player's cards count if they come before the fight is likely to end.
  float LaterWorth() const {
    float points = 0;
    for (const Later& later : fight_.laters) {
      if (!later.origin.own.def || AsFloat(later.due - fight_.tick) > length_ + 1) continue;
      points += known_.Of(later.origin.own.def).yield.each_later;
    }
    return points * judge_.tick_cost_ / judge_.pace_;
  }

  static bool Persists(const Actor& actor) {
    return actor.role == Role::kCompanion && !actor.summoner;
  }
  static float HealthWorth(const Actor& ally) {
    return Persists(ally) ? kCompanionHealth : kSummonHealth;
  }

  /// What items and the companions' lives are worth, since they carry over to the next fight.
  float Company() const {
    float worth = kItemWorth * AsFloat(player_.max_hp) * AsFloat(fight_.items.size());
    for (const int slot : fight_.living) {
      const Actor& actor = fight_.actors[slot];
      if (!Persists(actor)) continue;
      worth += (kCompanionLife * AsFloat(player_.max_hp)) + (kCompanionHealth * AsFloat(actor.hp));
    }
    return worth;
  }

  const Judge& judge_;
  const Appraisal& known_;
  const FightState& fight_;
  const Actor& player_;
  StaticVector<Foe, kMaxActors> foes_;
  Flow own_;
  bool mixed_ = false;  ///< Enemies may have someone other than the player to hit.
  float horizon_ = 1;   ///< A first guess at `length_`.
  float length_ = 0;    ///< Ticks until the last foe falls.
  float pace_ = 1;
  float exposure_ = 1;
  float block_used_ = 0;
  int shields_ = 0;
  float best_line_up_ = 0;  ///< Only one counts, as they need the same cards.
};

Judge::Judge(const Appraisal& appraisal, const FightState& now, bool foresee_clashes, Intent intent)
    : appraisal_(appraisal),
      foresee_clashes_(foresee_clashes),
      intent_(intent),
      stat_scale_(ToFloat(now.rules().damage.stat_scale)) {
  float ticks = 1;
  for (const auto pile : {now.hand.span(), now.piles.draw(), now.piles.discard()}) {
    for (const Card card : pile) {
      const CardProfile& profile = appraisal.Of(card.def);
      ticks += AsFloat(profile.playable ? profile.ticks : 1) / kOptimism;
      physical_ += profile.yield.physical;
      magic_ += profile.yield.magic;
      wound_ += std::max(0.0F, profile.yield.wound);
    }
  }
  physical_ /= ticks;
  magic_ /= ticks;
  wound_ /= ticks;
  const Stats& stats = now.player().stats;
  pace_ = (physical_ * (1 + (AsFloat(stats[Stat::kStrength]) * stat_scale_))) +
          (magic_ * (1 + (AsFloat(stats[Stat::kArcane]) * stat_scale_))) + wound_;
  pace_ = std::max(pace_, appraisal.pace() * 0.1F);

  tick_cost_ = kHurry * appraisal.pace();
  float patience = Appraisal::kTypicalFightTicks;
  for (const Actor* actor : LivingActors(now)) {
    if (!AreHostile(now.player(), *actor)) continue;
    const ActorProfile& profile = appraisal.Of(actor->def);
    tick_cost_ += (profile.physical + profile.magic + profile.nuisance) * kLeak;
    patience += 2 * kOptimism * AsFloat(actor->max_hp) / pace_;
  }
  if (intent != Intent::kWin) return;
  const float limit = AsFloat(now.rules().tick_limit);
  const float overdue = (AsFloat(now.tick) / std::max(1.0F, std::min(patience, limit / 3))) - 1;
  // It grows without bound toward the tick limit, so that no gain from stalling can outweigh it.
  const float urgency = limit / std::max(1.0F, limit - AsFloat(now.tick));
  impatience_ = std::max(0.0F, overdue) * urgency * urgency;
}

Judgement Judge::operator()(const FightState& fight) const {
  return Position(*this, fight).Weigh();
}

float Judge::Bonus(const FightState& fight, Command command) const {
  const CardId card = CardOf(fight, command).def;
  if (!card) return 0;
  const Yield& yield = appraisal_.Of(card).yield;
  return (yield.clutter * tick_cost_ / (2 * pace_)) +
         (impatience_ * (yield.damage() + yield.wound));
}

}  // namespace tickclash::bots
