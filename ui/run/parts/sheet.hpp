#pragma once

#include <string>

#include "ui/app/screen.hpp"

namespace tickclash::ui::runs {

/// The largest rectangle up to `size` in the middle of `area`.
Rect CenteredIn(Rect area, Vec2 size);

/// A titled panel over the run. Its button, Escape, a right click or its own key closes it.
class Sheet : public Screen {
 public:
  Sheet(std::string name, std::string title, Control key, std::string close_label = "Close");

  std::string Name() const final { return name_; }
  bool IsOverlay() const final { return true; }
  void Frame(Ui& ui) final;

 protected:
  /// `footer` is the room beside the closing button.
  virtual void DrawBody(Ui& ui, Rect body, Rect footer) = 0;

 private:
  std::string name_;
  std::string title_;
  Control key_;
  std::string close_label_;
};

/// A `Heading` that may hold a name of any length.
void DrawTitle(Canvas& canvas, std::string_view text, Rect rect, double size = 34);

/// Fills a list that has nothing in it yet.
void DrawEmptyNote(Canvas& canvas, Rect rect, std::string_view icon, std::string_view title,
                   std::string_view text);

}  // namespace tickclash::ui::runs
