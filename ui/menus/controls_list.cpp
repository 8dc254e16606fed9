#include "ui/menus/controls_list.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui {
namespace {

constexpr double kControlRow = 32;
constexpr double kControlCell = 118;

std::string_view SectionOf(const ControlInfo& info) {
  switch (info.scope) {
    case ControlScope::kEverywhere: break;
    case ControlScope::kFight: return "In a fight";
    case ControlScope::kRun:
    case ControlScope::kRoom: return "In a run";
    case ControlScope::kSandbox: return "In the sandbox";
  }
  return "Everywhere";
}

bool BeginsSection(const ControlInfo& info) {
  return &info == AllControls().data() || SectionOf(info) != SectionOf(*(&info - 1));
}

}  // namespace

void ControlsList::Listen(Ui& ui, Bindings& bindings) {
  if (!waiting_ || ui.input().repeated) return;
  const Key key = ui.input().key;
  if (!ui.TakeKey(key) && !ui.input().pressed && !ui.TakeRightClick()) return;
  const Cell cell = *std::exchange(waiting_, std::nullopt);
  news_.clear();
  if (key == Key::kDelete) return Bind(ui, cell, Key::kNone, bindings);
  const bool cancels = key == Key::kEscape && cell.control != Control::kBack;
  if (key != Key::kNone && !cancels && DeviceOf(key) == cell.device) Bind(ui, cell, key, bindings);
}

void ControlsList::Bind(Ui& ui, Cell cell, Key key, Bindings& bindings) {
  const Bindings before = bindings;
  if (!bindings.Rebind(cell.control, cell.device, key)) {
    const Control needy = key == Key::kNone ? cell.control : before.Rival(cell.control, key);
    news_ = needy == Control::kNone ? "That key cannot be bound."
                                    : fmt::format("“{}” cannot go without.", InfoOf(needy).name);
    return ui.Play(Sound::kRefuse);
  }
  ui.Play(Sound::kClick);
  for (const ControlInfo& other : AllControls()) {
    const Key now = bindings.Of(other.control, cell.device);
    if (other.control == cell.control || now == before.Of(other.control, cell.device)) continue;
    news_ += fmt::format("“{}” now has {}. ", other.name,
                         now == Key::kNone ? "none" : KeyLabel(now, ui.marks()));
  }
}

void ControlsList::DrawCell(Ui& ui, Cell cell, Rect rect, const Bindings& bindings) {
  const bool pad = cell.device == Device::kGamepad;
  const std::string_view name = InfoOf(cell.control).name;
  const Response response = ui.Interact(fmt::format("{}: {}", pad ? "Button" : "Key", name), rect);
  if (response.clicked) {
    waiting_ = cell;
    news_ = fmt::format("Press a {} for “{}”. {}", pad ? "button" : "key", name,
                        IsEssential(cell.control) ? "" : "Delete leaves it without.");
  }
  Canvas& canvas = ui.canvas();
  const bool waits = waiting_ == cell;
  canvas.Box(rect, {.fill = ui.colors().slate.Alpha(0.25 + (0.5 * response.glow)),
                    .radius = 5,
                    .border = waits ? ui.colors().focus : Color{}});
  if (response.focused) FocusRing(canvas, rect.Inset(2));
  const Key key = bindings.Of(cell.control, cell.device);
  if (!waits && key != Key::kNone) return DrawKey(canvas, key, ui.marks(), rect.Center());
  canvas.Text(waits ? "Press…" : "–", rect,
              {.size = 14,
               .color = waits ? ui.colors().focus : ui.colors().steel,
               .align = Align::kCenter});
}

void ControlsList::Show(Ui& ui, Rect area, const Bindings& bindings) {
  Canvas& canvas = ui.canvas();
  canvas.Text(news_.empty() ? "Choose a key or a button to change it." : news_,
              area.CutBottom(24, 4).Inset(8, 0),
              {.size = 14,
               .color = news_.empty() ? ui.colors().muted : ui.colors().focus,
               .min_size = 11,
               .may_cut = true});
  Well(canvas, area);
  double height = 0;
  for (const ControlInfo& info : AllControls()) {
    height += kControlRow * (BeginsSection(info) ? 2 : 1);
  }
  scroll_.Show(ui, area.Inset(4), height + 4, [&](Rect list) {
    list = list.Inset(8, 0);
    for (const ControlInfo& info : AllControls()) {
      if (BeginsSection(info)) {
        Rect row = list.CutTop(kControlRow);
        const TextStyle column{.size = 13, .color = ui.colors().muted, .align = Align::kCenter};
        canvas.Text("Gamepad", row.CutRight(kControlCell, 6), column);
        canvas.Text("Keyboard", row.CutRight(kControlCell, 6), column);
        canvas.Text(SectionOf(info), row, {.font = Font::kBold, .color = ui.colors().accent});
      }
      Rect row = list.CutTop(kControlRow).Inset(0, 2);
      const Rect button = row.CutRight(kControlCell, 6);
      DrawCell(ui, {info.control, Device::kKeyboard}, row.CutRight(kControlCell, 6), bindings);
      DrawCell(ui, {info.control, Device::kGamepad}, button, bindings);
      canvas.Text(info.name, row, {.size = 15});
    }
  });
}

}  // namespace tickclash::ui
