#include "ui/run/run_menu.hpp"

#include "io/pack/mods_folder.hpp"
#include "io/pack/pack.hpp"
#include "io/save/data_folder.hpp"
#include "io/save/pack_changes.hpp"
#include "ui/app/dialog.hpp"
#include "ui/menus/mods/loadout.hpp"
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
    case Kind::kOtherContent: return file + " does not match the game";
    case Kind::kUnreadable: break;
  }
  return file + " cannot be read";
}

DialogChoice SettlingChoice(std::string label, MenuAction settle, MenuAction next,
                            ButtonKind kind = ButtonKind::kNormal) {
  return {std::move(label),
          [settle = std::move(settle), next = std::move(next)](App& app) {
            settle(app);
            AfterSaveNotices(app, next);
          },
          kind};
}

/// `choices` come before those that every problem has.
void AskHowToSettle(App& app, const io::SaveProblem& problem, std::vector<DialogChoice> choices,
                    const MenuAction& next) {
  const io::SaveFile file = problem.file;
  if (problem.has_good_copy) {
    choices.push_back(SettlingChoice(
        "Use last good copy", [file](App& asked) { asked.saves().RestoreGoodCopy(file); }, next,
        ButtonKind::kPrimary));
  }
  choices.push_back(
      SettlingChoice("Set it aside", [file](App& asked) { asked.saves().SetAside(file); }, next));
  choices.push_back({"Not now"});
  OpenDialog(app, ProblemTitle(problem),
             problem.message + "\n\nWhatever you choose, the file is kept.", std::move(choices));
}

void AfterSettling(App& app, io::SaveFile file, const MenuAction& next) {
  const io::SaveProblem* problem = ProblemWith(app, file);
  if (problem == nullptr) return AfterSaveNotices(app, next);
  AskHowToSettle(app, *problem, {}, next);
}

void LoadRunsPacks(App& app, Loadout& loadout, const io::LoadRequest& request,
                   const MenuAction& next) {
  const io::LoadResult result = io::Load(request);
  if (result.game) {
    loadout.Switch(app, request, result.game);
    return next(app);
  }
  const auto error =
      std::ranges::find(result.diagnostics.all(), io::Severity::kError, &io::Diagnostic::severity);
  OpenDialog(app, "The run's packs have errors", io::Headline(*error));
}

/// Offers nothing if they would be no nearer than those that are loaded, or if one is lost, which
/// the problem's message then says.
std::vector<DialogChoice> OfferRunsPacks(App& app, const std::shared_ptr<Loadout>& loadout,
                                         io::SaveProblem& problem, const MenuAction& next) {
  const std::vector<PackStamp>& loaded = app.game()->content.packs;
  if (!loadout || problem.packs.empty()) return {};
  io::Diagnostics told_elsewhere;
  const io::FoundPacks found =
      io::FindPacksAgain(problem.packs, io::FindMods(app.data_dir(), told_elsewhere),
                         loadout->current.base_folder, loaded.front().id);
  for (const PackStamp& lost : found.missing) {
    problem.message += "\n\n" + io::PackTitle(lost) + " cannot be found" +
                       (lost.path.empty() ? "." : " in the mods folder, or at " + lost.path + ".");
  }
  if (!found.missing.empty() || io::PackChanges(found.stamps, loaded).empty()) return {};
  return {{"Load its packs",
           [loadout, request = found.request, next](App& asked) {
             LoadRunsPacks(asked, *loadout, request, next);
           },
           ButtonKind::kPrimary}};
}

void ResumeRun(App& app, const std::shared_ptr<Loadout>& loadout) {
  const io::SaveProblem* found = ProblemWith(app, io::SaveFile::kRun);
  if (found == nullptr) {
    return AfterSaveNotices(app, [](App& told) {
      if (told.saves().CanContinue()) told.Push(MakeRunScreen(told));
    });
  }
  // Settling one problem may bring another to light.
  const MenuAction again = [loadout](App& asked) { ResumeRun(asked, loadout); };
  io::SaveProblem problem = *found;
  std::vector<DialogChoice> choices = OfferRunsPacks(app, loadout, problem, again);
  if (problem.kind == io::SaveProblem::Kind::kOtherContent) {
    choices.push_back(
        SettlingChoice("Go on anyway", [](App& asked) { asked.saves().AcceptContent(); }, again));
  }
  AskHowToSettle(app, problem, std::move(choices), again);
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

MenuEntry ContinueRunEntry(const std::shared_ptr<Loadout>& loadout) {
  const auto resume = [loadout](App& app) { ResumeRun(app, loadout); };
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
          [resume](App& app) { AfterSettling(app, io::SaveFile::kProfile, resume); }, offered};
}

MenuEntry NewRunEntry() {
  const auto begin = [](App& app) { AfterSettling(app, io::SaveFile::kRun, WelcomeOrChooseBuild); };
  return {"New run", "Choose a build and climb the tower.",
          [begin](App& app) { AfterSettling(app, io::SaveFile::kProfile, begin); },
          [](App& app) { return app.saves().game()->run.CanPlayRuns(); }};
}

MenuEntry RunHistoryEntry() {
  const auto show = [](App& app) { app.Push(runs::MakeHistoryScreen(app)); };
  return {"History", "Your past runs, and what there is to unlock.",
          [show](App& app) { AfterSettling(app, io::SaveFile::kProfile, show); },
          [](App& app) { return app.saves().game()->run.CanPlayRuns(); }};
}

}  // namespace tickclash::ui
