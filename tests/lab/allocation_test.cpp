#include <cstdlib>
#include <new>

#include "lab/lab_support.hpp"

namespace {

std::int64_t& AllocationsOnThisThread() {
  thread_local std::int64_t count = 0;
  return count;
}

}  // namespace

// The whole suite allocates through these.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++AllocationsOnThisThread();
  return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace tickclash::lab {
namespace {

TEST(Allocation, NeitherAFightNorItsBotUsesTheHeap) {
  const auto game = test::LoadTestPack("bench/starter.yaml");
  ASSERT_GT(AllocationsOnThisThread(), 0);
  for (const char* scenario : {"bench_single", "bench_group", "bench_elite"}) {
    for (const BotSpec bot : {test::kRandomBot, test::kGreedyBot, BotSpec{}}) {
      const Trials trials(*game, {.scenario = scenario, .bot = bot});
      const std::int64_t before = AllocationsOnThisThread();
      for (int number = 0; number < 10; ++number) trials.PlayFight(number);
      EXPECT_EQ(AllocationsOnThisThread(), before) << scenario;
    }
  }
}

TEST(Allocation, NorDoQuestionsTriggersAndLaterEffects) {
  const auto game = test::LoadTestPack("tests/scenarios/language");
  int fights = 0;
  for (const ScenarioDef& scenario : game->content.scenarios) {
    if (scenario.setup.lineup.empty()) continue;
    const Trials trials(*game, {.scenario = scenario.id, .bot = test::kRandomBot});
    const std::int64_t before = AllocationsOnThisThread();
    trials.PlayFight(fights++);
    EXPECT_EQ(AllocationsOnThisThread(), before) << scenario.id;
  }
  EXPECT_GT(fights, 60);
}

}  // namespace
}  // namespace tickclash::lab
