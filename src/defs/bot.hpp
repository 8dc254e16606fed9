#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tickclash {

enum class BotKind : std::uint8_t { kRandom, kGreedy, kPlanner };

/// As `--bot` and a target's `bot` spell them, by `BotKind`.
inline constexpr std::array<std::string_view, 3> kBotNames = {"random", "greedy", "planner"};

/// How a bot takes the cards that it is offered.
enum class Draft : std::uint8_t { kBest, kRandom, kNone };

/// As `--draft` and a target's `draft` spell them, by `Draft`.
inline constexpr std::array<std::string_view, 3> kDraftNames = {"best", "random", "none"};

inline constexpr int kDefaultBudget = 50;
inline constexpr int kMaxBudget = 1'000'000;

/// Who plays the player's side of a simulated fight or run.
struct BotSpec {
  BotKind kind = BotKind::kPlanner;
  int budget = kDefaultBudget;  ///< About how many decisions the planner tries for each it makes.
  bool no_clash = false;        ///< Avoids every Clash that it can foresee.
  Draft draft = Draft::kBest;

  friend bool operator==(const BotSpec&, const BotSpec&) = default;
};

}  // namespace tickclash
