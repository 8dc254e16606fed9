#pragma once

#include <set>
#include <vector>

#include "combat/timeline.hpp"

// What the screen suggests before the player has said: a target and a cost for each card.

namespace tickclash::ui::combat {

/// The timescale never looks further ahead than this.
inline constexpr int kFurthestTicks = 72;

/// The timeline as far as the timescale may show it.
Timeline ProjectAhead(const FightState& fight, Plan plan);

/// What would come of playing one card or item next.
struct CardProspect {
  Command command;  ///< At the enemy and the cost with which it would Clash, if there are any.
  Refusal refusal = Refusal::kNone;
  bool clashes = false;
  bool staggers = false;
  bool doubtful = false;  ///< A morale check or a condition may yet move the attack that it meets.
};

/// `laid` comes first; `favourite` is the target that is preferred.
CardProspect Weigh(const FightState& fight, Plan laid, int place, ActorId favourite);

/// Makes the numbers of a card's preview those with which it would land if it were played now, as
/// its lane shows them. They stay as they are if it would not land, or only after a question.
void AdvanceToLanding(const FightState& fight, Command command, ActionPreview& preview);

/// The places in the hand that a card, a status or what is on the timeline would take as the
/// oldest.
std::set<int> OldestCardsMinded(const FightState& fight, const Timeline& timeline);

struct CostProspect {
  int ticks = 0;
  bool clashes = false;
};

/// Each legal cost of a command whose cost is chosen.
std::vector<CostProspect> WeighCosts(const FightState& fight, Command command);

}  // namespace tickclash::ui::combat
