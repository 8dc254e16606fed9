#pragma once

#include <memory>

#include "ui/app/app.hpp"
#include "ui/run/frame/news.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// What the screens of one run hand on to each other, and their one way of changing it.
struct RunSession {
  /// Gives the command to the saved run, and reports what came of it.
  void Apply(App& app, RunCommand command);
  /// The same for a command that the player did not give apart from the last, nor undoes apart.
  void ApplyWithLast(App& app, RunCommand command);
  void Undo(App& app);
  void Hear(App& app, const RunLog& log);

  NewsFeed news;
  bool act_begun = false;         ///< Its title has yet to be shown.
  int commands_given = 0;         ///< An undo counts as one.
  std::vector<int> choice_sizes;  ///< How many commands each of the player's choices was.
};

using SessionPtr = std::shared_ptr<RunSession>;

/// The screen for one phase of a run. It draws the top bar and the news over the room, and gives
/// way to the next screen once the run has moved on.
class RunScreen : public Screen {
 public:
  RunScreen(App& app, SessionPtr session);

  void Frame(Ui& ui) final;
  void Back(App& app) override;
  const TrackDef* Music() const final;

 protected:
  /// `area` is all that lies below the top bar.
  virtual void DrawRoom(Ui& ui, Rect area) = 0;
  /// Called before the first frame, and whenever `view()` has changed.
  virtual void Refresh() {}
  /// Whether this screen can show the run as it now is, too. If not, a new one is made.
  virtual bool CanShow(const RunState& /*next*/) const { return false; }
  /// Whether it has more to show of the last command, before the run is seen to move on.
  virtual bool Lingers() const { return false; }
  virtual int ShownHp() const { return state().hp; }
  virtual bool HasBar() const { return true; }

  /// False just after the screen came up, when a click was most likely meant for the one before.
  bool Listening(const Ui& ui) const;
  /// Gives the command, if the screen is listening.
  void Send(Ui& ui, RunCommand command);
  /// The button that leaves a room, at the bottom right of `area`.
  static Rect ExitRect(Rect area);

  const RunView& view() const { return view_; }
  const Game& game() const { return *view_.game; }
  const RunState& state() const { return view_.state(); }
  Describer describe() const { return view_.describe(); }
  const SessionPtr& session() const { return session_; }
  bool leaving() const { return leaving_; }

 private:
  bool Outdated(App& app) const;
  void FollowRun(App& app);

  SessionPtr session_;
  RunView view_;
  int commands_seen_;
  bool fresh_ = false;
  bool leaving_ = false;
};

}  // namespace tickclash::ui::runs
