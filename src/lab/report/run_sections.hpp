#pragma once

#include "lab/report/html.hpp"
#include "lab/sim/tallies.hpp"

/// The bodies of the report's sections on how runs go.
namespace tickclash::lab {

Html DangerSection(const RunsTally& tally);
Html DamageSection(const RunsTally& tally);
Html DecksSection(const RunsTally& tally);
Html ChoicesSection(const RunsTally& tally);

/// A figure in large print.
Html Tile(const std::string& title, const Estimate& estimate, Unit unit, const std::string& basis);

}  // namespace tickclash::lab
