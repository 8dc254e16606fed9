#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/sim/wording.hpp"
#include "lab/targets/evidence.hpp"
#include "lab/targets/standing.hpp"

namespace tickclash::lab {

/// How much is played.
struct Effort {
  std::optional<int> runs;    ///< In place of every other count of runs.
  std::optional<int> fights;  ///< Likewise, for scenarios.
  bool as_written = true;     ///< A target's own `samples` count.

  int SeriesSize(const TrialSpec& spec, std::optional<int> written = {}) const;
  int WorthRuns(std::optional<int> written = {}) const;
  int HuntTries(std::optional<int> written = {}) const;
};

struct TargetRow {
  std::string subject;  ///< Which build, encounter or card; empty without `each`.
  Estimate estimate;
  Standing standing = Standing::kUnmeasured;
  std::string basis;  ///< "20 runs", if it rests on fewer than the whole target does.
};

struct TargetResult {
  const TargetDef* target = nullptr;
  std::vector<TargetRow> rows;  ///< The worst first. Never empty.
  std::string basis;            ///< "360 runs".

  Standing standing() const { return rows.front().standing; }
  Unit unit() const {
    return {IsRate(target->measure),
            target->minus || target->from_mean || target->measure == Measure::kWinWorth};
  }
  const std::string& BasisOf(const TargetRow& row) const {
    return row.basis.empty() ? basis : row.basis;
  }
  /// Those that miss, or else the one that comes closest to missing.
  std::span<const TargetRow> ShownRows() const;
  /// Of the rest, those that do not pass: "17 more too wide to tell". May be empty.
  std::string Untold() const;
  /// "50 to 70%", "at most 3".
  std::string Wanted() const;
};

TargetResult JudgeTarget(Evidence& evidence, const TargetDef& target, const Effort& effort);

std::string ToText(const std::vector<TargetResult>& results);
Json ToJson(const std::vector<TargetResult>& results);

}  // namespace tickclash::lab
