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
     "Of the fights in which an added card is drawn, how many see it played to some effect."},
    {Measure::kWorth, "worth", "Health saved in a costly fight by adding a card or relic."},
    {Measure::kWorthOverRarity, "worth_over_rarity", "`worth` less the average for its rarity."},
    {Measure::kExploits, "exploits", "How many exploits `hunt` finds."},
    {Measure::kEntryHealth, "entry_health", "The share of full health with which a fight begins."},
    {Measure::kFreeRate, "free_rate", "The share of fights that are won and cost no health."},
    {Measure::kOverlapRate, "overlap_rate",
     "The share of fights with a decision at which two or more attacks are coming."},
    {Measure::kDefeatShare, "defeat_share", "Of the lost runs, the share that end where is named."},
    {Measure::kUpgrades, "upgrades", "Cards of the deck upgraded in a run."},
    {Measure::kRemovals, "removals", "Cards removed from the deck in a run."},
    {Measure::kEvents, "events", "Event rooms entered in a run."},
    {Measure::kRests, "rests", "Rests entered in a run."},
    {Measure::kPickRate, "pick_rate", "How often a card or relic is taken when it is a reward."},
    {Measure::kBestPickRate, "best_pick_rate", "`pick_rate` in the build that takes it most."},
    {Measure::kChoiceRate, "choice_rate",
     "How often a choice of an event, a rest or a `choose` is taken when it can be."},
    {Measure::kDamageTakenShare, "damage_taken_share",
     "One source's share of the health that the player loses."},
    {Measure::kDamageDealtShare, "damage_dealt_share",
     "One source's share of the health that enemies lose."},
    {Measure::kDeckShapes, "deck_shapes", "How many shapes a specialization's winning decks have."},
    {Measure::kWinWorth, "win_worth",
     "How much likelier a run is won for gaining a card or relic."},
    {Measure::kSynergies, "synergies",
     "How many pairs with real synergy a specialization is found to have."},
});

constexpr auto kGroupings = std::to_array<Keyword<Grouping>>({
    {Grouping::kBuild, "build", "Every build."},
    {Grouping::kAct, "act", "Every act."},
    {Grouping::kEncounter, "encounter", "Every encounter that the runs meet."},
    {Grouping::kCard, "card", "Every card that can be offered."},
    {Grouping::kRelic, "relic",
     "Every relic that can be found; for `worth`, if it acts in fights."},
    {Grouping::kSpecialization, "specialization", "Every specialization."},
    {Grouping::kFloor, "floor", "Every floor of every act."},
    {Grouping::kSource, "source", "Every card, status, relic and character that takes health."},
    {Grouping::kChoice, "choice", "Every choice that the runs are given."},
});

}  // namespace

// clang-format off
template <> std::span<const Keyword<Measure>> Keywords() { return kMeasures; }
template <> std::span<const Keyword<Grouping>> Keywords() { return kGroupings; }
// clang-format on

}  // namespace tickclash
