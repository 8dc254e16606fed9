#include "defs/target.hpp"

#include <array>

namespace tickclash {
namespace {

constexpr auto kMeasures = std::to_array<Keyword<Measure>>({
    {Measure::kWinRate, "win_rate", "The share of runs won, or of the fights that are named."},
    {Measure::kHpLost, "hp_lost", "Health at the start of a fight less health at its end."},
    {Measure::kTicks, "ticks", "The length of a fight."},
    {Measure::kDecisions, "decisions", "Cards played and Skips in a fight."},
    {Measure::kClashRate, "clash_rate", "Clashed attacks over enemy attacks that came due."},
    {Measure::kTimeoutRate, "timeout_rate", "The share of fights that reach `tick_limit`."},
    {Measure::kPlayRate, "play_rate",
     "Of the fights in which an added card is drawn, how many see it played."},
    {Measure::kWorth, "worth", "Health saved in a fight by adding a card or relic."},
    {Measure::kWorthOverRarity, "worth_over_rarity", "`worth` less the average for its rarity."},
    {Measure::kExploits, "exploits", "How many locks and endless loops `hunt` finds."},
});

constexpr auto kGroupings = std::to_array<Keyword<Grouping>>({
    {Grouping::kBuild, "build", "Every build."},
    {Grouping::kAct, "act", "Every act."},
    {Grouping::kEncounter, "encounter", "Every encounter that the runs meet."},
    {Grouping::kCard, "card", "Every card that can be offered."},
    {Grouping::kRelic, "relic", "Every relic that can be found and acts in fights."},
});

}  // namespace

// clang-format off
template <> std::span<const Keyword<Measure>> Keywords() { return kMeasures; }
template <> std::span<const Keyword<Grouping>> Keywords() { return kGroupings; }
// clang-format on

}  // namespace tickclash
