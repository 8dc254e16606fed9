#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "combat/combat_manager.hpp"

/// Looks through a run's fights for the choices at which the planner would have done much better.
namespace tickclash::review {

/// A choice that was made in a fight.
struct Decision {
  int choice = 0;  ///< Its place among the run's commands.
  int fight = 0;   ///< The same for all of one fight.
  Command played;
  std::function<CombatManager()> position;  ///< Just before it.
};

/// How the fight ends after one command, on average, once the planner has played the rest.
struct Prospect {
  double health = 0;  ///< None if it is lost.
  double survival = 0;

  friend bool operator==(const Prospect&, const Prospect&) = default;
};

struct Finding {
  int choice = 0;
  Command better;
  /// What `better` gains in `bots::Standing`, which counts in health, with its 95% interval.
  double gain = 0;
  double low = 0;
  double high = 0;
  Prospect as_played;
  Prospect as_planned;

  friend bool operator==(const Finding&, const Finding&) = default;
};

inline constexpr int kMostFindings = 5;

/// Tries the choice that was made and the planner's on the same guesses at all that was hidden, and
/// never on what really followed. It works in small steps, so that a window can draw in between.
class Review {
 public:
  /// The content outlives it.
  Review(const Content& content, std::vector<Decision> decisions);
  ~Review();

  bool done() const;
  /// About one decision of the planner's.
  void Step();
  /// From 0 to 1.
  double progress() const;

  /// Once it is done: at most one for each fight, the greatest first.
  const std::vector<Finding>& findings() const;
  int decisions() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace tickclash::review
