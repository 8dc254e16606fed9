#include "bots/deck_value.hpp"

#include <algorithm>

#include "bots/guesses.hpp"

namespace tickclash::bots {
namespace {

/// An instant draws no replacement, and an unplayable card clogs the hand: both bring on a Skip.
constexpr float kInstantTicks = 2;
constexpr float kClogTicks = 4;
/// How often an exhausting card is played, beside one that comes round again.
constexpr float kExhaustUses = 0.75F;
/// Ticks' worth of points for the chance to Clash that an attack of typical power gives.
constexpr float kClashTicks = 3;
constexpr float kDefenceWeight = 1.4F;
constexpr float kUtilityWeight = 0.8F;
/// What is left of a card that reads a status or minions which nothing in the deck provides.
constexpr float kUnsupplied = 0.6F;

}  // namespace

DeckValue::DeckValue(const Appraisal& appraisal, const PlayerSetup& player)
    : known_(appraisal), supplied_(appraisal.content().statuses.size()) {
  const Content& content = appraisal.content();
  Stats stats = player.traits.stats;
  for (const StatusStacks held : player.traits.statuses) {
    const StatusDef& status = content.statuses[held.status];
    supplied_[held.status.index] = true;
    for (const Trigger& trigger : status.triggers) NoteSupplies(trigger.action);
    for (const Stat stat : {Stat::kStrength, Stat::kArcane}) {
      stats[stat] += std::clamp(status.modifiers[stat], -100, 100) * std::min(held.stacks, 100);
    }
  }
  const float scale = ToFloat(content.rules.damage.stat_scale);
  physical_factor_ += scale * static_cast<float>(std::max(0, stats[Stat::kStrength]));
  magic_factor_ += scale * static_cast<float>(std::max(0, stats[Stat::kArcane]));

  float damage = 1;
  for (const CardId card : player.deck) {
    NoteSupplies(content.cards[card].action);
    magic_share_ += appraisal.Of(card).yield.magic;
    damage += appraisal.Of(card).yield.damage();
  }
  magic_share_ /= damage;
  for (const CardId card : player.deck) Count(totals_, card, 1);
}

void DeckValue::NoteSupplies(const Action& action) {
  for (const Effect& effect : action.effects) {
    summons_ |= effect.verb == Verb::kSummon;
    if (effect.verb == Verb::kApply && GuessValue(effect, {}) > 0) {
      supplied_[effect.status.index] = true;
    }
  }
}

bool DeckValue::IsSupplied(const Action& action) const {
  bool supplied = true;
  const auto read = [&](const Variable& variable) {
    if (variable.field == Field::kStatus) supplied &= supplied_[variable.argument];
    if (variable.field == Field::kMinions) supplied &= summons_;
    return Decimal{};
  };
  for (const Effect& effect : action.effects) {
    if (effect.aim == Aim::kMinions) supplied &= summons_;
    ExactValue(effect.value, read);
    Holds(effect.condition, read);
  }
  return supplied;
}

void DeckValue::Count(Totals& totals, CardId card, float copies) const {
  if (!card) return;
  const CardProfile& profile = known_.Of(card);
  const CardDef& def = known_.content().cards[card];
  if (!profile.playable) {
    totals.ticks += copies * kClogTicks;
    return;
  }
  const float uses = copies * (def.exhaust ? kExhaustUses : 1);
  totals.ticks += uses * (profile.ticks == 0 ? kInstantTicks : static_cast<float>(profile.ticks));

  const Yield& yield = profile.yield;
  const float factor = yield.magic > yield.physical ? magic_factor_ : physical_factor_;
  const float blow = known_.pace() * kTypicalActionTicks;
  const float clash = std::min(profile.power * factor / blow, 1.7F) * kClashTicks * known_.pace();
  const float effective = uses * (IsSupplied(def.action) ? 1 : kUnsupplied);
  totals.offence += effective * (((yield.damage() + yield.splash) * factor) + yield.wound + clash);
  totals.defence += effective * yield.block;
  Yield rest = yield;
  rest.wound = rest.block = 0;
  totals.utility += effective * known_.SidePoints(rest, magic_share_) * kUtilityWeight;
}

float DeckValue::Totals::Rate() const {
  // Block counts for less the more there is of it, as it ends no fight.
  const float attack = std::max(offence, 0.01F);
  const float cover = std::max(defence, 0.0F);
  const float points = attack + utility + (kDefenceWeight * cover * attack / (attack + cover));
  return std::max(points, 0.01F) / std::max(ticks, 1.0F);
}

float DeckValue::OfSwap(CardId out, CardId in) const {
  Totals changed = totals_;
  Count(changed, out, -1);
  Count(changed, in, 1);
  return std::clamp((changed.Rate() / totals_.Rate()) - 1, -1.0F, 1.0F);
}

float DeckValue::OfStatuses(std::span<const StatusStacks> statuses) const {
  constexpr float kTicks = Appraisal::kTypicalFightTicks;
  float rate = 0;
  for (const StatusStacks held : statuses) {
    const StatusProfile& profile = known_.Of(held.status, Side::kPlayer);
    const std::optional<int> duration = known_.content().statuses[held.status].duration;
    const auto stacks = static_cast<float>(held.stacks);
    Flow flow;
    profile.AddTo(flow, stacks, duration ? static_cast<float>(*duration) : kTicks, kTicks);
    rate += known_.Points(flow, magic_share_) +
            ((profile.opening.base + (profile.opening.each * stacks)) / kTicks);
  }
  return std::clamp(rate / totals_.Rate(), -1.0F, 1.0F);
}

float DeckValue::OfStat(Stat stat, int amount) const {
  const float scale = ToFloat(known_.content().rules.damage.stat_scale);
  float each = 0.01F;
  if (stat == Stat::kStrength) each = scale * (1 - magic_share_) / physical_factor_;
  if (stat == Stat::kArcane) each = scale * magic_share_ / magic_factor_;
  if (stat == Stat::kAccuracy) each = 0.04F;
  return 0.7F * each * static_cast<float>(amount);
}

}  // namespace tickclash::bots
