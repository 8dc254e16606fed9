#include "run/flow/shop.hpp"

#include "run/flow/deck.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/pools.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {

void StockShop(RunContext& context) {
  const Game& game = context.game;
  const ShopRules& shop = context.rules().shop;
  Random random = context.NewStream(RunStream::kShop);
  const auto priced = [&](int price) {
    const int spread = shop.price_spread.hundredths;
    return ScaleByShare(price, random.Between(-spread, spread));
  };
  std::vector<Ware> wares;
  const CardRoll roll{shop.cards, shop.card_rarity, {}, UpgradedChance(context)};
  for (const CardId card : RollCards(context, roll)) {
    const int price = shop.card_prices[static_cast<int>(game.content.cards[card].rarity)];
    wares.push_back({.card = card, .list_price = priced(price)});
  }
  if (!wares.empty() && shop.sale > Decimal{}) {
    Ware& bargain = wares[random.Below(static_cast<int>(wares.size()))];
    bargain.on_sale = true;
    bargain.list_price = ScaleByShare(bargain.list_price, -shop.sale.hundredths);
  }
  for (const RelicId id : RollRelics(context, shop.relics, shop.relic_rarity)) {
    const RelicDef& relic = game.run.relics[id];
    const int price = relic.price.value_or(shop.relic_prices[static_cast<int>(relic.rarity)]);
    wares.push_back({.relic = id, .list_price = priced(price)});
  }
  const std::vector<ActorDefId> recruits = PossibleRecruits(game, context.run);
  if (!recruits.empty() && random.Roll(shop.companion_chance)) {
    wares.push_back(
        {.companion = PickEvenly(recruits, random), .list_price = priced(shop.companion_price)});
  }
  for (const ItemId id : RollItems(context, shop.items)) {
    const ItemDef& item = game.content.items[id];
    const int price = item.price.value_or(
        shop.item_prices[static_cast<int>(game.content.cards[item.card].rarity)]);
    wares.push_back({.list_price = priced(price), .item = id});
  }
  context.run.room.wares = std::move(wares);
  context.run.room.stage = Stage::kOpen;
}

int PriceOf(const Game& game, const RunState& run, const Ware& ware) {
  return ScaleByShare(ware.list_price, RunStatOf(game, run, RunStat::kShopPrices));
}

int RemovalPrice(const Game& game, const RunState& run) {
  const ShopRules& shop = game.run.rules.shop;
  const std::int64_t price =
      shop.removal_price + (std::int64_t{shop.removal_price_step} * run.tally.removals);
  return ScaleByShare(
      static_cast<int>(std::min<std::int64_t>(price, kMaxValue)),
      RunStatOf(game, run, RunStat::kShopPrices) + RunStatOf(game, run, RunStat::kRemovalPrice));
}

RunRefusal CheckPurchase(const Game& game, const RunState& run, int ware) {
  if (ware < 0 || ware >= std::ssize(run.room.wares)) return RunRefusal::kNoSuchThing;
  const Ware& wanted = run.room.wares[ware];
  if (wanted.sold) return RunRefusal::kSoldOut;
  if (wanted.card && IsDeckFull(run)) return RunRefusal::kDeckFull;
  if (wanted.item && !HasRoomForItem(game, run)) return RunRefusal::kItemsFull;
  if (wanted.relic && HasRelic(run, wanted.relic)) return RunRefusal::kNothingToGain;
  if (wanted.companion && !CanRecruit(game, run, wanted.companion)) return RunRefusal::kRosterFull;
  return PriceOf(game, run, wanted) > run.gold ? RunRefusal::kNotEnoughGold : RunRefusal::kNone;
}

void Buy(RunContext& context, int ware) {
  Ware& bought = context.run.room.wares[ware];
  bought.sold = true;
  ChangeGold(context, -PriceOf(context.game, context.run, bought));
  if (bought.card) AddCard(context, bought.card);
  if (bought.relic) GainRelic(context, bought.relic);
  if (bought.item) GainItem(context, bought.item);
  if (bought.companion) Recruit(context, bought.companion);
  FireTriggers(context, RunMoment::kPurchase);
}

RunRefusal CheckRemoval(const Game& game, const RunState& run, int card) {
  if (run.room.removal_used) return RunRefusal::kSoldOut;
  if (!CanPick(game, run, {RunVerb::kRemoveCard}, card)) return RunRefusal::kNoSuitableCard;
  return RemovalPrice(game, run) > run.gold ? RunRefusal::kNotEnoughGold : RunRefusal::kNone;
}

void BuyRemoval(RunContext& context, int card) {
  ChangeGold(context, -RemovalPrice(context.game, context.run));
  context.run.room.removal_used = true;
  AddCapped(context.run.tally.removals, 1);
  ChangeDeckCard(context, {RunVerb::kRemoveCard}, card);
  FireTriggers(context, RunMoment::kPurchase);
}

}  // namespace tickclash
