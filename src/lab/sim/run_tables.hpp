#pragma once

#include <string>

#include "lab/sim/tallies.hpp"
#include "output/json.hpp"

/// What runs show beyond their fights: danger, damage, decks and choices.
namespace tickclash::lab {

/// A row for each act; or with `by_floor`, for each floor too.
std::string DangerText(const RunsTally& tally, bool by_floor);
/// Damage by source, winning deck shapes, and upgrades, removals, events and rests.
std::string DetailsText(const RunsTally& tally);

/// An object of `danger`, `damage`, `deck_shapes`, `per_run`, `upgrades`, `removals` and `choices`.
Json RunTablesJson(const RunsTally& tally);

/// "boss", "7".
std::string FloorName(const DangerCurve::OfAct& act, std::size_t floor);
/// "rest", "choose", an event's id, or that and its page's: "well.bottom".
std::string PlaceOf(const Game& game, const OptionKey& option);

}  // namespace tickclash::lab
