#pragma once

#include <string>
#include <vector>

#include "lab/report/clash_map.hpp"
#include "lab/targets/targets.hpp"

namespace tickclash::lab {

struct Outlier {
  std::string kind;  ///< "build", "encounter", "card", "item" or "relic".
  std::string id;
  std::string name;
  std::string finding;
  std::string command;  ///< Prints the same figure.
  double p_value = 0;
};

/// All that the balance report shows.
struct Report {
  struct OfBot {
    TrialSpec spec;
    RunsTally tally;
  };

  const Game* game = nullptr;
  Seed seed = 0;
  std::string content_arguments;  ///< See `Command`.
  bool complete = true;           ///< Not cut short by an interruption.
  std::vector<TargetResult> targets;
  std::vector<OfBot> bots;  ///< The planner first. Empty if the content has no runs.
  Estimate clash_worth;     ///< The planner's win rate less that without Clashes.
  std::int64_t worth_runs = 0;
  std::vector<Worth> worth;
  std::vector<WinWorth> win_worth;
  int win_worth_difficulty = 1;
  ClashMap clash_map;
  std::vector<Outlier> outliers;  ///< The surest first.
  int comparisons = 0;            ///< How many were made to find them.
  std::vector<std::string> limits_met;

  /// A command line for the same content.
  std::string Command(const std::string& arguments) const {
    return "tickclash " + arguments + content_arguments;
  }
};

Report GatherReport(Evidence& evidence, const Effort& effort, std::vector<TargetResult> targets,
                    std::string content_arguments);

/// One page that needs no other file and no network.
std::string ToHtml(const Report& report);

Json ToJson(const std::vector<Outlier>& outliers);

}  // namespace tickclash::lab
