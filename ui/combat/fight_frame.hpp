#pragma once

#include <functional>
#include <map>
#include <string>

#include "ui/combat/chooser.hpp"
#include "ui/combat/fight_view.hpp"
#include "ui/combat/outlook.hpp"

namespace tickclash::ui::combat {

/// What the pointer or the keyboard's focus is on.
struct Pointing {
  ActorId actor;       ///< By its figure, its plate or its lane.
  int card = kNoCard;  ///< A place in the hand, or an item's.
  bool skip = false;
  bool clicked = false;
  int cost = 0;    ///< For the selected card.
  int offer = -1;  ///< A place among what the open question offers.

  friend bool operator==(const Pointing&, const Pointing&) = default;
};

/// Where the parts of the screen lie, by the names that `point` steps use.
using Landmarks = std::map<std::string, Rect, std::less<>>;

/// All that the parts of the view share while they draw one frame. They change nothing but their
/// own animation, and report in `pointing`; the view acts on that once all have drawn.
struct FightFrame {
  Ui& ui;
  Canvas& canvas;
  const Palette& colors;
  const FightState& fight;
  const Content& content;
  const FightLook& look;
  const Outlook& outlook;
  const Chooser& chooser;
  int version = 0;        ///< Changes whenever `fight` does.
  double clock = 0;       ///< The tick, with a fraction while time runs.
  double dt = 0;          ///< Seconds for animation, sped up or frozen.
  bool paused = false;    ///< The fight waits for a command.
  bool asking = false;    ///< That command is an answer.
  bool running = false;   ///< Ticks are passing.
  bool choosing = false;  ///< The player may give that command.
  bool teaching = true;   ///< New terms are explained unasked.
  bool hushed = false;    ///< The pointer only rests where the last card was played.
  Pointing pointed;       ///< As the last frame found it.
  Pointing& pointing;
  Landmarks& landmarks;

  /// Reports a widget that stands for an actor.
  void Notice(const Response& response, ActorId actor) const {
    if (response.hot || response.clicked) pointing = {.actor = actor, .clicked = response.clicked};
  }
  bool IsFriend(ActorId actor) const {
    return actor == kPlayerId ||
           fight.actors[actor.slot()].factions.Overlaps(fight.player().factions);
  }
  /// Whether an actor should stand out: it is pointed at or aimed at.
  bool IsLit(ActorId actor) const {
    return chooser.aiming() ? chooser.held()->target == actor : pointed.actor == actor && !hushed;
  }
  /// Tooltips must hide neither the targets of a selected card nor the fight as it runs.
  bool Explains(const Response& response) const {
    return response.hot && !chooser.held() && !running && !hushed;
  }
};

}  // namespace tickclash::ui::combat
