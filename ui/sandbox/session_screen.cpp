#include "ui/sandbox/session_screen.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "ui/kit/prompts.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {
namespace {

FightLook LookWithEndings(const Session& session, std::vector<std::string> endings) {
  FightLook look = LookOf(*session.game(), session.recipe());
  look.endings = std::move(endings);
  return look;
}

}  // namespace

SessionScreen::SessionScreen(Session session, std::string record)
    : SessionScreen(std::move(session), std::move(record), {"Leave", "Fight again"}) {}

SessionScreen::SessionScreen(Session session, std::string record, std::vector<std::string> endings)
    : session_(std::move(session)),
      view_(session_.game(), session_.fight(), LookWithEndings(session_, std::move(endings))),
      recorder_(std::move(record)),
      seen_game_(session_.game()) {}

void SessionScreen::Frame(Ui& ui) {
  App& app = ui.app();
  FollowContent(app);
  const FightReport report = view_.Frame(ui, Controls(ui));
  if (report.command) {
    session_.Play(*report.command);
    Record(app);
  }

  Canvas& canvas = ui.canvas();
  const Canvas::Scope above = canvas.Layer();
  Rect bar{0, 0, ui.Bounds().w, kFightBarHeight};
  canvas.Gradient(bar, ui.colors().night, ui.colors().ink);
  canvas.Line({0, bar.Bottom()}, {bar.w, bar.Bottom()}, ui.colors().brass.Darker(0.5));
  bar = bar.Inset(12, 4);
  if (IconButton(ui, "Menu", bar.CutRight(40, 10),
                 {.icon = "settings", .tip = WithKey(ui, "", Control::kBack)}))
    Back(app);
  canvas.Text(TitleOf(*session_.game(), session_.recipe()), bar.CutLeft(TitleWidth(), 10),
              {.size = 23,
               .font = Font::kTitle,
               .color = ui.colors().accent,
               .min_size = 19,
               .may_cut = true});
  canvas.Text(fmt::format("seed {}", session_.seed()), bar.CutRight(130, 10),
              {.size = 13,
               .color = ui.colors().muted,
               .align = Align::kRight,
               .min_size = 11,
               .may_cut = true});
  DrawTools(ui, bar);
  if (report.ending) OnEnding(app, *report.ending);
}

void SessionScreen::Back(App& app) {
  OpenPauseMenu(
      app, {{"Start over", "Begin this fight again.", [this](App&) { GoTo(0); }},
            {"Leave the fight", "Go back to where you came from.", [](App& its) { its.Pop(); }}});
}

void SessionScreen::OnEnding(App& app, int button) {
  if (button == 0) return app.Pop();
  GoTo(0);
}

void SessionScreen::GoTo(int position) {
  session_.GoTo(position);
  ShowSession();
}

void SessionScreen::PlayAhead(App& app) {
  const Command command = session_.commands()[session_.position()];
  if (view_.Play(command) != Refusal::kNone) return;
  session_.Play(command);
  app.Play(Sound::kCardPlay);
  Record(app);
}

void SessionScreen::FollowContent(App& app) {
  if (app.game() == seen_game_) return;
  seen_game_ = app.game();
  try {
    app.Notify(session_.Reload(seen_game_));
    ShowSession();
  } catch (const std::invalid_argument& error) {
    app.Notify(fmt::format("This fight keeps its old content: {}.", error.what()),
               NoticeKind::kProblem);
  }
}

void SessionScreen::ShowSession() {
  view_.Reset(session_.game(), session_.fight());
  view_.Recall(session_.setup(), session_.seed(), session_.commands().first(session_.position()));
}

void SessionScreen::Record(App& app) {
  recorder_.Write(app, session_.game()->content, session_.setup(), session_.seed(),
                  session_.commands().first(session_.position()));
}

}  // namespace tickclash::ui
