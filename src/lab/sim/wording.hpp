#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "defs/target.hpp"
#include "io/yaml/text.hpp"
#include "lab/stats/estimate.hpp"
#include "output/json.hpp"

/// How the lab writes its figures.
namespace tickclash::lab {

using io::Counted;
using io::ShellWord;

/// How a number is to be read.
struct Unit {
  bool rate = false;    ///< Shown in percent.
  bool change = false;  ///< Shown with its sign, and for a rate, in points.

  static Unit Of(Measure measure) { return {IsRate(measure)}; }
  static Unit ChangeOf(Measure measure) { return {IsRate(measure), true}; }
};

inline constexpr Unit kRateUnit{.rate = true};

/// "61.2%", "+3.4 points", "12.50"; "-" if it is not known.
std::string Figure(double value, Unit unit = {});
/// "58.1 to 64.2%".
std::string Interval(const Estimate& estimate, Unit unit = {});
/// "61.2% (58.1 to 64.2%)".
std::string Figure(const Estimate& estimate, Unit unit = {});
/// "Health lost".
std::string_view Heading(Measure measure);

/// A line that names the engine's limits that were met; nothing if there are none.
std::string LimitsNote(const std::vector<std::string>& limits);

Json ToJson(const Estimate& estimate);

/// One cell, quoted if it needs to be, that no spreadsheet takes for a formula.
std::string CsvText(std::string_view text);

/// Says that there is no such `noun`, and which of the `known` may have been meant.
std::string NoSuch(std::string_view noun, std::string_view id,
                   const std::vector<std::string>& known);

/// Throws std::invalid_argument if there is none.
template <class Def>
Id<Def> FindOrThrow(const Table<Def>& table, std::string_view noun, std::string_view id) {
  if (const Id<Def> found = table.Find(id)) return found;
  std::vector<std::string> ids;
  for (const Def& def : table) ids.push_back(def.id);
  throw std::invalid_argument(NoSuch(noun, id, ids));
}

}  // namespace tickclash::lab
