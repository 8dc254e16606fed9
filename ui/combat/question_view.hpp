#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/cards/card_face.hpp"
#include "ui/combat/answers.hpp"
#include "ui/combat/hud.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::combat {

/// An open question, on a tray that lies over the hand, so that the timescale and the room can show
/// what each answer would do. An offer is ticked by one click and given by a second.
class QuestionView {
 public:
  /// Call in each frame in which a question is open, before anything else here.
  void Follow(const FightState& fight, int version, const Palette& colors);
  /// The answers that the forecast should follow: those ticked, and the one pointed at.
  std::vector<Command> Intended(const Question& question, Pointing pointed) const;
  /// False while the player has put the tray aside.
  bool covers_hand() const { return !aside_; }
  std::string Prompt(const Ui& ui, const Question& question) const;
  void Hint(Ui& ui, const Question& question, std::span<const Command> advice);

  /// Returns the answers once the player gives them. Call it after the room is drawn.
  std::vector<Command> Draw(const FightFrame& frame, const HudLayout& layout);

 private:
  struct Offer {
    std::string label;  ///< Of its widget, and unique.
    std::string title;
    RichText text;
    std::vector<Tip> tips;
    std::optional<CardFace> face;
    ActorId actor;
    std::string art;
  };

  void DrawTray(const FightFrame& frame, Rect fan);
  /// `seen` is the width that the next offer leaves in sight.
  void DrawOffer(const FightFrame& frame, int index, Rect cell, double seen);
  void PaintOffer(const FightFrame& frame, int index, Rect cell, bool hot, double seen) const;
  void DrawButtons(const FightFrame& frame, const HudLayout& layout);
  void Choose(const FightFrame& frame, int index);

  int version_ = -1;
  RichText heading_;
  std::vector<Offer> offers_;
  Answers answers_;
  ScrollArea scroll_;
  std::optional<std::pair<int, Rect>>
      lifted_;  ///< The card pointed at, which is drawn last and larger.
  bool aside_ = false;
  bool given_ = false;
  bool fresh_ = false;  ///< It has yet to take the focus.
};

}  // namespace tickclash::ui::combat
