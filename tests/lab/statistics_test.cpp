#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"
#include "lab/stats/distributions.hpp"
#include "lab/stats/estimate.hpp"

namespace tickclash::lab {
namespace {

double Binomial(int successes, int trials, double rate) {
  return std::exp(std::lgamma(trials + 1) - std::lgamma(successes + 1) -
                  std::lgamma(trials - successes + 1)) *
         std::pow(rate, successes) * std::pow(1 - rate, trials - successes);
}

TEST(Statistics, MatchPublishedTables) {
  EXPECT_NEAR(CriticalT(0.05, 1), 12.706, 1e-3);
  EXPECT_NEAR(CriticalT(0.05, 10), 2.228, 1e-3);
  EXPECT_NEAR(CriticalT(0.05, 1e9), 1.960, 1e-3);
  EXPECT_NEAR(RateOf(5, 10).low, 0.1871, 1e-4);
  EXPECT_NEAR(RateOf(5, 10).high, 0.8129, 1e-4);
  EXPECT_NEAR(RateOf(5e8, 1e9).Width(), 2 * 1.96 * 0.5 / std::sqrt(1e9), 1e-7);
  EXPECT_NEAR(RateSurprise(9, 10, 0.5), 22.0 / 1024, 1e-9);
}

TEST(Statistics, NoSuccessesStillLeaveDoubt) {
  EXPECT_EQ(RateOf(0, 100).low, 0);
  EXPECT_NEAR(RateOf(0, 100).high, 1 - std::pow(0.025, 0.01), 1e-9);
  EXPECT_NEAR(RateOf(100, 100).low, std::pow(0.025, 0.01), 1e-9);
  EXPECT_EQ(RateOf(100, 100).high, 1);
}

TEST(Statistics, RateIntervalsCoverEveryTruth) {
  constexpr int kTrials = 40;
  for (const double truth : {0.001, 0.004, 0.02, 0.1, 0.5, 0.93, 0.999}) {
    double coverage = 0;
    for (int wins = 0; wins <= kTrials; ++wins) {
      if (RateOf(wins, kTrials).Covers(truth)) coverage += Binomial(wins, kTrials, truth);
    }
    EXPECT_GE(coverage, 0.95) << truth;
  }
}

TEST(Statistics, OneSampleBoundsNothing) {
  Ratio ratio;
  EXPECT_FALSE(ratio.Mean().IsKnown());
  ratio.Add({7});
  EXPECT_EQ(ratio.Mean().mean, 7);
  EXPECT_TRUE(std::isinf(ratio.Mean().Width()));
}

TEST(Statistics, IntervalsAllowForFightsOfOneRunBeingAlike) {
  Random random(1);
  int means = 0;
  int rates = 0;
  constexpr int kStudies = 1000;
  for (int study = 0; study < kStudies; ++study) {
    Ratio ratio;
    for (int run = 0; run < 60; ++run) {
      const Decimal skill = Decimal::Percent(random.Between(10, 50));
      Share share{0, static_cast<double>(random.Between(5, 30))};
      for (int fight = 0; fight < share.out_of; ++fight) share.amount += random.Roll(skill) ? 1 : 0;
      ratio.Add(share);
    }
    means += ratio.Mean().Covers(0.3) ? 1 : 0;
    rates += ratio.Rate().Covers(0.3) ? 1 : 0;
  }
  EXPECT_NEAR(means, 0.95 * kStudies, 22);
  EXPECT_NEAR(rates, 0.95 * kStudies, 22);
}

TEST(Statistics, PairedIntervalsCoverAndIgnoreWhatPairsShare) {
  Random random(2);
  int covered = 0;
  int rates_covered = 0;
  for (int study = 0; study < 1000; ++study) {
    PairedRatio health;
    PairedRatio wins;
    for (int pair = 0; pair < 50; ++pair) {
      const double shared = random.Below(1000);
      health.Add({shared}, {shared + random.Between(0, 4)});
      const int roll = random.Below(100);
      wins.Add({roll < 50 ? 1.0 : 0.0}, {roll < 52 ? 1.0 : 0.0});
    }
    ASSERT_LT(health.Change().Width(), 1.2);
    covered += health.Change().Covers(2) ? 1 : 0;
    rates_covered += wins.Change().Covers(0.02) ? 1 : 0;
  }
  EXPECT_NEAR(covered, 950, 22);
  EXPECT_GE(rates_covered, 950);
}

TEST(Statistics, OutliersAllowForTheNumberOfComparisons) {
  EXPECT_EQ(StandOut(std::vector{0.04}), std::vector{true});
  EXPECT_EQ(StandOut(std::vector{0.04, 0.5, 0.001, 0.016}),
            (std::vector{false, false, true, true}));
}

}  // namespace
}  // namespace tickclash::lab
