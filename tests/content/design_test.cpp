// The promises that docs/content.md makes about the base pack's size and shape.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "content/base_pack.hpp"

namespace tickclash::test {
namespace {

void AddVariables(std::vector<int>& shape, const Expression& expression) {
  for (const Term& term : expression.terms) {
    const Variable& variable = term.variable;
    shape.insert(shape.end(), {static_cast<int>(variable.subject), static_cast<int>(variable.field),
                               variable.argument});
  }
}

/// All that a card is, apart from its numbers: cost, values, reach and power are left out.
std::vector<int> ShapeOf(const CardDef& card) {
  std::vector<int> shape{card.exhaust, card.retain, card.requirement.IsAlways(),
                         card.action.power.has_value()};
  for (const Effect& effect : card.action.effects) {
    const bool hits_once = effect.hits.IsConstant() && effect.hits.constant == kOne;
    shape.insert(
        shape.end(),
        {static_cast<int>(effect.verb), static_cast<int>(effect.aim), static_cast<int>(effect.pick),
         effect.damage_type.index, effect.status.index, effect.actor.index, effect.card.index,
         hits_once, effect.duration.has_value(), effect.penetration > Decimal{}});
    AddVariables(shape, effect.value);
    AddVariables(shape, effect.hits);
    for (const Clause& clause : effect.condition.all) AddVariables(shape, clause.any[0].left);
  }
  return shape;
}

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
  EXPECT_GE(cards.size(), 120U);
  for (const CardDef& card : cards) EXPECT_TRUE(card.upgrade) << card.id;
}

TEST(BasePackDesign, NoCardIsAnotherWithDifferentNumbers) {
  std::map<std::vector<int>, std::string> seen;
  for (const CardDef& card : BaseCards()) {
    const auto [first, is_new] = seen.emplace(ShapeOf(card), card.id);
    EXPECT_TRUE(is_new) << card.id << " differs from " << first->second << " only in numbers";
  }
}

TEST(BasePackDesign, EachSpecializationIsOfferedFourCardsOfItsOwn) {
  const RunContent& run = BasePack().run;
  EXPECT_EQ(run.builds.size(), 18U);
  for (const SpecializationId id : run.specializations.ids()) {
    const auto is_offered = [&](const PoolCard& card) {
      return card.specialization == id && card.rarity >= Rarity::kCommon;
    };
    EXPECT_GE(std::count_if(run.card_pool.begin(), run.card_pool.end(), is_offered), 4)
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
  EXPECT_GE(met.size(), 36U);
  EXPECT_GE(KindsIn(met, IsEnemy).size(), 30U);
  EXPECT_GE(KindsIn(met, [](const ActorDef& one) { return one.role == Role::kProp; }).size(), 3U);
}

TEST(BasePackDesign, EachActHasTwoElitesAndTwoBossesWithPhases) {
  const auto is_elite = [](const ActorDef& actor) { return actor.rank == Rank::kElite; };
  const auto has_phases = [](const ActorDef& actor) {
    return actor.rank == Rank::kBoss && !actor.transitions.empty();
  };
  EXPECT_EQ(BasePack().run.acts.size(), 3U);
  for (const ActDef& act : BasePack().run.acts) {
    EXPECT_GE(KindsIn(act.elites, is_elite).size(), 2U) << act.id;
    EXPECT_GE(KindsIn(act.bosses, has_phases).size(), 2U) << act.id;
  }
}

TEST(BasePackDesign, HasEnoughRelicsEventsCompanionsAndDifficulties) {
  const RunContent& run = BasePack().run;
  const auto is_found = [](const RelicDef& relic) { return relic.rarity >= RelicRarity::kCommon; };
  EXPECT_GE(EntriesWhere(run.relics, is_found).size(), 30U);
  EXPECT_GE(EntriesWhere(run.events, [](const EventDef& one) { return one.weight > 0; }).size(),
            15U);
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

}  // namespace
}  // namespace tickclash::test
