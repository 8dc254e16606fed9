#include "combat/damage.hpp"

#include <gmock/gmock.h>

namespace tickclash {
namespace {

constexpr DamageRules kDamageRules{.stat_scale = {10},
                                   .stat_max = 100,
                                   .crit = Decimal::Whole(2),
                                   .minimum = 1,
                                   .level_gap = 5,
                                   .level_bonus = {50}};

int Damage(const HitInputs& hit) { return HitDamage(kDamageRules, hit); }

TEST(Damage, TheStatCountsEitherWayUpToItsMaximum) {
  EXPECT_EQ(Damage({.value = 10, .stat = -5}), 5);
  EXPECT_EQ(Damage({.value = 10, .stat = -50}), 1);
  EXPECT_EQ(Damage({.value = 10, .stat = 7}), 17);
  EXPECT_EQ(Damage({.value = 10, .stat = 500}), 110);
}

TEST(Damage, OnlyAWholeGapInLevelsCounts) {
  EXPECT_EQ(Damage({.value = 10, .level_lead = 4}), 10);
  EXPECT_EQ(Damage({.value = 10, .level_lead = 5}), 15);
  EXPECT_EQ(Damage({.value = 10, .level_lead = -4}), 10);
  EXPECT_EQ(Damage({.value = 10, .level_lead = -5}), 5);
}

TEST(Damage, IsExactWhereFloatingPointFallsShort) {
  // In doubles, 100 * 0.29 and 10 * (1 - 0.9) are both just below a whole number.
  EXPECT_EQ(Damage({.value = 100, .body = {29}}), 29);
  EXPECT_EQ(Damage({.value = 20, .defense = {90}}), 2);
}

TEST(Damage, MultipliesAllEightFactorsBeforeFlooring) {
  const HitInputs hit{.value = 999'999,
                      .stat = 1,
                      .level_lead = -5,
                      .body = {33},
                      .defense = {7},
                      .damage_dealt = {13},
                      .damage_taken = {17},
                      .shield_spent = true,
                      .penetration = {19},
                      .crit = true};
  EXPECT_THAT(DamageFactors(kDamageRules, hit),
              testing::ElementsAre(110, 50, 33, 93, 113, 117, 19, 200));
  EXPECT_EQ(Damage(hit), 84'802);
}

TEST(Damage, TwoNegativeFactorsDoNotCancel) {
  EXPECT_EQ(Damage({.value = 50, .damage_dealt = {-300}, .damage_taken = {-300}}), 1);
  EXPECT_EQ(HitPower(kDamageRules, 50, 0, {-300}), 0);
}

TEST(Damage, StopsAtTheCapButAZeroFactorStillWins) {
  const Decimal huge = Decimal::Whole(kMaxValue);
  HitInputs hit{
      .value = kMaxValue, .stat = 100, .body = huge, .damage_dealt = huge, .damage_taken = huge};
  EXPECT_EQ(Damage(hit), kMaxValue);
  hit.damage_taken = -kOne;
  EXPECT_EQ(Damage(hit), 1);
}

TEST(Damage, AStoppedOrEmptyHitIsNotRaisedToTheMinimum) {
  EXPECT_EQ(Damage({.value = 10, .shield_spent = true}), 0);
  EXPECT_EQ(Damage({.value = 0}), 0);
}

}  // namespace
}  // namespace tickclash
