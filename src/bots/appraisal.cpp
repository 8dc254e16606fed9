#include "bots/appraisal.hpp"

#include <algorithm>
#include <cmath>

#include "bots/guesses.hpp"

namespace tickclash::bots {
namespace {

// Points for one of each.
constexpr float kBlockPoints = 0.7F;
constexpr float kHealthPoints = 1.3F;
/// The share of damage taken that is not avoided anyway.
constexpr float kExposure = 0.8F;

// Ticks of fighting that one of each is worth.
constexpr float kDelayTicks = 0.7F;
constexpr float kPoiseTicks = 5;
constexpr float kMetreTicks = 0.6F;
constexpr float kFactionTicks = 8;
constexpr float kDrawTicks = 2;
constexpr float kJunkTicks = 3;

/// How long a status or summon that comes part-way through a fight is of use.
constexpr float kLastingTicks = Appraisal::kTypicalFightTicks * 0.6F;
constexpr float kSummonTicks = 30;

/// How much harder a player comes to hit than the cards of the first deck do.
constexpr float kDeckGrowth = 1.35F;

/// Statuses apply statuses and summons summon. Each pass sees one link further down such a chain.
constexpr int kPasses = 3;

Side Opposite(Side side) { return side == Side::kPlayer ? Side::kEnemy : Side::kPlayer; }

bool AimsAtOpponent(Aim aim, Side user) {
  return IsEnemyAim(aim) || aim == Aim::kNearby || (aim == Aim::kPlayer && user == Side::kEnemy);
}

float MeasurePace(const Content& content, std::span<const CardId> deck) {
  float damage = 0;
  float ticks = 0;
  for (const CardId id : deck) {
    const CardDef& def = content.cards[id];
    const CardDef& card = def.upgrade_of ? content.cards[def.upgrade_of] : def;
    if (!card.action.is_attack) continue;
    ticks += static_cast<float>(card.action.ticks);
    for (const Effect& effect : card.action.effects) {
      if (effect.verb != Verb::kDamage) continue;
      // The cap keeps one absurd card from setting the scale for all.
      const float blow = GuessValue(effect, {}) * GuessValue(effect.hits, {});
      damage += std::clamp(blow, 0.0F, 20 * static_cast<float>(card.action.ticks));
    }
  }
  return damage > 0 && ticks > 0 ? damage / ticks : 1;
}

int CertainNext(const ActorDef& actor, int state) {
  if (actor.states[state].next.empty()) return state;
  const Transition& first = actor.states[state].next.front();
  return first.condition.IsAlways() && !first.chance ? first.state : -1;
}

bool Varies(const Action& action) {
  return action.power || !action.on_start.empty() ||
         std::any_of(action.effects.begin(), action.effects.end(), [](const Effect& effect) {
           if (effect.verb >= Verb::kGroup && effect.verb <= Verb::kUse) return true;
           return effect.verb == Verb::kDamage &&
                  !(effect.value.IsConstant() && effect.hits.IsConstant() &&
                    effect.condition.IsAlways());
         });
}

/// The line through what `at` gives for one stack and for three.
template <class At>
PerStack<Flow> FitFlow(const At& at) {
  const Flow one = at(1.0F);
  PerStack<Flow> line;
  line.each.Add(at(3.0F), 0.5F);
  line.each.Add(one, -0.5F);
  line.base = one;
  line.base.Add(line.each, -1);
  return line;
}

template <class At>
PerStack<float> FitNumber(const At& at) {
  const float each = (at(3.0F) - at(1.0F)) / 2;
  return {at(1.0F) - each, each};
}

}  // namespace

/// Fills in an Appraisal, reading what earlier passes have put there.
class Appraiser {
 public:
  explicit Appraiser(Appraisal& known)
      : known_(known), content_(known.content()), pace_(known.pace()) {}

  void Pass() {
    for (const Side side : {Side::kPlayer, Side::kEnemy}) {
      for (std::size_t at = 0; at < content_.statuses.size(); ++at) {
        known_.statuses_[static_cast<int>(side)][at] = ProfileStatus(StatusId::At(at), side);
      }
    }
    for (std::size_t at = 0; const ActorDef& actor : content_.actors) {
      known_.actors_[at++] = ProfileActor(actor);
    }
    for (std::size_t at = 0; const CardDef& card : content_.cards) {
      known_.cards_[at++] = ProfileCard(card);
    }
  }

 private:
  /// Who uses an action, and for a trigger, whose it is.
  struct User {
    Side side;
    StatusId status;
    float stacks = 1;
  };

  static bool Wears(const Effect& effect, StatusId status) {
    return effect.verb == Verb::kApply && effect.status == status && effect.aim == Aim::kSelf &&
           GuessValue(effect, {}) < 0;
  }

  Yield YieldOf(const Action& action, User user) const {
    Yield yield;
    AddEffects(yield, action.on_start, user, 1);
    if (const int every = action.during.every; every > 0) {
      AddEffects(yield, action.during.effects, user,
                 std::floor(static_cast<float>(action.ticks - 1) / static_cast<float>(every)));
    }
    AddEffects(yield, action.effects, user, 1);
    return yield;
  }

  /// `times` is how often the list is guessed to run.
  void AddEffects(Yield& yield, const std::vector<Effect>& effects, User user, float times) const {
    for (const Effect& effect : effects) {
      if (Wears(effect, user.status)) continue;
      const float odds = GuessOdds(effect.condition) * ToFloat(effect.chance.value_or(kOne));
      AddEffect(yield, effect, user, odds * times);
      const auto& flow = effect.flow;
      const float each = times * GuessTargets(effect.aim, user.side);
      const float repeats = flow.repeat ? GuessValue(*flow.repeat, {pace_, user.stacks}) : 1;
      AddEffects(yield, flow.effects, user, each * odds * std::max(repeats, 0.0F));
      if (effect.after) {
        Yield later;
        AddEffects(later, flow.effects, user, std::max(repeats, 0.0F));
        yield.each_later = later.damage() + known_.SidePoints(later);
      }
      AddEffects(yield, flow.otherwise, user, each * (1 - odds));
      for (const Option<Effect>& option : flow.options) {
        AddEffects(yield, option.effects, user,
                   each * odds / static_cast<float>(flow.options.size()));
      }
      if (effect.keyword)
        AddEffects(yield, content_.keywords[effect.keyword].effects, user, each * odds);
    }
  }

  void AddEffect(Yield& yield, const Effect& effect, User user, float odds) const {
    const Setting setting{pace_, user.stacks};
    const float value = GuessValue(effect, setting);
    if (value <= 0 && effect.verb != Verb::kApply) return;
    const float targets = GuessTargets(effect.aim, user.side);
    const float amount = value * odds * targets;
    const bool opponent = AimsAtOpponent(effect.aim, user.side);
    const float favour = opponent ? -1 : 1;
    switch (effect.verb) {
      case Verb::kDamage: {
        const float hits = std::max(0.0F, GuessValue(effect.hits, setting)) * odds;
        const bool magic = content_.rules.damage_types[effect.damage_type].magic;
        (magic ? yield.magic : yield.physical) += value * hits;
        yield.splash += value * hits * (targets - 1);
        yield.hits += hits;
        break;
      }
      case Verb::kLoseHp: (opponent ? yield.wound : yield.heal) -= favour * amount; break;
      case Verb::kHeal: yield.heal += amount; break;
      case Verb::kBlock: yield.block += favour * amount; break;
      case Verb::kShield: yield.block += favour * amount * pace_ * kTypicalActionTicks; break;
      case Verb::kApply: AddStatus(yield, effect, value, odds * targets, user.side); break;
      case Verb::kSummon: AddSummon(yield, effect, amount, setting); break;
      case Verb::kCreateCard: AddCards(yield, effect, value * odds, user.side); break;
      default: yield.utility += pace_ * odds * targets * TicksGained(effect, value, user.side);
    }
  }

  /// For the verbs that deal in time, place and cards.
  static float TicksGained(const Effect& effect, float value, Side user) {
    const float against = AimsAtOpponent(effect.aim, user) ? 1 : -1;
    const float for_player = user == Side::kPlayer ? 1 : -1;
    const float cards = effect.pick == Pick::kAll ? 4 : std::min(value, 4.0F);
    const float chosen = effect.pick == Pick::kChosen || !effect.only.IsAny() ? 0.2F : 1;
    switch (effect.verb) {
      case Verb::kBreakShield: return against * std::min(value, 2.0F) * 1.5F;
      case Verb::kDelay: return against * std::min(value, 10.0F) * kDelayTicks;
      case Verb::kHasten: return (against > 0 ? 0.2F : kDelayTicks) * std::min(value, 10.0F);
      case Verb::kBreakPoise: return against * std::min(value, 2.0F) * kPoiseTicks;
      case Verb::kDaze: return against * (kPoiseTicks + (std::min(value, 30.0F) * kDelayTicks));
      case Verb::kPush:
      case Verb::kPull: return std::min(value, 4.0F) * kMetreTicks;
      case Verb::kJoinFaction: return against > 0 ? kFactionTicks : 0;
      case Verb::kDraw: return for_player * std::min(value, 5.0F) * kDrawTicks;
      case Verb::kDiscard:
      case Verb::kExhaust: return -for_player * cards * chosen * kDrawTicks / 2;
      case Verb::kUpgrade: return for_player * cards * 2;
      case Verb::kReduceCost: return for_player * value * (effect.pick == Pick::kAll ? 4 : 1.2F);
      case Verb::kRaiseCost: return -for_player * value * (effect.pick == Pick::kAll ? 4 : 1.2F);
      default: return 0;
    }
  }

  void AddStatus(Yield& yield, const Effect& effect, float value, float count, Side user) const {
    const StatusDef& status = content_.statuses[effect.status];
    const bool opponent = AimsAtOpponent(effect.aim, user);
    // Removal finds a stack or two at most.
    const float stacks =
        value < 0 ? std::min(-value, 1.5F) : std::min(value, static_cast<float>(status.max_stacks));
    if (stacks <= 0) return;
    const std::optional<int> duration = effect.duration ? effect.duration : status.duration;
    const float ticks = duration ? static_cast<float>(*duration) : kLastingTicks;
    Flow flow;
    known_.Of(effect.status, opponent ? Opposite(user) : user)
        .AddTo(flow, stacks, ticks, kLastingTicks);
    const float weight = (value < 0 ? -0.5F : 1) * count * kLastingTicks;
    if (!opponent) return yield.gained.Add(flow, weight);
    // An opponent seldom lives as long as the fight.
    const float survival = user == Side::kPlayer ? 0.7F : 1;
    yield.wound -= flow.mend * weight * survival;
    flow.mend = 0;
    yield.utility -= known_.Points(flow) * weight * survival;
  }

  void AddSummon(Yield& yield, const Effect& effect, float count, Setting setting) const {
    const ActorDef& actor = content_.actors[effect.actor];
    const ActorProfile& profile = known_.Of(effect.actor);
    const float hp = effect.summon_hp ? GuessValue(*effect.summon_hp, setting)
                                      : static_cast<float>(actor.traits.hp);
    const float rate = profile.physical + profile.magic + profile.nuisance;
    count = std::min(count, 3.0F);
    yield.utility += count * ((rate * kSummonTicks) + (hp * 0.2F));
    yield.summoned_hp += count * hp;
  }

  void AddCards(Yield& yield, const Effect& effect, float count, Side user) const {
    if (!effect.card) return;
    const CardProfile& card = known_.Of(effect.card);
    const float surplus = card.yield.damage() + known_.SidePoints(card.yield) -
                          (pace_ * static_cast<float>(card.ticks) * 0.7F);
    const float junk = -kJunkTicks * pace_;
    const float each = card.playable ? std::max(surplus, junk) : junk;
    const float points = each * std::min(count, 5.0F) * (user == Side::kPlayer ? 1 : -1);
    yield.utility += points;
    if (effect.pile != Pile::kHand) yield.clutter += points;
  }

  Flow ModifierFlow(const StatusDef& status, Side side) const {
    const auto stat = [&](Stat which) { return static_cast<float>(status.modifiers[which]); };
    const float scale = ToFloat(content_.rules.damage.stat_scale);
    const float action_ticks = kTypicalActionTicks * (side == Side::kPlayer ? 1 : 1.7F);
    const float level = stat(Stat::kLevel) * 0.03F;
    const Flow whole{.physical = stat(Stat::kStrength) * scale,
                     .magic = stat(Stat::kArcane) * scale,
                     .dealt = (stat(Stat::kDamageDealt) / 100) + level +
                              (stat(Stat::kAccuracy) * 0.05F) +
                              (stat(Stat::kPower) * 0.015F / pace_) +
                              (stat(Stat::kSpeed) * 0.005F) + (stat(Stat::kMorale) * 0.01F) -
                              std::clamp(stat(Stat::kTicks) * 1.2F / action_ticks, -1.5F, 0.6F),
                     .taken = ((stat(Stat::kDamageTaken) - stat(Stat::kDefense)) / 100) - level};
    Flow flow;
    flow.Add(whole, status.only.IsAny() ? 1 : 0.6F);
    return flow;
  }

  /// What the triggers that `weigh` counts add up to.
  template <class Weigh>
  Flow TriggerFlow(User user, const Weigh& weigh) const {
    Flow flow;
    for (const Trigger& trigger : content_.statuses[user.status].triggers) {
      const float weight = weigh(trigger) * GuessOdds(trigger.condition);
      if (weight == 0) continue;
      const Yield yield = YieldOf(trigger.action, user);
      const bool dying = trigger.when == Moment::kDeath;
      const float utility = dying && yield.summoned_hp > 0 ? 0 : yield.utility;
      flow.Add({.strike = yield.damage() + yield.splash + yield.wound + utility,
                .mend = dying ? 0 : yield.heal,
                .guard = yield.block * kBlockPoints,
                .reserve = dying ? yield.summoned_hp : 0},
               weight);
      // What a trigger grants builds up over the time that is left.
      flow.Add(yield.gained, weight * 0.6F);
    }
    return flow;
  }

  StatusProfile ProfileStatus(StatusId id, Side side) const {
    const StatusDef& status = content_.statuses[id];
    const auto repeating = [&](const Trigger& trigger) { return GuessRate(trigger, side); };
    const auto opening = [](const Trigger& trigger) -> float {
      return trigger.when == Moment::kFightStart ? 1 : 0;
    };
    const auto ending = [&](const Trigger& trigger) -> float {
      const bool dies = trigger.when == Moment::kDeath && side == Side::kEnemy;
      return dies || trigger.when == Moment::kExpire ? 1 : 0;
    };
    StatusProfile profile;
    profile.flow = FitFlow([&](float n) { return TriggerFlow({side, id, n}, repeating); });
    profile.flow.each.Add(ModifierFlow(status, side), 1);
    profile.at_end = FitFlow([&](float n) { return TriggerFlow({side, id, n}, ending); });
    profile.has_end = (status.moments & (Bit(Moment::kDeath) | Bit(Moment::kExpire))) != 0;
    profile.opening =
        FitNumber([&](float n) { return known_.Points(TriggerFlow({side, id, n}, opening)); });
    if (status.modified.empty() && status.triggers.empty()) {
      // A counter that other content reads, or an immunity.
      if (status.kind == StatusKind::kBuff) profile.flow.each.strike = 0.025F * pace_;
      if (status.kind == StatusKind::kDebuff) profile.flow.each.strike = -0.025F * pace_;
    }
    MeasureWear(profile, id, side);
    return profile;
  }

  void MeasureWear(StatusProfile& profile, StatusId id, Side side) const {
    for (const Trigger& trigger : content_.statuses[id].triggers) {
      for (const Effect& effect : trigger.action.effects) {
        const float rate =
            GuessRate(trigger, side) * GuessOdds(trigger.condition) * GuessOdds(effect.condition);
        if (!Wears(effect, id) || rate <= profile.wear_rate) continue;
        profile.wear_rate = rate;
        profile.wear = FitNumber([&](float n) { return -GuessValue(effect, {pace_, n}); });
      }
    }
  }

  ActorProfile ProfileActor(const ActorDef& actor) const {
    const Side side = actor.role == Role::kCompanion ? Side::kPlayer : Side::kEnemy;
    ActorProfile profile;
    for (const MoveDef& move : actor.moves) {
      const Yield yield = YieldOf(move.action, {side});
      // Half, since fights end and staggers come before much of it tells.
      const float nuisance = std::max(0.0F, known_.SidePoints(yield) + yield.wound) / 2;
      profile.moves.push_back({yield, nuisance, Varies(move.action)});
    }
    float ticks = 0;
    for (int index = 0; const StateDef& state : actor.states) {
      profile.certain_next.push_back(CertainNext(actor, index++));
      ticks += static_cast<float>(state.turn_ticks);
      for (const int move : state.sequence) {
        profile.physical += profile.moves[move].yield.physical;
        profile.magic += profile.moves[move].yield.magic;
        profile.nuisance += profile.moves[move].nuisance;
      }
    }
    if (ticks == 0) return profile;
    profile.physical /= ticks;
    profile.magic /= ticks;
    profile.nuisance /= ticks;
    profile.turn_ticks = actor.stagger_ticks ? static_cast<float>(*actor.stagger_ticks)
                                             : ticks / static_cast<float>(actor.states.size());
    return profile;
  }

  CardProfile ProfileCard(const CardDef& card) const {
    const Action& action = card.action;
    CardProfile profile{.yield = YieldOf(action, {Side::kPlayer}),
                        .ticks = action.ticks,
                        .playable = !card.unplayable,
                        .upgraded = static_cast<bool>(card.upgrade_of)};
    if (action.is_attack && action.clashable && action.ticks > 0 && profile.playable) {
      profile.power = action.power ? GuessValue(*action.power, {pace_}) : profile.yield.damage();
    }
    return profile;
  }

  Appraisal& known_;
  const Content& content_;
  float pace_;
};

void StatusProfile::AddTo(Flow& sum, float stacks, float ticks_left, float horizon) const {
  float life = std::min(ticks_left, horizon);
  float average = stacks;
  if (wear_rate > 0) {
    const float step = std::clamp(wear.base + (wear.each * stacks), 0.1F, std::max(stacks, 0.1F));
    life = std::min(life, stacks / (step * wear_rate));
    average -= std::max(0.0F, (life * wear_rate) - 1) * step / 2;
  }
  const float uptime = life / horizon;
  sum.Add(flow.base, uptime);
  sum.Add(flow.each, uptime * average);
  if (has_end) {
    sum.Add(at_end.base, 1 / horizon);
    sum.Add(at_end.each, stacks / horizon);
  }
}

Appraisal::Appraisal(const Content& content, std::span<const CardId> deck)
    : Appraisal(content, kDeckGrowth * MeasurePace(content, deck)) {}

Appraisal::Appraisal(const Content& content)
    : Appraisal(content, MeasurePace(content, content.cards.ids())) {}

Appraisal::Appraisal(const Content& content, float pace)
    : content_(&content),
      pace_(pace),
      cards_(content.cards.size()),
      actors_(content.actors.size()) {
  for (auto& side : statuses_) side.resize(content.statuses.size());
  Appraiser appraiser(*this);
  for (int pass = 0; pass < kPasses; ++pass) appraiser.Pass();
}

float Appraisal::Points(const Flow& flow, float magic_share) const {
  const float offence =
      (flow.physical * (1 - magic_share)) + (flow.magic * magic_share) + flow.dealt;
  return (pace_ * (offence - (flow.taken * kExposure))) + flow.strike +
         (flow.mend * kHealthPoints) + flow.guard;
}

float Appraisal::SidePoints(const Yield& yield, float magic_share) const {
  return yield.wound + (yield.block * kBlockPoints) + (yield.heal * kHealthPoints) + yield.utility +
         Points(yield.gained, magic_share);
}

}  // namespace tickclash::bots
