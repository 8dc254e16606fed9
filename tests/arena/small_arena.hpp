#pragma once

#include <string>
#include <utility>
#include <vector>

#include "arena/match.hpp"

namespace tickclash::arena {

inline constexpr int kTestPause = 3;

/// An 8 by 8 grid that rolls again only long after any staged collision.
inline ArenaDef SmallArena(std::vector<BotDef> bots) {
  for (std::size_t at = 0; at < bots.size(); ++at) bots[at].name = std::to_string(at);
  return {.width = 8,
          .height = 8,
          .pause_ticks = kTestPause,
          .reroll_ticks = 40,
          .wager = {.lineup_size = 3,
                    .stakes = {10},
                    .trials = 200,
                    .house_edge = Decimal::Percent(10),
                    .max_payout = Decimal::Whole(20)},
          .bots = std::move(bots)};
}

/// One bot of each operator, with all else rolled.
inline ArenaDef MixedArena() {
  return SmallArena({{.op = Operator::kAnd, .speed = 1},
                     {.op = Operator::kOr, .speed = 2},
                     {.op = Operator::kXor, .speed = 2},
                     {.op = Operator::kNand, .speed = 3},
                     {.op = Operator::kNor, .speed = 1}});
}

inline Match PlayFor(const ArenaDef& arena, int ticks, Seed seed = 1) {
  Match match(arena, SeriesBout(arena, seed, 0));
  for (int tick = 0; tick < ticks; ++tick) match.Tick();
  return match;
}

}  // namespace tickclash::arena
