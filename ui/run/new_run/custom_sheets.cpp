#include "ui/run/new_run/custom_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/save/data_folder.hpp"
#include "run/build.hpp"
#include "run/custom.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"

namespace tickclash::ui::runs {
namespace {

class ModifierSheet final : public Sheet {
 public:
  ModifierSheet(App& app, std::shared_ptr<const Game> game, ChosenModifiers chosen)
      : Sheet("modifiers", "Custom run", Control::kNone, "Done"),
        game_(std::move(game)),
        chosen_(std::move(chosen)),
        ids_(game_->run.custom_modifiers.ids()) {
    for (const CustomModifierId id : ids_)
      plaques_.push_back(ModifierPlaque({*game_, app.canvas().colors()}, id));
  }

 private:
  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    PlaqueGrid(ui, scroll_, body, {static_cast<int>(ids_.size()), 3, 100},
               [&](int index, Rect cell) { DrawModifier(ui, index, cell); });
    if (Button(ui, "Clear", footer.CutLeft(120, 16), {.enabled = !chosen_->empty()}))
      chosen_->clear();
    const std::string note =
        chosen_->empty() ? "Choose as many as you like. With none, it is a standard run."
                         : fmt::format("{}, score {:+}%. A custom run opens no difficulty.",
                                       CountOf(static_cast<int>(chosen_->size()), "modifier"),
                                       ScoreShare(*game_, *chosen_).hundredths);
    ui.canvas().Text(note, footer, {.color = ui.colors().muted, .min_size = 12, .may_cut = true});
  }

  void DrawModifier(Ui& ui, int index, Rect cell) {
    const CustomModifierId id = ids_[index];
    Plaque plaque = plaques_[index];
    plaque.selected = std::ranges::count(*chosen_, id) > 0;
    if (const CustomModifierId rival = RivalOf(*game_, *chosen_, id))
      plaque.barred = "Not with " + game_->run.custom_modifiers[rival].name + ".";
    if (!PlaqueRow(ui, plaque, cell, {.preferred = index == 0}).clicked) return;
    // In the order of the list, so that the order of the clicks does not change the run.
    if (std::erase(*chosen_, id) == 0) chosen_->insert(std::ranges::lower_bound(*chosen_, id), id);
  }

  std::shared_ptr<const Game> game_;
  ChosenModifiers chosen_;
  std::vector<CustomModifierId> ids_;
  std::vector<Plaque> plaques_;
  ScrollArea scroll_;
};

class DailySheet final : public Sheet {
 public:
  DailySheet(App& app, std::shared_ptr<const Game> game, const std::string& date,
             std::function<void(App&, const RunSetup&)> begin)
      : Sheet("daily run", "The run of " + date, Control::kNone, "Back"),
        game_(std::move(game)),
        setup_(DailySetup(*game_, date)),
        begin_(std::move(begin)) {
    const Describer describe{*game_, app.canvas().colors()};
    rules_.push_back({.title = "Your best today",
                      .picture = IconPath("node_arena"),
                      .body = {{BestToday(app, date)}}});
    for (const CustomModifierId id : setup_.modifiers) {
      Plaque& plaque = rules_.emplace_back(ModifierPlaque(describe, id));
      const std::string& flavour = game_->run.custom_modifiers[id].text;
      if (!flavour.empty()) plaque.body.push_back({"\n" + flavour, describe.colors.muted});
    }
    rules_.push_back({.title = fmt::format("Difficulty {}", setup_.difficulty),
                      .picture = IconPath("tick"),
                      .body = DifficultyTip(*game_, setup_.difficulty).body});
    const SpecializationDef& specialization =
        game_->run.specializations[setup_.build.specialization];
    build_ = {.title = specialization.name,
              .picture = EmblemOf(*game_, setup_.build),
              .body = {{ClassNames(*game_, setup_.build) + "\n\n", describe.colors.muted},
                       {specialization.text}}};
    if (!specialization.passive) return;
    build_.body.push_back({.text = "\n\n" + game_->run.relics[specialization.passive].name + ": ",
                           .color = describe.colors.keyword,
                           .bold = true});
    for (const TextRun& run : describe.RelicText(specialization.passive))
      build_.body.push_back(run);
  }

 private:
  static std::string BestToday(App& app, const std::string& date) {
    const RunRecord* best = BestDaily(app.saves().profile(), date);
    if (best == nullptr) return "You have not finished it yet. Try as often as you like.";
    return fmt::format("{} points. {}.", TotalScore(best->score), best->cause);
  }

  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    body = CenteredIn(body, {1000, 470});
    PlaqueTile(ui, build_, body.CutLeft(340, 12).Inset(8), 172, {.passive = true});
    PlaqueGrid(
        ui, scroll_, body, {static_cast<int>(rules_.size()), 1, 107},
        [&](int index, Rect cell) { PlaqueRow(ui, rules_[index], cell, {.passive = true}); });
    const Rect button = footer.CutRight(240, 16);
    ui.canvas().Text(
        "The same for everybody today, with everything unlocked. It opens no difficulty.", footer,
        {.color = ui.colors().muted, .min_size = 12, .may_cut = true});
    if (!Button(ui, "Begin today's run", button, {.kind = ButtonKind::kPrimary, .preferred = true}))
      return;
    ui.app().Pop();
    begin_(ui.app(), setup_);
  }

  std::shared_ptr<const Game> game_;
  RunSetup setup_;
  std::function<void(App&, const RunSetup&)> begin_;
  Plaque build_;
  std::vector<Plaque> rules_;
  ScrollArea scroll_;
};

}  // namespace

Plaque ModifierPlaque(const Describer& describe, CustomModifierId id) {
  const CustomModifierDef& def = describe.game.run.custom_modifiers[id];
  Plaque plaque{.title = def.name, .picture = EmblemOf(def)};
  for (const std::string& line : DescribeModifier(describe.game, def))
    plaque.body.push_back({line + " "});
  if (def.score != Decimal{}) {
    plaque.body.push_back(
        {.text = fmt::format("Score\u00A0{:+}%", def.score.hundredths),
         .color = def.score > Decimal{} ? describe.colors.amber : describe.colors.muted,
         .bold = true});
  }
  return plaque;
}

void OpenModifiers(App& app, std::shared_ptr<const Game> game, ChosenModifiers chosen) {
  app.Push(std::make_unique<ModifierSheet>(app, std::move(game), std::move(chosen)));
}

void OpenDailyRun(App& app, std::shared_ptr<const Game> game, const std::string& date,
                  std::function<void(App&, const RunSetup&)> begin) {
  app.Push(std::make_unique<DailySheet>(app, std::move(game), date, std::move(begin)));
}

}  // namespace tickclash::ui::runs
