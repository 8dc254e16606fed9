#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lab/stats/estimate.hpp"
#include "lab/worth/inquiry.hpp"
#include "output/json.hpp"

namespace tickclash::lab {

/// How much likelier a run is to be won for gaining one card, item or relic, or for upgrading one
/// card, before one of its fights, picked evenly.
struct WinWorth {
  Thing thing;       ///< For an upgrade, the upgraded card.
  std::string kind;  ///< "card", "upgrade", "item" or "relic".
  std::string id;
  std::string name;
  std::string rarity;
  Estimate overall;  ///< Over the builds that can have it.
  std::vector<std::pair<Build, Estimate>> builds;
};

/// Of all loot and its upgrades, what runs start with or are cursed with, and all of further packs.
std::vector<WinWorth> MeasureWinWorth(Runner& runner, const Inquiry& inquiry);
/// The same things, unmeasured.
std::vector<WinWorth> ListWinWorth(const Game& game);

/// Null if it is not among them.
const WinWorth* FindWinWorth(const std::vector<WinWorth>& items, Thing thing);

/// The best of each kind first.
std::string ToText(const Game& game, std::vector<WinWorth> items);
/// Adds `win_worth` and `win_worth_by_build`.
void AddTo(Json& json, const Game& game, const WinWorth& item);
Json ToJson(const Game& game, const std::vector<WinWorth>& items);

/// How many standard errors a normal 95% interval reaches to each side.
inline constexpr double kNormalReach = 1.96;
/// With such an interval.
Estimate EstimateOf(double mean, double variance);

}  // namespace tickclash::lab
