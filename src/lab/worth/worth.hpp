#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/batch/runner.hpp"
#include "lab/sim/trials.hpp"
#include "lab/worth/win_worth.hpp"
#include "output/json.hpp"

namespace tickclash::lab {

inline constexpr int kDefaultWorthRuns = 216;

/// What adding one card or relic does. Fights are drawn from runs as they were met, and played
/// again with and without it; so unlike a win rate when held, this does not flatter what comes
/// late.
struct Worth {
  CardId card;  ///< One of these two.
  RelicId relic;
  std::string id;
  std::string name;
  std::string rarity;
  bool in_fights = true;  ///< False for a relic that acts only between them.

  Ratio saved;        ///< Health a fight.
  Ratio over_rarity;  ///< The same, less the average of its rarity in the same fights.
  Ratio played;       ///< Fights in which the card was played, of those in which it was drawn.

  Estimate Of(Measure measure) const;
};

struct WorthSpec {
  std::int64_t runs = kDefaultWorthRuns;
  Seed seed = kDefaultSeed;
  /// Ids to measure, beside the others of their rarity. Empty for every card that can be offered
  /// and every relic that can be found.
  std::vector<std::string> only;

  friend bool operator==(const WorthSpec&, const WorthSpec&) = default;
};

/// Cards first. An item's figures do not depend on what else is asked for. Throws
/// std::invalid_argument for an id that cannot be measured.
std::vector<Worth> MeasureWorth(Runner& runner, const Game& game, const WorthSpec& spec);

/// Cards before relics, and the best of each first.
std::string ToText(std::vector<Worth> items);
/// With `win_worth` for those that are among `wins`.
Json ToJson(const Game& game, const std::vector<Worth>& items, const std::vector<WinWorth>& wins);

}  // namespace tickclash::lab
