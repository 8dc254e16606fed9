#pragma once

#include <vector>

#include "combat/event.hpp"
#include "combat/timeline.hpp"

namespace tickclash::engine {

/// Turns one actor's events into its lane of the timescale.
class LaneWriter {
 public:
  /// Starts from whatever the actor is doing now.
  LaneWriter(const FightState& fight, const Actor& actor, int until);

  /// `order` is how many actions have already landed on this tick. `planned` says that the
  /// player's choices up to now are known.
  void Write(const Event& event, const FightState& fight, int order, bool planned);

  /// Cuts short whatever is under way.
  void Cut(int tick);

  ActorId actor() const { return lane_.actor; }
  /// A roll decides what it does from here on.
  bool undecided() const { return undecided_; }
  const Lane& lane() const { return lane_; }

 private:
  void OpenSpan(const FightState& fight, const Actor& actor);
  void Land(const FightState& fight, const Actor& actor, int order);
  void BeginTurn(const Event& event, const Actor& actor, bool planned);
  void UpdateBands(const FightState& fight, const Actor* actor);

  Lane lane_;
  int until_;
  bool open_ = false;  ///< The last span is still under way.
  bool tentative_ = false;
  bool undecided_ = false;
  std::vector<std::size_t> open_bands_;
};

}  // namespace tickclash::engine
