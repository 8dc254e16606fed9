#include "ui/run/frame/sheets.hpp"

#include <fmt/format.h>

#include "run/build.hpp"
#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/new_run/custom_sheets.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/roster.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

class CharacterSheet final : public Sheet {
 public:
  explicit CharacterSheet(RunView view)
      : Sheet("character", BuildName(*view.game, view.state().setup.build), Control::kCharacter),
        view_(std::move(view)) {
    const Describer describe = view_.describe();
    for (const RelicId relic : view_.state().relics) {
      held_.push_back(RelicPlaque(describe, relic));
      for (const std::string& line : DescribeProgress(describe.game, view_.state(), relic))
        held_.back().body.push_back({" " + line, describe.colors.focus});
    }
    for (const ItemId item : view_.state().items) held_.push_back(ItemPlaque(describe, item));
    for (const CustomModifierId id : view_.state().setup.modifiers)
      held_.push_back(ModifierPlaque(describe, id));
    for (const Blessing& blessing : view_.state().blessings) {
      Tip tip = describe.BlessingTip(blessing);
      held_.push_back({.title = tip.title, .picture = tip.icon, .body = tip.body, .tips = {tip}});
    }
  }

 private:
  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    const RunState& run = view_.state();
    Rect side = body.CutLeft(270, 24);
    ui.canvas().Picture(EmblemOf(*view_.game, run.setup.build), side.CutTop(150, 12));
    std::vector<Fact> facts =
        TraitFacts(view_.game->content.rules, PlayerOf(*view_.game, run).traits);
    facts.push_back({"level", "Level", std::to_string(run.level), {LevelTip(*view_.game, run)}});
    facts.push_back({"gold", "Gold", std::to_string(run.gold)});
    facts.push_back({"skull",
                     "Difficulty",
                     std::to_string(run.setup.difficulty),
                     {DifficultyTip(*view_.game, run.setup.difficulty)}});
    for (const Fact& fact : facts) DrawFact(ui, fact, side.CutTop(32, 2));
    DrawSeedLine(ui, footer.CutLeft(420), run.setup.seed);

    Well(ui.canvas(), body);
    PlaqueGrid(ui, scroll_, body.Inset(4), {static_cast<int>(held_.size()), 2, 88},
               [&](int index, Rect cell) { PlaqueRow(ui, held_[index], cell, {.passive = true}); });
  }

  RunView view_;
  std::vector<Plaque> held_;
  ScrollArea scroll_;
};

class RosterSheet final : public Sheet {
 public:
  explicit RosterSheet(RunView view)
      : Sheet("roster", "Companions", Control::kCompanions), view_(std::move(view)) {}

 private:
  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    const RunState& run = view_.state();
    const TextStyle note{.size = 15, .color = ui.colors().muted, .wrap = true};
    if (run.roster.empty()) {
      DrawEmptyNote(ui.canvas(), body, "companion", "You climb alone",
                    "Companions can be hired in shops and met along the way.");
    } else {
      DrawRoster(ui, body, view_, UsualDeployment(*view_.game, run), false);
    }
    ui.canvas().Text(fmt::format("{} of {} places taken. Before each fight you choose up to {} to "
                                 "deploy. Their wounds last, and the fallen never return.",
                                 LivingCompanions(run), view_.game->run.rules.roster_limit,
                                 DeployLimit(*view_.game, run)),
                     footer, note);
  }

  RunView view_;
};

}  // namespace

void OpenCharacterSheet(App& app, const RunView& view) { app.Open<CharacterSheet>(view); }
void OpenRoster(App& app, const RunView& view) { app.Open<RosterSheet>(view); }

}  // namespace tickclash::ui::runs
