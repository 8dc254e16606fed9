#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lab/targets/targets.hpp"
#include "lab/tune/dial.hpp"

namespace tickclash::lab {

struct TuneSpec {
  io::LoadRequest content;
  std::vector<std::string> targets;  ///< Ids; all must be met together.
  std::vector<Dial> dials;
  Effort effort;
  Seed seed = kDefaultSeed;
  std::function<void(const std::string&)> note;  ///< Hears of each setting that is tried.
};

struct TuneResult {
  bool found = false;      ///< Some setting met the targets on the seeds of the search.
  bool confirmed = false;  ///< And on fresh ones.
  int tried = 0;
  int confirmations = 0;             ///< How many settings were put to fresh seeds.
  std::vector<std::int64_t> values;  ///< By dial: what was found, or else what came nearest.
  std::string pack;                  ///< Empty if nothing has to change.
  Seed seed = 0;                     ///< Of `results`.
  std::vector<TargetResult> results;
  std::shared_ptr<const Game> game;  ///< What `results` refer to.
};

/// Looks for the smallest change, as shares of the dials' ranges added up, that meets the targets
/// with room for chance. Short ranges are tried value by value and long ones halved, which takes
/// the measure to move one way. Throws std::invalid_argument if a value makes the content invalid.
TuneResult Tune(Runner& runner, const TuneSpec& spec);

}  // namespace tickclash::lab
