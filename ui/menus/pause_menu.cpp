#include "platform/page.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {
namespace {

class PauseMenu final : public Screen {
 public:
  explicit PauseMenu(std::vector<MenuEntry> entries) : entries_(std::move(entries)) {}

  std::string Name() const override { return "pause"; }
  bool IsOverlay() const override { return true; }

  void Frame(Ui& ui) override {
    const int count = static_cast<int>(entries_.size());
    const Rect panel =
        Rect::Around(ui.Bounds().Center(), {380, std::min(112.0 + 56 * count, ui.Bounds().h - 40)});
    Panel(ui.canvas(), panel);
    Rect inner = panel.Inset(40, 30);
    Heading(ui.canvas(), "Paused", inner.CutTop(44, 18));
    for (int index = 0; index < count; ++index) {
      const MenuEntry& entry = entries_[index];
      if (Button(ui, entry.label, inner.Row(index, count, 10),
                 {.kind = index == 0 ? ButtonKind::kPrimary : ButtonKind::kNormal,
                  .preferred = index == 0,
                  .tip = entry.hint})) {
        entry.open(ui.app());
      }
    }
  }

 private:
  std::vector<MenuEntry> entries_;
};

}  // namespace

void OpenPauseMenu(App& app, std::vector<MenuEntry> extra) {
  std::vector<MenuEntry> entries{{.label = "Resume", .open = &App::Pop},
                                 {.label = "Settings", .open = OpenSettings},
                                 {.label = "Card library", .open = OpenCardLibrary},
                                 {.label = "Compendium", .open = OpenCompendium}};
  for (MenuEntry& entry : extra) {
    if (entry.offered && !entry.offered(app)) continue;
    entry.open = [open = std::move(entry.open)](App& running) {
      running.Pop();
      open(running);
    };
    entries.push_back(std::move(entry));
  }
  entries.push_back({.label = "Main menu", .open = &App::PopToRoot});
  if (!platform::kInBrowser) entries.push_back({.label = "Quit", .open = &App::Quit});
  app.Open<PauseMenu>(std::move(entries));
}

}  // namespace tickclash::ui
