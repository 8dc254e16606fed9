#pragma once

#include "run/flow/reading.hpp"

namespace tickclash {

// What a run can be given, and rolls among it. A roll gives fewer if there are not enough.

struct CardRoll {
  int count = 1;
  CardRarityTable rarities{};
  Filter filter;
  Decimal upgraded_chance;
  CardId except;
  const RunScript* script = nullptr;  ///< What the filter reads.
};

/// Different cards that the build can be offered.
std::vector<CardId> RollCards(RunContext& context, const CardRoll& roll);
/// The act's chance that an offered card is upgraded, with modifiers.
Decimal UpgradedChance(const RunContext& context);
/// The card's upgrade, or itself if it has none.
CardId Upgraded(const Game& game, CardId card);

/// The relics of these rarities that could be found now.
std::vector<RelicId> FindableRelics(const Game& game, const RunState& run,
                                    const RelicRarityTable& rarities);
std::vector<RelicId> RollRelics(RunContext& context, int count, const RelicRarityTable& rarities);
/// The weights that an effect rolls its relics by.
RelicRarityTable RaritiesOf(const Game& game, const RunEffect& effect);
/// The relics that a `lose_relic` could take.
std::vector<RelicId> LosableRelics(const Game& game, const RunState& run, const RunEffect& effect);

/// Every card that the run could be offered, for a fight's `from: pool`.
std::vector<CardId> OfferableCards(const Game& game, const RunState& run);

/// The items that could be found now.
std::vector<ItemId> FindableItems(const RunReading& reading, const Filter& filter);
/// Different items. Where there are none, nothing is rolled.
std::vector<ItemId> RollItems(RunContext& context, int count, const Filter& filter = {},
                              const RunScript* script = nullptr);
/// The places of the items that a `lose_item` could take.
std::vector<int> LosableItems(const RunReading& reading, const RunEffect& effect);

/// Those of the act's companions who could join now.
std::vector<ActorDefId> PossibleRecruits(const Game& game, const RunState& run);

bool CanMeet(const Game& game, const RunState& run, EventId event);
/// Empty if there is none left to meet.
EventId RollEvent(RunContext& context);

}  // namespace tickclash
