#include "ui/run/map/map_screen.hpp"

#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/map/map_sheet.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

class MapScreen final : public RunScreen {
 public:
  using RunScreen::RunScreen;
  std::string Name() const override { return "map"; }

 private:
  bool Lingers() const override { return sheet_.walking(); }

  void DrawRoom(Ui& ui, Rect area) override {
    Backdrop(ui.canvas(), ActArt(view().act()), 0.35);
    const std::optional<int> place = sheet_.Show(ui, area, view(), !chosen_);
    if (!place || !Listening(ui)) return;
    chosen_ = true;
    ui.Play(Sound::kStep);
    sheet_.WalkTo(*place);
    Send(ui, RunCommand::Travel(*place));
  }

  MapSheet sheet_;
  bool chosen_ = false;
};

class MapOverlay final : public Screen {
 public:
  explicit MapOverlay(RunView view) : view_(std::move(view)) {}
  std::string Name() const override { return "map overlay"; }
  bool IsOverlay() const override { return true; }

  void Frame(Ui& ui) override {
    Rect area = ui.Bounds();
    area.CutTop(44);
    sheet_.Show(ui, area, view_, false);
    const Rect paper = MapSheet::PaperIn(area);
    if (Button(ui, "Close", {paper.Right() - 166, paper.y + 26, 130, 42},
               {.preferred = true, .hotkey = Control::kMap}) ||
        ui.TakeRightClick()) {
      ui.app().Pop();
    }
  }

 private:
  RunView view_;
  MapSheet sheet_;
};

}  // namespace

std::unique_ptr<Screen> MakeMapScreen(App& app, const SessionPtr& session) {
  return std::make_unique<MapScreen>(app, session);
}

void OpenMapOverlay(App& app, const RunView& view) { app.Open<MapOverlay>(view); }

}  // namespace tickclash::ui::runs
