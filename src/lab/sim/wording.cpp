#include "lab/sim/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tickclash::lab {
namespace {

std::string Digits(double value, Unit unit) {
  if (std::isinf(value)) return "?";
  const double shown = unit.rate ? value * 100 : value;
  // A rate that is nearly 0 or 1 must not be shown as just that.
  const double from_edge = std::min(std::abs(shown), std::abs(100 - shown));
  const int places = !unit.rate ? 2 : from_edge > 0 && from_edge < 0.05 ? 3 : 1;
  return unit.change && shown != 0 ? fmt::format("{:+.{}f}", shown, places)
                                   : fmt::format("{:.{}f}", shown, places);
}

std::string_view Suffix(Unit unit) { return !unit.rate ? "" : unit.change ? " points" : "%"; }

}  // namespace

std::string Figure(double value, Unit unit) {
  return std::isnan(value) ? "-" : fmt::format("{}{}", Digits(value, unit), Suffix(unit));
}

std::string Interval(const Estimate& estimate, Unit unit) {
  if (!estimate.IsKnown()) return "-";
  return fmt::format("{} to {}{}", Digits(estimate.low, unit), Digits(estimate.high, unit),
                     unit.change ? "" : Suffix(unit));
}

std::string Figure(const Estimate& estimate, Unit unit) {
  if (!estimate.IsKnown()) return "-";
  return fmt::format("{} ({})", Figure(estimate.mean, unit), Interval(estimate, unit));
}

std::string_view Heading(Measure measure) {
  switch (measure) {
    case Measure::kWinRate: return "Win rate";
    case Measure::kHpLost: return "Health lost";
    case Measure::kTicks: return "Ticks";
    case Measure::kDecisions: return "Decisions";
    case Measure::kClashRate: return "Clash rate";
    case Measure::kTimeoutRate: return "Timeout rate";
    case Measure::kPlayRate: return "Play rate";
    case Measure::kWorth: return "Worth";
    case Measure::kWorthOverRarity: return "Worth over rarity";
    case Measure::kUpgrades: return "Upgrades";
    case Measure::kRemovals: return "Removals";
    case Measure::kEvents: return "Events";
    case Measure::kRests: return "Rests";
    default: return NameOf(measure);
  }
}

std::string LimitsNote(const std::vector<std::string>& limits) {
  if (limits.empty()) return "";
  return fmt::format("The engine met a limit, and left something out: {}.\n",
                     fmt::join(limits, "; "));
}

Json ToJson(const Estimate& estimate) {
  // JSON has no infinity, and nothing in a fight goes beyond this.
  constexpr double kBound = kMaxValue;
  return Json::object({{"mean", estimate.mean},
                       {"low", std::max(estimate.low, -kBound)},
                       {"high", std::min(estimate.high, kBound)}});
}

std::string CsvText(std::string_view text) {
  const bool formula = text.find_first_of("=+-@\t\r") == 0;
  std::string cell = (formula ? "'" : "") + std::string(text);
  if (cell.find_first_of(",\"\n\r") == cell.npos) return cell;
  return '"' + io::ReplaceAll(cell, "\"", "\"\"") + '"';
}

std::string NoSuch(std::string_view noun, std::string_view id,
                   const std::vector<std::string>& known) {
  const std::string closest = io::Closest(id, known);
  return fmt::format("there is no {} '{}'{}", noun, id,
                     closest.empty() ? "" : fmt::format("; did you mean '{}'?", closest));
}

}  // namespace tickclash::lab
