#include "run/flow/actions.hpp"

#include "run/flow/deck.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/pools.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

int WrittenValue(const RunReading& reading, const RunEffect& effect, int bonus) {
  int value = std::clamp(reading.Value(effect.value) + bonus, -kMaxValue, kMaxValue);
  if (effect.min) value = std::max(value, reading.Value(*effect.min));
  return effect.max ? std::min(value, reading.Value(*effect.max)) : value;
}

int HealingOf(const Game& game, const RunState& run, int value) {
  const bool resting = run.room.kind == RoomKind::kRest && !run.room.battle;
  return ScaleByShare(value, RunStatOf(game, run, RunStat::kHealing) +
                                 (resting ? RunStatOf(game, run, RunStat::kRestHealing) : 0));
}

int RelicsToBeHad(const Game& game, const RunState& run, const RunEffect& effect) {
  if (effect.relic) return HasRelic(run, effect.relic) ? 0 : 1;
  return CountOf(FindableRelics(game, run, RaritiesOf(game, effect)));
}

int RecruitsToBeHad(const Game& game, const RunState& run, const RunEffect& effect) {
  if (effect.companion) return CanRecruit(game, run, effect.companion) ? 1 : 0;
  return std::min(CountOf(PossibleRecruits(game, run)),
                  game.run.rules.roster_limit - LivingCompanions(run));
}

int ItemsToBeHad(const RunReading& reading, const RunEffect& effect) {
  return effect.item ? 1 : CountOf(FindableItems(reading, FilterOf(effect.cards, effect.only)));
}

/// The value within what can happen, before any trigger has a say.
int Feasible(const RunReading& reading, const RunEffect& effect, int written) {
  const Game& game = reading.game;
  const RunState& run = reading.run;
  const Companion* who = reading.target;
  const int value = std::max(0, written);
  if (ChangesDeckCard(effect.verb)) return DeckCardsToChange(reading, effect, value);
  switch (effect.verb) {
    case RunVerb::kHeal: return HealingOf(game, run, value);
    case RunVerb::kGainMaxHp:
      return std::min(value, MaxHpRange(game, run, who).high - MaxHpOf(run, who));
    case RunVerb::kLoseMaxHp:
      return std::min(value, MaxHpOf(run, who) - MaxHpRange(game, run, who).low);
    case RunVerb::kLoseGold: return std::min(value, run.gold);
    case RunVerb::kAddCard: return std::min(value, kMaxDeck - CountOf(run.deck));
    case RunVerb::kOfferCards:
      return std::min(value, effect.cards.card || effect.only.card ? 1 : kMaxOffered);
    case RunVerb::kGainRelic: return std::min(value, RelicsToBeHad(game, run, effect));
    case RunVerb::kOfferRelics:
      return std::min({value, kMaxOffered, RelicsToBeHad(game, run, effect)});
    case RunVerb::kLoseRelic: return std::min(value, CountOf(LosableRelics(game, run, effect)));
    case RunVerb::kRecruit: return std::clamp(RecruitsToBeHad(game, run, effect), 0, value);
    case RunVerb::kGainItem:
      return ItemsToBeHad(reading, effect) > 0 ? std::min(value, kMaxOffered) : 0;
    case RunVerb::kOfferItems: return std::min({value, kMaxOffered, ItemsToBeHad(reading, effect)});
    case RunVerb::kLoseItem: return std::min(value, CountOf(LosableItems(reading, effect)));
    case RunVerb::kGainStat:
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: return written;
    default: return value;
  }
}

/// One effect being done.
class RunAct {
 public:
  RunAct(RunContext& context, RunScript& script, const RunEffect& effect, Companion* who)
      : context_(context),
        script_(script),
        effect_(effect),
        who_(who),
        reading_{context.game, context.run, &script, who, &context} {}

  int Do(int bonus) {
    const int written = WrittenValue(reading_, effect_, bonus);
    ReportLimits(written);
    const int amount = Feasible(reading_, effect_, written);
    if (amount == 0 && effect_.verb != RunVerb::kSetFlag) return 0;
    if (ChangesDeckCard(effect_.verb))
      return ChangeDeckCards(context_, script_, effect_, amount, written);
    if (OffersCards(effect_)) return OfferCards(amount);
    switch (effect_.verb) {
      case RunVerb::kHeal: return Heal(context_, who_, amount);
      case RunVerb::kLoseHp: return Hurt(context_, who_, amount);
      case RunVerb::kGainGold: return GainGold(context_, amount);
      case RunVerb::kGainXp: return GainXp(context_, amount);
      case RunVerb::kGainMaxHp: ChangeMaxHp(context_, who_, amount); break;
      case RunVerb::kLoseMaxHp: ChangeMaxHp(context_, who_, -amount); break;
      case RunVerb::kLoseGold: ChangeGold(context_, -amount); break;
      case RunVerb::kGainStat: GainStat(context_, effect_.stat, amount); break;
      case RunVerb::kApply: Bless(context_, {effect_.status, amount, effect_.fights}); break;
      case RunVerb::kOfferRelics: return MakeOffer({.relics = Relics(amount)});
      case RunVerb::kOfferItems: return MakeOffer({.items = Items(amount)});
      case RunVerb::kSetFlag:
      case RunVerb::kAddFlag: ChangeFlag(amount); break;
      default: return DoEach(amount);
    }
    return amount;
  }

 private:
  void ReportLimits(int written) {
    const RunVerb verb = effect_.verb;
    const RunState& run = context_.run;
    if (verb == RunVerb::kAddCard || verb == RunVerb::kCopyCard) {
      context_.Within(written, kMaxDeck - CountOf(run.deck), RunLimit::kDeck);
    } else if (verb == RunVerb::kOfferCards || verb == RunVerb::kOfferRelics ||
               verb == RunVerb::kOfferItems || verb == RunVerb::kGainItem) {
      context_.Within(written, kMaxOffered, RunLimit::kOffered);
    } else if (verb == RunVerb::kRecruit) {
      context_.Within(written, kMaxRecruits - CountOf(run.roster), RunLimit::kRecruits);
    }
  }

  std::vector<CardId> Cards(int count) {
    Filter filter = FilterOf(effect_.cards, effect_.only);
    const bool upgraded = effect_.upgraded || std::exchange(filter.upgraded, {}).value_or(false);
    if (filter.card) return {upgraded ? Upgraded(context_.game, filter.card) : filter.card};
    return RollCards(context_, {.count = count,
                                .rarities = context_.rules().card_rarity,
                                .filter = std::move(filter),
                                .upgraded_chance = upgraded ? kOne : Decimal{},
                                .script = &script_});
  }

  std::vector<RelicId> Relics(int count) {
    if (effect_.relic) return {effect_.relic};
    return RollRelics(context_, count, RaritiesOf(context_.game, effect_));
  }

  std::vector<ItemId> Items(int count) {
    if (effect_.item) return {effect_.item};
    return RollItems(context_, count, FilterOf(effect_.cards, effect_.only), &script_);
  }

  int MakeOffer(Offer offer) {
    const int size = offer.size();
    offer.consolation = context_.consoling;
    if (size > 0) context_.run.offers.push_back(std::move(offer));
    return size;
  }

  int OfferCards(int amount) {
    if (effect_.verb == RunVerb::kOfferCards) return MakeOffer({.cards = Cards(amount)});
    const int among = effect_.among ? reading_.Value(*effect_.among) : kMaxOffered;
    const std::vector<CardId> cards =
        Cards(context_.Within(among, kMaxOffered, RunLimit::kOffered));
    if (effect_.optional ? !cards.empty() : CountOf(cards) > amount) {
      MakeOffer({.cards = cards,
                 .left = amount,
                 .required = !effect_.optional,
                 .rest = script_.Suspend()});
      return 0;
    }
    int done = 0;
    for (const CardId card : cards) done += AddCard(context_, card);
    return done;
  }

  int DoEach(int amount) {
    int done = 0;
    for (; amount > 0 && !context_.over(); --amount) done += DoOne();
    return done;
  }

  /// One card, relic, item or recruit of those that the effect gives or takes.
  int DoOne() {
    int done = 0;
    if (effect_.verb == RunVerb::kAddCard) {
      for (const CardId card : Cards(1)) done += AddCard(context_, card);
    } else if (effect_.verb == RunVerb::kGainRelic) {
      for (const RelicId relic : Relics(1)) done += GainRelic(context_, relic);
    } else if (effect_.verb == RunVerb::kGainItem) {
      for (const ItemId item : Items(1)) done += GainItem(context_, item);
    } else if (effect_.verb == RunVerb::kLoseRelic) {
      done = WithOne(LosableRelics(context_.game, context_.run, effect_), LoseRelic);
    } else if (effect_.verb == RunVerb::kLoseItem) {
      done = WithOne(LosableItems(reading_, effect_), LoseItem);
    } else if (effect_.companion) {
      Recruit(context_, effect_.companion);
      done = 1;
    } else {
      done = WithOne(PossibleRecruits(context_.game, context_.run), Recruit);
    }
    return done;
  }

  template <class Thing>
  int WithOne(const std::vector<Thing>& things, void (*change)(RunContext&, Thing)) {
    if (things.empty()) return 0;
    Random random = context_.NewStream(RunStream::kEffects);
    change(context_, PickEvenly(things, random));
    return 1;
  }

  void ChangeFlag(int amount) {
    int& flag = context_.run.flags[effect_.flag.index];
    flag =
        std::clamp(amount + (effect_.verb == RunVerb::kAddFlag ? flag : 0), -kMaxValue, kMaxValue);
  }

  RunContext& context_;
  RunScript& script_;
  const RunEffect& effect_;
  Companion* who_;
  RunReading reading_;
};

}  // namespace

int AmountOf(const RunReading& reading, const RunEffect& effect) {
  const RunState& run = reading.run;
  const Companion* who = reading.target;
  const int amount = Feasible(reading, effect, WrittenValue(reading, effect, 0));
  const auto foreseen = [&](RunMoment moment) {
    return who != nullptr ? amount : Foresee(reading.game, run, moment, amount);
  };
  switch (effect.verb) {
    case RunVerb::kHeal:
      return std::min(foreseen(RunMoment::kBeforeHeal), MaxHpOf(run, who) - HpOf(run, who));
    case RunVerb::kLoseHp: return std::min(foreseen(RunMoment::kBeforeHpLost), HpOf(run, who));
    case RunVerb::kGainGold: return foreseen(RunMoment::kBeforeGoldGained);
    case RunVerb::kGainXp: return foreseen(RunMoment::kBeforeXpGained);
    default: return amount;
  }
}

int DoAction(RunContext& context, RunScript& script, const RunEffect& effect, Companion* who,
             int bonus) {
  return RunAct(context, script, effect, who).Do(bonus);
}

}  // namespace tickclash
