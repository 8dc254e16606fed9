#include "ui/app/keypad.hpp"

#include <array>
#include <utility>

#include "core/utf8.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array<std::string_view, 4> kKeypadRows{"1234567890", "abcdefghij", "klmnopqrst",
                                                      "uvwxyz-_.'"};

class Keypad final : public Screen {
 public:
  Keypad(Typing typing, Ui& owner) : typing_(std::move(typing)), owner_(owner) {}

  std::string Name() const override { return "keypad"; }
  bool IsOverlay() const override { return true; }

  void Frame(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    const Rect panel = Rect::Around(ui.Bounds().Center(), {720, 470});
    Panel(canvas, panel);
    Rect inner = panel.Inset(32, 26);
    canvas.Text(typing_.label, inner.CutTop(32, 6),
                {.size = 22, .font = Font::kTitle, .color = ui.colors().focus, .may_cut = true});
    const Rect field = inner.CutTop(46, 16);
    Well(canvas, field);
    const Rect words = canvas.Text(typing_.text, field.Inset(14, 2), {.size = 22, .may_cut = true});
    canvas.Fill({typing_.text.empty() ? field.x + 14 : words.Right() + 2, field.y + 11, 2, 24},
                ui.colors().focus);
    const Rect footer = inner.CutBottom(46, 18);
    for (int row = 0; row < std::ssize(kKeypadRows); ++row) {
      for (int column = 0; column < 10; ++column) {
        const std::string_view letter = kKeypadRows[row].substr(column, 1);
        if (Button(ui, letter, inner.Row(row, 4, 8).Column(column, 10, 8),
                   {.preferred = row + column == 0, .text_size = 26})) {
          Add(letter);
        }
      }
    }
    DrawFooter(ui, footer);
  }

 private:
  void Add(std::string_view letter) {
    if (std::cmp_less(CountLetters(typing_.text), typing_.max_letters)) typing_.text += letter;
  }

  void DrawFooter(Ui& ui, Rect row) {
    std::string& typed = typing_.text;
    if (Button(ui, "Space", row.Column(0, 5, 8))) Add(" ");
    if (Button(ui, "Erase", row.Column(1, 5, 8),
               {.enabled = !typed.empty(), .hotkey = Control::kLeave})) {
      typed.resize(WithoutLastLetter(typed).size());
    }
    if (Button(ui, "Clear", row.Column(2, 5, 8), {.enabled = !typed.empty()})) typed.clear();
    if (Button(ui, "Cancel", row.Column(3, 5, 8), {.hotkey = Control::kBack})) ui.app().Pop();
    if (Button(ui, "Done", row.Column(4, 5, 8),
               {.kind = ButtonKind::kPrimary, .hotkey = Control::kSkip})) {
      owner_.HandBack(typing_);
      ui.app().Pop();
    }
  }

  Typing typing_;
  Ui& owner_;
};

}  // namespace

void OpenKeypad(App& app, Typing typing, Ui& owner) { app.Open<Keypad>(std::move(typing), owner); }

}  // namespace tickclash::ui
