#include "ui/run/frame/run_screen.hpp"

#include "io/save/data_folder.hpp"
#include "ui/app/dialog.hpp"
#include "ui/combat/fight_view.hpp"
#include "ui/run/frame/top_bar.hpp"
#include "ui/run/map/map_screen.hpp"
#include "ui/run/records/summary_screen.hpp"
#include "ui/run/rooms/rooms.hpp"
#include "ui/run/run_menu.hpp"
#include "ui/run/story/story.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kDoubleClickSeconds = 0.2;

RunView ViewOfSavedRun(App& app) {
  return {app.saves().game(), *app.saves().run(), app.canvas().colors()};
}

std::unique_ptr<Screen> ScreenForPhase(App& app, const SessionPtr& session) {
  const RunManager& run = *app.saves().run();
  if (std::exchange(session->act_begun, false) && !run.over()) {
    return MakeActTitle(ViewOfSavedRun(app),
                        [session](App& later) { return ScreenForPhase(later, session); });
  }
  switch (run.phase()) {
    case Phase::kMap: return MakeMapScreen(app, session);
    case Phase::kDeploy: return MakeDeployScreen(app, session);
    case Phase::kFight: return MakeRunFightScreen(app, session);
    case Phase::kReward: return MakeRewardScreen(app, session);
    case Phase::kPickCard: return MakePickScreen(app, session);
    case Phase::kChoose: return MakeChooseScreen(app, session);
    case Phase::kEvent: return MakeEventScreen(app, session);
    case Phase::kRest: return MakeRestScreen(app, session);
    case Phase::kShop: return MakeShopScreen(app, session);
    case Phase::kArena:
      return run.state().room.wager ? MakeMatchScreen(app, session) : MakeWagerScreen(app, session);
    case Phase::kOver: break;
  }
  const bool told = run.state().outcome == RunOutcome::kWon && !run.game().ending.story.empty();
  return told ? MakeEndingScreen(app.saves().game()) : MakeSummaryScreen(app);
}

void AskToAbandon(App& app) {
  OpenDialog(app, "Abandon this run?",
             "It ends here and goes into your history. To stop for now, choose Main menu or Quit "
             "instead: the run is saved after every choice.",
             {{"Abandon run", [](App& asked) { asked.saves().AbandonRun(); }, ButtonKind::kDanger},
              {"Keep playing"}});
}

void AskToDiscard(App& app, const SessionPtr& session, const RunView& view, int place) {
  OpenDialog(
      app, "Discard " + view.game->content.items[view.state().items[place]].name + "?",
      "It is gone for good, and its slot is free for another.",
      {{"Discard",
        [session, place](App& asked) { session->Apply(asked, RunCommand::DiscardItem(place)); },
        ButtonKind::kDanger},
       {"Keep it"}});
}

}  // namespace

void RunSession::Apply(App& app, RunCommand command) {
  RunLog log;
  if (app.saves().Apply(command, &log) != RunRefusal::kNone) return app.Play(Sound::kRefuse);
  ++commands_given;
  if (!app.saves().CanUndo()) choice_sizes.clear();
  choice_sizes.push_back(1);
  if (command.kind == RunCommand::Kind::kTravel || command.kind == RunCommand::Kind::kChoose)
    news.BeginChapter();
  Hear(app, log);
}

void RunSession::ApplyWithLast(App& app, RunCommand command) {
  const int before = commands_given;
  Apply(app, command);
  if (commands_given == before || choice_sizes.size() < 2) return;
  choice_sizes.pop_back();
  ++choice_sizes.back();
}

void RunSession::Undo(App& app) {
  const int commands = choice_sizes.empty() ? 1 : choice_sizes.back();
  if (!choice_sizes.empty()) choice_sizes.pop_back();
  for (int command = 0; command < commands; ++command) app.saves().Undo();
  ++commands_given;
  news = {};
  app.Play(Sound::kShuffle);
}

void RunSession::Hear(App& app, const RunLog& log) {
  news.Add({*app.saves().game(), app.canvas().colors()}, log);
  act_begun =
      act_begun || std::ranges::count(log, RunResult::Kind::kActBegun, &RunResult::kind) > 0;
}

RunScreen::RunScreen(App& app, SessionPtr session)
    : session_(std::move(session)),
      view_(ViewOfSavedRun(app)),
      commands_seen_(session_->commands_given) {}

const TrackDef* RunScreen::Music() const { return &MusicOf(view_); }

bool RunScreen::Outdated(App& app) const {
  return commands_seen_ != session_->commands_given || app.saves().run()->over();
}

void RunScreen::FollowRun(App& app) {
  const bool reloaded = app.saves().game() != view_.game;
  if (!reloaded && (!Outdated(app) || Lingers())) return;
  const RunManager& run = *app.saves().run();
  if (!reloaded && run.phase() == view_.run.phase() && CanShow(run.state())) {
    view_ = ViewOfSavedRun(app);
    commands_seen_ = session_->commands_given;
    fresh_ = false;
  } else {
    app.Replace(ScreenForPhase(app, session_));
    leaving_ = true;
  }
}

void RunScreen::Frame(Ui& ui) {
  App& app = ui.app();
  if (ui.active()) FollowRun(app);
  if (!std::exchange(fresh_, true)) Refresh();
  Rect area = ui.Bounds();
  const Rect bar = area.CutTop(kFightBarHeight);
  // This also keeps explanations off every choice.
  ui.KeepClear(bar);
  DrawRoom(ui, area);
  if (HasBar()) {
    const BarReport report = DrawTopBar(ui, bar, view_, ShownHp());
    if (report.menu) Back(app);
    if (report.undo && Listening(ui) && !Outdated(app)) session_->Undo(app);
    if (report.item && Listening(ui)) AskToDiscard(app, session_, view_, *report.item);
    if (!leaving_ && !Outdated(app) && ui.active()) session_->news.Draw(ui, area, report.deck);
  }
  for (std::string& notice : app.saves().TakeNotices()) {
    app.Notify(std::move(notice), NoticeKind::kProblem);
  }
  if (ui.time() < kDoubleClickSeconds || (Outdated(app) && !Lingers())) ui.KeepAnimating();
}

void RunScreen::Back(App& app) {
  OpenPauseMenu(app, {{"Abandon run", "End this run for good.", AskToAbandon,
                       [](App& paused) { return paused.saves().CanContinue(); }}});
}

bool RunScreen::Listening(const Ui& ui) const {
  return !leaving_ && ui.time() >= kDoubleClickSeconds;
}

void RunScreen::Send(Ui& ui, RunCommand command) {
  if (Listening(ui)) session_->Apply(ui.app(), command);
}

Rect RunScreen::ExitRect(Rect area) {
  constexpr Vec2 kSize{190, 48};
  const double right = std::min(area.Right() - 28, area.Center().x + 680);
  return {right - kSize.x, area.Bottom() - kSize.y - 24, kSize.x, kSize.y};
}

}  // namespace tickclash::ui::runs

namespace tickclash::ui {

std::unique_ptr<Screen> MakeRunScreen(App& app, const RunLog& news) {
  const auto session = std::make_shared<runs::RunSession>();
  session->Hear(app, news);
  return runs::ScreenForPhase(app, session);
}

}  // namespace tickclash::ui
