#pragma once

#include <vector>

#include "bots/appraisal.hpp"
#include "combat/event.hpp"

namespace tickclash::lab {

/// The sums from which the `bots::Yield` of one of the appraisal's rows is worked out.
struct YieldTally {
  int row = 0;
  float held = 0;  ///< Stacks times ticks, or how many times it was set for later and ran.
  float damage = 0;
  float block = 0;
  float faded = 0;

  void Add(const YieldTally& other);
  bots::Yield Mean() const;
};

/// Credits the damage and block of a fight to the statuses and later effects that brought them.
class YieldWatch final : public EventSink {
 public:
  /// Adds to `tallies`. Both outlive it.
  YieldWatch(const bots::Appraisal& appraisal, std::vector<YieldTally>& tallies, int tick)
      : appraisal_(appraisal), tallies_(tallies), tick_(tick) {}

  void OnEvent(const Event& event, const FightState& fight) override;

 private:
  /// A status that has triggered in this tick, or else a later effect that has run.
  struct Cause {
    int row = 0;
    StatusId status;
    const Effect* later = nullptr;
  };

  YieldTally& Of(int row);
  int RowOf(const Event& event, const FightState& fight) const;
  bool Holds(const Cause& cause, const Effect* effect) const;
  void PassTime(const FightState& fight, int ticks);
  void NoteLater(const Event& event);
  void NoteStacks(const Event& event, const FightState& fight);
  void NoteDamage(const Event& event);

  const bots::Appraisal& appraisal_;
  std::vector<YieldTally>& tallies_;
  int tick_;
  std::vector<Cause> causes_;
  bool follows_cause_ = false;
};

}  // namespace tickclash::lab
