#include "run/flow/effects.hpp"

#include "run/flow/holdings.hpp"
#include "run/flow/pools.hpp"

namespace tickclash {
namespace {

int HealingShare(const Game& game, const RunState& run) {
  const bool resting = run.room.kind == RoomKind::kRest && !run.room.battle;
  return RunStatOf(game, run, RunStat::kHealing) +
         (resting ? RunStatOf(game, run, RunStat::kRestHealing) : 0);
}

int CountOf(const auto& items) { return static_cast<int>(items.size()); }

int RelicsToBeHad(const Game& game, const RunState& run, const RunEffect& effect) {
  if (effect.relic) return HasRelic(run, effect.relic) ? 0 : 1;
  return CountOf(FindableRelics(game, run, RaritiesOf(game, effect)));
}

int RecruitsToBeHad(const Game& game, const RunState& run, const RunEffect& effect) {
  if (effect.companion) return CanRecruit(game, run, effect.companion) ? 1 : 0;
  return std::min(CountOf(PossibleRecruits(game, run)),
                  game.run.rules.roster_limit - LivingCompanions(run));
}

int DeckCardsToChange(const Game& game, const RunState& run, const RunEffect& effect, int value) {
  int most = CountOf(PickablePlaces(game, run, {effect.verb, 1, effect.cards}));
  if (effect.verb == RunVerb::kRemoveCard) most = std::min(most, CountOf(run.deck) - 1);
  if (effect.verb == RunVerb::kCopyCard) most = std::min(most, kMaxDeck - CountOf(run.deck));
  return effect.pick == DeckPickMode::kAll ? most : std::min(value, most);
}

std::vector<CardId> CardsFor(RunContext& context, const RunEffect& effect, int count) {
  if (const CardId card = effect.cards.card) {
    return {effect.upgraded ? Upgraded(context.game, card) : card};
  }
  return RollCards(context, {.count = count,
                             .rarities = context.rules().card_rarity,
                             .filter = effect.cards,
                             .upgraded_chance = effect.upgraded ? kOne : Decimal{}});
}

std::vector<RelicId> RelicsFor(RunContext& context, const RunEffect& effect, int count) {
  if (effect.relic) return {effect.relic};
  return RollRelics(context, count, RaritiesOf(context.game, effect));
}

void ChangeDeckCards(RunContext& context, const RunEffect& effect, int count) {
  const DeckPick pick{effect.verb, count, effect.cards};
  if (effect.pick == DeckPickMode::kChosen) {
    context.run.picks.push_back(pick);
    return;
  }
  std::vector<int> places = PickablePlaces(context.game, context.run, pick);
  context.NewStream(RunStream::kEffects).Shuffle(std::span(places));
  places.resize(count);
  // From the back, so that a removal moves none of the others.
  std::sort(places.rbegin(), places.rend());
  for (const int place : places) ChangeDeckCard(context, effect.verb, place);
}

void MakeOffer(RunContext& context, Offer offer) {
  if (offer.size() > 0) context.run.offers.push_back(std::move(offer));
}

/// One card, relic or recruit of those that the effect gives or takes.
void ApplyOnce(RunContext& context, const RunEffect& effect) {
  if (effect.verb == RunVerb::kAddCard) {
    for (const CardId card : CardsFor(context, effect, 1)) AddCard(context, card);
  } else if (effect.verb == RunVerb::kGainRelic) {
    for (const RelicId relic : RelicsFor(context, effect, 1)) GainRelic(context, relic);
  } else if (effect.verb == RunVerb::kLoseRelic) {
    Random random = context.NewStream(RunStream::kEffects);
    LoseRelic(context, PickEvenly(LosableRelics(context.game, context.run, effect), random));
  } else if (effect.companion) {
    Recruit(context, effect.companion);
  } else if (const auto recruits = PossibleRecruits(context.game, context.run); !recruits.empty()) {
    Random random = context.NewStream(RunStream::kEffects);
    Recruit(context, PickEvenly(recruits, random));
  }
}

void ChangeFlag(RunState& run, const RunEffect& effect, int amount) {
  int& flag = run.flags[effect.flag.index];
  flag = std::clamp(amount + (effect.verb == RunVerb::kAddFlag ? flag : 0), -kMaxValue, kMaxValue);
}

void ApplyAmount(RunContext& context, const RunEffect& effect, Companion* who, int amount) {
  if (amount == 0 && effect.verb != RunVerb::kSetFlag) return;
  switch (effect.verb) {
    case RunVerb::kHeal: ChangeHp(context, who, amount); break;
    case RunVerb::kLoseHp: ChangeHp(context, who, -amount); break;
    case RunVerb::kGainMaxHp: ChangeMaxHp(context, who, amount); break;
    case RunVerb::kLoseMaxHp: ChangeMaxHp(context, who, -amount); break;
    case RunVerb::kGainGold: ChangeGold(context, amount); break;
    case RunVerb::kLoseGold: ChangeGold(context, -amount); break;
    case RunVerb::kGainXp: GainXp(context, amount); break;
    case RunVerb::kGainStat: GainStat(context, effect.stat, amount); break;
    case RunVerb::kApply: Bless(context, {effect.status, amount, effect.fights}); break;
    case RunVerb::kOfferCards: MakeOffer(context, {CardsFor(context, effect, amount), {}}); break;
    case RunVerb::kOfferRelics: MakeOffer(context, {{}, RelicsFor(context, effect, amount)}); break;
    case RunVerb::kRemoveCard:
    case RunVerb::kUpgradeCard:
    case RunVerb::kTransformCard:
    case RunVerb::kCopyCard: ChangeDeckCards(context, effect, amount); break;
    case RunVerb::kAddCard:
    case RunVerb::kGainRelic:
    case RunVerb::kLoseRelic:
    case RunVerb::kRecruit:
      for (int done = 0; done < amount; ++done) ApplyOnce(context, effect);
      break;
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: ChangeFlag(context.run, effect, amount); break;
  }
}

}  // namespace

int AmountOf(const Game& game, const RunState& run, const RunEffect& effect, const Companion* who) {
  const int written = ValueOf(game, run, effect.value, who);
  const int value = std::max(0, written);
  const int hp = HpOf(run, who);
  const int max_hp = MaxHpOf(run, who);
  switch (effect.verb) {
    case RunVerb::kHeal: return std::min(ScaleByShare(value, HealingShare(game, run)), max_hp - hp);
    case RunVerb::kLoseHp: return std::min(value, hp);
    case RunVerb::kGainMaxHp: return std::min(value, MaxHpRange(game, run, who).high - max_hp);
    case RunVerb::kLoseMaxHp: return std::min(value, max_hp - MaxHpRange(game, run, who).low);
    case RunVerb::kLoseGold: return std::min(value, run.gold);
    case RunVerb::kAddCard: return std::min(value, kMaxDeck - CountOf(run.deck));
    case RunVerb::kOfferCards: return std::min(value, effect.cards.card ? 1 : kMaxOffered);
    case RunVerb::kRemoveCard:
    case RunVerb::kUpgradeCard:
    case RunVerb::kTransformCard:
    case RunVerb::kCopyCard: return DeckCardsToChange(game, run, effect, value);
    case RunVerb::kGainRelic: return std::min(value, RelicsToBeHad(game, run, effect));
    case RunVerb::kOfferRelics:
      return std::min({value, kMaxOffered, RelicsToBeHad(game, run, effect)});
    case RunVerb::kLoseRelic: return std::min(value, CountOf(LosableRelics(game, run, effect)));
    case RunVerb::kRecruit: return std::clamp(RecruitsToBeHad(game, run, effect), 0, value);
    case RunVerb::kGainStat:
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: return written;
    default: return value;
  }
}

void RunEffects(RunContext& context, const std::vector<RunEffect>& effects) {
  for (const RunEffect& effect : effects) {
    ForEachTarget(context.run, effect, [&](Companion* who) {
      if (context.over() || !ConditionHolds(context.game, context.run, effect.condition, who))
        return;
      if (effect.chance && !context.NewStream(RunStream::kChances).Roll(*effect.chance)) return;
      ApplyAmount(context, effect, who, AmountOf(context.game, context.run, effect, who));
    });
  }
}

void FirePerk(RunContext& context, const Perk& perk, RelicId relic, RunMoment moment) {
  for (const RunTrigger& trigger : perk.triggers) {
    if (trigger.when != moment || context.over() ||
        !ConditionHolds(context.game, context.run, trigger.condition) ||
        --context.triggers_left < 0) {
      continue;
    }
    if (relic) context.Tell({.kind = RunResult::Kind::kRelicActed, .relic = relic});
    RunEffects(context, trigger.effects);
  }
}

void FireTriggers(RunContext& context, RunMoment moment) {
  // Listed first, since a trigger may gain or lose relics.
  std::vector<std::pair<const Perk*, RelicId>> perks;
  ForEachPerk(context.game, context.run, [&](const Perk& perk, RelicId relic) {
    if (!perk.triggers.empty()) perks.emplace_back(&perk, relic);
  });
  for (const auto& [perk, relic] : perks) {
    if (!relic || HasRelic(context.run, relic)) FirePerk(context, *perk, relic, moment);
  }
}

}  // namespace tickclash
