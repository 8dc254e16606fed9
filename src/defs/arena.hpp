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

/// Something that the player may do to one bot once the house has set its odds.
struct TamperDef {
  std::string name;  ///< Unique: saves keep it by name.
  int cost = 0;      ///< In gold.
  int speed = 0;     ///< Added to its ticks per step.
  std::optional<Operator> op;
  std::optional<bool> value;
};

/// The terms on which a run offers a bet.
struct WagerDef {
  int lineup_size = 0;
  std::vector<int> stakes;  ///< In gold, rising.
  int trials = 0;           ///< Matches simulated to find the odds.
  Decimal house_edge;
  Decimal max_payout;
  std::vector<TamperDef> tampers;
  int seconds = 0;  ///< The longest that the match is shown for; 0 for as long as it takes.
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
