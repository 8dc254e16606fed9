#include <fmt/format.h>

#include <algorithm>

#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"

namespace tickclash::io {
namespace {

Type<CardRarityTable> PerCardRarity(std::string name, const Type<int>& number) {
  return NumberPerKeyword<Rarity, std::tuple_size_v<CardRarityTable>>(
      std::move(name), "A number for each rarity of card.", Rarity::kCommon, Rarity::kRare, number);
}

Type<RelicRarityTable> PerRelicRarity(std::string name, const Type<int>& number) {
  return NumberPerKeyword<RelicRarity, kRelicRarityCount>(
      std::move(name), "A number for each rarity of relic.", RelicRarity::kCommon,
      RelicRarity::kBoss, number);
}

/// What is written replaces the default whole, so that a rarity that is left out is not rolled.
Type<CardRarityTable> PerItemRarity() {
  return Convert<CardRarityTable>(PerCardRarity("set of item weights", Integer(0, kMaxWeight)),
                                  std::identity{});
}

/// Declares `card_rarity` and `relic_rarity`, which rewards, shops and the rules all have.
template <class Rules>
Record<Rules> WithRarities(Record<Rules> record) {
  static const auto cards = PerCardRarity("set of card weights", Integer(0, kMaxWeight));
  static const auto relics = PerRelicRarity("set of relic weights", Integer(0, kMaxWeight));
  const auto settle = [&record] {
    std::is_same_v<Rules, RunRules> ? record.Required() : record.Default("that of `rules.run`");
  };
  record.Key("card_rarity", &Rules::card_rarity, cards, "The weight of each rarity of card.");
  settle();
  record.Key("relic_rarity", &Rules::relic_rarity, relics, "The weight of each rarity of relic.");
  settle();
  return record;
}

Record<std::array<RewardRules, kRewardKindCount>> RewardsRecord() {
  using Rewards = std::array<RewardRules, kRewardKindCount>;
  const Type<RewardRules> reward = WithRarities(
      Record<RewardRules>("reward", "What a fight or a treasure room gives.")
          .Key("gold", &RewardRules::gold, RangeType(0), "Gold, rolled within the range.")
          .Key("xp", &RewardRules::xp, Integer(0), "Experience.")
          .Key("cards", &RewardRules::cards, Integer(0, kMaxOffered),
               "Cards offered; one may be taken.")
          .Key("relics", &RewardRules::relics, Integer(0, kMaxOffered),
               "Relics offered; one may be taken.")
          .Key("item_chance", &RewardRules::item_chance, Percentage(),
               "That an item is offered too.")
          .Key("effects", &RewardRules::effects, RunEffectsType(), "What else happens."));
  Record<Rewards> record("set of rewards", "The reward for each kind of room.");
  for (const Keyword<RewardKind>& kind : Keywords<RewardKind>().subspan(1)) {
    const auto at = static_cast<std::size_t>(kind.value);
    record
        .Key(
            std::string(kind.name), [at](Rewards& all) -> auto& { return all[at]; }, reward,
            std::string(kind.help))
        .Required();
  }
  return record;
}

Record<ShopRules> ShopRecord() {
  return WithRarities(
      Record<ShopRules>("shop", "What shops stock and ask.")
          .Key("cards", &ShopRules::cards, Integer(0, kMaxOffered), "Cards for sale.")
          .Required()
          .Key("relics", &ShopRules::relics, Integer(0, kMaxOffered), "Relics for sale.")
          .Required()
          .Key("companion_chance", &ShopRules::companion_chance, Percentage(),
               "That a companion is for hire.")
          .Key("card_prices", &ShopRules::card_prices,
               PerCardRarity("set of card prices", Integer(0)), "Gold, by rarity.")
          .Required()
          .Key("relic_prices", &ShopRules::relic_prices,
               PerRelicRarity("set of relic prices", Integer(0)), "Gold, by rarity.")
          .Required()
          .Key("items", &ShopRules::items, Integer(0, kMaxOffered), "Items for sale.")
          .Key("item_prices", &ShopRules::item_prices,
               PerCardRarity("set of item prices", Integer(0)), "Gold, by rarity.")
          .Default("40, 60 and 90")
          .Key("companion_price", &ShopRules::companion_price, Integer(0), "Gold.")
          .Key("price_spread", &ShopRules::price_spread, Percentage(),
               "Prices are rolled within this share either way.")
          .Key("sale", &ShopRules::sale, Percentage(), "The share taken off one card.")
          .Key("removal_price", &ShopRules::removal_price, Integer(0), "For removing one card.")
          .Required()
          .Key("removal_price_step", &ShopRules::removal_price_step, Integer(0),
               "Added after each removal."));
}

template <class Enum, class Table>
void WarnOfFreeWares(const Table& weights, const Table& prices, const Node& at, Reader& reader) {
  for (const Keyword<Enum>& rarity : Keywords<Enum>()) {
    const auto index = static_cast<std::size_t>(rarity.value);
    if (weights[index] == 0 || prices[index] > 0) continue;
    reader.Warning(at, fmt::format("'{}' has no price, so shops give it away", rarity.name),
                   "add one");
  }
}

void FillInRarities(RunRules& rules, const Node& node, Reader& reader) {
  const auto fill = [&rules](auto& part) {
    if (part.card_rarity == CardRarityTable{}) part.card_rarity = rules.card_rarity;
    if (part.relic_rarity == RelicRarityTable{}) part.relic_rarity = rules.relic_rarity;
  };
  for (RewardRules& reward : rules.rewards) fill(reward);
  ShopRules& shop = rules.shop;
  fill(shop);
  WarnOfFreeWares<Rarity>(shop.card_rarity, shop.card_prices, node.At("shop").At("card_prices"),
                          reader);
  WarnOfFreeWares<RelicRarity>(shop.relic_rarity, shop.relic_prices,
                               node.At("shop").At("relic_prices"), reader);
}

Record<RunRules::CardWeights> CardWeightsRecord() {
  using Weights = RunRules::CardWeights;
  const Type<int> weight = Integer(0, kMaxWeight);
  return Record<Weights>("set of class weights",
                         "How likely each card is to be offered, by whose it is.")
      .Key("primary", &Weights::primary, weight, "A card of the primary class.")
      .Required()
      .Key("specialization", &Weights::specialization, weight, "A card of the specialization.")
      .Required()
      .Key("secondary", &Weights::secondary, weight, "A card of the secondary class.")
      .Required()
      .Key("neutral", &Weights::neutral, weight, "A card of no class.")
      .Required();
}

Record<OfferedAgain> OfferedAgainRecord() {
  return Record<OfferedAgain>(
             "set of repeat shares",
             "The share of its weight that a thing keeps each time that it is offered.")
      .Key("common", &OfferedAgain::common, Percentage(), "A common card.")
      .Key("uncommon", &OfferedAgain::uncommon, Percentage(), "An uncommon card.")
      .Key("rare", &OfferedAgain::rare, Percentage(), "A rare card.")
      .Key("relic", &OfferedAgain::relic, Percentage(), "A relic.");
}

Record<OfferedLess> OfferedLessRecord() {
  return Record<OfferedLess>("rule of rarer cards", "Makes some cards less likely to be rolled.")
      .Key("condition", &OfferedLess::condition, RunConditionType(), "Only while this holds.")
      .Key("only", &OfferedLess::only, RunFilterType(), "Which cards.")
      .Required()
      .Key("keeps", &OfferedLess::keeps, Percentage(), "The share of its weight that each keeps.")
      .Required();
}

Record<ScoreRule> ScoreRuleRecord() {
  // A score is the run's own, so it reads `won` but none of the profile's totals.
  Scope scope = RunScope(true);
  scope.extra_noun = "score variable";
  std::erase_if(scope.extra,
                [](const auto& variable) { return variable.name.starts_with("total."); });
  return Record<ScoreRule>("score line", "One part of a run's score.")
      .Key("label", &ScoreRule::label, Text(), "What the summary calls it.")
      .Required()
      .Key("condition", &ScoreRule::condition, ConditionType(scope),
           "It counts only if this holds.")
      .Default("always")
      .Key("value", &ScoreRule::value, ExpressionType(scope), "Its points.")
      .Required();
}

Record<DailyRules> DailyRulesRecord() {
  return Record<DailyRules>("set of daily rules", "How the run of a day is drawn from its date.")
      .Key("difficulty", &DailyRules::difficulty, Integer(1), "Its level, or the highest there is.")
      .Key("harder", &DailyRules::harder, Integer(0), "Custom modifiers whose `score` is above 0.")
      .Key("kinder", &DailyRules::kinder, Integer(0), "Other custom modifiers.");
}

Record<RunRules> RunRulesRecord() {
  constexpr int kMostGrowth = 1'000;
  using Over = RunRules::OverLevelled;
  const auto over_levelled =
      Record<Over>("over-levelled elite", "An elite far above its floor, marked on the map.")
          .Key("chance", &Over::chance, Percentage(), "That an elite is one.")
          .Key("levels", &Over::levels, Integer(0, kMaxRunLevel), "Its lead over its floor.");
  return WithRarities(Record<RunRules>("set of run rules", "Every number of a run."))
      .Key("starting_gold", &RunRules::starting_gold, Integer(0), "Gold at the start.")
      .Key("roster_limit", &RunRules::roster_limit, Integer(0, kMaxRoster), "Living companions.")
      .Required()
      .Key("deploy_limit", &RunRules::deploy_limit, Integer(0, kMaxRoster),
           "Companions in one fight.")
      .Required()
      .Key("companion_hp_per_level", &RunRules::companion_hp_per_level, Integer(0, kMostGrowth),
           "A companion's extra health for each of the player's levels after the first.")
      .Key("companion_safe_from", &RunRules::companion_safe_from, Percentage(),
           "One who enters a fight with this share of health, and drops, is left with 1 if it is "
           "won.")
      .Default("nobody is spared")
      .Key("card_weights", &RunRules::card_weights, CardWeightsRecord(), "Whose cards are offered.")
      .Required()
      .Key("offered_again", &RunRules::offered_again, OfferedAgainRecord(),
           "Makes what has been offered in this run less likely to be again.")
      .Key("offered_less", &RunRules::offered_less, ListOf(OfferedLessRecord()),
           "Makes cards less likely to be offered, by how the run stands.")
      .Key("item_slots", &RunRules::item_slots, Integer(0, kMaxItems), "Items that can be carried.")
      .Key("item_rarity", &RunRules::item_rarity, PerItemRarity(),
           "The weight of each rarity of item.")
      .Default("65, 25 and 10")
      .Key("xp_per_level", &RunRules::xp_per_level, Integer(1), "Experience for each level.")
      .Required()
      .Key("on_level_up", &RunRules::on_level_up, RunEffectsType(), "Run for each level gained.")
      .Key("elite_levels", &RunRules::elite_levels, Integer(0, kMaxRunLevel),
           "An elite's lead over its floor.")
      .Key("over_levelled", &RunRules::over_levelled, over_levelled,
           "Elites far above their floor.")
      .Key("rewards", &RunRules::rewards, RewardsRecord(), "What fights and treasure give.")
      .Required()
      .Key("shop", &RunRules::shop, ShopRecord(), "What shops stock and ask.")
      .Required()
      .Key("rest_options", &RunRules::rest_options, RestOptionsType(),
           "One may be chosen at a rest.")
      .Required()
      .Key("score", &RunRules::score, ListOf(ScoreRuleRecord()), "What a run scores.")
      .Key("daily", &RunRules::daily, DailyRulesRecord(), "With this there is a daily run.")
      .Check(FillInRarities);
}

}  // namespace

Section RunRulesSection() {
  const auto record =
      Record<RunContent>("rule set", "")
          .Key("run", &RunContent::rules, RunRulesRecord(), "The numbers of a run.");
  Section section = SettingsSection("rules", record, [](Game& game) -> auto& { return game.run; });
  section.prepare = CollectFlags;
  return section;
}

}  // namespace tickclash::io
