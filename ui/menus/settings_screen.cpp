#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/menus/controls_list.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::ui {
namespace {

void SectionLabel(Canvas& canvas, std::string_view text, Rect rect) {
  canvas.Text(text, rect.Inset(12, 0),
              {.size = 20, .font = Font::kTitle, .color = canvas.colors().accent});
}

class SettingsScreen final : public Screen {
 public:
  std::string Name() const override { return "settings"; }
  bool IsOverlay() const override { return true; }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    const Rect panel = Rect::Around(ui.Bounds().Center(), {1100, 620});
    Panel(canvas, panel);
    Rect inner = panel.Inset(34, 26);
    Heading(canvas, "Settings", inner.CutTop(48, 10));
    const Rect footer = Rect::Around(inner.CutBottom(46, 22).Center(), {420, 46});
    ui.KeepClear(footer);
    Rect controls = inner.CutRight(520, 26);
    SectionLabel(canvas, "Controls", controls.CutTop(30, 4));

    Settings settings = ui.app().settings();
    controls_.Listen(ui, settings.bindings);
    Fields(ui, inner, settings);
    controls_.Show(ui, controls, settings.bindings);
    // Whoever turned records off does not expect this to turn them on.
    const Settings defaults{.keep_records = settings.keep_records};
    if (Button(ui, "Restore defaults", footer.Column(0, 2, 16),
               {.enabled = settings != defaults,
                .tip = "The controls too, and every term is explained anew."})) {
      settings = defaults;
    }
    if (Button(ui, "Done", footer.Column(1, 2, 16), {.kind = ButtonKind::kPrimary})) ui.app().Pop();
    ui.app().SetSettings(settings);
  }

 private:
  static void Fields(Ui& ui, Rect area, Settings& settings) {
    SectionLabel(ui.canvas(), "Comfort", area.CutTop(30, 4));
    const auto row = [area](int index) { return area.Row(index, 8, 6); };
    Slider(ui, "Speed", row(0), settings.speed, {kSpeedRange.low, kSpeedRange.high, 25},
           "How fast ticks and their animations pass. It never changes a result.");
    Slider(ui, "Sounds", row(1), settings.volume, {kVolumeRange.low, kVolumeRange.high, 5});
    Slider(ui, "Music", row(2), settings.music_volume, {kVolumeRange.low, kVolumeRange.high, 5});
    Slider(ui, "Text size", row(3), settings.text_size,
           {kTextSizeRange.low, kTextSizeRange.high, 10}, "Text grows wherever there is room.");
    Toggle(ui, "Reduced motion", row(4), settings.reduced_motion,
           "No shaking, sliding or idle movement.");
    Toggle(ui, "Fullscreen", row(5), settings.fullscreen);
    Toggle(ui, "Unlock everything", row(6), settings.unlock_everything,
           "Opens every build, card and difficulty. Your earned progress is kept apart.");
    Toggle(ui, "Keep records", row(7), settings.keep_records,
           "Each run's choices are kept on this device, to replay, review or export from History. "
           "Nothing is sent anywhere.");
  }

  ControlsList controls_;
};

}  // namespace

void OpenSettings(App& app) { app.Open<SettingsScreen>(); }

}  // namespace tickclash::ui
