#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/bot.hpp"
#include "defs/run/act.hpp"
#include "defs/vocabulary.hpp"

namespace tickclash {

/// What the lab can measure.
enum class Measure : std::uint8_t {
  // Of fights.
  kWinRate,
  kHpLost,
  kTicks,
  kDecisions,
  kClashRate,
  kTimeoutRate,
  // Of cards and relics.
  kPlayRate,
  kWorth,
  kWorthOverRarity,
  // Of the content as a whole.
  kExploits,
  // Of the fights of runs.
  kEntryHealth,
  kFreeRate,
  kOverlapRate,
  // Of runs.
  kDefeatShare,
  kUpgrades,
  kRemovals,
  kEvents,
  kRests,
  // Of what runs choose and build.
  kPickRate,
  kBestPickRate,
  kChoiceRate,
  kDamageTakenShare,
  kDamageDealtShare,
  kDeckShapes,
  // Of cards and relics again.
  kWinWorth,
  kSynergies,
};

/// So many come first, and are kept of every series of fights.
inline constexpr int kFightMeasureCount = 6;

constexpr bool IsOfFights(Measure measure) {
  return measure <= Measure::kTimeoutRate ||
         (measure >= Measure::kEntryHealth && measure <= Measure::kOverlapRate);
}
constexpr bool IsPerRun(Measure measure) {
  return measure >= Measure::kUpgrades && measure <= Measure::kRests;
}
constexpr bool IsOfChoices(Measure measure) {
  return measure >= Measure::kPickRate && measure <= Measure::kDeckShapes;
}
/// Each run adds its own amount, so any runs and fights can be counted.
constexpr bool IsOfRuns(Measure measure) {
  return IsOfFights(measure) || IsPerRun(measure) || measure == Measure::kDefeatShare;
}
/// A count of what was found, so that there may be more.
constexpr bool IsSearch(Measure measure) {
  return measure == Measure::kExploits || measure == Measure::kDeckShapes ||
         measure == Measure::kSynergies;
}
constexpr bool IsRate(Measure measure) {
  return measure == Measure::kWinRate || measure == Measure::kClashRate ||
         measure == Measure::kTimeoutRate || measure == Measure::kPlayRate ||
         measure == Measure::kWinWorth ||
         (measure >= Measure::kEntryHealth && measure <= Measure::kDefeatShare) ||
         (IsOfChoices(measure) && measure != Measure::kDeckShapes);
}

/// A target's `each`.
enum class Grouping : std::uint8_t {
  kBuild,
  kAct,
  kEncounter,
  kCard,
  kRelic,
  kSpecialization,
  kFloor,
  kSource,
  kChoice,
};

// clang-format off
template <> std::span<const Keyword<Measure>> Keywords();
template <> std::span<const Keyword<Grouping>> Keywords();
// clang-format on

/// The most fights or runs that one target can ask for.
inline constexpr int kMaxTargetSamples = 20'000;

/// The most cards that a hunt can add to a deck.
inline constexpr int kMaxHuntCards = 8;

/// The most pairs that a target or a command can name.
inline constexpr int kMaxNamedPairs = 200;

/// An entry of `targets`: a range that a measure should lie in.
struct TargetDef {
  std::string id;
  std::string name;  ///< `name`
  SourcePlace place;
  int pack = 0;

  Measure measure = Measure::kWinRate;  ///< `measure`
  std::optional<Decimal> min;           ///< `min`
  std::optional<Decimal> max;           ///< `max`
  BotSpec bot;                          ///< `bot`, `budget`, `no_clash`
  std::optional<BotSpec> minus;         ///< `minus`: another bot, whose figure is taken off
  std::optional<Grouping> each;         ///< `each`: it must hold for every one of these
  std::optional<int> samples;           ///< `samples`: fights of a scenario, or else runs

  ScenarioId scenario;  ///< `scenario`: played in place of runs
  std::string build;    ///< `build`
  int difficulty = 1;   ///< `difficulty`

  // Which fights of the runs count.
  EncounterId encounter;         ///< `encounter`
  std::optional<RoomKind> room;  ///< `room`
  ActId act;                     ///< `act`

  // Which one is measured, for the measures of cards and relics.
  CardId card;    ///< `card`
  RelicId relic;  ///< `relic`

  bool from_mean = false;        ///< `from_mean`: the figure of all of `each` together is taken off
  int from_floor = 0;            ///< `from_floor`, counted through the whole run
  std::vector<Rarity> rarities;  ///< `rarity`; empty for all
  std::optional<int> added;      ///< `added`: as `hunt --cards`
  std::optional<int> removed;    ///< `removed`: as `hunt --removals`
  std::vector<std::vector<CardId>> pairs;  ///< `pairs`: two cards in each
};

}  // namespace tickclash
