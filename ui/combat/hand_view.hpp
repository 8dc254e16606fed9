#pragma once

#include <vector>

#include "combat/event.hpp"
#include "ui/cards/card_face.hpp"
#include "ui/combat/fight_frame.hpp"

namespace tickclash::ui::combat {

/// The fan of cards at the bottom, and the cards in flight.
class HandView {
 public:
  /// Where cards come from and go to.
  struct Places {
    Rect fan;
    Vec2 draw;
    Vec2 discard;
    std::vector<Rect> bars;  ///< A lifted card stays below these.
  };

  /// Deals the hand if `dealt`; otherwise it is simply there.
  explicit HandView(bool dealt) : dealt_(dealt) {}

  /// Sends a card that leaves the hand on its way, a played one to its `marker` on the timescale.
  /// Cards that arrive are noticed by `Draw`.
  void OnEvent(const Event& event, const FightFrame& frame, Vec2 marker);
  /// While `dragging`, a selected card that needs no target follows the pointer.
  void Draw(const FightFrame& frame, const Places& places, bool dragging);
  /// The card on which the mouse button went down, for as long as it stays down.
  int grabbed() const { return grabbed_; }
  /// All that the cards would explain.
  std::vector<Tip> Terms() const;
  /// The middle of a card's top edge.
  Vec2 TopOf(int card) const;

 private:
  struct Pose {
    Vec2 center;
    double angle = 0;
    double scale = 1;
  };
  struct Sprite {
    Card card;
    Pose pose;
    double wait = 0;   ///< Seconds until it leaves the draw pile.
    double strip = 0;  ///< As in `CardLook`.
    CardFace face;
    ActionPreview preview;
    int version = -1;  ///< Of the fight that the face was made for.
    Command command;   ///< The target and the cost that its numbers are for.
  };
  struct Flight {
    CardFace face;
    Pose from;
    Pose to;
    double strip = 0;
    double age = 0;
  };

  void Match(const FightFrame& frame);
  /// From the middle of one resting card to the next.
  double Pitch() const;
  Pose RestingPose(int card) const;
  Pose WantedPose(const FightFrame& frame, int card) const;
  void Glide(const FightFrame& frame, int card);
  void Listen(const FightFrame& frame, int card);
  void ExplainCard(const FightFrame& frame, int card, const Response& response) const;
  void Paint(const FightFrame& frame, int card) const;
  void Fly(const FightFrame& frame);

  Places places_;
  std::vector<Sprite> sprites_;  ///< By place in the hand.
  std::vector<Flight> flights_;
  bool dealt_;
  bool dragging_ = false;
  int grabbed_ = kNoCard;
  int dwelt_on_ = kNoCard;
  double dwelt_for_ = 0;  ///< Seconds that the pointer has been on that card.
};

}  // namespace tickclash::ui::combat
