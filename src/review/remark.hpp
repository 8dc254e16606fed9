#pragma once

#include <string>
#include <vector>

#include "io/record/retrace.hpp"
#include "review/review.hpp"

namespace tickclash::review {

/// Every choice in the run's fights at which there was another. The game must outlive them.
std::vector<Decision> DecisionsOf(const io::RetracedRun& run);

/// A finding in words.
struct Remark {
  int act = 1;
  int floor = 0;
  EncounterId encounter;
  int tick = 0;
  std::string played;  ///< "Play Strike at Goblin".
  std::string better;
  std::string stake;  ///< "That keeps about 9 more health."
};

Remark RemarkOn(const io::RetracedRun& run, const Finding& finding);

}  // namespace tickclash::review
