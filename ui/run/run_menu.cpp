#include "ui/run/run_menu.hpp"

#include "io/save/data_folder.hpp"
#include "ui/app/dialog.hpp"
#include "ui/run/new_run/build_screen.hpp"
#include "ui/run/records/history_screen.hpp"
#include "ui/sandbox/guided_fight.hpp"

namespace tickclash::ui {
namespace {

using MenuAction = std::function<void(App&)>;

const io::SaveProblem* ProblemWith(App& app, io::SaveFile file) {
  for (const io::SaveProblem& problem : app.saves().problems()) {
    if (problem.file == file) return &problem;
  }
  return nullptr;
}

/// These may change what the player is about to find, so they wait for an answer.
void AfterSaveNotices(App& app, const MenuAction& next) {
  std::string message;
  for (const std::string& notice : app.saves().TakeNotices()) {
    message += (message.empty() ? "" : "\n\n") + notice;
  }
  if (message.empty()) return next(app);
  OpenDialog(app, "About your saved game", std::move(message), {{"OK", next}});
}

std::string ProblemTitle(const io::SaveProblem& problem) {
  using Kind = io::SaveProblem::Kind;
  const std::string file = problem.file == io::SaveFile::kRun ? "The saved run" : "Your profile";
  switch (problem.kind) {
    case Kind::kDamaged: return file + " is damaged";
    case Kind::kNewer: return file + " is from a newer version";
    case Kind::kMissingContent: return file + " needs other content";
    case Kind::kOtherContent: return file + " had other content";
    case Kind::kUnreadable: break;
  }
  return file + " cannot be read";
}

void AfterSettling(App& app, io::SaveFile file, const MenuAction& next) {
  const io::SaveProblem* problem = ProblemWith(app, file);
  if (problem == nullptr) return AfterSaveNotices(app, next);
  const auto by = [=](void (io::DataFolder::*settle)(io::SaveFile)) {
    return [=](App& settled) {
      (settled.saves().*settle)(file);
      AfterSaveNotices(settled, next);
    };
  };
  std::vector<DialogChoice> choices;
  if (problem->has_good_copy) {
    choices.push_back(
        {"Use last good copy", by(&io::DataFolder::RestoreGoodCopy), ButtonKind::kPrimary});
  }
  if (problem->kind == io::SaveProblem::Kind::kOtherContent) {
    choices.push_back({"Go on anyway", [next](App& asked) {
                         asked.saves().AcceptContent();
                         AfterSaveNotices(asked, next);
                       }});
  }
  choices.push_back({"Set it aside", by(&io::DataFolder::SetAside)});
  choices.push_back({"Not now"});
  OpenDialog(app, ProblemTitle(*problem),
             problem->message + "\n\nWhatever you choose, the file is kept.", std::move(choices));
}

void AfterSettlingBoth(App& app, const MenuAction& next) {
  AfterSettling(app, io::SaveFile::kProfile,
                [next](App& settled) { AfterSettling(settled, io::SaveFile::kRun, next); });
}

void ChooseBuild(App& app) {
  // Content may be reloaded while a dialog waits.
  if (app.saves().game()->run.CanPlayRuns()) app.Push(runs::MakeBuildScreen(app));
}

void WelcomeOrChooseBuild(App& app) {
  const io::DataFolder& saves = app.saves();
  const bool newcomer =
      !saves.profile().tutorial_done && saves.profile().totals.runs == 0 && !saves.CanContinue();
  if (!newcomer || !HasGuidedFight(*app.game())) return ChooseBuild(app);
  const auto learn = [](App& asked) {
    ChooseBuild(asked);
    OpenGuidedFight(asked);
  };
  OpenDialog(app, "New to the tower?",
             "Fights here run on a shared clock, not in turns. A short guided fight shows how "
             "ticks and the Clash work.",
             {{"Show me", learn, ButtonKind::kPrimary}, {"Skip it", ChooseBuild}});
}

}  // namespace

MenuEntry ContinueRunEntry() {
  const auto resume = [](App& app) {
    if (app.saves().CanContinue()) app.Push(MakeRunScreen(app));
  };
  const auto offered = [](App& app) {
    io::DataFolder& saves = app.saves();
    // A second copy of the game has no run to continue, and should say why at once.
    if (!saves.saving() && !saves.CanContinue()) {
      for (std::string& notice : saves.TakeNotices())
        app.Notify(std::move(notice), NoticeKind::kProblem);
    }
    return saves.CanContinue() || ProblemWith(app, io::SaveFile::kRun) != nullptr;
  };
  return {"Continue", "Take up your run where you left it.",
          [resume](App& app) { AfterSettlingBoth(app, resume); }, offered};
}

MenuEntry NewRunEntry() {
  return {"New run", "Choose a build and climb the tower.",
          [](App& app) { AfterSettlingBoth(app, WelcomeOrChooseBuild); },
          [](App& app) { return app.saves().game()->run.CanPlayRuns(); }};
}

MenuEntry RunHistoryEntry() {
  const auto show = [](App& app) { app.Push(runs::MakeHistoryScreen(app)); };
  return {"History", "Your past runs, and what there is to unlock.",
          [show](App& app) { AfterSettling(app, io::SaveFile::kProfile, show); },
          [](App& app) { return app.saves().game()->run.CanPlayRuns(); }};
}

}  // namespace tickclash::ui
