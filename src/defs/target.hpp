#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
};

inline constexpr int kFightMeasureCount = 6;

constexpr bool IsOfFights(Measure measure) { return measure <= Measure::kTimeoutRate; }
constexpr bool IsRate(Measure measure) {
  return measure == Measure::kWinRate || measure == Measure::kClashRate ||
         measure == Measure::kTimeoutRate || measure == Measure::kPlayRate;
}

/// A target's `each`.
enum class Grouping : std::uint8_t { kBuild, kAct, kEncounter, kCard, kRelic };

// clang-format off
template <> std::span<const Keyword<Measure>> Keywords();
template <> std::span<const Keyword<Grouping>> Keywords();
// clang-format on

/// The most fights or runs that one target can ask for.
inline constexpr int kMaxTargetSamples = 20'000;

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
};

}  // namespace tickclash
