#pragma once

#include <cstdint>
#include <vector>

#include "combat/forecast.hpp"
#include "combat/preview.hpp"

namespace tickclash {

enum class SpanKind : std::uint8_t {
  kAction,
  kStagger,
  kUndecided,  ///< A roll will choose what comes here. It ends its lane.
  kRecovery,
};

/// How an action's span ends.
enum class Fate : std::uint8_t {
  kResolves,
  kClashed,   ///< A move negated by the player's card, or the card that did it.
  kCutShort,  ///< By a stagger, an interruption, a change of state, death or the end of the fight.
};

/// One bar on the timescale.
struct Span {
  SpanKind kind = SpanKind::kAction;
  int begin = 0;  ///< May lie in the past.
  int end = 0;    ///< The tick on which it lands, or would have.
  Fate fate = Fate::kResolves;
  int cut_at = 0;                  ///< With `Fate::kCutShort`.
  bool tentative = false;          ///< A condition or a morale check may still change it.
  const Action* action = nullptr;  ///< Null for Skip.
  const MoveDef* move = nullptr;   ///< For a non-player's action.
  Card card;                       ///< For the player's.
  ActionPreview preview;           ///< Its numbers when it lands.
  int order = 0;                   ///< Its turn among the actions that land on that tick, from 0.
  bool dazed = false;              ///< A stagger that leaves its poise as it is.
};

/// A stretch of block, or of a timed status.
struct Band {
  StatusId status;  ///< Empty for block.
  int begin = 0;
  int end = 0;     ///< Its last tick, which is sooner than its expiry if it is used up.
  int amount = 0;  ///< The most block or stacks that it reaches.
};

enum class MarkKind : std::uint8_t { kWindUp, kPulse, kLater, kCardTrigger };

/// Effects that run on one tick, apart from any landing.
struct Mark {
  MarkKind kind = MarkKind::kLater;
  int tick = 0;
  const std::vector<Effect>* effects = nullptr;
  const Action* action = nullptr;  ///< The card, move or trigger that they belong to.
  Card card;
  StatusId status;
  ActionPreview preview;  ///< Their numbers as they run.
};

struct Lane {
  ActorId actor;
  std::vector<Band> bands;
  std::vector<Span> spans;  ///< In order.
  int dies_at = -1;         ///< The tick, or -1.
  int flees_at = -1;
  std::vector<Mark> marks;  ///< In order.
};

enum class ClashVerdict : std::uint8_t {
  kClash,
  kTooWeak,      ///< On the tick or within the window, but `move_power - card_power` short.
  kEarly,        ///< The card lands `ticks_off` before the move.
  kLate,         ///< The card lands `ticks_off` after it.
  kUnclashable,  ///< On the tick, but the card or the move says `clashable: false`.
};

/// How a planned attack meets the nearest attack of an enemy that it is aimed at.
struct ClashNote {
  int step = 0;  ///< Which command of the plan.
  ActorId enemy;
  ClashVerdict verdict = ClashVerdict::kClash;
  int tick = 0;  ///< When the enemy's move lands.
  int ticks_off = 0;
  int card_power = 0;
  int move_power = 0;
  bool staggers = false;
};

struct Timeline {
  std::vector<Lane> lanes;  ///< The characters alive now, in entry order, the player first.
  std::vector<ClashNote> notes;
  int steps = 0;  ///< How many commands of the plan could be played.
  /// The tick of the first question that the plan does not answer, or -1. The projection goes on
  /// with the least answer, and what follows is `tentative`.
  int asks_at = -1;
};

/// A miss by more ticks than this gets no note.
inline constexpr int kNearMissTicks = 3;

/// What lands when, up to tick `until`, if the player follows the plan and then waits. The real
/// engine runs on a copy where hits land without a crit, morale holds and chances fail; the odds
/// of anything else come from `ForecastPlan`, and so does the player's death, which ends no lane.
/// It works while time runs, too.
Timeline ProjectTimeline(const FightState& fight, Plan plan, int until);

}  // namespace tickclash
