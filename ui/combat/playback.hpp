#pragma once

#include <deque>
#include <functional>

#include "combat/combat_manager.hpp"
#include "ui/audio/beat.hpp"

namespace tickclash::ui::combat {

/// Runs a fight at a pace that a person can follow: ticks pass at a fixed step whatever the frame
/// rate, and the events of one tick come out one after another, each with time to be seen.
class Playback final : private EventSink {
 public:
  using Listener = std::function<void(const Event&, const FightState&)>;

  explicit Playback(const CombatManager& fight) : fight_(fight), shown_(fight.state()) {}

  Refusal Begin(Command command);
  /// Lets `seconds` pass. A held clock shows the events that wait, but begins no tick unasked.
  /// Ticks keep to `beat`, which is where the music is once these seconds have passed.
  void Advance(double seconds, bool clock_held, Beat beat, const Listener& listener);
  void AllowTick() { tick_allowed_ = Ticking(); }
  /// Goes to the next pause at once. Only `log` hears of the events on the way.
  void Finish(EventSink& log);

  const CombatManager& fight() const { return fight_; }
  /// The fight after the last event that came out, which may be part-way through a tick.
  const FightState& shown() const { return shown_; }
  /// The tick, with the share of the next that has passed.
  double clock() const { return fight_.state().tick + phase_; }
  /// Changes whenever `shown` does.
  int version() const { return version_; }
  /// No event waits, so `shown` is the fight itself.
  bool caught_up() const { return waiting_.empty(); }
  bool resting() const { return caught_up() && hold_ <= 0 && !Ticking(); }
  /// Whether time is needed for anything to happen.
  bool Busy(bool clock_held) const;

 private:
  struct Waiting {
    Event event;
    FightState after;
  };

  void OnEvent(const Event& event, const FightState& fight) override;
  bool Ticking() const { return !fight_.paused() && !fight_.over(); }
  void ShowNext(const Listener& listener);
  void ShowFight();

  CombatManager fight_;
  FightState shown_;
  std::deque<Waiting> waiting_;
  double hold_ = 0;     ///< Seconds left for the last event.
  double backlog_ = 0;  ///< Seconds that all events of this tick would take, unhurried.
  double phase_ = 0;
  double tick_seconds_ = 0;  ///< Of the tick under way.
  bool tick_allowed_ = false;
  int version_ = 0;
};

}  // namespace tickclash::ui::combat
