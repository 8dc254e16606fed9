#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/record/retrace.hpp"
#include "ui/app/app.hpp"

/// Replays and reviews of recorded runs.
namespace tickclash::ui {

/// A record, played again with the content that it is watched in.
struct WatchedRun {
  WatchedRun(std::shared_ptr<const Game> its_game, const io::RecordedRun& record);

  /// Why it cannot be followed to its end; empty if it can.
  std::string Trouble() const;

  std::shared_ptr<const Game> game;
  io::RetracedRun retraced;
  RunOutcome outcome;
  std::string other_content;  ///< See `io::OtherContentNote`.
};
using WatchedPtr = std::shared_ptr<const WatchedRun>;

struct ReplayStart {
  int choice = 0;  ///< So many have been made.
  bool held = false;
  std::string remark;  ///< Shown whenever the replay stands at that choice.
};

// Each says so instead if the record does not fit the content well enough.
void OpenReplay(App& app, WatchedPtr run, ReplayStart start = {});
void OpenReview(App& app, WatchedPtr run);

inline constexpr std::string_view kReviewTip =
    "Finds the few choices in this run's fights at which the planner would have done much better.";

}  // namespace tickclash::ui
