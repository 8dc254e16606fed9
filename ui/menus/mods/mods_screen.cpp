#include "ui/menus/mods/mods_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/pack/pack.hpp"
#include "io/save/data_folder.hpp"
#include "io/yaml/text.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "ui/kit/decor.hpp"
#include "ui/menus/mods/mod_text.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"

namespace tickclash::ui {
namespace {

void DrawCheckBox(Canvas& canvas, Vec2 center, bool on, double glow) {
  const Palette& colors = canvas.colors();
  canvas.Box(Rect::Around(center, {28, 28}),
             {.fill = on ? colors.accent : colors.ink,
              .radius = 5,
              .border = (on ? colors.accent : colors.steel).Toward(colors.focus, glow),
              .border_width = 2});
  if (!on) return;
  canvas.Line(center + Vec2{-8, 0}, center + Vec2{-2, 7}, colors.ink, 3.5);
  canvas.Line(center + Vec2{-3, 7}, center + Vec2{8, -7}, colors.ink, 3.5);
}

class ModsScreen final : public Screen {
 public:
  ModsScreen(App& app, std::shared_ptr<Loadout> loadout)
      : loadout_(std::move(loadout)),
        folder_(io::ModsFolder(app.data_dir())),
        choice_(loadout_->given, app.data_dir()) {
    try {
      if (!app.saves().second_copy()) platform::MakeFolders(folder_);
    } catch (const platform::FileError& error) {
      app.Notify(error.what(), NoticeKind::kProblem);
    }
  }

  std::string Name() const override { return "mods"; }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    if (std::exchange(stale_, false)) Describe(ui.colors());
    Backdrop(canvas, "art/rooms/title.svg", 0.5);
    const Rect panel = runs::CenteredIn(ui.Bounds().Inset(24, 20), {1232, 760});
    Panel(canvas, panel);
    Rect inner = panel.Inset(26, 18);
    Heading(canvas, "Mods", runs::CenteredIn(inner.CutTop(44, 12), {400, 44}), 32);
    const Rect footer = inner.CutBottom(44, 12);
    if (choice_.mods().empty()) {
      DrawParagraphs(ui, inner.CutBottom(paragraphs_.empty() ? 0 : 180));
      runs::DrawEmptyNote(canvas, inner, "deck", "No mods yet",
                          "Put a mod's folder or YAML file into the folder below, and look again.");
    } else {
      DrawList(ui, inner.CutLeft(420, 24));
      DrawSelected(ui, inner);
    }
    DrawFooter(ui, footer);
    // Changes wait for the frame's end, since they rearrange what is being drawn.
    if (const auto change = std::exchange(change_, {})) {
      change();
      stale_ = true;
    }
    if (stale_) ui.KeepAnimating();
  }

 private:
  std::size_t SelectedRow() const {
    const auto found = std::ranges::find(choice_.mods(), selected_, &io::Mod::file);
    return found == choice_.mods().end() ? 0 : found - choice_.mods().begin();
  }

  void Select(const io::Mod& mod) {
    if (std::exchange(selected_, mod.file) == mod.file) return;
    text_scroll_ = {};
    stale_ = true;
  }

  void Describe(const Palette& colors) {
    const std::vector<io::Mod>& mods = choice_.mods();
    const io::Mod* selected = mods.empty() ? nullptr : &mods[SelectedRow()];
    selected_ = selected != nullptr ? selected->file : "";
    paragraphs_ = ModParagraphs(colors, choice_, selected, folder_);
    standings_.clear();
    for (const io::Mod& mod : mods) standings_.push_back(ModStanding(colors, choice_, mod));
  }

  void DrawList(Ui& ui, Rect rect) {
    ui.canvas().Text("Mods load from the top down, so a lower one has the last word.",
                     rect.CutBottom(20, 6),
                     {.size = 13, .color = ui.colors().muted, .align = Align::kCenter});
    Well(ui.canvas(), rect);
    runs::PlaqueGrid(ui, list_scroll_, rect.Inset(2),
                     {static_cast<int>(choice_.mods().size()), 1, 62},
                     [&](int index, Rect row) { DrawRow(ui, index, row); });
  }

  void DrawRow(Ui& ui, std::size_t index, Rect row) {
    const io::Mod& mod = choice_.mods()[index];
    const bool selected = mod.file == selected_;
    const Response response = runs::PlaqueBody(ui, {.title = mod.stamp.name, .selected = selected},
                                               row, {.preferred = selected});
    const Rect box = row.CutLeft(56);
    const Response tick = ui.Interact("Use " + mod.stamp.name, box, {.focusable = false});
    DrawCheckBox(ui.canvas(), box.Center(), mod.enabled, tick.glow);
    Rect words = row.Inset(0, 6);
    words.CutRight(12);
    ui.canvas().Text(io::PackTitle(mod.stamp), words.CutTop(28),
                     {.size = 20, .font = Font::kTitle, .min_size = 15, .may_cut = true});
    ui.canvas().Text(RichText{standings_[index]}, words, {.size = 14});
    if (response.clicked || response.focused || tick.clicked) Select(mod);
    if (tick.clicked || (response.clicked && ui.keyboard_mode())) {
      change_ = [this, index] { choice_.Toggle(index); };
    }
  }

  void DrawSelected(Ui& ui, Rect rect) {
    const std::size_t index = SelectedRow();
    const io::Mod& mod = choice_.mods()[index];
    ui.canvas().Text(io::PackTitle(mod.stamp), rect.CutTop(40, 6),
                     {.size = 28,
                      .font = Font::kTitle,
                      .color = ui.colors().focus,
                      .min_size = 16,
                      .may_cut = true});
    Rect buttons = rect.CutTop(40, 14);
    if (Button(ui, mod.enabled ? "Turn off" : "Turn on", buttons.CutLeft(150, 10),
               {.text_size = 18})) {
      change_ = [this, index] { choice_.Toggle(index); };
    }
    for (const int by : {-1, 1}) {
      const bool room = by < 0 ? index > 0 : index + 1 < choice_.mods().size();
      if (!Button(ui, by < 0 ? "Move up" : "Move down", buttons.CutLeft(150, 10),
                  {.enabled = room, .text_size = 18})) {
        continue;
      }
      change_ = [this, index, by, &app = ui.app()] {
        if (!choice_.Move(index, by)) app.Notify("One of these two must load after the other.");
      };
    }
    DrawParagraphs(ui, rect);
  }

  void DrawParagraphs(Ui& ui, Rect view) {
    constexpr TextStyle kStyle{.size = 16, .valign = VAlign::kTop, .wrap = true, .may_cut = true};
    constexpr double kGap = 14;
    if (paragraphs_.empty()) return;
    Well(ui.canvas(), view);
    view = view.Inset(14, 12);
    const double width = view.w - ScrollArea::kBarWidth - 4;
    std::vector<double> heights;
    double total = -kGap;
    for (const RichText& paragraph : paragraphs_) {
      heights.push_back(ui.canvas().Measure(paragraph, kStyle, width).y + 2);
      total += heights.back() + kGap;
    }
    text_scroll_.Show(ui, view, total, [&](Rect content) {
      content.w = width;
      for (std::size_t at = 0; at < paragraphs_.size(); ++at) {
        ui.canvas().Text(paragraphs_[at], content.CutTop(heights[at], kGap), kStyle);
      }
    });
  }

  void DrawFooter(Ui& ui, Rect row) {
    const Rect apply = row.CutRight(150, 10);
    const Rect cancel = row.CutRight(130, 30);
    if (Button(ui, "Look again", row.CutLeft(140, 10), {.text_size = 18})) {
      change_ = [this] { choice_.Refresh(); };
    }
    DrawFolder(ui, row);
    if (Button(ui, "Cancel", cancel)) ui.app().Pop();
    const bool sound = choice_.result().game != nullptr;
    if (Button(ui, "Apply", apply,
               {.kind = ButtonKind::kPrimary,
                .enabled = sound,
                .tip = sound ? "" : "First turn off the mods with errors, or mend them."})) {
      Apply(ui.app());
    }
  }

  /// How to get a mod into the folder.
  void DrawFolder(Ui& ui, Rect row) {
    if constexpr (platform::kInBrowser) {
      if (platform::page::Offers("mods") &&
          Button(ui, "Add or remove", row.CutLeft(170), {.text_size = 18})) {
        platform::page::Open("mods");
      }
      return;
    }
    if (Button(ui, "Copy path", row.CutLeft(140, 14), {.text_size = 18})) {
      ui.app().Copy(folder_);
      ui.app().Notify("Copied " + folder_);
    }
    ui.canvas().Text(folder_, row,
                     {.size = 14, .color = ui.colors().muted, .wrap = true, .may_cut = true});
  }

  void Apply(App& app) {
    try {
      if (!app.saves().second_copy()) io::SaveEnabledMods(app.data_dir(), choice_.mods());
    } catch (const platform::FileError& error) {
      app.Notify(std::string("This choice lasts only until you quit. ") + error.what(),
                 NoticeKind::kProblem);
    }
    const bool had_run = app.saves().CanContinue();
    loadout_->Switch(app, choice_.request(), choice_.result().game);
    const auto count = std::ranges::count(choice_.mods(), true, &io::Mod::enabled);
    app.Notify(fmt::format("Playing with {}.{}", count == 0 ? "no mods" : io::Counted(count, "mod"),
                           had_run && !app.saves().CanContinue()
                               ? " Your saved run keeps the ones that it had."
                               : ""));
    app.Pop();
  }

  std::shared_ptr<Loadout> loadout_;
  std::string folder_;
  ModChoice choice_;
  std::string selected_;  ///< By its file's name, since rows move.
  std::function<void()> change_;

  bool stale_ = true;
  std::vector<TextRun> standings_;
  std::vector<RichText> paragraphs_;
  ScrollArea list_scroll_;
  ScrollArea text_scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeModsScreen(App& app, std::shared_ptr<Loadout> loadout) {
  return std::make_unique<ModsScreen>(app, std::move(loadout));
}

}  // namespace tickclash::ui
