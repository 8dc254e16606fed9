#include "ui/arena/arena_screen.hpp"

#include <fmt/format.h>

#include "defs/game.hpp"
#include "io/save/data_folder.hpp"
#include "ui/arena/match_view.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {
namespace {

class ArenaScreen : public Screen {
 public:
  explicit ArenaScreen(App& app)
      : game_(app.game()), folder_(app.saves()), seed_(app.NewSeed()), view_(game_, NextShow()) {
    for (const io::SaveProblem& problem : folder_.problems()) {
      if (problem.file == io::SaveFile::kProfile) app.Notify(problem.message, NoticeKind::kProblem);
    }
  }

  std::string Name() const override { return "arena"; }
  void Back(App& app) override { OpenPauseMenu(app); }

  void Frame(Ui& ui) override {
    constexpr double kSecondsBetweenMatches = 4;
    const bool next = view_.Frame(ui);
    if (view_.match().winner()) {
      if (!recorded_) Record(ui.app());
      if (!view_.paused()) ui.KeepAnimating();
    }
    if (next || view_.seconds_since_end() > kSecondsBetweenMatches) {
      // Content that was reloaded meanwhile takes effect between matches.
      if (!ui.app().game()->arena.bots.empty()) game_ = ui.app().game();
      view_.Show(game_, NextShow());
      ui.KeepAnimating();
    }
  }

 private:
  MatchShow NextShow() {
    recorded_ = false;
    const std::uint64_t number = matches_shown_++;
    return {.bout = arena::SeriesBout(game_->arena, seed_, number),
            .leaderboard = folder_.Leaderboard(),
            .caption = fmt::format("The Arena: match {}", number + 1),
            .next_label = "Next match"};
  }

  void Record(App& app) {
    recorded_ = true;
    folder_.UpdateProfile([this](Profile& profile) { profile.leaderboard.Record(view_.match()); });
    for (std::string& notice : folder_.TakeNotices()) {
      app.Notify(std::move(notice), NoticeKind::kProblem);
    }
  }

  std::shared_ptr<const Game> game_;
  io::DataFolder& folder_;
  Seed seed_;
  std::uint64_t matches_shown_ = 0;
  bool recorded_ = false;
  MatchView view_;
};

}  // namespace

std::unique_ptr<Screen> MakeArenaScreen(App& app) { return std::make_unique<ArenaScreen>(app); }

}  // namespace tickclash::ui
