#pragma once

#include <string>

#include "lab/sim/series.hpp"
#include "output/json.hpp"

/// The results of `sim` and `compare`, for people and for scripts.
namespace tickclash::lab {

/// "1000 fights of bench_single, played by planner, seed 1".
std::string Caption(const TrialSpec& spec, std::int64_t count);

std::string ToText(const Trials& trials, const FightTally& tally);
std::string ToText(const Trials& trials, const RunsTally& tally);
/// Pick and play rates.
std::string CardsText(const RunsTally& tally);

Json ToJson(const Trials& trials, const FightTally& tally);
Json ToJson(const Trials& trials, const RunsTally& tally);

/// Whether a change is real, in a sentence for the win rate and one for health.
std::string Verdict(const Changes& changes, std::int64_t pairs);
Json ToJson(const Changes& changes);

/// One pack that holds all these fights.
std::string WriteScenarios(const Content& content, const std::vector<io::RecordedFight>& fights);

/// Each line is ended.
std::string CsvHeader(const Trials& trials);
std::string CsvRow(const Trials& trials, std::int64_t number, const FightRecord& fight);
std::string CsvRow(const Trials& trials, std::int64_t number, const RunRecord& run);

}  // namespace tickclash::lab
