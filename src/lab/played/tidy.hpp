#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/record/retrace.hpp"

/// Tidy tables of recorded runs, as docs/records.md describes.
namespace tickclash::lab {

enum class TidyTable : std::uint8_t { kRuns, kFights, kOffers, kDecisions };
inline constexpr std::array<std::string_view, 4> kTidyTableNames{"runs", "fights", "offers",
                                                                 "decisions"};

enum class TidyFormat : std::uint8_t { kCsv, kJsonLines };
/// They are the files' endings too.
inline constexpr std::array<std::string_view, 2> kTidyFormatNames{"csv", "jsonl"};

/// Whole lines for each table, by `TidyTable`.
using TidyLines = std::array<std::string, kTidyTableNames.size()>;

/// JSON Lines have none.
TidyLines TidyHeaders(TidyFormat format);

/// The rows of one run, which was retraced whole. `source` says where it came from.
TidyLines TidyRows(TidyFormat format, const io::RecordedRun& record,
                   const io::RetracedRun& retraced, const std::string& source);

}  // namespace tickclash::lab
