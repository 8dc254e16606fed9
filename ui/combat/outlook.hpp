#pragma once

#include <optional>
#include <set>
#include <vector>

#include "ui/combat/prospects.hpp"

namespace tickclash::ui::combat {

/// The engine's answers about what is to come, asked for again only when the question changes.
class Outlook {
 public:
  /// `laid` is what the hand's prospects follow; `favourite` is the target that they prefer.
  void WeighHand(const FightState& fight, int version, Plan laid, ActorId favourite);
  /// `held` is the selected command.
  void WeighCostsOf(const FightState& fight, int version, Command held);
  void Project(const FightState& fight, int version, Plan intended);

  const Timeline& timeline() const { return timeline_; }
  /// The commands that the timeline and the forecast follow.
  const std::vector<Command>& intended() const { return intended_; }
  /// Empty unless something is intended.
  const std::optional<Forecast>& forecast() const { return forecast_; }
  const ActorForecast* ForecastOf(ActorId actor) const;
  /// By place, the items' too.
  const std::vector<CardProspect>& prospects() const { return prospects_; }
  /// Of the selected card, if its cost is chosen.
  const std::vector<CostProspect>& costs() const { return costs_; }
  /// Whether anything in sight would take this card of the hand as the oldest.
  bool MindsAsOldest(int card) const { return minded_oldest_.contains(card); }
  /// The note on this enemy, or with none on any enemy, that matters most: a Clash before a miss,
  /// a later card before an earlier one. Only the last card's misses count.
  const ClashNote* BestNote(ActorId enemy = {}) const;
  /// The span that the actor is in now, or null.
  const Span* CurrentSpan(ActorId actor) const;

 private:
  Timeline timeline_;
  std::optional<Forecast> forecast_;
  std::vector<Command> intended_;
  std::set<int> minded_oldest_;
  int projected_version_ = -1;

  std::vector<CardProspect> prospects_;
  std::vector<Command> laid_;
  int weighed_version_ = -1;

  std::vector<CostProspect> costs_;
  Command costed_;
  int costed_version_ = -1;
};

}  // namespace tickclash::ui::combat
