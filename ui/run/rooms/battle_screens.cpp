#include <fmt/format.h>

#include <bit>

#include "io/save/data_folder.hpp"
#include "run/queries.hpp"
#include "ui/combat/fight_view.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/frame/top_bar.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/roster.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

class DeployScreen final : public RunScreen {
 public:
  DeployScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)), deployed_(UsualDeployment(game(), state())) {}
  std::string Name() const override { return "deploy"; }

 private:
  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, SceneryOf(game(), state()), 0.4);
    Rect page = CenteredIn(area.Inset(28, 14), {1224, 700});
    DrawTitle(canvas, "Who fights beside you?", page.CutTop(46));
    const Battle& battle = *state().room.battle;
    canvas.Text("Ahead: " + EnemyNames(game(), battle.encounter), page.CutTop(26, 4),
                {.size = 17, .align = Align::kCenter, .outline = ui.colors().ink, .may_cut = true});
    DrawEnemies(canvas, page.CutTop(page.h * 0.27, 14), battle);
    Rect footer = page.CutBottom(58, 10).Inset(0, 5);
    if (const auto clicked = DrawRoster(ui, page, view(), deployed_, true)) Toggle(ui, *clicked);
    const Rect exit = footer.CutRight(190, 20);
    canvas.Text(
        fmt::format("{} of {} deployed. Wounds last from fight to fight.",
                    std::popcount(static_cast<unsigned>(deployed_)), DeployLimit(game(), state())),
        footer, {.size = 17, .align = Align::kRight, .outline = ui.colors().ink});
    if (Button(ui, "Fight", exit,
               {.kind = ButtonKind::kPrimary, .icon = "node_fight", .preferred = true})) {
      Send(ui, RunCommand::Deploy(deployed_));
    }
  }

  void DrawEnemies(Canvas& canvas, Rect row, const Battle& battle) const {
    const std::vector<Placement>& lineup = game().content.encounters[battle.encounter].lineup;
    const int count = static_cast<int>(lineup.size());
    for (int index = 0; index < count; ++index) {
      const ActorDef& actor = game().content.actors[lineup[index].actor];
      const double scale = std::clamp(actor.size.hundredths / 115.0, 0.55, 1.0);
      DrawStanding(canvas, actor, CenteredCell(row, index, count, row.h, 4),
                   {.scale = {scale, scale}});
    }
  }

  void Toggle(Ui& ui, int companion) {
    const int toggled = deployed_ ^ (1 << companion);
    if (view().Allows(RunCommand::Deploy(toggled))) {
      deployed_ = toggled;
    } else if (DeployLimit(game(), state()) == 1) {
      deployed_ = 1 << companion;
    } else {
      ui.Play(Sound::kRefuse);
      ui.app().Notify("There is no room for more. Send someone to the reserve first.");
    }
  }

  int deployed_;
};

/// The run takes each command at once, and so is saved before the view has played it out.
class RunFightScreen final : public RunScreen {
 public:
  RunFightScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)),
        fight_(view().game, view().run.fight()->combat, LookOfFight(view())) {
    const RunFight& fight = *view().run.fight();
    fight_.Recall(fight.setup, fight.seed, fight.commands);
  }
  std::string Name() const override { return "run fight"; }

 private:
  bool Lingers() const override { return ended_ && !dismissed_; }
  bool CanShow(const RunState& /*next*/) const override { return !ended_; }
  int ShownHp() const override { return std::max(0, fight_.shown().player().hp); }

  void DrawRoom(Ui& ui, Rect /*area*/) override {
    const FightReport report = fight_.Frame(ui, {.choosing = !leaving()});
    if (report.hinted) ui.app().saves().NoteHint();
    if (report.command) {
      session()->Apply(ui.app(), RunCommand::Fight(*report.command));
      ended_ = ui.app().saves().run()->state() != state();
    }
    if (report.ending) dismissed_ = true;
  }

  FightView fight_;
  bool ended_ = false;
  bool dismissed_ = false;
};

}  // namespace

FightLook LookOfFight(const RunView& view) {
  const Game& game = *view.game;
  FightLook look{.room = SceneryOf(game, view.state()),
                 .player_class = view.specialization().name,
                 .player_art = EmblemOf(game, view.state().setup.build)};
  look.boss_entrance = view.run.fight()->commands.empty();
  if (HasItemsToGive(game.run)) look.item_slots = ItemSlots(game, view.state());
  for (const RelicId relic : view.state().relics) {
    if (const StatusId status = game.run.relics[relic].status) look.worn.push_back(status);
  }
  return look;
}

std::unique_ptr<Screen> MakeDeployScreen(App& app, const SessionPtr& session) {
  return std::make_unique<DeployScreen>(app, session);
}

std::unique_ptr<Screen> MakeRunFightScreen(App& app, const SessionPtr& session) {
  return std::make_unique<RunFightScreen>(app, session);
}

}  // namespace tickclash::ui::runs
