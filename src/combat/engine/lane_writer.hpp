#pragma once

#include <vector>

#include "combat/engine/gauge.hpp"
#include "combat/timeline.hpp"

namespace tickclash::engine {

/// Turns one actor's events into its lane of the timescale.
class LaneWriter final : public Probe {
 public:
  /// Starts from whatever the actor is doing now.
  LaneWriter(const FightState& fight, const Actor& actor, int until);

  /// `order` is how many actions have already landed on this tick. `planned` says that the
  /// player's choices up to now are known.
  void Write(const Event& event, const FightState& fight, int order, bool planned);

  /// Cuts short whatever is under way.
  void Cut(int tick);

  /// What it begins from here on depends on an answer that is not known.
  void Doubt() { tentative_ = true; }

  void BeforeEffect(const FightState& fight, const Scope& scope, const Effect& effect) override;
  void AmountChanged(const Effect& effect, ActorId target, int amount) override;

  const Lane& Finish();

  ActorId actor() const { return lane_.actor; }
  /// A roll decides what it does from here on.
  bool undecided() const { return undecided_; }
  const Lane& lane() const { return lane_; }

 private:
  void OpenSpan(const FightState& fight, const Actor& actor);
  void Land(const FightState& fight, const Actor& actor, int order);
  void BeginTurn(const Event& event, const Actor& actor, bool planned);
  void OpenMark(const FightState& fight, MarkKind kind, const Event& event,
                const std::vector<Effect>* effects);
  void CloseMark();
  void UpdateBands(const FightState& fight, const Actor* actor);

  Lane lane_;
  int until_;
  bool open_ = false;  ///< The last span is still under way.
  bool tentative_ = false;
  bool undecided_ = false;
  std::vector<std::size_t> open_bands_;
  std::optional<Gauge> gauge_;  ///< Of the last mark, while its effects run.
  bool mark_begins_ = false;    ///< The next effect to run is the first of that mark.
};

}  // namespace tickclash::engine
