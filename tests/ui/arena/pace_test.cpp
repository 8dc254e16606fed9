#include "ui/arena/pace.hpp"

#include <gtest/gtest.h>

#include "arena/wager.hpp"
#include "support/runs.hpp"

namespace tickclash::ui {
namespace {

TEST(MatchPace, EveryMatchEndsOnTheLimitOrAtItsOwnTimeIfThatIsSooner) {
  const auto game = test::LoadRunGame();
  for (Seed seed = 0; seed < 50; ++seed) {
    const arena::Bout bout = arena::DrawBout(game->arena, seed);
    arena::Match match(game->arena, bout);
    match.PlayToEnd();
    for (const int limit : {0, 10, 80, 100'000}) {
      const MatchPace pace(game->arena, bout, limit);
      const int time = limit == 0 ? match.tick() : std::min(limit, match.tick());
      double now = 0;
      for (int step = 0; step < 3 * time; ++step) now += pace.TicksIn(1.0 / 3, now);
      ASSERT_NEAR(now, match.tick(), 0.01) << "seed " << seed << ", limit " << limit;
    }
  }
}

}  // namespace
}  // namespace tickclash::ui
