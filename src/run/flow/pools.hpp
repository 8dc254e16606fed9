#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

// What a run can be given, and rolls among it. A roll gives fewer if there are not enough.

struct CardRoll {
  int count = 1;
  CardRarityTable rarities{};
  CardFilter filter;
  Decimal upgraded_chance;
  CardId except;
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

/// Those of the act's companions who could join now.
std::vector<ActorDefId> PossibleRecruits(const Game& game, const RunState& run);

/// The places in the deck that can be picked.
std::vector<int> PickablePlaces(const Game& game, const RunState& run, const DeckPick& pick);

bool CanMeet(const Game& game, const RunState& run, EventId event);
/// Empty if there is none left to meet.
EventId RollEvent(RunContext& context);

}  // namespace tickclash
