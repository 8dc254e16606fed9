#pragma once

#include <deque>

#include "defs/game.hpp"
#include "text/narrator.hpp"
#include "ui/combat/adviser.hpp"
#include "ui/combat/boss_scenes.hpp"
#include "ui/combat/hand_view.hpp"
#include "ui/combat/hud.hpp"
#include "ui/combat/playback.hpp"
#include "ui/combat/question_view.hpp"
#include "ui/combat/steering.hpp"
#include "ui/combat/timescale.hpp"
#include "ui/combat/tutor.hpp"

namespace tickclash::ui {

/// All that a fight's view is made of. Only its own two files see this.
struct FightView::Parts {
  using FightFrame = combat::FightFrame;
  using HudLayout = combat::HudLayout;
  using Pointing = combat::Pointing;
  using Steering = combat::Steering;

  Parts(std::shared_ptr<const Game> its_game, const CombatManager& fight, FightLook its_look,
        bool dealt)
      : game(std::move(its_game)),
        look(std::move(its_look)),
        playback(fight),
        hand(dealt),
        boss(fight.state(), dealt && look.boss_entrance) {
    look.item_slots = std::max(look.item_slots, fight.state().items.size());
  }

  FightFrame MakeFrame(Ui& ui, const FightControls& controls, double dt);
  Steering::Context MakeContext(Ui& ui, const FightControls& controls) const;
  bool Paused() const { return playback.caught_up() && playback.fight().paused(); }
  bool Asking() const { return Paused() && playback.fight().asking(); }
  Refusal Begin(Command command);
  void Unhush(const Ui& ui);
  void Hurry(Ui& ui, const FightControls& controls);
  void Advance(Ui& ui, const FightControls& controls, double pace);
  void Consult(const Palette& colors);
  void Advise(const FightFrame& frame, const FightControls& controls);
  std::vector<Command> Intended();
  std::optional<Command> ReadKeys(const Steering::Context& context);

  // In fight_drawing.cpp.

  /// Returns which of the endings was clicked.
  std::optional<int> Draw(const FightFrame& frame, const FightControls& controls,
                          const HudLayout& layout);
  void DrawChoices(const FightFrame& frame, const FightControls& controls, const HudLayout& layout);
  void DrawRoom(const FightFrame& frame, Rect room);
  void DrawTools(const FightFrame& frame, const FightControls& controls, Rect rect);
  Vec2 HeldTop(const FightFrame& frame, const HudLayout& layout) const;
  void DrawArrow(const FightFrame& frame, const HudLayout& layout) const;
  std::optional<int> DrawEnd(const FightFrame& frame, Rect room);

  std::shared_ptr<const Game> game;
  FightLook look;
  combat::Playback playback;
  combat::Outlook outlook;
  Steering steering;
  combat::Timescale timescale;
  combat::Stage stage;
  combat::HandView hand;
  combat::BossScenes boss;
  combat::Effects effects;
  combat::QuestionView question;
  std::deque<Command> answers;  ///< Given, and waiting to go to the engine one in each frame.
  std::optional<combat::Adviser> adviser;  ///< While the hint is being worked out.
  combat::Tutor tutor;
  combat::Landmarks landmarks;
  Narrator narrator{Narrator::Reader::kPlayer};
  Pointing pointed;
  Pointing pointing;
  std::optional<Vec2> hushed_at;  ///< Where the pointer has rested since the last command.
  bool instant = false;           ///< The last command took no time.
  bool hinted = false;
  bool skips_scene = false;
  double since_command = 0;
  int followed = -1;                ///< The version of the fight that the plan refers to.
  std::optional<double> ended_for;  ///< Seconds since "Victory" or "Defeat" came up.
};

}  // namespace tickclash::ui
