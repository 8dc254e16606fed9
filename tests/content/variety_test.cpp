// No entry of the base pack is another with different numbers, and the cards are about time.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "combat/verbs.hpp"
#include "content/base_pack.hpp"
#include "content/shape.hpp"
#include "defs/walk.hpp"

namespace tickclash::test {
namespace {

template <class Def>
void ExpectAllUnlike(const std::vector<Def>& entries) {
  ASSERT_FALSE(entries.empty());
  std::map<std::string, std::string> seen;
  for (const Def& entry : entries) {
    const auto [first, is_new] = seen.emplace(ShapeOf(BasePack().content, entry), entry.id);
    EXPECT_TRUE(is_new) << entry.id << " differs from " << first->second << " only in numbers";
  }
}

bool IsOnTheClock(const Trigger& trigger) {
  return trigger.when == Moment::kInterval || trigger.when == Moment::kActionBegun;
}

bool BendsTime(const StatusDef& status) {
  const auto is_of_time = [](Stat stat) {
    return stat == Stat::kTicks || stat == Stat::kClashWindow || stat == Stat::kRecovery;
  };
  return std::ranges::any_of(status.modified, is_of_time) ||
         std::ranges::any_of(status.triggers, IsOnTheClock);
}

/// A plain delay does not count, and nor does a shared status such as Poison.
bool UsesTimePieces(const CardDef& card) {
  const Content& content = BasePack().content;
  const Action& action = card.action;
  bool uses = action.spare_ticks > 0 || action.ticks_formula || !action.on_start.empty() ||
              action.during.every > 0 || action.recovery ||
              std::ranges::any_of(card.triggers, IsOnTheClock);
  ForEachEffect(content, action, [&](const Effect& effect) {
    for (const std::string_view verb : {"set_ticks", "freeze", "interrupt", "redirect",
                                        "reduce_cost", "raise_cost", "set_cost"}) {
      uses = uses || NameOf(effect.verb) == verb;
    }
    const StatusDef* status = effect.status ? &content.statuses[effect.status] : nullptr;
    uses = uses || effect.after || (status && status->is_one_cards_own && BendsTime(*status));
  });
  return uses;
}

TEST(Shapes, IgnoreNumbersAndNamesButSeeAllElse) {
  const auto game = LoadGame(R"(
statuses:
  ebb: {triggers: [{when: skip, effects: [{action: block, value: 2}]}]}
  flow: {triggers: [{when: skip, effects: [{action: block, value: 5}]}]}
  tide: {triggers: [{when: clash, effects: [{action: block, value: 2}]}]}
cards:
  plain: {ticks: 3, effects: [{action: block, value: 4}]}
  named: {ticks: 5, numbers: {wall: 9}, effects: [{action: block, value: var.wall}]}
  chosen: {ticks: {min: 3, max: 5}, effects: [{action: block, value: 4}]}
  tiring: {ticks: 3, recovery: 2, effects: [{action: block, value: 4}]}
  later: {ticks: 3, effects: [{after: 4, effects: [{action: block, value: 4}]}]}
  later_draw: {ticks: 3, effects: [{after: 4, effects: [{action: draw}]}]}
  wakeful: {extends: plain, triggers: [{when: drawn, effects: [{action: block}]}]}
  ebbing: {ticks: 3, effects: [{action: apply, status: ebb}]}
  flowing: {ticks: 3, effects: [{action: apply, status: flow}]}
  tidal: {ticks: 3, effects: [{action: apply, status: tide}]}
)");
  std::map<std::string, std::string> first_of_shape;
  std::map<std::string, std::string> twins;
  for (const CardDef& card : game->content.cards) {
    const auto [first, is_new] = first_of_shape.emplace(ShapeOf(game->content, card), card.id);
    if (!is_new) twins[card.id] = first->second;
  }
  EXPECT_EQ(twins, (decltype(twins){{"named", "plain"}, {"flowing", "ebbing"}}));
}

TEST(BasePackVariety, NoCardIsAnotherWithDifferentNumbers) { ExpectAllUnlike(BaseCards()); }

TEST(BasePackVariety, NorIsAnyItem) {
  const Content& content = BasePack().content;
  std::vector<CardDef> items;
  for (const ItemDef& item : content.items) items.push_back(content.cards[item.card]);
  ExpectAllUnlike(items);
}

TEST(BasePackVariety, NorIsAnyRelic) {
  ExpectAllUnlike(EntriesWhere(BasePack().run.relics, [](const RelicDef&) { return true; }));
}

TEST(BasePackVariety, NorIsAnyEnemy) {
  ExpectAllUnlike(EntriesWhere(BasePack().content.actors, [](const ActorDef& actor) {
    const bool is_target =
        actor.id == "training_dummy" || actor.id == "pell" || actor.id == "quintain";
    return actor.role == Role::kEnemy && !IsTutorials(actor) && !is_target;
  }));
}

TEST(BasePackVariety, AThirdOfTheCardsUseThePiecesForTime) {
  const std::vector<CardDef> cards = BaseCards();
  EXPECT_GE(3 * std::ranges::count_if(cards, UsesTimePieces), std::ssize(cards));
}

TEST(BasePackVariety, AQuarterOfTheUpgradesChangeHowTheCardPlays) {
  const Content& content = BasePack().content;
  const std::vector<CardDef> cards = BaseCards();
  const auto changes = [&](const CardDef& card) {
    return card.upgrade && ShapeOf(content, card) != ShapeOf(content, content.cards[card.upgrade]);
  };
  EXPECT_GE(4 * std::ranges::count_if(cards, changes), std::ssize(cards));
}

}  // namespace
}  // namespace tickclash::test
