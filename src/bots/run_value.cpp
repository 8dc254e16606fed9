#include "bots/run_value.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "bots/guesses.hpp"
#include "run/queries.hpp"

namespace tickclash::bots {
namespace {

// How much better the deck is for one of each, when it is not known which.
constexpr float kOfferedCardGain = 0.025F;
constexpr float kRelicGain = 0.07F;
constexpr float kCompanionGain = 0.12F;
constexpr float kLevelGain = 0.04F;
constexpr float kCurseGain = -0.05F;
constexpr float kMarkGain = 0.01F;
/// The share of maximum health that a common item saves.
constexpr float kHeldItemWorth = 0.06F;

constexpr float kFightsPerFloor = 0.6F;
/// The share of maximum health that a deck twice as good saves in a fight.
constexpr float kSavedPerFight = 0.25F;
constexpr float kGoldWeight = 0.7F;

float Real(int value) { return static_cast<float>(value); }

float FightsLeft(const Game& game, const RunState& run) {
  int floors = -run.floor();
  for (std::size_t act = ActNumber(game, run) - 1; act < game.run.act_order.size(); ++act) {
    floors += game.run.acts[game.run.act_order[act]].map.floors + 1;
  }
  // The last boss counts for several, and what lies far ahead may never be reached.
  return std::min(2 + (Real(floors) * kFightsPerFloor), 16.0F);
}

/// How often a run trigger goes off for each fight.
float TimesPerFight(RunMoment moment) {
  switch (moment) {
    case RunMoment::kRoom: return 1 / kFightsPerFloor;
    case RunMoment::kFightWon: return 1;
    case RunMoment::kActStart:
    case RunMoment::kBossWon:
    case RunMoment::kTreasure: return 0.1F;
    default: return 0.25F;
  }
}

/// The deck's gain from one unit of a run modifier.
float GainPerUnit(RunStat stat) {
  switch (stat) {
    case RunStat::kShopPrices: return -0.0015F;
    case RunStat::kRemovalPrice: return -0.0004F;
    case RunStat::kCardChoices:
    case RunStat::kDeployLimit: return 0.03F;
    case RunStat::kItemSlots: return 0.005F;
    case RunStat::kElites:
    case RunStat::kOverLevelledChance: return 0;
    default: return 0.0012F;
  }
}

}  // namespace

float Danger(RewardKind kind) {
  switch (kind) {
    case RewardKind::kElite: return 2.2F;
    case RewardKind::kOverLevelled: return 3.6F;
    case RewardKind::kBoss: return 3.2F;
    default: return 1;
  }
}

float UsualLoss(const RunState& run) {
  constexpr float kPriorLoss = 0.11F;
  constexpr float kPriorFights = 5;
  const RunTally& tally = run.tally;
  const float fights = Real(tally.fights) +
                       (Real(tally.elites) * (Danger(RewardKind::kElite) - 1)) +
                       (Real(tally.bosses) * (Danger(RewardKind::kBoss) - 1));
  return ((Real(tally.hp_lost) / Real(run.max_hp)) + (kPriorLoss * kPriorFights)) /
         (fights + kPriorFights);
}

RunValue::RunValue(const Appraisal& appraisal, const Game& game, const RunState& run)
    : game_(game),
      run_(run),
      deck_(appraisal, PlayerOf(game, run)),
      fights_left_(FightsLeft(game, run)),
      strength_(kSavedPerFight * Real(run.max_hp) * fights_left_) {
  const int price = game.run.rules.shop.card_prices[static_cast<int>(Rarity::kCommon)];
  // Gold is worth what it buys, and less as the shops ahead grow few or the purse grows fat.
  const float spendable = std::clamp((fights_left_ - 4) / 8, 0.0F, 1.0F);
  const float unit = Real(std::max(1, price));
  gold_ = kGoldWeight * kOfferedCardGain * strength_ * spendable / (unit + (Real(run.gold) / 8));
}

float RunValue::OfHealth(float change) const {
  const float hp = Real(run_.hp);
  const float max_hp = Real(run_.max_hp);
  if (hp + change <= 0) return -10 * max_hp;
  change = std::min(change, max_hp - hp);
  const bool boss_next = run_.floor() + 1 >= std::ssize(run_.map.floors);
  // Health counts for more the less there is of it.
  const float missing = 1 - ((hp + (change / 2)) / max_hp);
  return change * (0.3F + (2.2F * missing)) * (boss_next ? 1.3F : 1);
}

float RunValue::OfCompanion() const {
  const bool room = LivingCompanions(run_) < DeployLimit(game_, run_);
  return kCompanionGain * strength_ * (room ? 1 : 0.3F);
}

float RunValue::OfRelic(RelicId relic) const {
  const Perk& perk = game_.run.relics[relic].perk;
  float gain = deck_.OfStatuses(perk.statuses) + (perk.rest_options.empty() ? 0.005F : 0.03F);
  for (int stat = 0; stat < kRunStatCount; ++stat) {
    gain += GainPerUnit(static_cast<RunStat>(stat)) * Real(perk.modifiers[stat]);
  }
  float value = gain * strength_;
  for (const RunTrigger& trigger : perk.triggers) value += OfTrigger(trigger);
  return value;
}

float RunValue::OfItem(ItemId item) const {
  const Rarity rarity =
      item ? game_.content.cards[game_.content.items[item].card].rarity : Rarity::kCommon;
  const int above_common =
      std::max(0, static_cast<int>(rarity) - static_cast<int>(Rarity::kCommon));
  return kHeldItemWorth * Real(run_.max_hp) * (1 + (0.5F * Real(above_common)));
}

float RunValue::OfWritten(const std::vector<RunEffect>& effects) const {
  float value = 0;
  for (const RunEffect& effect : effects) {
    const int amount = ValueOf(game_, run_, effect.value);
    float each = 0;
    if (effect.verb == RunVerb::kHeal && effect.aim != RunAim::kCompanions) {
      // What is missing now says little about later.
      each = Real(amount) * 0.8F;
    } else {
      each = effect.relic ? kRelicGain * strength_ : OfEffect(effect, amount);
    }
    if (effect.flow.repeat)
      each *= Real(std::clamp(ValueOf(game_, run_, *effect.flow.repeat), 0, kMaxRepeats));
    value += each * GuessOdds(effect.condition) * ToFloat(effect.chance.value_or(kOne));
    if (effect.flow.otherwise.empty()) continue;
    value += OfWritten(effect.flow.otherwise) *
             (1 - (GuessOdds(effect.condition) * ToFloat(effect.chance.value_or(kOne))));
  }
  return value;
}

/// Of a trigger's `set` or `cancel`, taken to go the way that cancelling would.
float RunValue::OfChange(const RunTrigger& trigger) const {
  if (!trigger.cancel) return trigger.set ? kMarkGain * strength_ : 0;
  const bool wards = trigger.when == RunMoment::kBeforeDeath ||
                     trigger.when == RunMoment::kBeforeHpLost ||
                     (trigger.only.type && IsAffliction(*trigger.only.type));
  return (wards ? kMarkGain : -kOfferedCardGain) * strength_;
}

float RunValue::OfTrigger(const RunTrigger& trigger) const {
  const float value = OfWritten(trigger.effects) + OfChange(trigger);
  if (trigger.when == RunMoment::kPickup) return value;
  const float all = value * GuessOdds(trigger.condition) * TimesPerFight(trigger.when) *
                    fights_left_ * 0.7F / Real(trigger.nth);
  const float most = std::abs(value) * Real(trigger.limit);
  return trigger.limit > 0 ? std::clamp(all, -most, most) : all;
}

float RunValue::OfPick(const DeckPick& pick, int place) const {
  const CardId card = run_.deck[place];
  const CardId upgrade = game_.content.cards[card].upgrade;
  switch (pick.verb) {
    case RunVerb::kUpgradeCard:
      return (upgrade ? deck_.OfSwap(card, upgrade) : kMarkGain) * strength_;
    case RunVerb::kAddTrait:
    case RunVerb::kRemoveTrait: {
      // A good card is the one to have early and to keep, and a bad one the one to be rid of.
      const Trait trait = pick.effect->trait;
      const bool keeps =
          trait == Trait::kInnate || trait == Trait::kRetain || trait == Trait::kInstant;
      return keeps == (pick.verb == RunVerb::kAddTrait)
                 ? (kMarkGain * strength_) + (OfCard(card) / 2)
                 : -OfCard(card) / 2;
    }
    case RunVerb::kAddCounter:
    case RunVerb::kSetCounter: return (pick.amount < 0 ? -kMarkGain : kMarkGain) * strength_;
    case RunVerb::kCopyCard: return OfCard(card);
    case RunVerb::kTransformCard: return (deck_.OfSwap(card, {}) + 0.005F) * strength_;
    default: {
      // A deck no larger than the hand leaves nothing to line a Clash up with.
      const bool thin = std::ssize(run_.deck) <= game_.content.rules.hand_size + 2;
      return thin ? -strength_ * kOfferedCardGain : deck_.OfSwap(card, {}) * strength_;
    }
  }
}

float RunValue::OfDeckEffect(const RunEffect& effect, int amount) const {
  const DeckPick pick{effect.verb, amount, effect.cards, &effect,
                      ValueOf(game_, run_, effect.value)};
  std::vector<float> values;
  for (int place = 0; place < std::ssize(run_.deck); ++place) {
    if (CanPick(game_, run_, pick, place)) values.push_back(OfPick(pick, place));
  }
  std::sort(values.begin(), values.end(), std::greater{});
  const int count = static_cast<int>(values.size());
  const int taken = effect.pick == DeckPickMode::kAll ? count : std::clamp(amount, 0, count);
  const int counted =
      effect.pick == DeckPickMode::kChosen || effect.pick == DeckPickMode::kAsked ? taken : count;
  float sum = 0;
  for (int at = 0; at < counted; ++at) sum += values[at];
  return counted == 0 ? 0 : sum * Real(taken) / Real(counted);
}

float RunValue::OfNewCard(const RunEffect& effect) const {
  const Filter cards = FilterOf(effect.cards, effect.only);
  if (cards.card) return OfCard(cards.card);
  if (cards.type == ActionType::kCurse) return kCurseGain * strength_;
  const float quality = (cards.rarity == Rarity::kRare ? 2.0F : 1) + (effect.upgraded ? 0.7F : 0);
  return kOfferedCardGain * quality * strength_ / 2;
}

float RunValue::OfEffect(const RunEffect& effect, int amount) const {
  const float size = Real(amount);
  const bool own = effect.aim != RunAim::kCompanions;
  switch (effect.verb) {
    case RunVerb::kHeal: return own ? OfHealth(size) : size * 0.3F;
    case RunVerb::kLoseHp: return own ? OfHealth(-size) : size * -0.3F;
    case RunVerb::kGainMaxHp: return size * (own ? 1.6F : 0.4F);
    case RunVerb::kLoseMaxHp: return size * (own ? -1.3F : -0.3F);
    case RunVerb::kGainGold: return OfGold(amount);
    case RunVerb::kLoseGold: return -OfGold(amount);
    case RunVerb::kGainXp:
      return kLevelGain * strength_ * size / Real(std::max(1, game_.run.rules.xp_per_level));
    case RunVerb::kGainStat: return deck_.OfStat(effect.stat, amount) * strength_;
    case RunVerb::kApply: {
      const StatusStacks status{effect.status, amount};
      const float share = effect.fights == 0 ? 1 : Real(effect.fights) / fights_left_;
      return deck_.OfStatuses({&status, 1}) * strength_ * std::min(share, 1.0F);
    }
    case RunVerb::kAddCard: return OfNewCard(effect) * size;
    case RunVerb::kOfferCards: return std::max(0.0F, OfNewCard(effect) * 2);
    case RunVerb::kGainRelic:
      return effect.relic ? OfRelic(effect.relic) : kRelicGain * strength_ * size;
    case RunVerb::kOfferRelics: return kRelicGain * strength_ * 1.3F;
    case RunVerb::kLoseRelic: return -kRelicGain * strength_ * size;
    case RunVerb::kRecruit: return OfCompanion();
    case RunVerb::kGainItem: return OfItem(effect.item) * size;
    case RunVerb::kOfferItems: return OfItem(effect.item);
    case RunVerb::kLoseItem: return -OfItem(effect.item) * size;
    case RunVerb::kGroup: return OfWritten(effect.flow.effects);
    case RunVerb::kChoose: {
      float best = std::numeric_limits<float>::lowest();
      for (const Option<RunEffect>& option : effect.flow.options)
        best = std::max(best, OfWritten(option.effects));
      return best;
    }
    case RunVerb::kLet:
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: return 0;
    default: return OfDeckEffect(effect, amount);
  }
}

float RunValue::OfEffects(const std::vector<EffectView>& effects) const {
  float value = 0;
  for (const EffectView& effect : effects) {
    const std::optional<Expression>& repeat = effect.def->flow.repeat;
    const int times = repeat ? std::clamp(ValueOf(game_, run_, *repeat), 0, kMaxRepeats) : 1;
    value += OfEffect(*effect.def, effect.amount) * ToFloat(effect.chance) * Real(times);
  }
  return value;
}

float RunValue::OfBattle(const Battle& battle) const {
  const RewardRules& rewards = game_.run.rules.rewards[static_cast<int>(battle.rewards)];
  const float gain =
      (rewards.cards > 0 ? kOfferedCardGain : 0) + (rewards.relics > 0 ? kRelicGain : 0);
  const float loss = UsualLoss(run_) * Danger(battle.rewards) * Real(run_.max_hp);
  // Fights vary, so a bad one is allowed for.
  return (gain * strength_) + OfGold(rewards.gold.low) + (0.85F * OfHealth(-loss)) +
         (0.15F * OfHealth(-2 * loss));
}

float RunValue::OfPage(int page, int pages) const {
  if (page == kNoPage || pages == 0) return 0;
  const PageView view = ViewPage(game_, run_, page);
  std::optional<float> best;
  for (const OptionView& option : view.options) {
    if (option.refusal != RunRefusal::kNone) continue;
    const float value = OfOption(option, pages - 1);
    best = std::max(best.value_or(value), value);
  }
  // The discount keeps a bot from going round an event's pages for nothing.
  return OfEffects(view.effects) + (best.value_or(0) * 0.9F) - 0.01F;
}

float RunValue::OfOption(const OptionView& option, int pages) const {
  float value = OfHealth(-Real(option.hp_cost)) - OfGold(option.gold_cost) -
                (1.3F * Real(option.max_hp_cost));
  // A choice with a hint keeps its effects from the player.
  if (!option.def->hint.empty()) return value + (kOfferedCardGain * strength_);
  value += OfEffects(option.effects);
  for (const OutcomeView& outcome : option.outcomes) {
    const float battle = outcome.battle ? OfBattle(*outcome.battle) : 0;
    value += ToFloat(outcome.chance) *
             (OfEffects(outcome.effects) + battle + OfPage(outcome.page, pages));
  }
  return value;
}

}  // namespace tickclash::bots
