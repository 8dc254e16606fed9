#pragma once

#include "combat/queries.hpp"

namespace tickclash::engine {

/// An actor's statuses in the order gained, wherever they are stored. `Fight` and `Bearer` are
/// FightState and Actor, const or not.
template <class Fight, class Bearer>
class StatusesOn {
 public:
  StatusesOn(Fight& fight, Bearer& bearer) : fight_(fight), bearer_(bearer) {}

  int size() const { return bearer_.statuses.size() + (spills() ? more().size() : 0); }
  bool full() const { return bearer_.IsPlayer() ? more().full() : bearer_.statuses.full(); }

  auto& operator[](int index) const {
    return index < kMaxActorStatuses ? bearer_.statuses[index] : more()[index - kMaxActorStatuses];
  }

  /// -1 if it has none.
  int IndexOf(StatusId id) const {
    for (int index = 0, count = size(); index < count; ++index) {
      if ((*this)[index].id() == id) return index;
    }
    return -1;
  }

  void Add(ActiveStatus status) const {
    if (spills()) {
      more().push_back(status);
    } else {
      bearer_.statuses.push_back(status);
    }
  }

  void Remove(int index) const {
    const int last = size() - 1;
    for (; index < last; ++index) (*this)[index] = (*this)[index + 1];
    if (last >= kMaxActorStatuses) {
      more().pop_back();
    } else {
      bearer_.statuses.pop_back();
    }
  }

 private:
  bool spills() const { return bearer_.statuses.full() && bearer_.IsPlayer(); }
  auto& more() const { return fight_.more_player_statuses; }

  Fight& fight_;
  Bearer& bearer_;
};

/// A stat from scratch: its base, the modifiers that apply to this use, and the rules' clamps.
int ComputeStat(const FightState& fight, const Actor& actor, Stat stat, Use use);

Stats ComputeStats(const FightState& fight, const Actor& actor, Use use);

/// All of an actor's stats for one use.
inline Stats StatsFor(const FightState& fight, const Actor& actor, Use use) {
  return actor.has_limited_modifiers ? ComputeStats(fight, actor, use) : actor.stats;
}

/// Brings the stored value of one stat up to date.
void RefreshStat(const FightState& fight, Actor& actor, Stat stat);

/// Sets the stored stats of an actor that has no statuses yet.
void ResetStats(const FightState& fight, Actor& actor);

}  // namespace tickclash::engine
