#pragma once

#include "ui/app/app.hpp"
#include "ui/sandbox/recorder.hpp"
#include "ui/sandbox/session.hpp"

namespace tickclash::ui {

/// A fight outside a run. It follows reloaded content, and can keep itself written as a scenario.
/// The sandbox, replays and guided fights add their own tools to it.
class SessionScreen : public Screen {
 public:
  /// `record` is the file to keep written, if any.
  explicit SessionScreen(Session session, std::string record = {});

  std::string Name() const override { return "fight"; }
  void Frame(Ui& ui) final;
  void Back(App& app) override;

  const Session& session() const { return session_; }
  const FightView& view() const { return view_; }

 protected:
  SessionScreen(Session session, std::string record, std::vector<std::string> endings);

  /// Asked before the fight is drawn.
  virtual FightControls Controls(Ui& /*ui*/) { return {}; }
  /// The part of the top bar that the tools leave to the title.
  virtual double TitleWidth() const { return 800; }
  /// Called after the fight is drawn. `bar` is the free middle of the top bar.
  virtual void DrawTools(Ui& /*ui*/, Rect /*bar*/) {}
  /// One of the ending's buttons was clicked: by default "Fight again", or "Leave".
  virtual void OnEnding(App& app, int button);

  /// Jumps to the moment after that many choices.
  void GoTo(int position);
  /// Plays the next of the choices that lie ahead.
  void PlayAhead(App& app);
  void StepTick() { view_.StepTick(); }

 private:
  void FollowContent(App& app);
  void ShowSession();
  void Record(App& app);

  Session session_;
  FightView view_;
  Recorder recorder_;
  std::shared_ptr<const Game> seen_game_;
};

}  // namespace tickclash::ui
