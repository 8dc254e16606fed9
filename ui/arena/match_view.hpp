#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/leaderboard.hpp"
#include "ui/arena/pace.hpp"
#include "ui/arena/playback.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash {
struct Game;
}  // namespace tickclash

namespace tickclash::ui {

/// One match to be shown, and what is said about it.
struct MatchShow {
  arena::Bout bout;
  arena::Leaderboard leaderboard;  ///< As it stood before this match.
  std::string caption;             ///< Over the grid: "Match 3", "25 gold on Pinion".
  std::optional<int> backed;       ///< The place in the line-up of the bot that was bet on.
  std::string verdict;             ///< Under the winner's name: "You win 80 gold".
  std::string next_label = "Continue";
  int seconds = 0;  ///< It is hurried so as to take no longer; 0 for no hurry.
};

/// A match over the whole canvas, with the leaderboard, the collisions' sums, and controls for
/// pause, step, speed and skip. It only shows: the bout has decided the result already.
class MatchView {
 public:
  MatchView(std::shared_ptr<const Game> game, MatchShow show);

  /// Goes on to another match, at the same speed.
  void Show(std::shared_ptr<const Game> game, MatchShow show);

  /// Returns whether the button under the winner was pressed.
  bool Frame(Ui& ui);

  const arena::Match& match() const { return playback_.match(); }
  bool paused() const { return paused_; }
  /// For how long the winner has been shown, pauses left out.
  double seconds_since_end() const { return seconds_since_end_; }

 private:
  void Advance(Ui& ui);
  void DrawHeader(Canvas& canvas, Rect rect) const;
  void Controls(Ui& ui, Rect rect);
  bool DrawWinner(Ui& ui, Rect board) const;

  std::shared_ptr<const Game> game_;
  MatchShow show_;
  MatchPlayback playback_;
  MatchPace pace_;
  ScrollArea leaderboard_scroll_;
  ScrollArea log_scroll_;
  bool paused_ = false;
  int speed_ = 1;
  double ticks_to_step_ = 0;
  double seconds_at_rest_ = 0;
  double seconds_since_end_ = 0;
};

}  // namespace tickclash::ui
