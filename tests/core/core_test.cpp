#include <gmock/gmock.h>

#include <array>
#include <map>

#include "core/decimal.hpp"
#include "core/random.hpp"
#include "core/static_vector.hpp"

namespace tickclash {
namespace {

TEST(Decimal, FloorsTowardMinusInfinity) {
  EXPECT_EQ(Decimal{199}.Floor(), 1);
  EXPECT_EQ(Decimal{-1}.Floor(), -1);
  EXPECT_EQ(Decimal{-100}.Floor(), -1);
}

TEST(Decimal, PrintsWithoutTrailingZeros) {
  EXPECT_EQ(ToString(Decimal{1000}), "10");
  EXPECT_EQ(ToString(Decimal{0}), "0");
  EXPECT_EQ(ToString(Decimal{-5}), "-0.05");
  EXPECT_EQ(ToPercent(Decimal{50}), "50%");
}

TEST(Random, MatchesTheSplitMix64Sequence) { EXPECT_EQ(Random(0).Next(), 0xE220A8397B1DCDAFULL); }

TEST(Random, ShufflesIntoEveryOrderEvenly) {
  std::map<std::array<int, 3>, int> counts;
  for (Seed seed = 0; seed < 6000; ++seed) {
    std::array items{1, 2, 3};
    Random(DeriveSeed(1, seed)).Shuffle(std::span<int>(items));
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(StaticVector, InsertAndEraseKeepOrder) {
  StaticVector<int, 4> items;
  items.push_back(1);
  items.push_back(3);
  items.insert(1, 2);
  items.insert(0, 0);
  EXPECT_THAT(std::vector(items.begin(), items.end()), testing::ElementsAre(0, 1, 2, 3));
  items.erase(1);
  items.erase(2);
  EXPECT_THAT(std::vector(items.begin(), items.end()), testing::ElementsAre(0, 2));
}

}  // namespace
}  // namespace tickclash
