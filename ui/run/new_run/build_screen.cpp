#include "ui/run/new_run/build_screen.hpp"

#include <fmt/format.h>

#include <array>

#include "core/utf8.hpp"
#include "io/save/data_folder.hpp"
#include "run/build.hpp"
#include "run/seed.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/new_run/build_steps.hpp"
#include "ui/run/new_run/custom_sheets.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/run_menu.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr int kSeedLetters = 40;
constexpr double kModeWidth = 140;

/// As much of the clipboard's first line as the seed's field would take.
std::string PastedSeed(std::string_view pasted) {
  pasted.remove_prefix(std::min(pasted.size(), pasted.find_first_not_of(" \t\r\n")));
  std::string text;
  while (!pasted.empty() && CodePoint(FirstLetter(pasted)) >= ' ' &&
         CountLetters(text) < kSeedLetters) {
    text += FirstLetter(pasted);
    pasted.remove_prefix(FirstLetter(pasted).size());
  }
  return text;
}

void BeginChosenRun(App& app, const std::shared_ptr<const Game>& game, const RunSetup& setup) {
  const auto start = [game, setup](App& ready) {
    if (ready.saves().game() != game)
      return ready.Notify("The content has changed since you chose.", NoticeKind::kProblem);
    RunLog log;
    ready.saves().StartRun(setup, &log);
    // The last run may have held on to content that has since been reloaded.
    if (ready.game() != game) ready.saves().SetGame(ready.game());
    ready.Replace(MakeRunScreen(ready, log));
  };
  if (!app.saves().CanContinue()) return start(app);
  const RunState& run = app.saves().run()->state();
  OpenDialog(app, "Abandon your current run?",
             fmt::format("You are {} into a run as {}. Beginning another ends it.",
                         CountOf(run.tally.floors, "floor"),
                         BuildName(*app.saves().game(), run.setup.build)),
             {{"Abandon and begin", start, ButtonKind::kDanger}, {"Keep it"}});
}

class BuildScreen final : public Screen {
 public:
  explicit BuildScreen(App& app) : game_(app.saves().game()), random_seed_(app.NewSeed()) {
    const std::vector<RunRecord>& history = app.saves().profile().history;
    if (!history.empty()) difficulty_ = history.back().difficulty;
  }

  std::string Name() const override { return "new run"; }

  void Back(App& app) override {
    if (step_ == 0) return app.Pop();
    GoTo(step_ - 1);
  }

  void Frame(Ui& ui) override {
    Refresh(ui);
    Backdrop(ui.canvas(), "art/rooms/title.svg", 0.5);
    Rect page = CenteredIn(ui.Bounds().Inset(24, 20), {1300, 740});
    const Rect side = page.CutRight(330, 22);
    const Rect terms = page.CutBottom(122, 14);
    constexpr std::array kTitles = {"Choose your class", "Choose a specialization",
                                    "Choose a secondary class"};
    const Rect head = page.CutTop(48, 2);
    // This also keeps explanations off every choice.
    ui.KeepClear(head);
    Heading(ui.canvas(), kTitles[step_], head.Inset(kModeWidth + 8, 0));
    // The seed's field comes first, so that digits typed into it choose nothing.
    DrawTerms(ui, terms);
    DrawSteps(ui, page.CutTop(40, 8));
    DrawOptions(ui, page);
    DrawPreview(ui, side);
    DrawModes(ui, head.Inset(0, 4));
    if (stale_) ui.KeepAnimating();
  }

 private:
  void GoTo(int step) {
    step_ = step;
    stale_ = true;
  }

  void Refresh(Ui& ui) {
    App& app = ui.app();
    if (const auto& game = app.saves().game(); game_ != game && game->run.CanPlayRuns()) {
      game_ = game;
      chosen_ = previewed_ = {};
      modifiers_ = std::make_shared<std::vector<CustomModifierId>>();
      GoTo(0);
    }
    if (!std::exchange(stale_, false)) return;
    access_ = AccessOf(*game_, app.saves().profile(), app.settings().unlock_everything);
    difficulty_ = std::clamp(difficulty_, 1, access_.top_difficulty);
    options_ = BuildOptions({*game_, ui.colors()}, chosen_, step_, access_.locked);
    step_shown_at_ = ui.time();
  }

  void DrawModes(Ui& ui, Rect row) {
    if (game_->run.rules.daily &&
        Button(ui, "Daily run", row.CutLeft(kModeWidth),
               {.tip = "One build, seed and set of rules for everybody today.", .text_size = 17})) {
      OpenDailyRun(ui.app(), game_, io::Today(), [game = game_](App& app, const RunSetup& setup) {
        BeginChosenRun(app, game, setup);
      });
    }
    std::string names;
    for (const CustomModifierId id : *modifiers_)
      names += (names.empty() ? "" : ", ") + game_->run.custom_modifiers[id].name;
    if (!game_->run.custom_modifiers.empty() &&
        Button(ui, names.empty() ? "Custom run" : fmt::format("Custom: {}", modifiers_->size()),
               row.CutRight(kModeWidth),
               {.selected = !names.empty(),
                .tip = names.empty() ? std::string_view("Change the rules with modifiers.") : names,
                .text_size = 17})) {
      OpenModifiers(ui.app(), game_, modifiers_);
    }
  }

  void DrawSteps(Ui& ui, Rect row) {
    const RunContent& run = game_->run;
    const std::array<std::string, kBuildSteps> names = {
        chosen_.primary ? run.classes[chosen_.primary].name : "Class",
        chosen_.specialization ? run.specializations[chosen_.specialization].name
                               : "Specialization",
        chosen_.secondary ? run.classes[chosen_.secondary].name : "Secondary class"};
    for (int step = 0; step <= LastStep(); ++step) {
      Rect cell = CenteredCell(row, step, LastStep() + 1, 230, 12);
      const bool open = step <= PartsChosen(chosen_);
      const Response response =
          ui.Interact(fmt::format("Step {}", step + 1), cell, {.enabled = open});
      const Color color =
          step == step_ ? ui.colors().focus : (open ? ui.colors().text : ui.colors().steel);
      ui.canvas().Box(
          cell,
          {.fill = ui.colors().ink.Toward(ui.colors().slate, open ? response.glow : 0).Alpha(0.85),
           .radius = cell.h / 2,
           .border = step == step_ ? color : ui.colors().slate,
           .border_width = step == step_ ? 2.0 : 1.0});
      if (response.focused) FocusRing(ui.canvas(), cell);
      if (response.clicked) GoTo(step);
      const Rect badge = cell.CutLeft(cell.h, 4);
      ui.canvas().Circle(badge.Center(), 14, color);
      ui.canvas().Text(std::to_string(step + 1), badge,
                       {.font = Font::kBold, .color = ui.colors().ink, .align = Align::kCenter});
      cell.CutRight(12);
      ui.canvas().Text(
          names[step], cell,
          {.size = 20, .font = Font::kTitle, .color = color, .min_size = 13, .may_cut = true});
    }
  }

  void DrawOptions(Ui& ui, Rect area) {
    constexpr int kColumns = 3;
    const int count = static_cast<int>(options_.size());
    Build pointed = chosen_.primary ? chosen_ : previewed_;
    const auto tile = [&](int index, Rect cell) {
      const BuildOption& option = options_[index];
      const double risen = ui.Entrance(step_shown_at_ + 0.05 * index);
      const Canvas::Scope fade = ui.canvas().Fade(risen);
      const Canvas::Scope rise = ui.canvas().Transform({0, 16 * (1 - risen)});
      const bool free = option.plaque.barred.empty();
      const Response response =
          PlaqueTile(ui, option.plaque, cell, count > kColumns ? 90 : 172,
                     {.preferred = free && !Ready(), .hotkey = ChoiceControl(index)});
      if (!free) ui.canvas().Icon("lock", Rect::Around({cell.Right() - 30, cell.y + 30}, {38, 38}));
      if (response.hot && !option.plaque.selected) pointed = option.build;
      if (!response.clicked) return;
      if (!option.plaque.selected) chosen_ = option.build;
      GoTo(std::min(step_ + 1, LastStep()));
    };
    if (count > kColumns) {
      PlaqueGrid(ui, scroll_, area, {count, kColumns, 300}, tile);
    } else {
      for (int index = 0; index < count; ++index)
        tile(index, CenteredCell(area.Inset(0, 6), index, count, 300, 16));
    }
    Preview(ui, pointed.primary ? pointed : options_.front().build);
  }

  void Preview(Ui& ui, Build build) {
    if (std::exchange(previewed_, build) == build) return;
    player_ = PlayerSoFar(*game_, build);
    deck_.Set({*game_, ui.colors()}, player_.deck);
  }

  void DrawPreview(Ui& ui, Rect panel) {
    Canvas& canvas = ui.canvas();
    const RunContent& run = game_->run;
    Panel(canvas, panel);
    Rect inner = panel.Inset(22, 20);
    Rect head = inner.CutTop(64, 4);
    const ClassDef& primary = run.classes[previewed_.primary];
    canvas.Picture(previewed_.specialization ? EmblemOf(*game_, previewed_) : EmblemOf(primary),
                   head.CutLeft(64, 10));
    canvas.Text(previewed_.specialization ? run.specializations[previewed_.specialization].name
                                          : primary.name,
                head.CutTop(36),
                {.size = 26,
                 .font = Font::kTitle,
                 .color = ui.colors().focus,
                 .min_size = 14,
                 .may_cut = true});
    canvas.Text(previewed_.specialization ? ClassNames(*game_, previewed_) : "Primary class", head,
                {.size = 15, .color = ui.colors().muted, .may_cut = true});
    const std::vector<Fact> facts = TraitFacts(game_->content.rules, player_.traits);
    const Rect table = inner.CutTop(90, 10);
    for (int index = 0; index < std::ssize(facts); ++index)
      DrawFact(ui, facts[index], table.Row(index / 2, 3).Column(index % 2, 2, 12));
    Rect buttons = inner.CutBottom(50, 12);
    Rect title = inner.CutTop(32, 6);
    if (Button(ui, "See cards", title.CutRight(98, 6), {.text_size = 14}))
      OpenDeckViewer(ui.app(), game_, "Starter deck", player_.deck);
    canvas.Text(fmt::format("Starter deck: {}{}", player_.deck.size(),
                            previewed_.secondary ? "" : " so far"),
                title, {.size = 18, .font = Font::kTitle, .min_size = 12});
    deck_.Show(ui, inner, 1);
    if (Button(ui, "Back", buttons.CutLeft(96, 10))) Back(ui.app());
    const bool whole = PartsChosen(chosen_) == kBuildSteps;
    if (Button(ui, "Begin", buttons,
               {.kind = ButtonKind::kPrimary,
                .enabled = whole,
                .preferred = Ready(),
                .tip = whole ? "" : "Make all your choices first.",
                .text_size = 24})) {
      BeginChosenRun(ui.app(), game_,
                     {chosen_, ChosenSeed(), difficulty_, access_.locked, *modifiers_});
    }
  }

  void DrawTerms(Ui& ui, Rect rect) {
    Plate(ui.canvas(), rect);
    Rect inner = rect.Inset(16, 12);
    const Rect seed = inner.CutRight(370, 30);
    DrawDifficulty(ui, inner);
    DrawSeed(ui, seed);
  }

  void DrawDifficulty(Ui& ui, Rect rect) {
    const RunContent& run = game_->run;
    const DifficultyDef* def = run.difficulty_order.empty()
                                   ? nullptr
                                   : &run.difficulties[run.difficulty_order[difficulty_ - 1]];
    Rect row = rect.CutTop(42, 6);
    std::string text = def != nullptr ? def->text : "";
    if (def != nullptr) {
      for (const std::string& line : DescribeDifficulty(*game_, *def))
        text += (text.empty() ? "" : " ") + line;
    }
    if (difficulty_ > 2) text += " All lower levels count too.";
    const bool capped = difficulty_ == access_.top_difficulty;
    const bool locked = capped && difficulty_ < run.TopDifficulty();
    if (locked && modifiers_->empty())
      text += (text.empty() ? "" : " ") + std::string("Win here to open the next level.");
    const Rect easier = row.CutLeft(46, 8);
    const Rect harder = row.CutRight(46, 8);
    ui.canvas().Text(fmt::format("Difficulty {}{}", difficulty_,
                                 def != nullptr && def->name != def->id ? ": " + def->name : ""),
                     row,
                     {.size = 22,
                      .font = Font::kTitle,
                      .color = ui.colors().focus,
                      .align = Align::kCenter,
                      .min_size = 13,
                      .may_cut = true});
    ui.canvas().Text(text, rect,
                     {.size = 14,
                      .color = ui.colors().muted,
                      .align = Align::kCenter,
                      .wrap = true,
                      .may_cut = true});
    TipArea(ui, "Difficulty", {row.x, row.y, row.w, rect.Bottom() - row.y},
            {DifficultyTip(*game_, difficulty_)});
    if (IconButton(ui, "Easier", easier, {.icon = "rewind", .enabled = difficulty_ > 1}))
      --difficulty_;
    if (IconButton(ui, "Harder", harder,
                   {.icon = locked ? "lock" : "skip",
                    .enabled = !capped,
                    .tip = locked ? "Win a run at this difficulty to open the next." : ""})) {
      ++difficulty_;
    }
  }

  void DrawSeed(Ui& ui, Rect rect) {
    Rect row = rect.CutTop(42, 8);
    ui.canvas().Text("Seed", row.CutLeft(56, 6),
                     {.size = 22, .font = Font::kTitle, .color = ui.colors().focus});
    TextField(ui, "Random, or type a number or word", row, seed_text_, kSeedLetters);
    const Rect buttons = rect.Inset(0, 5);
    const auto small = [&](std::string_view label, int column, std::string_view tip) {
      return Button(ui, label, Rect{row.x, buttons.y, row.w, buttons.h}.Column(column, 3, 8),
                    {.tip = tip, .text_size = 15});
    };
    if (small("Copy", 0, "Copy this run's seed, to share it.")) {
      seed_text_ = std::to_string(ChosenSeed());
      CopySeed(ui.app(), ChosenSeed());
    }
    if (small("Paste", 1, "Use the seed on the clipboard."))
      seed_text_ = PastedSeed(ui.app().Paste());
    if (small("Random", 2, "Forget the seed in the field.") &&
        !std::exchange(seed_text_, "").empty())
      random_seed_ = ui.app().NewSeed();
  }

  int LastStep() const { return BuildSteps(*game_) - 1; }
  bool Ready() const { return step_ == LastStep() && chosen_.secondary; }
  Seed ChosenSeed() const {
    return seed_text_.find_first_not_of(' ') == std::string::npos ? random_seed_
                                                                  : SeedFromText(seed_text_);
  }

  std::shared_ptr<const Game> game_;
  Access access_;
  Build chosen_;
  int step_ = 0;
  int difficulty_ = 1;
  ChosenModifiers modifiers_ = std::make_shared<std::vector<CustomModifierId>>();
  Seed random_seed_;
  std::string seed_text_;

  bool stale_ = true;
  double step_shown_at_ = 0;
  std::vector<BuildOption> options_;
  ScrollArea scroll_;
  Build previewed_;
  PlayerSetup player_;
  DeckList deck_;
};

}  // namespace

std::unique_ptr<Screen> MakeBuildScreen(App& app) { return std::make_unique<BuildScreen>(app); }

}  // namespace tickclash::ui::runs
