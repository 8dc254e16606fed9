#pragma once

#include "ui/sandbox/session_screen.hpp"

namespace tickclash::ui {

/// A scenario with `say` steps, played as a lesson. A `say` just before a `play` or `skip` stays up
/// until the player does that; any other waits for a click. After the last step, play is free.
class GuidedFight final : public SessionScreen {
 public:
  explicit GuidedFight(Session session, std::string record = {});

  std::string Name() const override { return "guided_fight"; }

 private:
  /// What the lesson is at.
  struct Cue {
    const Step* saying = nullptr;
    const Step* asked = nullptr;  ///< The decision that the player is to make now.
  };

  FightControls Controls(Ui& ui) override;
  void DrawTools(Ui& ui, Rect bar) override;
  void OnEnding(App& app, int button) override;

  Cue FindCue();
  std::string Instruction(const Step& step) const;
  void DrawCue(Ui& ui, Cue cue);

  int revision_ = -1;
  int read_ = 0;  ///< How many `say` steps since the last choice have been clicked away.
};

bool IsGuided(const ScenarioDef& scenario);

/// The guided first fight is the scenario `tutorial`.
bool HasGuidedFight(const Game& game);
void OpenGuidedFight(App& app);

}  // namespace tickclash::ui
