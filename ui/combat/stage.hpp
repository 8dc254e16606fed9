#pragma once

#include <vector>

#include "ui/combat/fight_frame.hpp"

namespace tickclash::ui::combat {

enum class Gesture : std::uint8_t { kNone, kLunge, kCast, kFlinch, kDodge, kRepelled };

/// A boss shudders until it bursts, and only then falls.
inline constexpr double kBossBurstSeconds = 1.4;
inline constexpr double kBossFallSeconds = 2.15;

/// Unlike `FightState::Find`, this waits out the moment at no health in which it may yet be saved.
bool HasLeft(const FightState& fight, ActorId actor);

/// The room's floor and all who stand on it. Further away is higher up and smaller.
class Stage {
 public:
  /// Adds newcomers, lets the dead fall, and moves everyone toward their place within `room`.
  void Arrange(const FightFrame& frame, Rect room);
  /// At a `shadow` of 1 they are silhouettes.
  void DrawFigures(const FightFrame& frame, double shadow) const;
  /// Names, health, intents and forecasts.
  void DrawPlates(const FightFrame& frame) const;

  /// A lunge goes at `toward`, or at the viewer if that is nobody in the room.
  void Perform(ActorId actor, Gesture gesture, ActorId toward = {});
  /// Where a figure stands; empty for the player and the long dead.
  Rect FigureOf(ActorId actor) const;
  Vec2 PoiseOf(ActorId actor) const;
  std::vector<Rect> HealthBars() const;
  /// The living, and the player first.
  std::vector<ActorId> LeftToRight() const;

 private:
  struct Puppet {
    Actor actor;        ///< As last seen alive.
    bool dead = false;  ///< Or fled.
    bool fled = false;
    Vec2 feet;
    double height = 0;
    double settled_height = 0;  ///< What `height` is gliding to, and the picture is drawn at.
    double column = 0;          ///< The width that is its own.
    double ceiling = 0;         ///< Its intent stays below this.
    double floor = 0;           ///< Its badges stay above this.
    double trailing_hp = 0;
    double windup = 0;
    double age = 0;
    double dead_for = 0;
    double throes = 0;  ///< Seconds between its death and its fall.
    Gesture gesture = Gesture::kNone;
    double gesture_age = 0;
    Vec2 lunge;

    Rect Figure() const { return {feet.x - (height / 2), feet.y - height, height, height}; }
    Rect HealthBar() const;
  };

  void Cast(const FightFrame& frame);
  static void Animate(const FightFrame& frame, Puppet& puppet, Vec2 place);
  static void DrawFigure(const FightFrame& frame, const Puppet& puppet, double shadow);
  static void DrawIntent(const FightFrame& frame, const Puppet& puppet);
  static void DrawPlate(const FightFrame& frame, const Puppet& puppet);
  static void DrawForecast(const FightFrame& frame, const Puppet& puppet);
  const Puppet* Find(ActorId actor) const;

  std::vector<Puppet> puppets_;  ///< Left to right: the player's side, then entry order.
  bool opened_ = false;
};

}  // namespace tickclash::ui::combat
