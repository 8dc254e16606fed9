#pragma once

#include <optional>
#include <vector>

#include "combat/timeline.hpp"

namespace tickclash::ui::combat {

/// The timescale never looks further ahead than this.
inline constexpr int kFurthestTicks = 72;

/// The timeline as far as the timescale may show it.
Timeline ProjectAhead(const FightState& fight, Plan plan);

/// What would come of playing one card of the hand next.
struct CardProspect {
  Command command;  ///< At an enemy that it would Clash with, if there is one.
  Refusal refusal = Refusal::kNone;
  bool clashes = false;
  bool staggers = false;
};

/// The engine's answers about what is to come, asked for again only when the question changes.
class Outlook {
 public:
  /// `laid` is what the hand's prospects follow; `favourite` is the target that they prefer.
  void WeighHand(const FightState& fight, int version, Plan laid, ActorId favourite);
  void Project(const FightState& fight, int version, Plan intended);

  const Timeline& timeline() const { return timeline_; }
  /// The commands that the timeline and the forecast follow.
  const std::vector<Command>& intended() const { return intended_; }
  /// Empty unless something is intended.
  const std::optional<Forecast>& forecast() const { return forecast_; }
  const ActorForecast* ForecastOf(ActorId actor) const;
  /// By place in the hand.
  const std::vector<CardProspect>& prospects() const { return prospects_; }
  /// The note on this enemy, or with none on any enemy, that matters most: a Clash before a miss,
  /// a later card before an earlier one. Only the last card's misses count.
  const ClashNote* BestNote(ActorId enemy = {}) const;
  /// The span that the actor is in now, or null.
  const Span* CurrentSpan(ActorId actor) const;

 private:
  Timeline timeline_;
  std::optional<Forecast> forecast_;
  std::vector<Command> intended_;
  int projected_version_ = -1;

  std::vector<CardProspect> prospects_;
  std::vector<Command> laid_;
  int weighed_version_ = -1;
};

}  // namespace tickclash::ui::combat
