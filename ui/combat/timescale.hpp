#pragma once

#include "ui/combat/fight_frame.hpp"

namespace tickclash::ui::combat {

/// Where ticks fall on the screen.
struct Ruler {
  Rect track;  ///< The lanes, without their labels.
  double clock = 0;
  double tick_width = 1;

  /// A little of the past shows, so that what lands can be seen to land.
  double NowX() const { return track.x + 22; }
  double X(double tick) const { return NowX() + ((tick - clock) * tick_width); }
  /// As `X`, but a marker beyond the right edge waits there.
  double PinnedX(double tick) const { return std::min(X(tick), track.Right() - 16); }
};

/// The panel across the top: a ruler of ticks and a lane for each character.
class Timescale {
 public:
  /// Works out the panel's size for this frame, and returns it.
  Rect Arrange(const FightFrame& frame);
  /// `prompt` is a line of help for the empty end of the player's lane.
  void Draw(const FightFrame& frame, std::string_view prompt) const;
  /// Where the card under way lands.
  Vec2 PlayerMarker(const FightFrame& frame) const;

 private:
  Rect LaneRect(int index) const;
  Rect LaneRect(const FightFrame& frame, ActorId actor) const;
  void DrawClock(const FightFrame& frame) const;
  void DrawRuler(const FightFrame& frame) const;
  void DrawLabel(const FightFrame& frame, const Lane& lane, Rect row) const;
  void DrawWindow(const FightFrame& frame) const;
  void DrawMeetings(const FightFrame& frame) const;
  void DrawVerdict(const FightFrame& frame, std::string_view prompt) const;

  Rect panel_;
  Ruler ruler_;
  double lane_height_ = 0;
};

}  // namespace tickclash::ui::combat
