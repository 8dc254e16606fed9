// The promises that docs/content.md makes about the base pack's size and shape.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "content/base_pack.hpp"
#include "defs/walk.hpp"

namespace tickclash::test {
namespace {

/// Every encounter of the acts' pools.
std::set<EncounterId> EncountersMet() {
  std::set<EncounterId> met;
  for (const ActDef& act : BasePack().run.acts) {
    for (const auto* pool : {&act.easy, &act.hard, &act.elites, &act.bosses}) {
      met.insert(pool->begin(), pool->end());
    }
  }
  return met;
}

/// The kinds of actor that stand in these encounters and pass a test.
template <class Encounters, class Test>
std::set<ActorDefId> KindsIn(const Encounters& encounters, Test test) {
  const Content& content = BasePack().content;
  std::set<ActorDefId> kinds;
  for (const EncounterId encounter : encounters) {
    for (const Placement& one : content.encounters[encounter].lineup) {
      if (test(content.actors[one.actor])) kinds.insert(content.actors[one.actor].kind);
    }
  }
  return kinds;
}

bool IsEnemy(const ActorDef& actor) { return actor.role == Role::kEnemy; }

TEST(BasePackDesign, HasEnoughCardsAndEachHasAnUpgrade) {
  const std::vector<CardDef> cards = BaseCards();
  EXPECT_GE(cards.size(), 270U);
  for (const CardDef& card : cards) EXPECT_TRUE(card.upgrade) << card.id;
}

TEST(BasePackDesign, EachSpecializationIsOfferedSixteenCardsOfItsOwn) {
  const RunContent& run = BasePack().run;
  EXPECT_EQ(run.builds.size(), 18U);
  for (const SpecializationId id : run.specializations.ids()) {
    const auto is_offered = [&](const PoolCard& card) {
      return card.specialization == id && card.rarity >= Rarity::kCommon;
    };
    EXPECT_GE(std::count_if(run.card_pool.begin(), run.card_pool.end(), is_offered), 16)
        << run.specializations[id].id;
  }
}

TEST(BasePackDesign, EveryCardThatHealsWorksOnceAFight) {
  for (const CardDef& card : BasePack().content.cards) {
    for (const Effect& effect : card.action.effects) {
      EXPECT_TRUE(effect.verb != Verb::kHeal || card.exhaust || card.item) << card.id;
    }
  }
}

TEST(BasePackDesign, RunsMeetEnoughEncountersEnemiesAndProps) {
  const std::set<EncounterId> met = EncountersMet();
  EXPECT_GE(met.size(), 80U);
  std::set<ActorDefId> enemies = KindsIn(met, IsEnemy);
  ForEachEffect(BasePack().content, [&](const Effect& effect) {
    if (effect.actor && IsEnemy(BasePack().content.actors[effect.actor]))
      enemies.insert(effect.actor);
  });
  EXPECT_GE(enemies.size(), 60U);
  EXPECT_GE(KindsIn(met, [](const ActorDef& one) { return one.role == Role::kProp; }).size(), 3U);
}

TEST(BasePackDesign, EachActHasThreeElitesAndThreeBossesWithPhases) {
  const auto is_elite = [](const ActorDef& actor) { return actor.rank == Rank::kElite; };
  const auto has_phases = [](const ActorDef& actor) {
    return actor.rank == Rank::kBoss && !actor.transitions.empty();
  };
  EXPECT_EQ(BasePack().run.acts.size(), 3U);
  for (const ActDef& act : BasePack().run.acts) {
    EXPECT_GE(KindsIn(act.elites, is_elite).size(), 3U) << act.id;
    EXPECT_GE(KindsIn(act.bosses, has_phases).size(), 3U) << act.id;
  }
}

TEST(BasePackDesign, HasEnoughRelicsItemsEventsCompanionsAndDifficulties) {
  const RunContent& run = BasePack().run;
  const auto is_found = [](const RelicDef& relic) { return relic.rarity >= RelicRarity::kCommon; };
  EXPECT_GE(EntriesWhere(run.relics, is_found).size(), 105U);
  EXPECT_GE(run.item_pool.size(), 24U);
  EXPECT_GE(EntriesWhere(run.events, [](const EventDef& one) { return one.weight > 0; }).size(),
            36U);
  std::set<ActorDefId> recruits;
  for (const ActDef& act : run.acts) recruits.insert(act.companions.begin(), act.companions.end());
  EXPECT_GE(recruits.size(), 4U);
  EXPECT_EQ(run.TopDifficulty(), 10);
}

TEST(BasePackDesign, EveryCardHasAPictureAndEveryActorALesson) {
  const Content& content = BasePack().content;
  for (const CardDef& card : content.cards) EXPECT_NE(card.art, "") << card.id;
  for (const ActorDef& actor : content.actors) {
    EXPECT_NE(actor.art, "") << actor.id;
    EXPECT_NE(actor.text, "") << actor.id;
  }
}

TEST(BasePackDesign, EveryClassHasMaximumHealthToSpare) {
  // Or the floor would refuse an event's price, and make a relic's free.
  for (const ClassDef& def : BasePack().run.classes)
    EXPECT_GE(def.traits.hp - def.max_hp_range.low, 30) << def.id;
}

}  // namespace
}  // namespace tickclash::test
