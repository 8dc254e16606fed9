#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/decimal.hpp"

namespace tickclash::arena {

enum class Operator : std::uint8_t { kAnd, kOr, kXor, kNand, kNor };

/// Clockwise from the top of the grid.
enum class Direction : std::uint8_t {
  kNorth,
  kNorthEast,
  kEast,
  kSouthEast,
  kSouth,
  kSouthWest,
  kWest,
  kNorthWest,
};
inline constexpr int kDirectionCount = 8;

/// Counted from 0 at the top left.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
};

/// What is left empty is rolled at the start of each match.
struct BotDef {
  std::string name;  ///< Unique: the leaderboard is kept by name.
  Operator op = Operator::kAnd;
  int speed = 1;  ///< Ticks per step, so less is faster.
  std::optional<bool> value;
  std::optional<Direction> direction;
  std::optional<Cell> cell;
};

/// The terms on which a run offers a bet.
struct WagerDef {
  int lineup_size = 0;
  std::vector<int> stakes;  ///< In gold, rising.
  int trials = 0;           ///< Matches simulated to find the odds.
  Decimal house_edge;
  Decimal max_payout;
};

/// The `arena` section.
struct ArenaDef {
  int width = 0;
  int height = 0;
  int pause_ticks = 0;
  int reroll_ticks = 0;
  WagerDef wager;
  std::vector<BotDef> bots;  ///< Two or more, or none if no pack has the section.
};

}  // namespace tickclash::arena
